"""Something scarce that all callers share, of which no one address can take it all."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from hearthside.rules import Refusal, say


class Shares:
    """These bound memory, so they hold also when the rates are lifted."""

    def __init__(self, whole: int, code: str, message: str) -> None:
        self._whole = whole
        self._code, self._message = code, message
        self._held: Counter[str] = Counter()

    @contextmanager
    def holding(self, client: str) -> Iterator[Callable[[int], None]]:
        """Gives a function that takes so much more, or refuses. All is given back at the end."""
        taken = 0

        def take(amount: int) -> None:
            nonlocal taken
            if self._held.total() + amount > self._whole or self._held[client] + amount > self._whole // 2:
                raise Refusal(self._code, say(self._message))
            self._held[client] += amount
            taken += amount

        try:
            yield take
        finally:
            self._held -= Counter({client: taken})
