"""A `Game` that is put together from the parts."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, ClassVar

from msgspec import convert
from msgspec.structs import astuple

from hearthside.rules.dice import Dice
from hearthside.rules.events import Event
from hearthside.rules.game import Game, Player, State
from hearthside.rules.parts.actions import Action, Outcome, name_of
from hearthside.rules.parts.cards import Hands, next_deal
from hearthside.rules.parts.seats import Chose, PlayerJoined, PlayerLeft, StandardState
from hearthside.rules.parts.state import CACHE, GameEvent
from hearthside.rules.prompts import Command, Prompt


@cache
def _by_name(actions: tuple[type[Action[Any]], ...]) -> dict[str, type[Action[Any]]]:
    return {name_of(each): each for each in reversed(actions)}


class StandardGame(Game[State]):
    """Plays `actions` and applies `GameEvent`s.

    List `PlayerJoined`, `PlayerLeft` or `Chose` in `events` to have latecomers, leavers or sealed choices,
    and `Dealt` for a state with `hands`.
    """

    actions: ClassVar[tuple[type[Action[Any]], ...]]

    def open_actions(self, state: State, seat: str) -> Iterable[type[Action[State]]]:
        """The actions that are asked for their prompts, in order. Narrow them by phase or by turn."""
        return self.actions

    def prompts(self, state: State, seat: str) -> Sequence[Prompt]:
        return [prompt for action in self.open_actions(state, seat) for prompt in action.offer(state, seat)]

    def decide(self, state: State, seat: str, command: Command, dice: Dice) -> Outcome:
        kind = _by_name(tuple(self.actions))[command.action]
        values = {**command.values, "key": command.key, "agreed": command.agreed, "was": command.was}
        action: Action[State] = convert(values, kind)
        return action.decide(state, seat, dice)

    def evolve(self, state: State, event: Event) -> State:
        after: State | None = event.apply(state) if isinstance(event, GameEvent) else None
        state = state if after is None else after
        getattr(state, "__dict__", {}).pop(CACHE, None)
        return state

    def join(self, state: State, player: Player, vacant: bool, dice: Dice) -> Sequence[Event]:
        if PlayerJoined in self.events:
            return [PlayerJoined(*astuple(player))]
        return super().join(state, player, vacant, dice)

    def leave(self, state: State, seat: str, dice: Dice) -> Sequence[Event]:
        return [PlayerLeft(seat)] if PlayerLeft in self.events else ()

    def deal_unseen(self, state: State, afresh: str | None, dice: Dice) -> Sequence[Event]:
        hands = getattr(state, "hands", None)
        if not isinstance(hands, Hands):
            return ()
        seats = state.present if isinstance(state, StandardState) and not self.ended(state) else ()
        return next_deal(hands, seats, afresh, dice)

    def unseal(self, state: State, seat: str) -> Sequence[Event]:
        return [Chose(seat, "")] if isinstance(state, StandardState) and seat in state.choices else ()
