"""The shapes that travel between server and clients. The page's types are generated from these."""

from typing import Any, Literal

from msgspec import Struct

from hearthside.rules import Field, Moment, Rule

Colour = Literal["rust", "lake", "wheat", "jade", "plum", "sky", "rose", "pine"]


class GameCard(Struct):
    id: str
    title: str
    blurb: str
    credit: str
    min_seats: int
    max_seats: int
    options: tuple[Field, ...]


class GameGuide(GameCard):
    guide: tuple[Rule, ...]


class Seat(Struct, omit_defaults=True):
    id: str
    name: str
    colour: Colour
    away: bool = False
    left: bool = False
    companion: bool = False


class Prompt(Struct, omit_defaults=True, gc=False):
    id: str
    action: str
    title: str
    needed: bool
    fields: tuple[Field, ...]
    sealed: bool = False
    aside: bool = False


class Question(Struct):
    """Something that the table is asked to agree to. Its id is that of the `answer` prompt."""

    id: str
    action: str
    """The action that raised it; `join` or `claim` for someone at the door."""
    text: str
    asker: str | None
    agreed: list[str]
    awaited: list[str]


class LastMove(Struct):
    """The viewer's own latest move, if it can still be taken back."""

    move: int
    title: str
    alone: bool
    """False if the table has to agree."""


class Struck(Struct):
    """Something struck, which the table can agree to restore."""

    id: int
    what: str


class Displaced(Struct):
    """The caller's token held this seat, and can take it back until then (seconds since 1970)."""

    seat: str
    until: int


class Snapshot(Struct):
    seq: int
    game: str
    title: str
    you: str | None
    seats: list[Seat]
    started: bool
    ended: bool
    paused: bool
    options: dict[str, Any]
    now: str
    hint: str
    topic: str
    status: str
    moment: Moment
    awaited: list[str]
    doing: dict[str, str]
    prompts: list[Prompt]
    questions: list[Question]
    last_move: LastMove | None
    left_out: list[str]
    struck: list[Struck]
    real_throws: bool
    pending: bool
    displaced: Displaced | None
    view: Any


# A server holds entries and marks by the million. None can be part of a cycle, so the collector skips them.
class Entry(Struct, omit_defaults=True, gc=False):
    id: str
    seq: int
    kind: str
    """`narration`, `talk`, `table` (the table's own notes), or one of the game's kinds."""
    text: str
    """The whole entry. It ends with `story`, if there is one."""
    moment: Moment
    seat: str | None = None
    story: str = ""
    badge: str = ""
    aside: bool = False
    details: dict[str, Any] = {}
    move: bool = False
    """Its seq is a move, which `take_back` can name."""
    author: str | None = None
    """In a move: the seat that may edit `prose`. Narration and talk are edited by their `seat`."""
    prose: dict[str, str] = {}
    """In a move: the texts that `edit_prose` can change, by field."""
    strikable: bool = False
    """In a move: it holds a player's text. Narration and talk can always be struck."""


class Drawing(Struct, omit_defaults=True, forbid_unknown_fields=True, kw_only=True, gc=False):
    """The values of `draw`."""

    kind: Literal["stroke", "stamp", "label"]
    points: list[int] | None = None
    pressure: list[int] | None = None
    """0 to 100, one for each point."""
    stamp: str | None = None
    text: str | None = None
    x: int | None = None
    y: int | None = None
    colour: str | None = None
    """#rrggbb, or the name of one of the page's inks."""
    width: int | None = None
    """In map units: a stroke's width, a stamp's size or a label's letter height."""
    brush: Literal["pen", "wash"] | None = None
    fill: bool | None = None
    replaces: str | None = None


class Mark(Drawing, kw_only=True):
    id: str
    seq: int
    seat: str
    moment: str
    """A key of `moments`."""


class Journal(Struct):
    seq: int
    entries: list[Entry]
    removed: list[str]


class Marks(Struct):
    seq: int
    marks: list[Mark]
    removed: list[str]
    moments: dict[str, Moment]


class Command(Struct, omit_defaults=True):
    id: str
    action: str
    prompt: str | None = None
    values: dict[str, Any] | None = None


class Problem(Struct):
    """A refusal over HTTP."""

    code: str
    message: str
