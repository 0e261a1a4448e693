"""The book as Markdown."""

import re
from collections.abc import Iterator
from html import escape

from hearthside.rules import say
from hearthside.storybook.manuscript import INDENT, BookText, Paragraph, Passage

_MARKUP = re.compile(r"[\\`*_\[\]#|~$]")
_OPENS_A_BLOCK = re.compile(r"^(\d+(?=[.)])|(?=[-+=]))")


def markdown(text: BookText) -> str:
    return "\n\n".join(filter(None, _blocks(text))) + "\n"


def _plain(text: str) -> str:
    """One line that a Markdown reader shows letter for letter."""
    line = escape(_MARKUP.sub(r"\\\g<0>", " ".join(text.split())), quote=False)
    return _OPENS_A_BLOCK.sub(r"\1\\", line)


def _joined(between: str, *parts: str) -> str:
    return _plain(between.join(say("{part}", part=part) for part in parts if part))


def _blocks(text: BookText) -> Iterator[str]:
    yield f"# {_plain(text.title)}"
    yield _joined(": ", text.kicker, text.subtitle)
    yield _plain(text.byline)
    yield _plain(text.tellers)
    for chapter in text.chapters:
        yield f"## {_joined(': ', chapter.kicker, chapter.title)}"
        for passage in chapter.passages:
            yield from _passage(passage, "###")
    yield f"*{text.closing}*"
    yield "---"
    yield _plain(text.credit)


def _passage(passage: Passage, level: str) -> Iterator[str]:
    if passage.title:
        yield f"{level} {_plain(passage.title)}"
        if outcome := _joined(" · ", passage.note, passage.badge):
            yield f"*({outcome})*"
    yield from map(_paragraph, passage.paragraphs)
    if not passage.columns:
        yield "\n".join(f"- {_joined(' · ', card.title, card.note, card.badge)}" for card in passage.cards)
        return
    for card in passage.cards:
        yield from _passage(card, f"{level}#" if passage.title else level)


def _paragraph(paragraph: Paragraph) -> str:
    """Markdown has no margin, so what belongs there follows in brackets."""
    stress = {"game": "*", "player": "", "lead": "**"}[paragraph.voice]
    lines = (
        "&ensp;" * (len(line) - len(line.lstrip(INDENT))) + f"{stress}{_plain(line)}{stress}"
        for line in paragraph.text.split("\n")
    )
    margin = _joined(" · ", paragraph.note, paragraph.by, paragraph.badge)
    text = "  \n".join(lines)
    if paragraph.speaker:
        text = f"**{_joined('', paragraph.speaker)}**: {text}"
    return f"{text} *({margin})*" if margin else text
