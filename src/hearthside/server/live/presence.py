"""Who is at a table: by socket or by polling, at this process or at another."""

import time
from collections.abc import Iterable

from msgspec import Struct

_POLL_COUNTS_FOR = 30.0
_ROLL_COUNTS_FOR = 12.0
_GONE_AFTER = 10.0
"""Time enough to reload a page, or to reconnect after a restart."""


class Roll(Struct, frozen=True, tag="roll"):
    """Those who are at one process. It repeats this to the others, so that its death is noticed."""

    process: str
    here: frozenset[str] = frozenset()
    watching: int = 0

    def __bool__(self) -> bool:
        return bool(self.here or self.watching)


class Presence:
    def __init__(self, process: str) -> None:
        self.own = Roll(process)
        self.here: frozenset[str] = frozenset()
        self.watching = 0
        self._began = time.monotonic()
        self._last_here: dict[str, float] = {}
        self._polled: dict[str, float] = {}
        self._elsewhere: dict[str, tuple[Roll, float]] = {}

    def polled(self, seat: str) -> None:
        self._polled[seat] = time.monotonic()

    def gone(self, seat: str) -> bool:
        quiet = time.monotonic() - self._last_here.get(seat, self._began)
        return seat not in self.here and quiet >= _GONE_AFTER

    def heard(self, roll: Roll) -> None:
        self._elsewhere[roll.process] = (roll, time.monotonic())

    def count(self, connected: Iterable[str], watching: int) -> None:
        now = time.monotonic()
        self._polled = {seat: at for seat, at in self._polled.items() if now - at < _POLL_COUNTS_FOR}
        self._elsewhere = {
            process: (roll, at)
            for process, (roll, at) in self._elsewhere.items()
            if now - at < _ROLL_COUNTS_FOR
        }
        self._last_here |= dict.fromkeys(self.here, now)
        self.own = Roll(self.own.process, frozenset([*connected, *self._polled]), watching)
        others = [roll for roll, _ in self._elsewhere.values()]
        self.here = self.own.here.union(*(roll.here for roll in others))
        self.watching = watching + sum(roll.watching for roll in others)
