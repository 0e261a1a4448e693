"""One move a turn, passing, and the house rule of the last round."""

from collections.abc import Collection, Iterator, Sequence

from hearthside.games.haze.state import HazeEvent, State
from hearthside.rules import (
    Action,
    Dice,
    Event,
    Outcome,
    Prompt,
    say,
    say_as,
    seats_after,
)


class TurnBegan(HazeEvent, frozen=True, tag="turn_began"):
    seat: str
    round: int

    def apply(self, state: State) -> None:
        state.turn = self.seat
        state.round = self.round
        state.turns += 1
        state.turn_spent = False


class Passed(HazeEvent, frozen=True, tag="passed"):
    seat: str

    def apply(self, state: State) -> None:
        state.passes += 1
        state.passer = self.seat
        state.just_withdrawn = ""
        state.turn_spent = True


class ObjectionLapsed(HazeEvent, frozen=True, tag="objection_lapsed"):
    fact: str

    def apply(self, state: State) -> None:
        state.objections.pop(self.fact, None)


class LastRoundBegan(HazeEvent, frozen=True, tag="last_round_began"):
    closer: str

    def apply(self, state: State) -> None:
        state.closer = self.closer
        state.had_last_round = True


class LastRoundEnded(HazeEvent, frozen=True, tag="last_round_ended"):
    def apply(self, state: State) -> None:
        state.close_play()


class Pass(Action[State], tag="pass"):
    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        yield cls.prompt(say_as("turn", "Pass"), key=state.turns)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        return [Passed(seat), *end_turn(state)]


def end_turn(state: State, spent: int = 0, leaving: Collection[str] = ()) -> Sequence[Event]:
    """What follows a move that took `spent` tokens from the Group, skipping any seat that is `leaving`."""
    events: list[Event] = [
        ObjectionLapsed(fact) for fact, raised in state.objections.items() if raised.lapses <= state.turns + 1
    ]
    if state.turn == state.closer:
        return [*events, LastRoundEnded()]
    if state.group == spent and last_round_ahead(state):
        events.append(LastRoundBegan(state.turn))
    for turn in _turns_ahead(state):
        if turn.seat not in state.left and turn.seat not in leaving:
            return [*events, turn]
        if turn.seat == state.closer:
            return [*events, LastRoundEnded()]
    return events


def next_turn(state: State) -> TurnBegan | None:
    """Whose turn follows this one, if play goes on."""
    return next((turn for turn in _turns_ahead(state) if turn.seat not in state.left), None)


def last_round_ahead(state: State) -> bool:
    return state.house_rules["last_round"] and not state.had_last_round


def last_round_at_once(state: State) -> Sequence[Event]:
    """For switching the house rule on with the bowl already empty: the last round begins with this turn.

    If this turn's move is made already, it begins when the turn ends, as it does otherwise.
    """
    if state.phase != "play" or state.group or state.turn_spent:
        return ()
    others = [seat for seat in seats_after(state.order, state.turn)[:-1] if seat not in state.left]
    return [LastRoundBegan(others[-1] if others else state.turn)]


def warning(state: State) -> str:
    """What to know before spending the Group's last token."""
    if state.group == 1 and last_round_ahead(state):
        return say("This is the last token in the bowl. Spending it starts the last round.")
    return ""


def _turns_ahead(state: State) -> Iterator[TurnBegan]:
    place = state.order.index
    for seat in seats_after(state.order, state.turn):
        yield TurnBegan(seat, state.round + (place(seat) <= place(state.turn)))
