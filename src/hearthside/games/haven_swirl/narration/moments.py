"""What each seat is playing now, for filing marks and entries. Titles name seats, never characters."""

from hearthside.games.haven_swirl.narration.terms import DIRECTIONS, SPECIALTIES, Phase, Step
from hearthside.games.haven_swirl.rules import drawing, ending
from hearthside.games.haven_swirl.state import Activity, Month, Progress, State, once_per_state
from hearthside.rules import Moment

ARRIVING, BUILDING, LOOKING_BACK, TO_COME = (
    "Coming to Haven",
    "The lie of the land",
    "Looking back",
    "The year to come",
)
PHASE_MOMENTS: dict[Phase, Moment] = {
    "characters": Moment("characters", ARRIVING, "The wanderers"),
    "arrival": Moment("arrival", ARRIVING, "Who came first"),
    "encounters": Moment("encounters", ARRIVING, "Reasons to stay"),
    "house": Moment("house", BUILDING, "The house"),
    "spiral": Moment("spiral", BUILDING, "The spiral"),
    "resources": Moment("resources", BUILDING, "Plenty and want"),
    "retrospective": Moment("retrospective", LOOKING_BACK, "Round the fire"),
    "outlook": Moment("outlook", TO_COME, "The outlook"),
    "ended": Moment("ended", TO_COME, "The end"),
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
    chapter = f"Month {month.number} · {state.player(month.focus)}"
    if activity is None:
        return Moment(name, chapter, "Around Haven")
    if activity.partner:
        step = f"Scene with {state.player(activity.partner)}"
    elif activity.spot:
        step = f"Exploring {DIRECTIONS[activity.spot.direction].lower()}"
    else:
        step = f"Practice: {SPECIALTIES[state.sheet(month.focus).specialty].lower()}"
    return Moment(f"{name}-{activity.kind}", chapter, step)


def _own(state: State, seat: str, name: str, title: str) -> Moment:
    number = list(state.settlers).index(seat) + 1
    return Moment(f"{name}-{number}", shared(state).chapter, title.format(state.player(seat)))
