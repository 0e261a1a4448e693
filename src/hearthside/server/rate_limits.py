"""Rate limits, as token buckets that each process keeps for itself."""

import asyncio
import ipaddress
import math
import time
from collections.abc import Hashable

from hearthside.rules import Refusal
from hearthside.server import limits


class TooFast(Refusal):
    def __init__(self, what: str, seconds: int) -> None:
        wait = "a second" if seconds == 1 else f"{seconds} seconds"
        super().__init__("too_fast", f"That is too many {what} in a short time. Try again in {wait}.")
        self.seconds = seconds


class Rate:
    def __init__(self, what: str, pace: limits.Pace, *, enforced: bool = True) -> None:
        self._what = what
        self._each = 60 / pace.a_minute if enforced else 0.0
        self._credit = pace.burst * self._each
        self._full_at: dict[Hashable, float] = {}

    def spend(self, who: Hashable, cost: int = 1) -> None:
        if not self._each:
            return
        now = time.monotonic()
        full_at = max(self._full_at.get(who, now), now) + cost * self._each
        if (early := full_at - now - self._credit) > 1e-6:
            raise TooFast(self._what, math.ceil(early))
        self._full_at[who] = full_at

    def owe(self, who: Hashable, cost: int) -> None:
        """For a cost that is known only once the work is done: it is the next call that waits."""
        if self._each and cost:
            now = time.monotonic()
            self._full_at[who] = max(self._full_at.get(who, now), now) + cost * self._each

    def forget_rested(self) -> None:
        now = time.monotonic()
        self._full_at = {who: at for who, at in self._full_at.items() if at > now}


class Rates:
    def __init__(self, *, enforced: bool) -> None:
        self._commands = Rate("moves", limits.COMMANDS, enforced=enforced)
        self.reads = Rate("reads", limits.READS, enforced=enforced)
        self.live_frames = Rate("live frames", limits.LIVE_FRAMES, enforced=enforced)
        self.joins = Rate("requests for a seat", limits.JOINS, enforced=enforced)
        self.new_tables = Rate("new tables", limits.NEW_TABLES, enforced=enforced)
        self.exports = Rate("exports", limits.EXPORTS, enforced=enforced)
        self.addresses = Rate("addresses for notices", limits.JOINS, enforced=enforced)
        self.uploads = asyncio.Semaphore(limits.IMPORTS_AT_ONCE)
        """Bounds memory, so it holds also when the rates are lifted."""

    def command(self, token: str | None, size: int) -> None:
        """Counted by token, so that a group behind one address never shares an allowance."""
        if token is not None:
            self._commands.spend(hash(token), 1 + size // 1024)

    def sent(self, reader: Hashable, size: int) -> None:
        self.reads.owe(reader, size // 8192)

    def forget_rested(self) -> None:
        for rate in (
            self._commands,
            self.reads,
            self.live_frames,
            self.joins,
            self.new_tables,
            self.exports,
            self.addresses,
        ):
            rate.forget_rested()


def household(host: str) -> str:
    """An address as rates count it. One home has a whole /64 of IPv6."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
