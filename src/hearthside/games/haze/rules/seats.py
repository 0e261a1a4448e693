"""Players who arrive or leave once the game has started."""

from collections.abc import Sequence

from hearthside.games.haze.rules import concept, ending, objections
from hearthside.games.haze.rules.challenges import ChallengeDropped
from hearthside.games.haze.rules.opening import pay_in
from hearthside.games.haze.rules.turns import TurnBegan, end_turn
from hearthside.games.haze.state import FULL_BUY_IN, HazeEvent, State
from hearthside.rules import Dice, Entry, Event, Player


class PlayerJoined(HazeEvent, frozen=True, tag="player_joined"):
    seat: str
    name: str
    colour: str
    companion: bool = False

    def apply(self, state: State) -> None:
        state.players[self.seat] = Player(self.seat, self.name, self.colour, self.companion)
        state.left.discard(self.seat)
        if state.phase == "concept":
            state.buy_in[self.seat] = 0
            state.revision += 1
        elif self.seat not in state.buy_in:
            state.buy_in[self.seat] = FULL_BUY_IN
            state.order.append(self.seat)
            pay_in(state, self.seat)

    def tell(self, state: State) -> Sequence[Entry]:
        if state.phase == "concept" or self.seat in state.buy_in:
            return ()
        text = (
            f"{self.name} put {FULL_BUY_IN} tokens in the bowl, paid for the themes and took the last place."
        )
        return [Entry(kind="buy_in", text=text, seat=self.seat)]


class PlayerLeft(HazeEvent, frozen=True, tag="player_left"):
    seat: str

    def apply(self, state: State) -> None:
        state.left.add(self.seat)
        if state.phase == "concept":
            state.buy_in.pop(self.seat, None)
            state.unseen.pop(self.seat, None)
            state.revision += 1


def join(state: State, player: Player) -> Sequence[Event]:
    joined = PlayerJoined(player.seat, player.name, player.colour, player.companion)
    if state.phase == "play" and not state.present:
        return [joined, TurnBegan(player.seat, state.round)]
    return [joined]


def leave(state: State, seat: str, dice: Dice) -> Sequence[Event]:
    match state.phase:
        case "concept":
            piles = {other: tokens for other, tokens in state.buy_in.items() if other != seat}
            after = concept.consensus(state, piles, dice)
        case "play":
            after = _play_on_without(state, seat)
        case "epilogue":
            after = ending.once_all_have_told(state, [seat])
        case "ended":
            after = ()
    return [PlayerLeft(seat), *after]


def _play_on_without(state: State, seat: str) -> Sequence[Event]:
    staying = [other for other in state.present if other != seat]
    verdicts = [
        event
        for fact, objection in state.objections.items()
        for event in objections.verdict(state, state.facts[fact], objection.votes, staying)
    ]
    after_turn = end_turn(state, -objections.returned(state, verdicts), leaving=[seat])
    if not state.telling:
        return [*verdicts, *after_turn] if state.turn == seat else verdicts
    if state.telling.winner == seat or objections.spoils_challenge(state, verdicts):
        return [*verdicts, ChallengeDropped(), *after_turn]
    return verdicts
