"""Rate limits, as token buckets that each process keeps for itself."""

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


class RateLimiter:
    def __init__(self, what: str, quota: limits.Quota, *, enforced: bool = True) -> None:
        self._what = what
        self._each = 60 / quota.per_minute if enforced else 0.0
        self._credit = quota.burst * self._each
        self._full_at: dict[Hashable, float] = {}

    def spend(self, who: Hashable, cost: int = 1, *, refuse: bool = True) -> None:
        """Without `refuse`, for a cost known only after the work is done: the next call waits for it."""
        if not (self._each and cost):
            return
        now = time.monotonic()
        full_at = max(self._full_at.get(who, now), now) + cost * self._each
        if refuse and (early := full_at - now - self._credit) > 1e-6:
            raise TooFast(self._what, math.ceil(early))
        self._full_at[who] = full_at

    def forget_refilled(self) -> None:
        now = time.monotonic()
        self._full_at = {who: at for who, at in self._full_at.items() if at > now}


class RateLimits:
    def __init__(self, *, enforced: bool) -> None:
        self._commands = RateLimiter("moves", limits.COMMANDS, enforced=enforced)
        self.reads = RateLimiter("reads", limits.READS, enforced=enforced)
        self.live_frames = RateLimiter("live frames", limits.LIVE_FRAMES, enforced=enforced)
        self.joins = RateLimiter("requests for a seat", limits.JOINS, enforced=enforced)
        self.new_tables = RateLimiter("new tables", limits.NEW_TABLES, enforced=enforced)
        self.exports = RateLimiter("exports", limits.EXPORTS, enforced=enforced)
        self.addresses = RateLimiter("addresses for notices", limits.JOINS, enforced=enforced)

    def command(self, token: str | None, size: int) -> None:
        """Counted by token, so that a group behind one address never shares a quota."""
        if token is not None:
            self._commands.spend(hash(token), 1 + size // 1024)

    def sent(self, reader: Hashable, size: int) -> None:
        self.reads.spend(reader, size // 8192, refuse=False)

    def forget_refilled(self) -> None:
        for rate in vars(self).values():
            if isinstance(rate, RateLimiter):
                rate.forget_refilled()


def ip_key(host: str) -> str:
    """What an IP address is counted under. IPv6 counts by /64, since one home has all of one."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
