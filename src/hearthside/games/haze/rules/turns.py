"""One move a turn (Z11), passing, and the house rule of the last round."""

from collections.abc import Collection, Iterator, Sequence

from hearthside.games.haze.state import EPILOGUES, HazeEvent, State
from hearthside.rules import Command, Dice, Entry, Event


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
        state.thrown_out = ""
        state.turn_spent = True

    def tell(self, state: State) -> Sequence[Entry]:
        return [Entry(kind="pass", text=f"{state.name(self.seat)} passed.", seat=self.seat, aside=True)]


class ObjectionLapsed(HazeEvent, frozen=True, tag="objection_lapsed"):
    fact: str

    def apply(self, state: State) -> None:
        state.objections.pop(self.fact, None)

    def tell(self, state: State) -> Sequence[Entry]:
        if self.fact not in state.objections:
            return ()
        text = f"A round went by, and the objection to {state.facts[self.fact].quoted} lapsed."
        return [Entry(kind="objection", text=text)]


class LastRoundBegan(HazeEvent, frozen=True, tag="last_round_began"):
    closer: str

    def apply(self, state: State) -> None:
        state.closer = self.closer
        state.had_last_round = True

    def tell(self, state: State) -> Sequence[Entry]:
        text = f"The bowl was empty. Everyone had one more turn, and {state.name(self.closer)} the very last."
        return [Entry(kind="last_round", text=text)]


class LastRoundEnded(HazeEvent, frozen=True, tag="last_round_ended"):
    def apply(self, state: State) -> None:
        state.close_play()

    def tell(self, state: State) -> Sequence[Entry]:
        return [
            Entry(kind="ending", text="The last round was over, and the world complete.", moment=EPILOGUES)
        ]


def pass_turn(state: State, seat: str, command: Command, dice: Dice) -> Sequence[Event]:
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
    for seat, round_ in _seats_after(state):
        if seat not in state.left and seat not in leaving:
            return [*events, TurnBegan(seat, round_)]
        if seat == state.closer:
            return [*events, LastRoundEnded()]
    return events


def next_turn(state: State) -> TurnBegan | None:
    """Whose turn follows this one, if play goes on."""
    for seat, round_ in _seats_after(state):
        if seat not in state.left:
            return TurnBegan(seat, round_)
    return None


def last_round_ahead(state: State) -> bool:
    return state.house_rules["last_round"] and not state.had_last_round


def warning(state: State) -> str:
    """What to know before spending the Group's last token."""
    if state.group == 1 and last_round_ahead(state):
        return "This is the last token in the bowl. Spending it starts the last round."
    return ""


def _seats_after(state: State) -> Iterator[tuple[str, int]]:
    order, after = state.order, state.order.index(state.turn) + 1
    for place in range(after, after + len(order)):
        yield order[place % len(order)], state.round + place // len(order)
