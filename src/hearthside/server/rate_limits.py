"""Rate limits, as token buckets that each process keeps for itself."""

import ipaddress
import math
import time
from collections.abc import Hashable
from functools import partial

from hearthside.rules import Refusal, phrase, say, say_count
from hearthside.server import limits


class TooFast(Refusal):
    def __init__(self, sentence: str, seconds: int) -> None:
        wait = say_count(seconds, "Try again in a second.", "Try again in {count} seconds.")
        super().__init__("too_fast", f"{say(sentence)} {wait}")
        self.seconds = seconds


class RateLimiter:
    def __init__(self, too_many: str, quota: limits.Quota, *, enforced: bool = True) -> None:
        self._too_many = too_many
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
            raise TooFast(self._too_many, math.ceil(early))
        self._full_at[who] = full_at

    def forget_refilled(self) -> None:
        now = time.monotonic()
        self._full_at = {who: at for who, at in self._full_at.items() if at > now}


class RateLimits:
    def __init__(self, *, enforced: bool) -> None:
        limiter = partial(RateLimiter, enforced=enforced)
        self._commands = limiter(phrase("That is too many moves in a short time."), limits.COMMANDS)
        self.reads = limiter(phrase("That is too many reads in a short time."), limits.READS)
        self.live_frames = limiter(
            phrase("That is too many live frames in a short time."), limits.LIVE_FRAMES
        )
        self.joins = limiter(phrase("That is too many requests for a seat in a short time."), limits.JOINS)
        self.new_tables = limiter(phrase("That is too many new tables in a short time."), limits.NEW_TABLES)
        self.exports = limiter(phrase("That is too many exports in a short time."), limits.EXPORTS)
        self.addresses = limiter(
            phrase("That is too many addresses for notices in a short time."), limits.JOINS
        )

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
