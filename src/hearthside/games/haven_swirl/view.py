"""What a viewer may see. The page's types are generated from these Structs."""

from msgspec import Struct
from msgspec.structs import replace

from hearthside.games.haven_swirl import state as kept
from hearthside.games.haven_swirl.narration import readings
from hearthside.games.haven_swirl.narration.terms import (
    ActivityKind,
    Direction,
    Distance,
    Hand,
    Phase,
    Purpose,
    Result,
    Seeking,
    Specialty,
    Subject,
)
from hearthside.games.haven_swirl.rules import drawing, land, options, seats, throws
from hearthside.games.haven_swirl.state import State, once_per_state


class Character(Struct, omit_defaults=True):
    specialty: Specialty
    seeking: Seeking
    name: str = ""
    wandering: str = ""
    met: str | None = None
    resource: Result | None = None
    outlook: Result | None = None


class Activity(Struct, omit_defaults=True):
    kind: ActivityKind
    aim: str = ""
    partner: str | None = None
    opponent: str | None = None
    framer: str | None = None
    direction: Direction | None = None
    distance: Distance | None = None
    result: Result | None = None
    """The active player's, once revealed."""


class Throw(Struct):
    purpose: Purpose
    reference: str
    throwers: tuple[str, ...]
    sealed: list[str]
    hand: Hand | None
    """The viewer's own."""


class Reveal(Struct):
    reference: str
    hands: dict[str, Hand]
    results: dict[str, Result]


class Reading(Struct):
    """The latest reveal, in words."""

    number: int
    purpose: Purpose
    fresh: bool
    """Play is still following it up."""
    world: Hand | None
    verdicts: dict[str, str]
    meanings: dict[str, str]


class Find(Struct):
    direction: Direction
    distance: Distance
    month: int
    seat: str
    label: str
    result: Result | None


class Drawing(Struct):
    """What the viewer has to add to the map, and the area that fits it."""

    subject: Subject
    label: str
    """What is written on the map if they neither draw nor give a caption."""
    haven: int
    """The radius of the part of Haven that fits."""
    sector: int | None
    reach: int
    """How far out the sector fits."""


class Note(Struct):
    text: str
    offers: dict[str, dict[str, int | bool]]


class View(Struct, kw_only=True):
    phase: Phase
    arrival: tuple[str, ...]
    waiting: list[str]
    characters: dict[str, Character]
    sectors: list[list[str]]
    spots: tuple[int, ...]
    """The sector of each spot: nearby, a day out and far to the north, then to the north-east, and so on."""
    months: list[str]
    """Whose each month was, or will be as things stand."""
    month: int | None
    focus: str | None
    activity: Activity | None
    done: list[Activity]
    throw: Throw | None
    reveal: Reveal | None
    reading: Reading | None
    finds: list[Find]
    drawing: Drawing | None
    notes: list[Note]
    first_throws_against_world: bool


def view(state: State, viewer: str | None) -> View:
    seen = _public(state)
    if viewer is None:
        return seen
    throw, reading, reveal = seen.throw, seen.reading, state.reveal
    if throw and viewer in state.hands:
        throw = replace(throw, hand=state.hands[viewer])
    if reading and reveal and reading.fresh and viewer in reveal.results:
        meaning = readings.MEANINGS[reveal.purpose][reveal.results[viewer]].format(whose="your")
        reading = replace(reading, meanings={**reading.meanings, viewer: meaning})
    task = _drawing(state, viewer) if viewer in state.here else None
    return replace(seen, throw=throw, reading=reading, drawing=task)


@once_per_state
def _public(state: State) -> View:
    month, arms, reveal = state.month, land.arms(state), state.reveal
    return View(
        phase=state.phase,
        arrival=state.here,
        waiting=seats.waiting(state),
        characters={
            seat: Character(
                sheet.specialty,
                sheet.seeking,
                sheet.name,
                sheet.wandering,
                one.met,
                one.resource,
                one.outlook,
            )
            for seat, one in state.settlers.items()
            if (sheet := one.sheet)
        },
        sectors=[land.owners(state, sector) for sector in range(arms)],
        spots=land.spot_sectors(arms) if arms else (),
        months=calendar(state),
        month=month.number if month else None,
        focus=month.focus if month else None,
        activity=_activity(month.activity, month.focus) if month and month.activity else None,
        done=[_activity(activity, month.focus) for activity in month.done] if month else [],
        throw=_throw(state),
        reveal=Reveal(reveal.reference, reveal.hands, reveal.results) if reveal else None,
        reading=_reading(state, reveal) if reveal else None,
        finds=[
            Find(find.spot.direction, find.spot.distance, find.month, find.seat, find.label, find.result)
            for find in state.finds
        ],
        drawing=None,
        notes=[Note(*note) for note in options.notes(state)] if state.phase == "arrival" else [],
        first_throws_against_world=state.first_throws_against_world,
    )


def calendar(state: State) -> list[str]:
    months = list(state.foci)
    if not state.here:
        return months
    turn = state.here.index(state.after(months[-1])) if months else 0
    return months + [
        state.here[(turn + ahead) % len(state.here)] for ahead in range(state.last_month - len(months))
    ]


def _activity(activity: kept.Activity, focus: str) -> Activity:
    spot = activity.spot
    return Activity(
        activity.kind,
        activity.aim,
        activity.partner,
        activity.opponent,
        activity.framer,
        spot.direction if spot else None,
        spot.distance if spot else None,
        activity.results.get(focus),
    )


def _throw(state: State) -> Throw | None:
    throw = throws.open_throw(state)
    if throw is None:
        return None
    sealed = [seat for seat in throw.throwers if seat in state.hands]
    return Throw(throw.purpose, throw.reference, throw.throwers, sealed, None)


def _reading(state: State, reveal: kept.Reveal) -> Reading:
    if reveal.purpose == "resources":
        fresh = any(state.settlers[seat].progress == kept.Progress.RESOURCE for seat in state.here)
    elif reveal.purpose == "outlook":
        fresh = state.phase == "outlook"
    else:
        fresh = state.activity is not None and bool(state.activity.results)
    verdicts, meanings = {}, {}
    for seat, result in reveal.results.items():
        whose = f"{state.player(seat)}’s"
        verdicts[seat] = readings.verdict(reveal.purpose, result, seat == reveal.reference)
        meanings[seat] = readings.MEANINGS[reveal.purpose][result].format(whose=whose) if fresh else ""
    return Reading(reveal.number, reveal.purpose, fresh, reveal.world, verdicts, meanings)


def _drawing(state: State, viewer: str) -> Drawing | None:
    subject = drawing.subject_of(state, viewer)
    if subject is None:
        return None
    label = drawing.plain_label(state, viewer, subject)
    haven = {"common_room": 330, "room": 900}.get(subject, land.HAVEN_RADIUS)
    if subject not in ("resource", "practice"):
        return Drawing(subject, label, haven, None, 0)
    near = subject == "resource" and state.settlers[viewer].resource != "lose"
    return Drawing(subject, label, haven, land.claimed_by(state, viewer), 2800 if near else land.LAND_RADIUS)
