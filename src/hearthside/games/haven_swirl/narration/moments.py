"""What each seat is playing now, for filing marks and entries.

Titles follow from the ids alone, so they name nobody, and a stored moment gets today's, in today's language.
"""

import re
from functools import lru_cache

from hearthside.games.haven_swirl.rules import drawing, ending
from hearthside.games.haven_swirl.state import Progress, State
from hearthside.games.haven_swirl.terms import ACTIVITIES, Phase, Step
from hearthside.rules import Moment, once_per_language, once_per_state, phrase, say

ARRIVING, BUILDING, LOOKING_BACK, TO_COME = "arriving", "building", "looking-back", "to-come"
YEAR_BEFORE = "year-before"
CHAPTER_TITLES = {
    YEAR_BEFORE: phrase("The year before"),
    ARRIVING: phrase("Coming to Haven"),
    BUILDING: phrase("The lie of the land"),
    LOOKING_BACK: phrase("Looking back"),
    TO_COME: phrase("The year to come"),
}
# Version 1.0.0 stored these titles and no chapter ids. They are data: never reword or translate them.
_STORED_TITLES = {
    "Coming to Haven": ARRIVING,
    "The lie of the land": BUILDING,
    "Looking back": LOOKING_BACK,
    "The year to come": TO_COME,
}
_STORED_MONTH = re.compile(r"\w+ (\d+) · ")
PHASE_CHAPTERS: dict[Phase, str] = {
    "characters": ARRIVING,
    "arrival": ARRIVING,
    "encounters": ARRIVING,
    "house": BUILDING,
    "spiral": BUILDING,
    "resources": BUILDING,
    "retrospective": LOOKING_BACK,
    "outlook": TO_COME,
    "ended": TO_COME,
}
STEP_TITLES = {
    "turning": phrase("The year turns"),
    "stayed": phrase("Where we left them"),
    "finds": phrase("What was found"),
    "characters": phrase("The wanderers"),
    "character": phrase("A wanderer"),
    "arrival": phrase("Who came first"),
    "encounters": phrase("Reasons to stay"),
    "encounter": phrase("A reason to stay"),
    "house": phrase("The house"),
    "common_room": phrase("The common room"),
    "room": phrase("A room"),
    "workplace": phrase("A workplace"),
    "spiral": phrase("The spiral"),
    "sector": phrase("An arm of land"),
    "resources": phrase("Plenty and want"),
    "resource": phrase("A resource"),
    "month": phrase("Around Haven"),
    "scene": ACTIVITIES["scene"],
    "explore": ACTIVITIES["explore"],
    "practice": ACTIVITIES["practice"],
    "retrospective": phrase("Round the fire"),
    "memory": phrase("A memory"),
    "outlook": phrase("The outlook"),
    "epilogue": phrase("An epilogue"),
    "ended": phrase("The end"),
}
_IN_A_MONTH = re.compile(r"m[\d.]+(?:-(\w+))?")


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
            return _own(state, seat, step)
        if state.phase == "retrospective" and seat == ending.next_to_reminisce(state):
            return _own(state, seat, "memory")
        if state.phase == "outlook" and seat in ending.owe_epilogues(state):
            return _own(state, seat, "epilogue")
    return shared(state)


@once_per_state
def shared(state: State) -> Moment:
    """What the table as a whole is playing."""
    month = state.month
    if month is None:
        return named(state.phase)
    id = f"m{month.number}" + (f".{month.passes}" if month.passes else "")
    if month.activity and not state.unsettled:
        id += f"-{month.activity.kind}"
    return _titled(id, f"month-{month.number}", month.focus)


def named(phase: Phase) -> Moment:
    return _titled(phase, PHASE_CHAPTERS[phase], "")


def kept(step: str, seat: str = "") -> Moment:
    """For what a further year kept of the last."""
    return _titled(f"{step}-{seat}" if seat else step, YEAR_BEFORE, "")


def _own(state: State, seat: str, step: str) -> Moment:
    chapter = shared(state)
    return _titled(f"{step}-{list(state.settlers).index(seat) + 1}", chapter.chapter_id, chapter.seat)


@lru_cache(maxsize=4096)
def step_in(id: str) -> str:
    """The key of `STEP_TITLES` in a moment's id: "room" for "room-2", and "scene" for "m5-scene"."""
    month = _IN_A_MONTH.fullmatch(id)
    return (month[1] or "month") if month else id.partition("-")[0]


def month_of(chapter_id: str) -> int:
    """The month's number, or 0 for any other chapter."""
    found = re.fullmatch(r"month-(\d{1,9})", chapter_id)
    return int(found[1]) if found else 0


@once_per_language
def _titled(id: str, chapter_id: str, seat: str) -> Moment:
    """Cached also because thousands of marks may be filed under one moment, and can share it."""
    if chapter_id in CHAPTER_TITLES:
        chapter = say(CHAPTER_TITLES[chapter_id])
    else:
        chapter = say("Month {number}", number=month_of(chapter_id))
    step = STEP_TITLES.get(step_in(id))
    return Moment(id, chapter, say(step) if step else "", chapter_id, seat)


def updated(stored: Moment) -> Moment:
    """A stored moment, with today's chapter id and titles."""
    chapter_id = stored.chapter_id or _STORED_TITLES.get(stored.chapter, "")
    if not chapter_id and (month := _STORED_MONTH.match(stored.chapter)):
        chapter_id = f"month-{month[1]}"
    known = chapter_id in CHAPTER_TITLES or month_of(chapter_id)
    return _titled(stored.id, chapter_id, stored.seat) if known else stored
