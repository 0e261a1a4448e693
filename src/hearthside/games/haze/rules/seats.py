"""Players who arrive or leave once the game has started."""

from collections.abc import Sequence

from hearthside.games.haze.rules import concept, ending, objections
from hearthside.games.haze.rules.challenges import ChallengeDropped
from hearthside.games.haze.rules.opening import pay_in
from hearthside.games.haze.rules.turns import TurnBegan, end_turn
from hearthside.games.haze.state import FULL_BUY_IN, State
from hearthside.rules import Dice, Event, Player, PlayerJoined, PlayerLeft


class Joined(PlayerJoined[State], frozen=True, tag="player_joined"):
    def apply(self, state: State) -> None:
        super().apply(state)
        if state.phase == "concept":
            state.buy_in[self.seat] = 0
            state.revision += 1
        elif self.seat not in state.buy_in:
            state.buy_in[self.seat] = FULL_BUY_IN
            state.order.append(self.seat)
            pay_in(state, self.seat)


class Left(PlayerLeft[State], frozen=True, tag="player_left"):
    def apply(self, state: State) -> None:
        super().apply(state)
        if state.phase == "concept":
            state.buy_in.pop(self.seat, None)
            state.unseen.pop(self.seat, None)
            state.revision += 1


def join(state: State, player: Player, vacant: bool, dice: Dice) -> Sequence[Event]:
    joined = Joined(player.seat, player.name, player.colour, player.companion)
    if state.phase == "play" and not state.present:
        return [joined, TurnBegan(player.seat, state.round)]
    return [joined]


def leave(state: State, seat: str, dice: Dice) -> Sequence[Event]:
    if state.phase == "concept":
        piles = {other: tokens for other, tokens in state.buy_in.items() if other != seat}
        return [Left(seat), *concept.consensus(state, piles, dice)]
    if state.phase == "epilogue":
        return [Left(seat), *ending.once_all_have_told(state, [seat])]
    return [Left(seat), *(_play_on_without(state, seat) if state.phase == "play" else ())]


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
