"""The people whom a table's stand-ins are waiting for."""

import time

from hearthside.protocol import ServerLive
from hearthside.table import Table

HOLD_SECONDS = 90
"""How long a hold lasts unless it is renewed. A hidden tab can do that only once a minute."""


class Holds:
    def __init__(self) -> None:
        self._until: dict[str, float] = {}

    def heard(self, frame: ServerLive) -> None:
        if frame.live.get("kind") == "hold":
            self._until[frame.seat] = 0 if frame.live.get("done") else time.monotonic() + HOLD_SECONDS

    def any_of(self, table: Table, here: frozenset[str]) -> bool:
        """Whether one is held by a player who is connected and not away."""
        now = time.monotonic()
        return any(seat.id in here and self._until.get(seat.id, 0) > now for seat in table.seats.present())
