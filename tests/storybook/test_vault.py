"""The zipped folder of linked notes."""

import posixpath
import re
import unicodedata
from io import BytesIO
from urllib.parse import unquote
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from markdown_it import MarkdownIt
from pathvalidate import validate_filename

from hearthside.kit.samples import play_sample
from hearthside.storybook.formats import vault
from hearthside.storybook.formats.export import export
from hearthside.storybook.formats.file_names import NoteNames
from hearthside.storybook.formats.markdown import plain
from hearthside.storybook.manuscript import compose
from tests.storybook.played import GAMES, Played
from tests.storybook.test_text import HOSTILE, Page

MARKDOWN = MarkdownIt().enable(["table", "strikethrough"])
NAMES = [
    *("CON", "nul.txt", "#aux", "a#b^c[d]e|f", "[[x]]", "../../up", ".hidden", "...", "???", "100%20", "🐐"),
    *("Odile", "ODILE", "Odile (2)", "Odile?", "Straße", "STRASSE", "橋" * 60, "橋" * 59, "Pictures"),
    *("R&D, a+b=c@d", "&amp;", "it's (not) *so* _so_!", "<b>", "a\\b", "==x== %%y%%", "שלום"),
]


class Vault:
    def __init__(self, table):
        archive = ZipFile(BytesIO(export(table.table, [], "zip").content))
        [self.folder] = {name.partition("/")[0] for name in archive.namelist()}
        self.paths = [name.partition("/")[2] for name in archive.namelist()]
        self.files = {path: archive.read(f"{self.folder}/{path}").decode() for path in self.paths}
        self.notes = {path: text for path, text in self.files.items() if path.endswith(".md")}
        self.index = f"{self.folder}.md"

    def under(self, folder):
        return [path for path in self.paths if path.startswith(f"{folder}/")]

    def links(self, path):
        """The files that a note links to or shows."""
        tokens = [token for block in MARKDOWN.parse(self.files[path]) for token in block.children or ()]
        targets = [token.attrs.get("href") or token.attrs.get("src") for token in tokens]
        return [
            posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(target)))
            for target in filter(None, targets)
        ]

    def page(self, path):
        return Page(MARKDOWN.render(self.files[path]))

    def assert_linked(self):
        """No link is broken, no file is without one, and the index has every note."""
        assert {target for path in self.notes for target in self.links(path)} == set(self.files)
        assert set(self.links(self.index)) >= self.notes.keys() - {self.index}


@pytest.mark.parametrize("game", GAMES)
def test_a_sample_has_a_note_for_each_chapter_and_card_and_every_picture(game):
    table = play_sample(GAMES[game])
    book, made = compose(table.table), Vault(table)
    made.assert_linked()
    *chapters, appendix = book.text.chapters
    assert len(made.under("Chapters")) == len(chapters)
    assert made.under("Chapters") == sorted(made.under("Chapters"))
    for kind in appendix.passages:
        assert len(made.under(kind.title)) == len(kind.cards)
    assert len(made.under("Pictures")) == len(book.figures)
    assert all(ElementTree.fromstring(made.files[path]).get("width") for path in made.under("Pictures"))
    prose = [line for line in export(table.table, [], "md").content.decode().splitlines() if len(line) > 90]
    whole = "".join(made.notes.values())
    assert [line for line in prose if line.lstrip("# ") not in whole and not line.startswith("*See")] == []


def test_a_card_and_the_chapters_and_cards_that_name_it_link_to_each_other():
    table = Played("haze")
    table.act("s1", "write_card", kind="person", name="Odile", text="She keeps the ferry.")
    table.act("s1", "write_card", kind="thing", name="The Ferry")
    table.act("s2", "narrate", text="Nobody had seen ÓDILE.")
    made = Vault(table)
    [chapter] = [path for path in made.under("Chapters") if "Nobody had seen" in made.files[path]]
    assert "People/Odile.md" in made.links(chapter)
    assert {chapter, "Things/The Ferry.md"} <= set(made.links("People/Odile.md"))
    assert chapter not in made.links("Things/The Ferry.md")


def test_any_name_is_safe_as_a_file_name_and_as_a_link():
    table = Played("haze")
    table.act("s1", "retitle", title="../PRN#")
    for name in NAMES:
        table.act("s1", "write_card", kind="place", name=name)
    table.act("s2", "narrate", text=" ".join(NAMES))
    made = Vault(table)
    made.assert_linked()
    assert [made.page(path).words.splitlines()[0] for path in made.under("Places")] == NAMES
    names = [posixpath.basename(path) for path in made.paths]
    assert len({unicodedata.normalize("NFD", name.casefold()) for name in names}) == len(names)
    for part in {made.folder, *(part for path in made.paths for part in path.split("/"))}:
        validate_filename(part, max_len=90)
        assert not re.search(r"^\.|[#^\[\]|%]", part)


@pytest.mark.parametrize(
    ("wanted", "names"),
    [
        (["Odile", "ODILE", "Odile (2)"], ["Odile", "ODILE (2)", "Odile (2) (2)"]),
        (["Café", "Cafe\u0301", "Ca\u200dfé"], ["Café", "Café (2)", "Ca\u200dfé (3)"]),
        (["CON", "?nul?", "-aux", "com1.txt"], ["CON_", "nul_", "aux_", "com1 txt"]),
        (["#^[]|", "..", "\u200d", "\U000e0fff"], ["None", "None (2)", "None (3)", "None (4)"]),
        (["🐐" * 60, "👩\u200d🌾"], ["🐐" * 18, "👩\u200d🌾"]),
    ],
)
def test_the_names_of_notes(wanted, names):
    taken = NoteNames()
    assert [taken.new(each, "None") for each in wanted] == names


def test_markup_in_prose_and_cards_stays_text():
    def written(texts):
        table = Played("haze", texts[:3])
        table.act("s1", "retitle", title=texts[3])
        for text in texts:
            table.act("s1", "narrate", text=text)
            table.act("s1", "write_card", kind="person", name=text, text=text)
        return Vault(table)

    made, tame = written(HOSTILE), written([f"Plain {number}" for number in range(len(HOSTILE))])
    made.assert_linked()
    allowed = {tag for path in tame.notes for tag in tame.page(path).tags}
    assert {tag for path in made.notes for tag in made.page(path).tags} <= allowed
    for text, path in zip(HOSTILE, made.under("People"), strict=True):
        assert made.page(path).words.splitlines()[:2] == [text, text]


def test_obsidians_own_markup_is_escaped():
    assert plain("==a== %%b%% [[c]] #d ^e, 5% = f") == r"\=\=a\=\= \%\%b\%\% \[\[c\]\] \#d \^e, 5% = f"


def test_what_is_struck_is_in_no_note_picture_or_file_name():
    table = Played("haven-swirl").at_random(25)
    struck = {
        "card": f"c{table.act('s1', 'write_card', kind='person', name='Quagga', text='Okapi')}",
        "mark": f"m{table.act('s1', 'draw', kind='label', text='Tapir', x=0, y=0)}",
    }
    table.act("s2", "narrate", text="Two coins.", speaker=struck["card"])
    table.act("s2", "narrate", text="Wombat")
    struck["entry"] = table.table.journal.standing()[-1].id

    def found():
        everything = repr(Vault(table).files)
        return [word in everything for word in ("Quagga", "Okapi", "Tapir", "Wombat", "Two coins.")]

    assert all(found())
    for kind, id in struck.items():
        table.act("s3", "strike", **{kind: id})
    assert found() == [False, False, False, False, True]


def test_a_huge_map_is_drawn_less_often(monkeypatch):
    monkeypatch.setattr(vault, "PICTURE_BYTES", 1)
    made = Vault(Played("haven-swirl").at_random(60))
    made.assert_linked()
    assert made.under("Pictures") == ["Pictures/01.svg"]
