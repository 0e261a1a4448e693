"""A table in use: one change at a time, each on disk before anyone sees it."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Protocol, TypeVar

from hearthside.rules import Dice, Refusal
from hearthside.server import limits, metrics
from hearthside.server.live.loading import Games, extend_table, no_such_table, open_table
from hearthside.server.live.subscribers import Audience, gone
from hearthside.server.log_setup import table_tag
from hearthside.server.refusals import unavailable
from hearthside.store import Conflict, Notice, Row, Store, Unavailable
from hearthside.table import Caller, Change, Table, companions_may_move, key_of, move_a_companion, records

T = TypeVar("T")

log = logging.getLogger(__name__)
DICE = Dice(secrets.randbelow)
_RACES = 200


class NoticeSource(Protocol):
    def watch(self, id: str, change: Change) -> Callable[[], Sequence[Notice]]:
        """Called before a change is decided. What it gives is called after, for the notices to commit."""

    def committed(self) -> None:
        """Some notices have reached the outbox."""


@dataclass
class House:
    """What all the tables of a server share."""

    store: Store
    games: Games
    companion_pace: float = 1.6
    notices: NoticeSource | None = None
    shared: bool = False
    """Other processes serve the same store, so what is in memory may be behind it."""
    closing: bool = False


def rows_of(made: Sequence[records.Record]) -> list[Row]:
    return [Row(record.seq, records.encode(record)) for record in made]


class LiveTable:
    def __init__(self, id: str, house: House) -> None:
        self.id = id
        self.audience = Audience(partial(house.store.signal, id))
        self.table: Table | None = None
        """What is in memory. Without the lock it may be ahead of the disk: use `reading`."""
        self.used = time.monotonic()
        self._house = house
        self._lock = asyncio.Lock()
        self._behind = False
        self._changed: asyncio.Event | None = None
        self._waiting = 0
        self._companions: asyncio.Task[None] | None = None
        self._catching_up: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._lock.locked() or self.audience.viewers or self._waiting or self._companions)

    @asynccontextmanager
    async def reading(self, token: str | None = None) -> AsyncIterator[tuple[Table, Caller]]:
        """The table as committed, and who the token is. Moves wait meanwhile, so be quick."""
        async with self._lock:
            # A move that one process has acknowledged must show at the next, hint or no hint.
            self._behind |= self._house.shared
            table = await self._current(token)
            try:
                yield table, table.caller(token, int(time.time()))
            except Refusal:
                raise
            except Exception:
                raise self._fault() from None

    async def change(self, decide: Callable[[Change], T], token: str | None = None) -> T:
        """Decide, commit, then tell everyone. After losing a race to another process, decide again."""
        arrived = time.perf_counter()
        async with self._lock:
            for _ in range(_RACES):
                if self._house.closing:
                    raise Refusal("unavailable", "The server is restarting. Try again shortly.")
                table = await self._current(token)
                seq = table.seq
                change = Change(table, int(time.time()), DICE, self.audience.here())
                try:
                    result = await self._commit(change, decide)
                    change.release()
                except BaseException as error:
                    if change.applied:
                        self.table = None
                    if await self._decide_again(error, seq):
                        continue
                    raise
                self._tell(table)
                metrics.CHANGES.observe(time.perf_counter() - arrived)
                return result
        raise Refusal("unavailable", "The table is too busy just now. Try again.")

    def catch_up(self, *, hinted: bool = True) -> None:
        """Read for the viewers what another process has written, or what a failed commit left behind."""
        self._behind |= hinted
        if self._behind and self._catching_up is None and (self.audience.viewers or self._waiting):
            self._catching_up = asyncio.create_task(self._catch_up())

    async def wait_past(self, seq: int, seconds: float) -> None:
        if self.audience.told > seq or not seconds or self._house.closing:
            return
        if self._waiting >= limits.WAITING_POLLS:
            raise Refusal("too_crowded", "Too many people are following this table. Try again later.")
        self._changed = changed = self._changed or asyncio.Event()
        self._waiting += 1
        self.catch_up(hinted=False)
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), seconds)
        finally:
            self._waiting -= 1

    async def drain(self) -> None:
        """Answer those who wait, and see the change in hand through."""
        self._wake_waiters()
        async with self._lock:
            if self._companions:
                self._companions.cancel()

    async def _decide_again(self, error: BaseException, seq: int) -> bool:
        """After a change that failed at `seq`: whether to try anew. Raises what the caller should hear."""
        if isinstance(error, Refusal):
            # It may answer a prompt that another process has opened, of which no hint has come yet.
            return self._house.shared and (await self._read()).seq != seq
        self._behind = True
        if isinstance(error, Conflict):
            metrics.CONFLICTS.inc()
            return True
        if isinstance(error, Unavailable):
            raise unavailable(error) from None
        if isinstance(error, Exception):
            raise self._fault() from None
        return False

    def _fault(self) -> Refusal:
        """For a bug, most likely a game plug-in's. It stops nothing but this request."""
        log.exception("A table's rules failed", extra={"table": table_tag(self.id)})
        return Refusal(
            "table_failed",
            "This table’s rules ran into a fault, and nothing changed. Tell the server’s host.",
        )

    async def _catch_up(self) -> None:
        try:
            with suppress(Refusal):
                while self._behind:
                    async with self._lock:
                        await self._current(None)
        finally:
            self._catching_up = None

    async def _commit(self, change: Change, decide: Callable[[Change], T]) -> T:
        source = self._house.notices if change.table.addresses else None
        due = source.watch(self.id, change) if source else None
        result = decide(change)
        if change.records:
            notices = due() if due and change.applied else ()
            await self._house.store.append(self.id, rows_of(change.records), notices)
            if source and notices:
                source.committed()
        return result

    async def _current(self, token: str | None) -> Table:
        self.used = time.monotonic()
        table = self.table
        # A token that is not known here may have been issued by another process, or by `hearthside tables`.
        stranger = table is not None and token is not None and key_of(token) not in table.seats.keys
        if table is None or self._behind or stranger or table.deleted_at is not None:
            table = await self._read()
        if table.deleted_at is not None:
            raise gone()
        return table

    async def _read(self) -> Table:
        table, self._behind = self.table, False
        try:
            rows = await self._house.store.read(self.id, table.seq if table else 0)
        except Unavailable as error:
            self._behind = True
            raise unavailable(error) from None
        if table is None and not rows:
            raise no_such_table()
        self.table = None
        if table is None:
            table = await open_table(self._house.games, self.id, rows)
        else:
            extend_table(table, self.id, rows)
        self.table = table
        self._tell(table)
        return table

    def _tell(self, table: Table) -> None:
        if table.seq == self.audience.told:
            return
        revised = table.revised > self.audience.told
        self._wake_waiters()
        try:
            self.audience.tell(table)
            if revised and self._companions is None and companions_may_move(table):
                self._companions = asyncio.create_task(self._pace_companions())
        except Exception:
            # The change is on disk, so it is still acknowledged.
            self.audience.dismiss_all(self._fault())

    def _wake_waiters(self) -> None:
        if self._changed is not None:
            self._changed.set()
            self._changed = None

    async def _pace_companions(self) -> None:
        try:
            while True:
                await asyncio.sleep(self._house.companion_pace)
                try:
                    if not await self.change(move_a_companion):
                        return
                except Refusal as refusal:
                    if refusal.code != "unavailable":
                        tagged = {"table": table_tag(self.id), "cause": refusal.code}
                        log.warning("A companion's move was refused", extra=tagged)
                        return
        finally:
            self._companions = None
