"""The book as Markdown."""

import re
from collections.abc import Iterator
from html import escape

from hearthside.rules import listed
from hearthside.storybook.manuscript import BookText, Paragraph, Passage

_MARKUP = re.compile(r"[\\`*_\[\]#|~$]")
_OPENS_A_BLOCK = re.compile(r"^(\d+(?=[.)])|(?=[-+=]))")


def markdown(text: BookText) -> str:
    return "\n\n".join(filter(None, _blocks(text))) + "\n"


def _plain(text: str) -> str:
    """One line that a Markdown reader shows letter for letter."""
    line = escape(_MARKUP.sub(r"\\\g<0>", " ".join(text.split())), quote=False)
    return _OPENS_A_BLOCK.sub(r"\1\\", line)


def _blocks(text: BookText) -> Iterator[str]:
    yield f"# {_plain(text.title)}"
    yield _plain(": ".join(filter(None, [text.kicker, text.subtitle])))
    players = f" by {listed(avatar.name for avatar in text.players)}" if text.players else ""
    yield _plain(f"{text.byline}{players}.")
    for chapter in text.chapters:
        yield f"## {_plain(': '.join(filter(None, [chapter.kicker, chapter.title])))}"
        for passage in chapter.passages:
            yield from _passage(passage, "###")
    yield f"*{text.closing}*"
    yield "---"
    yield _plain(text.credit)


def _passage(passage: Passage, level: str) -> Iterator[str]:
    if passage.title:
        yield f"{level} {_plain(passage.title)}"
    if outcome := " · ".join(filter(None, [passage.note, passage.badge])):
        yield f"({_plain(outcome)})"
    yield from map(_paragraph, passage.paragraphs)
    for card in passage.cards:
        yield from _passage(card, f"{level}#" if passage.title else level)


def _paragraph(paragraph: Paragraph) -> str:
    badge = f" ({paragraph.badge})" if paragraph.badge else ""
    by = f" — {paragraph.by}" if paragraph.by else ""
    return ("> " if paragraph.told else "") + _plain(f"{paragraph.text}{badge}{by}")
