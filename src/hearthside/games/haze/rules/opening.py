"""The start of play: the pools, the themes' price and the roll for turn order."""

from collections.abc import Sequence

from hearthside.games.haze.rules.turns import TurnBegan
from hearthside.games.haze.state import TOKENS, Bond, HazeEvent, Rolls, State
from hearthside.rules import Dice, Event, seats_after


class PlayBegan(HazeEvent, frozen=True, tag="play_began"):
    def apply(self, state: State) -> None:
        state.phase = "play"
        state.unseen = {}
        for seat in state.buy_in:
            pay_in(state, seat)


class OrderRolled(HazeEvent, frozen=True, tag="order_rolled"):
    final = True

    rolls: Rolls
    order: list[str]

    def apply(self, state: State) -> None:
        state.rolls = self.rolls
        state.order = list(self.order)


def pools(state: State, piles: dict[str, int]) -> tuple[int, dict[str, int]]:
    """The Group Potential that these piles give, and each Player Potential once the themes are paid."""
    return sum(piles.values()), {seat: TOKENS - tokens - state.theme_cost for seat, tokens in piles.items()}


def pay_in(state: State, seat: str) -> None:
    """Pour a player's Buy-in into the Group Potential, and bind them to the themes."""
    group, potential = pools(state, {seat: state.buy_in[seat]})
    state.group += group
    state.potential |= potential
    for slot, theme in state.themes.items():
        bond = Bond(f"t{slot}-{seat}", [seat] * theme.cost, slot=slot, owner=seat)
        state.bonds[bond.id] = bond


def begin_play(state: State, piles: dict[str, int], dice: Dice) -> Sequence[Event]:
    rolls, order = roll_for_order([seat for seat in state.players if seat in piles], state.by_roll, dice)
    return [PlayBegan(), OrderRolled(rolls, order), TurnBegan(order[0], 1)]


def roll_for_order(circle: list[str], by_roll: bool, dice: Dice) -> tuple[Rolls, list[str]]:
    rolls: Rolls = []
    totals: dict[str, list[int]] = {seat: [] for seat in circle}
    rolling = circle
    while rolling:
        rolls.append({seat: dice.roll(3, seat=seat) for seat in rolling})
        for seat, faces in rolls[-1].items():
            totals[seat].append(sum(faces))
        # Comparing whole histories keeps a reroll among those who tied with each other.
        results = list(totals.values())
        rolling = [
            seat
            for seat in circle
            if results.count(totals[seat]) > 1 and (by_roll or totals[seat] == max(results))
        ]
    ranked = sorted(circle, key=totals.__getitem__, reverse=True)
    return rolls, ranked if by_roll else [ranked[0], *seats_after(circle, ranked[0])[:-1]]
