"""A table as one caller sees it, apart from the journal and the marks."""

from typing import Any, Literal

from msgspec import Struct

from hearthside.rules import Board, Field, Moment

Colour = Literal["rust", "lake", "wheat", "jade", "plum", "sky", "rose", "pine"]


class Seat(Struct, omit_defaults=True):
    id: str
    name: str
    colour: Colour
    away: bool = False
    left: bool = False
    companion: bool = False
    character: str = ""
    """The name of the character whom the seat plays. Show it first, with the player's `name` beside it."""


class FormerPlayer(Struct):
    """Someone whose seat has since gone to another, or has been removed."""

    seat: Seat
    until: int
    """What that seat wrote or drew before this seq is theirs."""


class Prompt(Struct, omit_defaults=True, gc=False):
    id: str
    action: str
    title: str
    needed: bool
    fields: tuple[Field, ...]
    sealed: bool = False
    aside: bool = False
    of_table: bool = False
    """The table offers it. Otherwise the game does, whatever its action is called."""


class Question(Struct, omit_defaults=True):
    """Something that the table is asked to agree to. Its id is that of the `answer` prompt."""

    id: str
    action: str
    """The action that raised it; `join` or `claim` for someone who asks for a seat."""
    text: str
    asker: str | None
    agreed: list[str]
    awaited: list[str]
    proposal: bool = False
    """The game raised it, so `action` is one of the game's."""


class LastMove(Struct, gc=False):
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


class Snapshot(Struct, gc=False):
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
    """The title of the topic whose rules explain this step."""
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
    topic_id: str = ""
    """That topic's `topic_id` in the guide, or its title in a guide without ids."""
    former: list[FormerPlayer] = []
    """Earliest first."""
    next_evening: int | None = None
    """When the table meets again, in seconds since 1970. It stays after that time has passed."""
    continues: str = ""
    """In a sequel: the title of the table before it."""
    blurb: str = ""
    """Before the start of a game from a spreadsheet: its deck's blurb, or else its title."""
    language: str = "en"
    """That of every sentence which the server says at this table, as a BCP 47 tag."""
    has_map: bool = True
    """False in a game that does without the map."""
    board: Board | None = None
    """The drawing under the marks, in a game that has no screens of its own."""
