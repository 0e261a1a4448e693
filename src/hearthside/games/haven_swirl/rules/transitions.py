"""What follows by itself from a move: a reveal, the next phase, the next month.

Each is stored as an event of its own, so an old game replays the same after a change to these rules.
"""

from msgspec.structs import replace

from hearthside.games.haven_swirl.rules import ending, seats, throws, year
from hearthside.games.haven_swirl.state import Month, Progress, State
from hearthside.games.haven_swirl.terms import Phase
from hearthside.rules import Dice, Event, GameEvent

SETTING_UP: dict[Phase, tuple[Progress, Phase]] = {
    "characters": (Progress.ENCOUNTER, "arrival"),
    "encounters": (Progress.ROOM, "house"),
    "house": (Progress.SECTOR, "spiral"),
    "spiral": (Progress.THROW, "resources"),
}
"""How far everyone must be for a phase to end, and the phase that comes next."""


class PhaseBegan(GameEvent[State], tag="phase_began", frozen=True):
    phase: Phase

    def apply(self, state: State) -> State:
        return replace(state.with_hands_dropped(), phase=self.phase, month=None)


def due(state: State, dice: Dice) -> Event | None:
    """The next event that needs no player's move, if there is one."""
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


def _setting_up_due(state: State) -> Event | None:
    progress, phase = SETTING_UP[state.phase]
    if any(state.settlers[seat].progress < progress for seat in state.here):
        return None
    return None if state.phase == "house" and not state.common_room else PhaseBegan(phase)


def _month_due(state: State, month: Month) -> Event | None:
    deserted = month.focus not in state.here
    if deserted and not month.done:
        return year.MonthBegan(month.number, state.after(month.focus))
    if deserted or year.is_over(month):
        if month.number >= state.last_month:
            return PhaseBegan("retrospective")
        return year.MonthBegan(month.number + 1, state.after(month.focus))
    return seats.takeover(state) if month.activity else None
