"""What a viewer may see. The page's types are generated from these Structs."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from hearthside.games.haven_swirl import state as stored
from hearthside.games.haven_swirl import terms
from hearthside.games.haven_swirl.narration import verdicts
from hearthside.games.haven_swirl.rules import drawing, land, options, seats, throws
from hearthside.games.haven_swirl.state import State
from hearthside.rules import once_per_state


class Character(Struct, omit_defaults=True):
    specialty: terms.Specialty
    seeking: terms.Seeking
    name: str = ""
    wandering: str = ""
    pronouns: str = ""
    met: str | None = None
    resource: terms.Result | None = None
    outlook: terms.Result | None = None


class Activity(Struct, omit_defaults=True):
    kind: terms.ActivityKind
    aim: str = ""
    partner: str | None = None
    opponent: str | None = None
    framer: str | None = None
    direction: terms.Direction | None = None
    distance: terms.Distance | None = None
    result: terms.Result | None = None
    """The active player's, once revealed."""


class Throw(Struct):
    purpose: terms.Purpose
    reference: str
    throwers: tuple[str, ...]
    sealed: list[str]
    hand: terms.Hand | None
    """The viewer's own."""


class Reveal(Struct):
    reference: str
    hands: dict[str, terms.Hand]
    results: dict[str, terms.Result]


class Reading(Struct):
    """The latest reveal, in words."""

    number: int
    purpose: terms.Purpose
    fresh: bool
    """Players still have to tell or draw what it means."""
    world: terms.Hand | None
    verdicts: dict[str, str]
    meanings: dict[str, str]


class Find(Struct, omit_defaults=True):
    direction: terms.Direction
    distance: terms.Distance
    month: int
    seat: str
    label: str
    result: terms.Result | None
    earlier_year: int | None = None


class Drawing(Struct):
    """What the viewer has to add to the map, and the area that fits it."""

    subject: terms.Subject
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
    phase: terms.Phase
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


class Terms(Struct):
    """The words for the view's ids. The page gets them once, with the rules page."""

    activities: dict[terms.ActivityKind, str]
    compass: dict[terms.Direction, str]
    directions: dict[terms.Direction, str]
    distances: dict[terms.Distance, str]
    hands: dict[terms.Hand, str]
    outlooks: dict[terms.Result, str]
    results: dict[terms.Result, str]
    seekings: dict[terms.Seeking, str]
    sides: dict[terms.Direction, str]
    specialties: dict[terms.Specialty, str]
    supplies: dict[terms.Result, str]


TERMS = Terms(*(getattr(terms, name.upper()) for name in Terms.__struct_fields__))


def view(state: State, viewer: str | None) -> View:
    seen = _public(state)
    if viewer is None:
        return seen
    throw, reading, reveal = seen.throw, seen.reading, state.reveal
    if throw and viewer in state.hands:
        throw = replace(throw, hand=state.hands[viewer])
    if reading and reveal and reading.fresh and viewer in reveal.results:
        meaning = verdicts.meaning(reveal.purpose, reveal.results[viewer], None)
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
            seat: Character(**asdict(sheet), met=one.met, resource=one.resource, outlook=one.outlook)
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
            Find(it.spot.direction, it.spot.distance, it.month, it.seat, it.label, it.result, it.earlier_year)
            for it in state.finds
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


def _activity(activity: stored.Activity, focus: str) -> Activity:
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


def _reading(state: State, reveal: stored.Reveal) -> Reading:
    if reveal.purpose == "resources":
        fresh = any(state.settlers[seat].progress == stored.Progress.RESOURCE for seat in state.here)
    elif reveal.purpose == "outlook":
        fresh = state.phase == "outlook"
    else:
        fresh = state.activity is not None and bool(state.activity.results)
    words, meanings = {}, {}
    for seat, result in reveal.results.items():
        words[seat] = verdicts.verdict(reveal.purpose, result, seat == reveal.reference)
        meanings[seat] = verdicts.meaning(reveal.purpose, result, state.character(seat)) if fresh else ""
    return Reading(reveal.number, reveal.purpose, fresh, reveal.world, words, meanings)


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
