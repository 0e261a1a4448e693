"""Everything on the table in a game of Haze. Nothing in it is secret."""

# ruff: noqa: RUF012 (msgspec copies an empty default for each Struct)

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from hearthside.games.haze.fact_web.cards import Card
from hearthside.rules import GameEvent, StandardState, say, say_count

TOKENS = 15
FULL_BUY_IN = 5

Phase = Literal["concept", "play", "epilogue", "ended"]
Rolls = list[dict[str, list[int]]]
MoveKind = Literal[
    "new_fact", "raise_fact", "revive_fact", "lower_fact",
    "new_bond", "raise_bond", "lower_bond", "cut_bond",
    "challenge", "outcome", "reopening",
]  # fmt: skip


class Theme(Struct, frozen=True):
    name: str
    cost: int
    id: int = 0
    """Stays through renamings, while a theme that is named in a dropped one's slot has another."""

    @property
    def title(self) -> str:
        return self.name or say("(struck)")


class Fact(Struct):
    id: str
    text: str
    creator: str
    x: int
    y: int
    card: Card
    rating: int = 1
    withdrawn: bool = False
    settles: int = 0
    """The turn from which it can no longer be objected to."""
    objectors: list[str] = []
    """Who has already objected to this wording."""

    @property
    def quoted(self) -> str:
        return quoted(self.text)


class Bond(Struct):
    """Joins two Facts, or a player to a theme."""

    id: str
    payers: list[str]
    """Who paid each of its tokens, oldest first."""
    ends: tuple[str, str] | None = None
    label: str = ""
    slot: int = 0
    owner: str | None = None

    @property
    def rating(self) -> int:
        return len(self.payers)


class Objection(Struct):
    objector: str
    reason: str
    key: str
    """The key of its `answer` prompt."""
    lapses: int
    votes: dict[str, bool]


class Challenge(Struct):
    """The Challenge of the latest move. Each pair has the challenger's side first."""

    facts: tuple[str, str]
    seats: tuple[str, str]
    strengths: tuple[int, int]
    rolls: Rolls
    winner: str
    losing: str
    open: bool = True
    """The winner has yet to tell the outcome."""
    stakes: str = ""


class Move(Struct, frozen=True):
    """The latest move other than a pass: reactions are filed under it."""

    seat: str
    kind: MoveKind
    target: str
    """The id of a Fact or a Bond."""
    turn: int
    round: int


class State(StandardState):
    by_roll: bool
    house_rules: dict[str, bool]
    buy_in: dict[str, int]
    phase: Phase = "concept"

    notes: dict[str, str] = {}
    themes: dict[int, Theme] = {}
    unseen: dict[str, set[str]] = {}
    """For each seat, the notes that others have changed since it bought in."""
    theme_changes: int = 0
    revision: int = 0
    """Counts changes to the piles and the concept."""

    rolls: Rolls = []
    order: list[str] = []
    turn: str = ""
    turns: int = 0
    """The number of this turn, counted over the whole game."""
    turn_spent: bool = False
    """This turn's move is made, which lasts only during a Challenge or once play has closed."""
    round: int = 0
    passes: int = 0
    passer: str = ""
    """Who passed last."""
    move: Move | None = None
    just_withdrawn: str = ""
    """The Fact that was withdrawn since the latest move or pass."""

    group: int = 0
    potential: dict[str, int] = {}
    facts: dict[str, Fact] = {}
    live: list[Fact] = []
    """Those that have not faded."""
    bonds: dict[str, Bond] = {}
    bonds_made: int = 0
    objections: dict[str, Objection] = {}
    """The open ones, by Fact."""
    objections_made: int = 0
    challenge: Challenge | None = None

    closer: str | None = None
    """In the last round: the seat that has the final turn."""
    had_last_round: bool = False
    endings: int = 0
    epilogues: dict[str, str] = {}

    @property
    def telling(self) -> Challenge | None:
        """The Challenge whose outcome play is waiting for."""
        return self.challenge if self.challenge and self.challenge.open else None

    @property
    def theme_cost(self) -> int:
        return sum(theme.cost for theme in self.themes.values())

    def people(self, seats: Sequence[str]) -> list[str]:
        """Those of these seats that are not stand-ins."""
        return [seat for seat in seats if not self.players[seat].companion]

    def weight(self, fact: Fact) -> tuple[int, int]:
        """How much a Fact matters: by its rating, and among equals by how many Bonds it has."""
        return fact.rating, sum(fact.id in (bond.ends or ()) for bond in self.bonds.values())

    def record_move(self, seat: str, kind: MoveKind, target: str) -> None:
        self.move = Move(seat, kind, target, self.turns, self.round)
        self.turn_spent = True
        self.passes = 0
        self.just_withdrawn = ""
        self.challenge = None

    def close_play(self) -> None:
        self.phase = "epilogue"
        self.endings += 1
        self.just_withdrawn = ""
        self.epilogues = {}
        self.objections = {}
        self.challenge = None
        self.closer = None


class HazeEvent(GameEvent[State], frozen=True):
    """Each subclass is one of the game's `events`."""


def quoted(text: str) -> str:
    """A Fact as it is named in the middle of a sentence."""
    if text:
        return say("“{text}”", text=text.removesuffix("."))
    # Translators: it takes the place of a quoted Fact in any part of a sentence, so brackets may help.
    return say("a struck Fact")


def shortened(text: str, length: int = 48) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def counted(tokens: int) -> str:
    return say_count(tokens, "{count} token", "{count} tokens")
