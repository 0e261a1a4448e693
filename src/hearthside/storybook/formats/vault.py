"""The book as a zipped folder of linked notes, which Obsidian opens as a vault.

Links are ordinary Markdown with relative paths, so that other readers follow them too.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from math import ceil
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from msgspec.structs import replace

from hearthside.rules import say
from hearthside.storybook.formats.file_names import NoteNames
from hearthside.storybook.formats.html import svg
from hearthside.storybook.formats.markdown import document, joined, passage_blocks, plain
from hearthside.storybook.manuscript import Manuscript, Passage
from hearthside.storybook.notebook import HEADINGS
from hearthside.table import Names

PICTURE_BYTES = 64_000_000
"""Each picture holds the whole map. Beyond about this much in all, only an even share of them is drawn."""
_PICTURE_PIXELS = 1200
# Obsidian does not decode the escapes of & + , = @, so those stay as they are.
_UNSAFE_IN_A_LINK = re.compile(r"[ !'()_{}~]")


class _File(NamedTuple):
    path: str
    title: str


def vault(manuscript: Manuscript) -> bytes:
    made, packed = _Vault(manuscript), BytesIO()
    with ZipFile(packed, "w") as archive:
        for path, content in made.files():
            # Without the clock's time, the same story always gives the same file.
            archive.writestr(ZipInfo(f"{made.name}/{path}"), content, ZIP_DEFLATED)
    return packed.getvalue()


class _Vault:
    def __init__(self, manuscript: Manuscript) -> None:
        self._manuscript = manuscript
        self._book = book = manuscript.text
        self._names = NoteNames()
        # Translators: the name of a folder.
        chapters, pictures = self._name(say("Chapters")), self._name(say("Pictures"))
        kinds = [(self._name(kind.title), kind.cards) for kind in manuscript.loose_cards]
        self.name = self._name(book.title)
        self._index = _File(f"{self.name}.md", book.title)
        self._kinds = {
            folder: {self._note(folder, card.title, card.title): card for card in cards}
            for folder, cards in kinds
        }
        self._cards = {note: card for cards in self._kinds.values() for note, card in cards.items()}
        self._card_notes = {note.path: note for note in self._cards}
        people = {note.path for note in self._kinds.get(say(HEADINGS["person"]), ())}
        self._card_names = Names({note.path: note.title for note in self._cards}, people)
        digits = max(len(str(len(book.chapters))), 2)
        self._chapters = [
            self._note(chapters, f"{number:0{digits}} {chapter.title}", chapter.title)
            for number, chapter in enumerate(book.chapters, 1)
        ]
        self._mentioned = [
            self._cards_in(chapter.title, *_words(chapter.passages)) for chapter in book.chapters
        ]
        self._pictures = {number: f"{pictures}/{number + 1:0{digits}}.svg" for number in self._drawn()}

    def files(self) -> Iterator[tuple[str, str]]:
        yield self._index.path, document(self._index_blocks())
        appearances = defaultdict(list)
        for at, note in enumerate(self._chapters):
            yield note.path, document(self._chapter_blocks(at))
            for card in self._mentioned[at]:
                appearances[card].append(note)
        for note in self._cards:
            yield note.path, document(self._card_blocks(note, appearances[note]))
        for number, path in self._pictures.items():
            figure = self._manuscript.figures[number]
            drawn = svg(self._manuscript.renderer, figure, self._book.title)
            # Obsidian's editor gives no room to a picture without a size.
            size = f'width="{_PICTURE_PIXELS}" height="{round(_PICTURE_PIXELS / figure.aspect)}"'
            yield path, drawn.replace("<svg ", f"<svg {size} ", 1)

    def _name(self, wanted: str) -> str:
        return self._names.new(wanted, say("Untitled"))

    def _note(self, folder: str, name: str, title: str) -> _File:
        return _File(f"{folder}/{self._name(name)}.md", title)

    def _cards_in(self, *texts: str) -> list[_File]:
        found = dict.fromkeys(path for text in texts for path in self._card_names.found_in(text))
        return [self._card_notes[path] for path in found]

    def _drawn(self) -> range:
        figures = self._manuscript.figures
        # The first is the cover's, with every mark that stands.
        size = len(self._manuscript.renderer.document(figures[0])) if figures else 0
        return range(0, len(figures), ceil(size * len(figures) / PICTURE_BYTES) or 1)

    def _picture(self, number: int | None, label: str, caption: str = "", up: str = "../") -> Iterator[str]:
        if number is not None and number in self._pictures:
            yield f"!{_link(_File(self._pictures[number], label), up)}"
            yield caption and f"*{plain(caption)}*"

    def _index_blocks(self) -> Iterator[str]:
        book = self._book
        yield f"# {plain(book.title)}"
        yield joined(": ", book.kicker, book.subtitle)
        yield from self._picture(book.cover, book.labels.cover, up="")
        yield plain(book.byline)
        yield plain(book.tellers)
        if self._chapters:
            yield f"## {plain(book.labels.contents)}"
            yield "\n".join(
                " · ".join(filter(None, (f"1. {_link(note, '')}", joined("", chapter.kicker))))
                for note, chapter in zip(self._chapters, book.chapters, strict=True)
            )
        yield f"*{plain(book.closing)}*"
        for folder, cards in self._kinds.items():
            yield f"## {plain(folder)}"
            yield _list(cards, "")
        yield "---"
        yield plain(book.credit)

    def _chapter_blocks(self, at: int) -> Iterator[str]:
        chapter, labels = self._book.chapters[at], self._book.labels
        yield f"# {plain(chapter.title)}"
        yield chapter.kicker and f"*{plain(chapter.kicker)}*"
        yield from self._picture(chapter.figure, labels.figure, chapter.caption)
        for passage in chapter.passages:
            yield from passage_blocks(passage, "##")
        yield from self._picture(chapter.whole, labels.whole, labels.whole_caption)
        yield from _section(say("In the notebook"), self._mentioned[at])
        yield "---"
        before = [f"← {_link(note)}" for note in self._chapters[max(at - 1, 0) : at]]
        after = [f"{_link(note)} →" for note in self._chapters[at + 1 : at + 2]]
        yield " · ".join([*before, _link(self._index), *after])

    def _card_blocks(self, note: _File, chapters: Sequence[_File]) -> Iterator[str]:
        card = self._cards[note]
        yield from passage_blocks(card, "#")
        related = self._cards_in(*_words([replace(card, title="", note="")]))
        yield from _section(say("In the story"), chapters)
        yield from _section(say("In the notebook"), [each for each in related if each != note])
        yield "---"
        yield _link(self._index)


def _words(passages: Iterable[Passage]) -> Iterator[str]:
    for passage in passages:
        yield passage.title
        for paragraph in passage.paragraphs:
            yield from (paragraph.speaker, paragraph.text)
        yield from _words(passage.cards)


def _link(file: _File, up: str = "../") -> str:
    path = _UNSAFE_IN_A_LINK.sub(lambda found: f"%{ord(found[0]):02X}", file.path)
    return f"[{joined('', file.title)}]({up}{path})"


def _list(notes: Iterable[_File], up: str = "../") -> str:
    return "\n".join(f"- {_link(note, up)}" for note in notes)


def _section(heading: str, notes: Sequence[_File]) -> Iterator[str]:
    if notes:
        yield f"## {plain(heading)}"
        yield _list(notes)
