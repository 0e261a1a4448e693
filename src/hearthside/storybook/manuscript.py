"""The book as plain text and figures, ready to be set in any format."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile

from msgspec import Struct

from hearthside import protocol
from hearthside.rules import Book, Chapter, Entry, Picture, Section
from hearthside.storybook import timeline
from hearthside.storybook.map_svg import Atlas, Figure
from hearthside.table import COLOURS, Table

_LONG_ENOUGH = 420
"""The game's own sentences run on in one paragraph up to about this many letters."""
_CARD_LETTERS = 360
"""Cards with more text than this are set one below the other."""


class Token(Struct):
    """A seat, as a coloured disc with an initial."""

    name: str
    initial: str
    fill: str
    ink: str


class Paragraph(Struct):
    text: str
    told: bool = False
    """In a player's own words."""
    by: str = ""
    badge: str = ""
    rtl: bool = False


class Passage(Struct):
    title: str
    token: Token | None
    icon: str
    note: str
    badge: str
    tone: str
    paragraphs: list[Paragraph]
    cards: list["Passage"]
    columns: int


class Part(Struct):
    title: str
    kicker: str
    figure: int | None
    caption: str
    whole: int | None
    """Where the figure is a close-up: the whole board, to close the chapter."""
    dots: list[str | None]
    """The colour of each turn so far, and None for each to come."""
    passages: list[Passage]


class Text(Struct):
    title: str
    kicker: str
    subtitle: str
    byline: str
    credit: str
    closing: str
    players: list[Token]
    cover: int | None
    chapters: list[Part]


@dataclass
class Manuscript:
    text: Text
    figures: list[Figure]
    """The text names them by their place here."""
    atlas: Atlas


def compose(table: Table) -> Manuscript:
    game, play = table.game, table.play
    book = game.book(play.state) if play else Book()
    cut = timeline.stretches(table, timeline.by_chapter)
    atlas = Atlas(table, cut)
    draft = [_draft(at, stretch, atlas) for at, stretch in enumerate(cut) if stretch.entries]
    tokens = {seat.id: _token(seat) for seat in table.seats.all.values()}
    figures = [] if atlas.empty else [atlas.figure(Picture())]
    cover = 0 if figures else None

    def draw(picture: Picture) -> int:
        figure = atlas.figure(picture)
        if figure not in figures:
            figures.append(figure)
        return figures.index(figure)

    chapters = [_part(chapter, draw, tokens) for chapter in book.edit(draft)]
    text = Text(
        title=table.title,
        kicker=book.kicker,
        subtitle=book.subtitle,
        byline=f"A game of {game.title}, told at Hearthside",
        credit=game.credit,
        closing="The End" if play and game.ended(play.state) else "To be continued",
        players=list(tokens.values()),
        cover=cover,
        chapters=chapters,
    )
    return Manuscript(text, figures, atlas)


def _draft(at: int, stretch: timeline.Stretch, atlas: Atlas) -> Chapter:
    steps = [list(run) for _, run in groupby(stretch.entries, lambda entry: entry.moment.id)]
    return Chapter(
        id=stretch.entries[0].moment.chapter_key,
        title=stretch.chapter_title,
        sections=[Section(title=run[0].moment.step, entries=list(map(_as_told, run))) for run in steps],
        picture=Picture(chapter=at) if atlas.changed(at) else None,
    )


def _as_told(entry: protocol.Entry) -> Entry:
    story = entry.text if entry.kind == "narration" else entry.story
    return Entry(
        kind=entry.kind,
        text=entry.text.removesuffix(story.strip()).strip(),
        seat=entry.seat,
        story=story,
        badge=entry.badge,
        tone=entry.tone,
        moment=entry.moment,
        details=entry.details,
    )


def _token(seat: protocol.Seat) -> Token:
    fill = COLOURS[seat.colour]
    red, green, blue = bytes.fromhex(fill[1:])
    ink = "#2e2419" if 0.3 * red + 0.59 * green + 0.11 * blue > 120 else "#ffffff"
    accents = takewhile(lambda letter: unicodedata.category(letter).startswith("M"), seat.name[1:])
    return Token(seat.name, (seat.name[0] + "".join(accents)).upper(), fill, ink)


def _part(chapter: Chapter, draw: Callable[[Picture], int], tokens: Mapping[str, Token]) -> Part:
    picture = chapter.picture
    return Part(
        title=chapter.title,
        kicker=chapter.kicker,
        figure=draw(picture) if picture else None,
        caption=picture.caption if picture else "",
        whole=draw(Picture(chapter=picture.chapter)) if picture and picture.closer else None,
        dots=[*(tokens[seat].fill for seat in chapter.done), *(None for _ in range(chapter.to_come))],
        passages=[_passage(section, tokens) for section in chapter.sections],
    )


def _passage(section: Section, tokens: Mapping[str, Token]) -> Passage:
    cards = [_passage(card, tokens) for card in section.cards]
    longest = max((sum(len(each.text) for each in card.paragraphs) for card in cards), default=0)
    return Passage(
        title=section.title,
        token=tokens.get(section.seat or ""),
        icon=section.icon,
        note=section.note,
        badge=section.badge,
        tone=section.tone,
        paragraphs=_paragraphs(section.entries, tokens),
        cards=cards,
        columns=2 if len(cards) > 1 and longest <= _CARD_LETTERS else 1,
    )


def _paragraphs(entries: Sequence[Entry], tokens: Mapping[str, Token]) -> list[Paragraph]:
    made: list[Paragraph] = []
    for entry in entries:
        if text := " ".join(entry.text.split()):
            last = made[-1] if made else None
            if last and not (last.told or last.badge) and len(last.text) + len(text) <= _LONG_ENOUGH:
                last.text, last.badge = f"{last.text} {text}", entry.badge
            else:
                made.append(Paragraph(text, badge=entry.badge))
        lines = [line.strip() for line in entry.story.splitlines() if line.strip()]
        made += [Paragraph(line, told=True, rtl=_right_to_left(line)) for line in lines]
        if lines and not text and entry.seat and entry.seat in tokens:
            made[-1].by = tokens[entry.seat].name
    return made


def _right_to_left(text: str) -> bool:
    strong = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return next(strong, "L") != "L"
