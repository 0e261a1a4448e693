"""What each seat is playing now, for filing marks and entries. Titles name seats, never characters."""

import re

from msgspec.structs import replace

from hearthside.games.haven_swirl.rules import drawing, ending
from hearthside.games.haven_swirl.state import Activity, Month, Progress, State
from hearthside.games.haven_swirl.terms import DIRECTIONS, SPECIALTIES, Phase, Step
from hearthside.rules import Moment, once_per_state

ARRIVING, BUILDING, LOOKING_BACK, TO_COME = "arriving", "building", "looking-back", "to-come"
CHAPTER_TITLES = {
    ARRIVING: "Coming to Haven",
    BUILDING: "The lie of the land",
    LOOKING_BACK: "Looking back",
    TO_COME: "The year to come",
}
MONTH_TITLE = "Month {number} · {player}"
# Version 1.0.0 stored these titles and no chapter ids. They are data: never reword or translate them.
_STORED_TITLES = {
    "Coming to Haven": ARRIVING,
    "The lie of the land": BUILDING,
    "Looking back": LOOKING_BACK,
    "The year to come": TO_COME,
}
_STORED_MONTH = re.compile(r"\w+ (?P<number>\d+) · (?P<player>.*)")
PHASE_MOMENTS: dict[Phase, Moment] = {
    "characters": Moment("characters", CHAPTER_TITLES[ARRIVING], "The wanderers", ARRIVING),
    "arrival": Moment("arrival", CHAPTER_TITLES[ARRIVING], "Who came first", ARRIVING),
    "encounters": Moment("encounters", CHAPTER_TITLES[ARRIVING], "Reasons to stay", ARRIVING),
    "house": Moment("house", CHAPTER_TITLES[BUILDING], "The house", BUILDING),
    "spiral": Moment("spiral", CHAPTER_TITLES[BUILDING], "The spiral", BUILDING),
    "resources": Moment("resources", CHAPTER_TITLES[BUILDING], "Plenty and want", BUILDING),
    "retrospective": Moment("retrospective", CHAPTER_TITLES[LOOKING_BACK], "Round the fire", LOOKING_BACK),
    "outlook": Moment("outlook", CHAPTER_TITLES[TO_COME], "The outlook", TO_COME),
    "ended": Moment("ended", CHAPTER_TITLES[TO_COME], "The end", TO_COME),
}
STEP_TITLES: dict[Step, str] = {
    "character": "{}’s character",
    "encounter": "Why {} stayed",
    "common_room": "The common room",
    "room": "{}’s room",
    "workplace": "Where {} works",
    "sector": "{}’s land",
    "throw": "Plenty and want",
    "resource": "{}’s resource",
}


def step_of(state: State, seat: str) -> Step | None:
    """The step of setting up that this seat is at, unless it has to wait for the others or is settled."""
    subject = drawing.subject_of(state, seat)
    if subject is not None:
        return None if subject == "practice" else subject
    match state.settlers[seat].progress:
        case Progress.CHARACTER:
            return "character"
        case Progress.ENCOUNTER if state.reached("encounters"):
            return "encounter"
        case Progress.SECTOR if state.reached("spiral"):
            return "sector"
        case Progress.THROW if state.reached("resources"):
            return "throw"
        case _:
            return None


def moment(state: State, seat: str | None) -> Moment:
    if seat is not None and seat in state.here:
        step = step_of(state, seat)
        if step is not None and step != "throw" and (step, state.phase) != ("sector", "spiral"):
            return _own(state, seat, step, STEP_TITLES[step])
        if state.phase == "retrospective" and seat == ending.next_to_reminisce(state):
            return _own(state, seat, "memory", "{} remembers")
        if state.phase == "outlook" and seat in ending.owe_epilogues(state):
            return _own(state, seat, "epilogue", "{}’s epilogue")
    return shared(state)


@once_per_state
def shared(state: State) -> Moment:
    """What the table as a whole is playing."""
    if state.month is None:
        return PHASE_MOMENTS[state.phase]
    return in_month(state, state.month, None if state.unsettled else state.month.activity)


def in_month(state: State, month: Month, activity: Activity | None) -> Moment:
    name = f"m{month.number}" + (f".{month.passes}" if month.passes else "")
    chapter = MONTH_TITLE.format(number=month.number, player=state.player(month.focus))
    chapter_id = f"month-{month.number}"
    if activity is None:
        return Moment(name, chapter, "Around Haven", chapter_id)
    if activity.partner:
        step = f"Scene with {state.player(activity.partner)}"
    elif activity.spot:
        step = f"Exploring {DIRECTIONS[activity.spot.direction].lower()}"
    else:
        step = f"Practice: {SPECIALTIES[state.sheet(month.focus).specialty].lower()}"
    return Moment(f"{name}-{activity.kind}", chapter, step, chapter_id)


def _own(state: State, seat: str, name: str, title: str) -> Moment:
    number = list(state.settlers).index(seat) + 1
    return replace(shared(state), id=f"{name}-{number}", step=title.format(state.player(seat)))


def updated(stored: Moment) -> Moment:
    """A stored moment, with today's chapter id and chapter title."""
    chapter_id = stored.chapter_id or _STORED_TITLES.get(stored.chapter, "")
    if chapter_id in CHAPTER_TITLES:
        return replace(stored, chapter=CHAPTER_TITLES[chapter_id], chapter_id=chapter_id)
    if not chapter_id and (month := _STORED_MONTH.fullmatch(stored.chapter)):
        title = MONTH_TITLE.format_map(month.groupdict())
        return replace(stored, chapter=title, chapter_id=f"month-{month['number']}")
    return stored
