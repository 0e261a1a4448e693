"""A table in use: one change at a time, each on disk before anyone sees it."""

import asyncio
import logging
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol, TypeVar

from hearthside.languages import Language, speaking, spoken
from hearthside.rules import Dice, Game, Refusal, say
from hearthside.server import limits, metrics
from hearthside.server.live.loading import Games, extend_table, no_such_table, open_table
from hearthside.server.live.subscribers import Subscribers, table_deleted
from hearthside.server.live.summaries import stored_summary
from hearthside.server.log_setup import table_tag
from hearthside.server.refusals import unavailable
from hearthside.server.settings import MIB, Capacity
from hearthside.store import Conflict, OutboxRow, Row, Store, Unavailable
from hearthside.table import Caller, Change, Room, Table, move_a_stand_in, quoted, records, stand_ins_may_move

T = TypeVar("T")

log = logging.getLogger(__name__)
DICE = Dice(secrets.randbelow)
_MOST_RETRIES = 200
_HELD_POLL_SECONDS = 0.1


class NoticeSource(Protocol):
    def watch(self, id: str, change: Change) -> Callable[[], Sequence[OutboxRow]]:
        """Called before a change is decided. Its result is called afterwards, for the notices to commit."""

    def committed(self) -> None:
        """Some notices have reached the outbox."""


@dataclass
class ServerContext:
    """What all the tables of a server share."""

    store: Store
    games: Games
    companion_pace: float = 1.6
    notices: NoticeSource | None = None
    shared: bool = False
    """Other processes serve the same store, so what is in memory may be behind it."""
    closing: bool = False
    capacity: Capacity = field(default_factory=Capacity)
    loads: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(limits.LOADS_AT_ONCE))
    loaded: Callable[[], None] = lambda: None
    """Called when a table has been read into memory."""
    struck: Callable[["LiveTable"], Awaitable[object]] | None = None
    """Called after a strike at that table, before it is acknowledged."""
    damaged: set[str] = field(default_factory=set)
    """The tables that were found damaged, which their stored summaries do not show."""

    async def measure_disk(self) -> None:
        if self.capacity.disk_mib:
            with suppress(Unavailable):
                await self.store.measure()

    def disk_is_full(self, more: int = 0) -> bool:
        return 0 < self.capacity.disk_mib * MIB <= self.store.used + more

    def room(self) -> Room:
        return Room(self.capacity.table_mib * MIB, self.disk_is_full())

    def require_disk(self, more: int = 0) -> None:
        """Before a table is added."""
        if self.disk_is_full(more):
            raise Refusal("too_large", say("This server has no room for another table. Tell its host."))

    def game(self, id: str, refusal_code: str) -> Game[Any]:
        if id not in self.games:
            games = ", ".join(self.games)
            message = say("This server has no game {id}. It has: {games}.", id=quoted(id), games=games)
            raise Refusal(refusal_code, message)
        return self.games[id]


def rows_of(made: Sequence[records.Record]) -> list[Row]:
    return [Row(record.seq, records.encode(record)) for record in made]


class LiveTable:
    def __init__(self, id: str, context: ServerContext) -> None:
        self.id = id
        self.subscribers = Subscribers(partial(context.store.signal, id))
        self.table: Table | None = None
        """What is in memory. Without the lock it may be ahead of the disk: use `reading`."""
        self.used = time.monotonic()
        self._context = context
        self._lock = asyncio.Lock()
        self._behind = False
        self._changed: asyncio.Event | None = None
        self._waiting: Counter[str | None] = Counter()
        """Polls, by seat."""
        self._summary = b""
        """The summary in the store, if this process knows it."""
        self._companions: asyncio.Task[None] | None = None
        self._catching_up: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._lock.locked() or self.subscribers.all or self._waiting or self._companions)

    @property
    def language(self) -> Language:
        """The table's, if it is in memory, and otherwise the caller's."""
        return self.table.language if self.table else spoken()

    def unload(self) -> bool:
        """Free the table's memory, unless it is being used. Its sockets stay, and it is read when needed."""
        if not self._lock.locked():
            self.table = None
        return self.table is None

    @asynccontextmanager
    async def reading(self, token: str | None = None) -> AsyncIterator[tuple[Table, Caller]]:
        """The table as committed, and who the token is. It holds the table's lock, so be quick."""
        async with self._lock:
            # A move that another process has acknowledged must show here even if its NOTIFY is late or lost.
            self._behind |= self._context.shared
            table = await self._current()
            try:
                caller = table.caller(token, int(time.time()))
            except Refusal:
                # `hearthside tables` may have issued the token since the table was read.
                self._behind = True
                table = await self._current()
                with speaking(table.language):
                    caller = table.caller(token, int(time.time()))
            with speaking(table.language):
                try:
                    yield table, caller
                except Refusal:
                    raise
                except Exception:
                    raise self._fault() from None

    async def change(self, decide: Callable[[Change], T], *, even_if_deleted: bool = False) -> T:
        """Decide, commit, then publish. After losing a race to another process, decide again."""
        arrived = time.perf_counter()
        async with self._lock:
            for _ in range(_MOST_RETRIES):
                if self._context.closing:
                    raise Refusal("unavailable", say("The server is restarting. Try again shortly."))
                table = await self._current(even_if_deleted)
                seq = table.seq
                change = Change(table, int(time.time()), DICE, self.subscribers.here(), self._context.room())
                try:
                    with speaking(table.language):
                        result = await self._commit(change, decide)
                    change.release()
                except BaseException as error:
                    if change.applied:
                        self.table = None
                    if await self._decide_again(error, seq):
                        continue
                    raise
                self._publish(table)
                metrics.CHANGES.observe(time.perf_counter() - arrived)
                break
            else:
                raise Refusal("unavailable", say("The table is too busy just now. Try again."))
        if self._context.struck and table.last_strike > seq:
            with suppress(Refusal, Unavailable):  # It holds here, whatever becomes of it elsewhere.
                await self._context.struck(self)
        return result

    def catch_up(self, *, notified: bool = True) -> None:
        """If anyone is listening, load what another process wrote or a failed commit left behind."""
        self._behind |= notified
        if self._behind and self._catching_up is None and (self.subscribers.all or self._waiting):
            self._catching_up = asyncio.create_task(self._catch_up())

    async def wait_past(self, seat: str | None, seq: int, seconds: float) -> None:
        if self.subscribers.published > seq or not seconds or self._context.closing:
            return
        if self._waiting[seat] >= limits.WAITING_POLLS:
            raise Refusal("too_crowded", say("Too many people are following this table. Try again later."))
        self._changed = changed = self._changed or asyncio.Event()
        self._waiting[seat] += 1
        self.catch_up(notified=False)
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), seconds)
        finally:
            self._waiting -= Counter([seat])

    async def drain(self) -> None:
        """Answer the long polls, and wait for the change that is under way."""
        self._wake_waiters()
        async with self._lock:
            if self._companions:
                self._companions.cancel()

    async def _decide_again(self, error: BaseException, seq: int) -> bool:
        """After a change that failed at `seq`: whether to retry. A failure becomes a `Refusal`."""
        if isinstance(error, Refusal):
            # Another process may have opened the prompt, or `hearthside tables` issued the token.
            maybe_stale = self._context.shared or error.code == "wrong_token"
            return maybe_stale and (await self._read()).seq != seq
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
            say("This table’s rules ran into a fault, and nothing changed. Tell the server’s host."),
        )

    async def _catch_up(self) -> None:
        try:
            with suppress(Refusal):
                while self._behind:
                    async with self._lock:
                        await self._current()
        finally:
            self._catching_up = None

    async def _commit(self, change: Change, decide: Callable[[Change], T]) -> T:
        source = self._context.notices if change.table.addresses else None
        due = source.watch(self.id, change) if source else None
        result = decide(change)
        if change.records:
            notices = due() if due and change.applied else ()
            summary = stored_summary(change.table) if change.applied else self._summary
            altered = summary if summary != self._summary else None
            await self._context.store.append(self.id, rows_of(change.records), notices, altered)
            self._summary = summary
            if source and notices:
                source.committed()
        return result

    async def _current(self, even_if_deleted: bool = False) -> Table:
        self.used = time.monotonic()
        table = self.table
        if table is None or self._behind or table.deleted_at is not None:
            table = await self._read()
        if table.deleted_at is not None and not even_if_deleted:
            raise table_deleted()
        return table

    async def _read(self) -> Table:
        if self.table is not None:
            return await self._read_on()
        async with self._context.loads:
            try:
                table = await self._read_on()
            except Refusal as refusal:
                if refusal.code == "table_damaged":
                    self._context.damaged.add(self.id)
                raise
        self._context.damaged.discard(self.id)
        self._context.loaded()
        return table

    async def _read_on(self) -> Table:
        table, self._behind = self.table, False
        try:
            rows = await self._context.store.read(self.id, table.seq if table else 0)
        except Unavailable as error:
            self._behind = True
            raise unavailable(error) from None
        if table is None and not rows:
            raise no_such_table()
        if rows:
            self._summary = b""
        self.table = None
        if table is None:
            table = await open_table(self._context.games, self.id, rows)
        else:
            extend_table(table, self.id, rows)
        self.table = table
        self._publish(table)
        return table

    def _publish(self, table: Table) -> None:
        if table.seq == self.subscribers.published:
            return
        revised = table.revised > self.subscribers.published
        self._wake_waiters()
        try:
            with speaking(table.language):
                self.subscribers.publish(table)
            if revised and self._companions is None and stand_ins_may_move(table):
                self._companions = asyncio.create_task(self._move_companions())
        except Exception:
            # The change is on disk, so it is still acknowledged.
            self.subscribers.remove_all(self._fault())

    def _wake_waiters(self) -> None:
        if self._changed is not None:
            self._changed.set()
            self._changed = None

    async def _move_companions(self) -> None:
        try:
            while True:
                await asyncio.sleep(self._context.companion_pace)
                if self.table and self.subscribers.holds.any_of(self.table, self.subscribers.here()):
                    await asyncio.sleep(_HELD_POLL_SECONDS)
                    continue
                try:
                    if not await self.change(move_a_stand_in):
                        return
                except Refusal as refusal:
                    if refusal.code != "unavailable":
                        tagged = {"table": table_tag(self.id), "cause": refusal.code}
                        log.warning("A companion's move was refused", extra=tagged)
                        return
        finally:
            self._companions = None
