"""Events that apply themselves to a state, answers cached on it, and its invariants."""

from collections.abc import Callable
from functools import wraps
from typing import Generic, TypeVar

from hearthside.rules.events import Event
from hearthside.rules.game import State

T = TypeVar("T")
CACHE = "_once_per_state"


class GameEvent(Event, Generic[State], frozen=True):
    def apply(self, state: State) -> State | None:
        """Change the state in place, or return a new one. Never refuse, and bear blank texts and secrets."""


def once_per_state(compute: Callable[[State], T]) -> Callable[[State], T]:
    """Cache an answer that every seat needs, such as the public view, in the state's `__dict__`.

    `StandardGame` clears it after each event. Do not change the answer, or ask halfway through a change.
    """

    @wraps(compute)
    def cached(state: State) -> T:
        answers: dict[object, T] = state.__dict__.setdefault(CACHE, {})
        if compute not in answers:
            answers[compute] = compute(state)
        return answers[compute]

    return cached


def require(holds: object, otherwise: str) -> None:
    """State one invariant in `Game.check`."""
    if not holds:
        raise ValueError(otherwise)
