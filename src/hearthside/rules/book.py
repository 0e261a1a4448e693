"""What a game adds to its storybook. Every string here is plain text, but for those that say they are SVG."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from hearthside.rules.journal import Entry, Tone


class Board(Struct, frozen=True):
    """The game's own drawing, which lies under the players' marks."""

    box: tuple[int, int, int, int]
    """Left, top, width and height, in map units."""
    svg: str
    """SVG elements, with any player's text escaped."""


class Section(Struct, frozen=True, kw_only=True):
    """A part of a chapter: a heading, prose, and then any cards."""

    title: str = ""
    entries: Sequence[Entry] = ()
    """Told in order: each one's `text` in the game's small voice, and its `story` as the running text.

    The `badge` and who wrote it go in the margin. The story of an entry of the kind "lead" is stressed.
    """
    cards: Sequence["Section"] = ()
    """Small sections that are set side by side, such as one for each player. With no entries, as a row."""
    seat: str | None = None
    """Whose token stands before the title."""
    icon: str = ""
    """In place of a token: SVG path data, drawn as a line in a square of 24."""
    note: str = ""
    """A few small words after the title, such as "Rock against Paper". With no title, in the margin."""
    badge: str = ""
    tone: Tone = "plain"
    """The badge's colour."""


class Picture(Struct, frozen=True, kw_only=True):
    """The board and the players' marks."""

    chapter: int | None = None
    """As they stood after this chapter of the draft, with its marks picked out. None: as they stand now."""
    closer: tuple[int, int, int, int] | None = None
    """A box like the board's: show this part and the marks picked out, and the whole at the chapter's end."""
    overlay: str = ""
    """SVG elements to draw on top."""
    caption: str = ""


class Chapter(Struct, frozen=True, kw_only=True):
    title: str
    id: str = ""
    """In the draft: the `chapter_key` of its entries' moments."""
    sections: Sequence[Section] = ()
    kicker: str = ""
    """A small line above the title. A chapter that has one begins a new page."""
    picture: Picture | None = None
    done: Sequence[str] = ()
    """For a row of dots: the seat of each turn so far, this one included."""
    to_come: int = 0
    """How many empty dots follow them."""


class Book(Struct, frozen=True, kw_only=True):
    """How a game's storybook and replay differ from those that the journal alone gives."""

    kicker: str = ""
    """The cover's line above the table's title."""
    subtitle: str = ""
    edit: Callable[[Sequence[Chapter]], Sequence[Chapter]] = list
    """Makes the book's chapters of the draft's.

    The draft has a chapter for each run of entries with one chapter id, a section for each step in it,
    and a picture where the board or the marks changed. Each entry has its `moment`, and in its `details`
    the name of whoever wrote it, as "by".
    """
    replay_steps: bool = False
    """The replay stops at every step, and not only at the end of each chapter."""
    most_pictures: int | None = None
    """For a board that grows with the game: it is drawn for only this many chapters, evenly spaced."""
