"""The book as Markdown."""

import re
from collections.abc import Iterable, Iterator
from html import escape

from hearthside.rules.sentences import isolated
from hearthside.storybook.manuscript import INDENT, BookText, Paragraph, Passage

_MARKUP = re.compile(r"[\\`*_\[\]#|~$^]|(?=(==|%%)).|(?<==)=|(?<=%)%")
"""With Obsidian's block ids, highlights and comments."""
_OPENS_A_BLOCK = re.compile(r"^(\d+(?=[.)])|(?=[-+=]))")


def markdown(text: BookText) -> str:
    return document(_blocks(text))


def document(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def plain(text: str) -> str:
    """One line that a Markdown reader shows letter for letter."""
    line = escape(_MARKUP.sub(r"\\\g<0>", " ".join(text.split())), quote=False)
    return _OPENS_A_BLOCK.sub(r"\1\\", line)


def joined(between: str, *parts: str) -> str:
    return plain(between.join(isolated(part) for part in parts if part))


def _blocks(text: BookText) -> Iterator[str]:
    yield f"# {plain(text.title)}"
    yield joined(": ", text.kicker, text.subtitle)
    yield plain(text.byline)
    yield plain(text.tellers)
    for chapter in text.chapters:
        yield f"## {joined(': ', chapter.kicker, chapter.title)}"
        for passage in chapter.passages:
            yield from passage_blocks(passage, "###")
    yield f"*{plain(text.closing)}*"
    yield "---"
    yield plain(text.credit)


def passage_blocks(passage: Passage, level: str) -> Iterator[str]:
    if passage.title:
        yield f"{level} {plain(passage.title)}"
        if outcome := joined(" · ", passage.note, passage.badge):
            yield f"*({outcome})*"
    yield from map(_paragraph, passage.paragraphs)
    if not passage.columns:
        yield "\n".join(f"- {joined(' · ', card.title, card.note, card.badge)}" for card in passage.cards)
        return
    for card in passage.cards:
        yield from passage_blocks(card, f"{level}#" if passage.title else level)


def _paragraph(paragraph: Paragraph) -> str:
    """Markdown has no margin, so what belongs there follows in brackets."""
    stress = {"game": "*", "player": "", "lead": "**", "card": ""}[paragraph.voice]
    lines = (
        "&ensp;" * (len(line) - len(line.lstrip(INDENT))) + f"{stress}{plain(line)}{stress}"
        for line in paragraph.text.split("\n")
    )
    margin = joined(" · ", paragraph.note, paragraph.by, paragraph.badge)
    text = "  \n".join(lines)
    if paragraph.spaces:
        text += " " + "".join("●" if filled else "○" for filled in paragraph.spaces)
    if paragraph.voice == "card":
        title = f"**{plain(paragraph.speaker)}**  \n" if paragraph.speaker else ""
        text = "> " + (title + text).replace("\n", "\n> ")
    elif paragraph.speaker:
        text = f"**{joined('', paragraph.speaker)}**: {text}"
    return f"{text} *({margin})*" if margin else text
