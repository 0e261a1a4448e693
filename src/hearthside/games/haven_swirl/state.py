"""Everything that a game of Haven Swirl remembers.

The state is immutable, so deciding a move can play its events forward to see what follows from them.
"""

from enum import IntEnum
from functools import cached_property
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from hearthside.games.haven_swirl import terms
from hearthside.rules import seats_after


class Progress(IntEnum):
    """The next thing that a player has to do before they are settled at Haven."""

    CHARACTER = 0
    ENCOUNTER = 1
    ROOM = 2
    WORKPLACE = 3
    SECTOR = 4
    THROW = 5
    RESOURCE = 6
    SETTLED = 7


class Sheet(Struct, frozen=True):
    specialty: terms.Specialty
    seeking: terms.Seeking
    name: str
    wandering: str
    pronouns: str


class Settler(Struct, frozen=True, kw_only=True):
    """A seat's player and their character."""

    name: str
    colour: str
    standing: Literal["here", "waiting", "left"] = "here"
    progress: Progress = Progress.CHARACTER
    sheet: Sheet | None = None
    met: str | None = None
    resource: terms.Result | None = None
    reminisced: bool = False
    outlook: terms.Result | None = None
    told_epilogue: bool = False
    epilogue: str = ""


class Spot(Struct, frozen=True):
    direction: terms.Direction
    distance: terms.Distance


class Activity(Struct, frozen=True, kw_only=True):
    kind: terms.ActivityKind
    aim: str = ""
    """What the active player wants, looks for or works towards, in their words."""
    partner: str | None = None
    opponent: str | None = None
    """Who throws against the active player. A flavor scene and a Practice have none."""
    spot: Spot | None = None
    framer: str | None = None
    framed: bool = True
    results: dict[str, terms.Result] = {}
    """Empty until the reveal."""
    told: tuple[str, ...] = ()


class Month(Struct, frozen=True, kw_only=True):
    number: int
    focus: str
    passes: int = 0
    """How often the month has changed hands because its player left."""
    done: tuple[Activity, ...] = ()
    activity: Activity | None = None


class Find(Struct, frozen=True, kw_only=True, dict=True):
    spot: Spot
    month: int
    seat: str
    looking_for: str
    found: str
    result: terms.Result | None
    """None if the outcome was never in doubt."""
    named_before: bool = False
    """An earlier find gave the spot a name, which only a new name replaces."""
    earlier_year: int | None = None
    """The year in which it was made, if not this one."""

    @cached_property
    def label(self) -> str:
        """A few words to pin on the map. What a lost throw was after is not there."""
        sought = "" if self.result == "lose" or self.named_before else self.looking_for
        words = " ".join((self.found or sought).split())
        return words if len(words) <= 28 else words[:27].rstrip() + "…"


class Reveal(Struct, frozen=True, kw_only=True):
    number: int
    purpose: terms.Purpose
    reference: str
    hands: dict[str, terms.Hand]
    results: dict[str, terms.Result]
    world: terms.Hand | None


class State(Struct, frozen=True, kw_only=True, dict=True):
    settlers: dict[str, Settler]
    arrival: tuple[str, ...]
    """Everyone who ever had a seat, earliest first."""
    here: tuple[str, ...]
    """Those of `arrival` who are in play: they have not left, and are not waiting to come in."""
    months: int
    first_throws_against_world: bool
    phase: terms.Phase = "characters"
    common_room: bool = False
    claims: tuple[tuple[str, ...], ...] = ()
    """Who claimed each sector, leavers included. Empty until the first claim fixes the number of arms."""
    month: Month | None = None
    foci: tuple[str, ...] = ()
    """Whose month each has been, the current one included."""
    cut_short: int | None = None
    """The month after which the table agreed to end the year."""
    finds: tuple[Find, ...] = ()
    framings: dict[int, int] = {}
    """How many Explores have gone to each sector, so that sharers frame in turn."""
    hands: dict[str, terms.Hand] = {}
    question: int = 0
    """Rises whenever one throw gives way to another, to tell their prompts apart."""
    reveal: Reveal | None = None
    year: int = 1
    absent: dict[str, str] = {}
    """By their seats, the names of last year's characters whose players stay away."""

    @property
    def first(self) -> str:
        return (self.here or self.arrival)[0]

    @property
    def last_month(self) -> int:
        return self.cut_short or self.months

    @cached_property
    def activity(self) -> Activity | None:
        return self.month.activity if self.month else None

    @property
    def season(self) -> terms.Season:
        return terms.SEASONS[max(len(self.foci) - 1, 0) * len(terms.SEASONS) // self.months]

    @cached_property
    def unsettled(self) -> list[str]:
        """Those in play who have yet to finish setting up. The year stands still for them."""
        return [seat for seat in self.here if self.settlers[seat].progress < Progress.SETTLED]

    def reached(self, phase: terms.Phase) -> bool:
        return terms.PHASES.index(self.phase) >= terms.PHASES.index(phase)

    def player(self, seat: str) -> str:
        return self.settlers[seat].name

    def character(self, seat: str) -> str:
        """The name that the story uses."""
        settler = self.settlers[seat]
        return (settler.sheet and settler.sheet.name) or settler.name

    def remembered(self, seat: str) -> str:
        """As `character`, for someone who may not be in this year."""
        return self.character(seat) if seat in self.settlers else self.absent.get(seat, "")

    def sheet(self, seat: str) -> Sheet:
        sheet = self.settlers[seat].sheet
        if sheet is None:
            raise ValueError(f"{self.player(seat)} has no character yet")
        return sheet

    def playing(self) -> tuple[Month, Activity]:
        if self.month is None or self.month.activity is None:
            raise ValueError("no Scene, Explore or Practice is under way")
        return self.month, self.month.activity

    def after(self, seat: str, *, but: str | None = None) -> str:
        """The next in play to have arrived, going round to the First again."""
        circle = seats_after(self.arrival, seat)
        return next((other for other in circle if other in self.here and other != but), seat)

    @cached_property
    def players_needed(self) -> int:
        """Once the outlooks are known nothing is left to throw, so the last one here can finish alone."""
        return 1 if any(settler.outlook for settler in self.settlers.values()) else 2

    def with_settler(self, seat: str, **changes: Any) -> "State":
        return replace(self, settlers={**self.settlers, seat: replace(self.settlers[seat], **changes)})

    def with_activity(self, **changes: Any) -> "State":
        month, activity = self.playing()
        return replace(self, month=replace(month, activity=replace(activity, **changes)))

    def with_hands_dropped(self) -> "State":
        return replace(self, hands={}, question=self.question + 1)
