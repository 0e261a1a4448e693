"""Who is at a table: by socket or by polling, at this process or at another."""

import time
from collections.abc import Iterable

from msgspec import Struct

_POLL_COUNTS_FOR = 30.0
_REPORT_COUNTS_FOR = 12.0
_GONE_AFTER = 10.0
"""Time enough to reload a page, or to reconnect after a restart."""


class PresenceReport(Struct, frozen=True, tag="roll"):
    """Who is connected to one process. It is sent again and again, and expires if that process dies."""

    process: str
    here: frozenset[str] = frozenset()
    watching: int = 0

    def __bool__(self) -> bool:
        return bool(self.here or self.watching)


class Presence:
    def __init__(self, process: str) -> None:
        self.own = PresenceReport(process)
        self.here: frozenset[str] = frozenset()
        self.watching = 0
        self._started = time.monotonic()
        self._last_here: dict[str, float] = {}
        self._polled: dict[str, float] = {}
        self._elsewhere: dict[str, tuple[PresenceReport, float]] = {}

    def polled(self, seat: str) -> None:
        self._polled[seat] = time.monotonic()

    def gone(self, seat: str) -> bool:
        quiet = time.monotonic() - self._last_here.get(seat, self._started)
        return seat not in self.here and quiet >= _GONE_AFTER

    def heard(self, report: PresenceReport) -> None:
        self._elsewhere[report.process] = (report, time.monotonic())

    def recount(self, connected: Iterable[str], watching: int) -> None:
        now = time.monotonic()
        self._polled = {seat: at for seat, at in self._polled.items() if now - at < _POLL_COUNTS_FOR}
        self._elsewhere = {
            process: (report, at)
            for process, (report, at) in self._elsewhere.items()
            if now - at < _REPORT_COUNTS_FOR
        }
        self._last_here |= dict.fromkeys(self.here, now)
        self.own = PresenceReport(self.own.process, frozenset([*connected, *self._polled]), watching)
        others = [report for report, _ in self._elsewhere.values()]
        self.here = self.own.here.union(*(report.here for report in others))
        self.watching = watching + sum(report.watching for report in others)
