"""What follows by itself from a move: a reveal, the next phase, the next month.

Each is stored as an event of its own, so an old game replays the same after a change to these rules.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from hearthside.games.haven_swirl.narration.terms import Phase
from hearthside.games.haven_swirl.rules import ending, seats, throws, year
from hearthside.games.haven_swirl.state import Happening, Month, Progress, State
from hearthside.rules import Dice, Event, Pin

SETTING_UP: dict[Phase, tuple[Progress, Phase]] = {
    "characters": (Progress.ENCOUNTER, "arrival"),
    "encounters": (Progress.ROOM, "house"),
    "house": (Progress.SECTOR, "spiral"),
    "spiral": (Progress.THROW, "resources"),
}
"""How far everyone must be for a phase to end, and the phase that comes next."""


class PhaseBegan(Happening, tag="phase_began", frozen=True):
    phase: Phase

    def apply(self, state: State) -> State:
        return replace(state.with_hands_dropped(), phase=self.phase, month=None)


def following(state: State, outcome: Sequence[Happening | Pin], dice: Dice) -> list[Event]:
    """The events that a move's own events lead to."""
    for event in outcome:
        if isinstance(event, Happening):
            state = event.apply(state)
    events: list[Event] = []
    while due := _due(state, dice):
        events.append(due)
        state = due.apply(state)
    return events


def _due(state: State, dice: Dice) -> Happening | None:
    if state.phase == "ended":
        return None
    too_few = len(state.here) < state.players_needed
    waiting = seats.waiting(state)
    if waiting and (too_few or seats.between_months(state)):
        return seats.Welcomed(waiting[0])
    if too_few:
        return None
    throw = throws.open_throw(state)
    if throw and throws.is_complete(state, throw):
        return throws.reveal(state, throw, dice)
    if state.phase in SETTING_UP:
        return _setting_up_due(state)
    if state.unsettled:
        return None
    if state.month:
        return _month_due(state, state.month)
    if state.phase == "resources":
        return year.MonthBegan(1, state.first)
    if state.phase == "retrospective":
        return None if ending.next_to_reminisce(state) else PhaseBegan("outlook")
    return None if throw or ending.owe_epilogues(state) else PhaseBegan("ended")


def _setting_up_due(state: State) -> Happening | None:
    progress, phase = SETTING_UP[state.phase]
    if any(state.settlers[seat].progress < progress for seat in state.here):
        return None
    return None if state.phase == "house" and not state.common_room else PhaseBegan(phase)


def _month_due(state: State, month: Month) -> Happening | None:
    deserted = month.focus not in state.here
    if deserted and not month.done:
        return year.MonthBegan(month.number, state.after(month.focus))
    if deserted or year.is_over(month):
        if month.number >= state.last_month:
            return PhaseBegan("retrospective")
        return year.MonthBegan(month.number + 1, state.after(month.focus))
    return seats.stand_in(state) if month.activity else None
