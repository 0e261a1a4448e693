"""The book as plain text and figures, ready to be set in any format."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from hearthside import protocol
from hearthside.languages import spoken
from hearthside.rules import Book, Card, Chapter, Entry, Picture, Section, Track, listed, say
from hearthside.rules.pieces import pieces_of
from hearthside.storybook import timeline
from hearthside.storybook.drawing.map_svg import Figure, MapRenderer
from hearthside.storybook.drawing.mark_svg import right_to_left
from hearthside.storybook.notebook import cast_and_appendix
from hearthside.table import COLOURS, Table, speaker_name

INDENT = "\u2002"
"""What each space before a line becomes, since every format would drop or narrow an ordinary one."""
_DEEPEST_INDENT = 24
_STANZA_GAP = re.compile(r"\n\s*\n")
_CARD_LETTERS = 360
"""Cards with more text than this are set one below the other."""
_MOST_SPACES = 16
"""A longer track is told only by its numbers."""


class Avatar(Struct):
    """A seat, as a coloured disc with an initial."""

    name: str
    """Of its character, or else of its player."""
    player: str
    initial: str
    fill: str
    ink: str


class Paragraph(Struct):
    text: str
    """A player's may have several lines, each with its `INDENT`."""
    voice: Literal["game", "player", "lead", "card"] = "game"
    rtl: bool = False
    speaker: str = ""
    """Whom the words are spoken as, or a card's title. It stands before them."""
    spaces: tuple[bool, ...] = ()
    """A track's, each filled or not. They follow the words."""
    avatar: Avatar | None = None
    """This and the rest stand in the margin."""
    note: str = ""
    by: str = ""
    badge: str = ""
    tone: str = "plain"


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
    """How many cards stand side by side. 0 for cards with no text, which make one row."""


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


class Labels(Struct):
    """The words that a format's template has of its own."""

    contents: str
    to_contents: str
    cover: str
    """This and the next two describe a picture to those who cannot see it."""
    figure: str
    whole: str
    whole_caption: str


class BookText(Struct):
    language: str
    """As BCP 47 writes it."""
    labels: Labels
    title: str
    kicker: str
    subtitle: str
    byline: str
    tellers: str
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
    loose_cards: list[Passage]
    """The notebook, with a passage for each kind of card, if it is not among the chapters."""


def compose(table: Table, *, loose_cards: bool = False) -> Manuscript:
    """With `loose_cards` there is no appendix, and the cards do not say which chapters mention them."""
    game, play = table.game, table.play
    book = game.book(play.state) if play else Book()
    periods = timeline.divide(table, timeline.by_chapter)
    renderer = MapRenderer(table, periods, book.most_pictures)
    draft = [_draft(table, at, period, renderer) for at, period in enumerate(periods) if period.entries]
    avatars = {
        id: _avatar(seat, game.character(play.state, id) if play else "")
        for id, seat in table.seats.all.items()
    }
    figures = [] if renderer.empty else [renderer.figure(Picture())]
    cover = 0 if figures else None

    def draw(picture: Picture) -> int:
        figure = renderer.figure(picture)
        if figure not in figures:
            figures.append(figure)
        return figures.index(figure)

    story = list(_summed_up(book.edit(draft), periods))
    cast, appendix = cast_and_appendix(table, [] if loose_cards else periods)
    chapters = [_chapter_text(each, draw, avatars) for each in (*cast, *story, *appendix)]
    cards = chapters.pop().passages if loose_cards and appendix else []
    text = BookText(
        language=spoken().code,
        labels=_labels(),
        title=table.title,
        kicker=book.kicker,
        subtitle=book.subtitle,
        byline=say("A game of {game}, told at Hearthside", game=say(game.title)),
        tellers=_told_by(table) if avatars else "",
        credit=say(game.credit),
        closing=say("The End") if play and game.ended(play.state) else say("To be continued"),
        players=list(avatars.values()),
        cover=cover,
        chapters=chapters,
    )
    return Manuscript(text, figures, renderer, cards)


def _labels() -> Labels:
    return Labels(
        contents=say("Contents"),
        to_contents=say("Back to the contents"),
        cover=say("The board as it stands"),
        figure=say("The board in this chapter"),
        whole=say("The whole board after this chapter"),
        # Translators: a handwritten caption under the map at a chapter's end.
        whole_caption=say("the map as it then stood"),
    )


def _told_by(table: Table) -> str:
    names = listed(_tellers(table))
    if table.continued:
        return say("The sequel to “{title}”, told by {names}.", title=table.continued.title, names=names)
    return say("Told by {names}.", names=names)


def _tellers(table: Table) -> Iterable[str]:
    """Everyone who had a seat in the game, whoever has it now, and anyone who narrated before it began."""
    seats = table.seats
    narrators = {entry.seat for entry in table.spoken.values() if entry.kind == "narration"}
    former = [each.seat for each in seats.former if each.seat.id in seats.all or each.seat.id in narrators]
    return dict.fromkeys(seat.name for seat in (*seats.all.values(), *former))


def _draft(table: Table, at: int, period: timeline.Period, renderer: MapRenderer) -> Chapter:
    steps = [list(run) for _, run in groupby(period.entries, lambda entry: entry.moment.id)]
    return Chapter(
        id=period.entries[0].moment.chapter_key,
        title=period.chapter_title,
        sections=[
            Section(title=run[0].moment.step, entries=[_as_told(table, entry) for entry in run])
            for run in steps
        ],
        picture=Picture(chapter=at) if renderer.changed(at) else None,
    )


def _summed_up(chapters: Sequence[Chapter], periods: Sequence[timeline.Period]) -> Iterator[Chapter]:
    """The players' line becomes a chapter's title, and the game's title moves up beside its kicker."""
    summaries = defaultdict(list)
    for period in periods:
        if period.entries:
            summaries[period.entries[0].moment.chapter_key].append(period.summary)
    for chapter in chapters:
        if (own := summaries[chapter.id]) and (summary := own.pop(0)):
            kicker = " · ".join(filter(None, (chapter.kicker, chapter.title)))
            yield replace(chapter, title=summary, kicker=kicker)
        else:
            yield chapter


def _as_told(table: Table, entry: protocol.Entry) -> Entry:
    story = entry.text if entry.kind == "narration" else entry.story
    writer = table.seats.player_at(entry.seat, entry.seq) if entry.seat else None
    return Entry(
        kind=entry.kind,
        text=entry.text.removesuffix(story.strip()).strip(),
        seat=entry.seat,
        story=story,
        badge=entry.badge,
        tone=entry.tone,
        moment=entry.moment,
        pieces=pieces_of(entry.pieces),
        details={**entry.details, "by": writer.name if writer else "", "speaker": speaker_name(table, entry)},
    )


def _avatar(seat: protocol.Seat, character: str) -> Avatar:
    name, fill = character or seat.name, COLOURS[seat.colour]
    red, green, blue = bytes.fromhex(fill[1:])
    ink = "#2e2419" if 0.3 * red + 0.59 * green + 0.11 * blue > 120 else "#ffffff"
    accents = takewhile(lambda letter: unicodedata.category(letter).startswith("M"), name[1:])
    return Avatar(name, seat.name, (name[0] + "".join(accents)).upper(), fill, ink)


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
    avatar = avatars.get(section.seat or "")
    paragraphs = _paragraphs(section.entries, avatar.player if avatar else "")
    if paragraphs and not section.title:
        first = paragraphs[0]
        first.avatar, first.note = avatar, section.note
        if section.badge:
            first.badge, first.tone = section.badge, section.tone
    return Passage(
        title=section.title,
        avatar=avatar,
        icon=section.icon,
        note=section.note,
        badge=section.badge,
        tone=section.tone,
        paragraphs=paragraphs,
        cards=cards,
        columns=0 if not longest else 2 if len(cards) > 1 and longest <= _CARD_LETTERS else 1,
    )


def _paragraphs(entries: Sequence[Entry], writer: str) -> list[Paragraph]:
    """Words are signed where the writer changes."""
    made: list[Paragraph] = []
    for entry in entries:
        line = " ".join(entry.text.split())
        own = [Paragraph(line)] if line else []
        own += map(_piece, entry.pieces)
        if told := _stanzas(entry):
            told[0].speaker = entry.details.get("speaker", "")
            if (by := entry.details.get("by", "")) != writer:
                told[0].by = writer = by
            own += told
        if own:
            own[0].badge, own[0].tone = entry.badge, entry.tone
        made += own
    return made


def _piece(piece: Card | Track) -> Paragraph:
    if isinstance(piece, Card):
        return Paragraph(_lines(piece.text), "card", right_to_left(piece.text), piece.title)
    label = piece.labels[piece.at - 1] if 0 < piece.at <= len(piece.labels) else ""
    words = piece.title, label, say("{at} of {size}", at=piece.at, size=piece.size)
    spaces = tuple(at < piece.at for at in range(piece.size)) if piece.size <= _MOST_SPACES else ()
    return Paragraph(" · ".join(filter(None, words)), spaces=spaces)


def _lines(text: str) -> str:
    return "\n".join(map(_indented, text.expandtabs(4).splitlines())).strip("\n")


def _stanzas(entry: Entry) -> list[Paragraph]:
    text = _lines(entry.story)
    voice: Literal["lead", "player"] = "lead" if entry.kind == "lead" else "player"
    return [Paragraph(each, voice, right_to_left(each)) for each in _STANZA_GAP.split(text) if each]


def _indented(line: str) -> str:
    words = line.strip()
    return words and INDENT * min(line.index(words), _DEEPEST_INDENT) + words
