"""The book as plain text and figures, ready to be set in any format."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile

from msgspec import Struct

from hearthside import protocol
from hearthside.rules import Book, Chapter, Entry, Picture, Section
from hearthside.storybook import timeline
from hearthside.storybook.drawing.map_svg import Figure, MapRenderer
from hearthside.storybook.drawing.mark_svg import right_to_left
from hearthside.table import COLOURS, Table

_LONG_ENOUGH = 420
"""The game's own sentences run on in one paragraph up to about this many letters."""
_CARD_LETTERS = 360
"""Cards with more text than this are set one below the other."""


class Avatar(Struct):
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
    tone: str = "plain"
    rtl: bool = False


class Passage(Struct):
    title: str
    avatar: Avatar | None
    icon: str
    note: str
    badge: str
    tone: str
    paragraphs: list[Paragraph]
    cards: list["Passage"]
    columns: int


class ChapterText(Struct):
    title: str
    kicker: str
    figure: int | None
    caption: str
    whole: int | None
    """Where the figure is a close-up: the whole board, to close the chapter."""
    dots: list[str | None]
    """The colour of each turn so far, and None for each to come."""
    passages: list[Passage]


class BookText(Struct):
    title: str
    kicker: str
    subtitle: str
    byline: str
    credit: str
    closing: str
    players: list[Avatar]
    cover: int | None
    chapters: list[ChapterText]


@dataclass
class Manuscript:
    text: BookText
    figures: list[Figure]
    """`text` refers to these by index."""
    renderer: MapRenderer


def compose(table: Table) -> Manuscript:
    game, play = table.game, table.play
    book = game.book(play.state) if play else Book()
    periods = timeline.divide(table, timeline.by_chapter)
    renderer = MapRenderer(table, periods)
    draft = [_draft(at, period, renderer) for at, period in enumerate(periods) if period.entries]
    avatars = {seat.id: _avatar(seat) for seat in table.seats.all.values()}
    figures = [] if renderer.empty else [renderer.figure(Picture())]
    cover = 0 if figures else None

    def draw(picture: Picture) -> int:
        figure = renderer.figure(picture)
        if figure not in figures:
            figures.append(figure)
        return figures.index(figure)

    chapters = [_chapter_text(chapter, draw, avatars) for chapter in book.edit(draft)]
    text = BookText(
        title=table.title,
        kicker=book.kicker,
        subtitle=book.subtitle,
        byline=f"A game of {game.title}, told at Hearthside",
        credit=game.credit,
        closing="The End" if play and game.ended(play.state) else "To be continued",
        players=list(avatars.values()),
        cover=cover,
        chapters=chapters,
    )
    return Manuscript(text, figures, renderer)


def _draft(at: int, period: timeline.Period, renderer: MapRenderer) -> Chapter:
    steps = [list(run) for _, run in groupby(period.entries, lambda entry: entry.moment.id)]
    return Chapter(
        id=period.entries[0].moment.chapter_key,
        title=period.chapter_title,
        sections=[Section(title=run[0].moment.step, entries=list(map(_as_told, run))) for run in steps],
        picture=Picture(chapter=at) if renderer.changed(at) else None,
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


def _avatar(seat: protocol.Seat) -> Avatar:
    fill = COLOURS[seat.colour]
    red, green, blue = bytes.fromhex(fill[1:])
    ink = "#2e2419" if 0.3 * red + 0.59 * green + 0.11 * blue > 120 else "#ffffff"
    accents = takewhile(lambda letter: unicodedata.category(letter).startswith("M"), seat.name[1:])
    return Avatar(seat.name, (seat.name[0] + "".join(accents)).upper(), fill, ink)


def _chapter_text(
    chapter: Chapter, draw: Callable[[Picture], int], avatars: Mapping[str, Avatar]
) -> ChapterText:
    picture = chapter.picture
    return ChapterText(
        title=chapter.title,
        kicker=chapter.kicker,
        figure=draw(picture) if picture else None,
        caption=picture.caption if picture else "",
        whole=draw(Picture(chapter=picture.chapter)) if picture and picture.closer else None,
        dots=[*(avatars[seat].fill for seat in chapter.done), *(None for _ in range(chapter.to_come))],
        passages=[_passage(section, avatars) for section in chapter.sections],
    )


def _passage(section: Section, avatars: Mapping[str, Avatar]) -> Passage:
    cards = [_passage(card, avatars) for card in section.cards]
    longest = max((sum(len(each.text) for each in card.paragraphs) for card in cards), default=0)
    return Passage(
        title=section.title,
        avatar=avatars.get(section.seat or ""),
        icon=section.icon,
        note=section.note,
        badge=section.badge,
        tone=section.tone,
        paragraphs=_paragraphs(section.entries, avatars),
        cards=cards,
        columns=2 if len(cards) > 1 and longest <= _CARD_LETTERS else 1,
    )


def _paragraphs(entries: Sequence[Entry], avatars: Mapping[str, Avatar]) -> list[Paragraph]:
    made: list[Paragraph] = []
    for entry in entries:
        if text := " ".join(entry.text.split()):
            last = made[-1] if made else None
            if last and not (last.told or last.badge) and len(last.text) + len(text) <= _LONG_ENOUGH:
                last.text, last.badge, last.tone = f"{last.text} {text}", entry.badge, entry.tone
            else:
                made.append(Paragraph(text, badge=entry.badge, tone=entry.tone))
        lines = [line.strip() for line in entry.story.splitlines() if line.strip()]
        made += [Paragraph(line, told=True, rtl=right_to_left(line)) for line in lines]
        if lines and not text and entry.seat and entry.seat in avatars:
            made[-1].by = avatars[entry.seat].name
    return made
