"""Fills the outbox as tables change, and empties it in the background."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress

import httpx
import msgspec
from msgspec.structs import replace

from hearthside.rules import Refusal
from hearthside.server.live.cache import TableCache
from hearthside.server.live.live_table import LiveTable
from hearthside.server.notices import pending
from hearthside.server.notices.address import Address
from hearthside.server.notices.allowlist import Allowlist
from hearthside.server.notices.messages import Message, message_of
from hearthside.server.notices.pending import QueuedNotice, Wait
from hearthside.server.notices.push import PushSender
from hearthside.server.notices.sending import Outcome, backoff, send
from hearthside.server.notices.webhooks import webhook_request
from hearthside.server.settings import Settings
from hearthside.store import LeasedRow, OutboxRow, Unavailable
from hearthside.table import Change, add_address

log = logging.getLogger(__name__)

_LEASE_SECONDS = 120
_GIVE_UP_SECONDS = 2 * 24 * 3600
# Polled, because another process may die with notices still in the outbox.
_POLL_SECONDS = 30.0
_AT_ONCE = 50
_DECODER: msgspec.json.Decoder[Wait | QueuedNotice] = msgspec.json.Decoder(Wait | QueuedNotice)


class NoticeDispatcher:
    def __init__(self, tables: TableCache, settings: Settings, push: PushSender) -> None:
        self.allowed = Allowlist.parse(settings.notice_services)
        self.push = push
        self._tables = tables
        self._store = tables.context.store
        self._settings = settings
        # No keep-alive: on a connection that the service had closed, we could not tell if it was sent.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        self._transport = httpx.AsyncHTTPTransport(limits=limits)
        self._wake = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()
        self._blocked_until: dict[str, float] = {}
        self._stopping = False

    def watch(self, id: str, change: Change) -> Callable[[], Sequence[OutboxRow]]:
        before = pending.awaited(change.table)
        return lambda: pending.notices_of(id, change, before, time.time(), self._settings.notice_delay)

    def committed(self) -> None:
        self._wake.set()

    async def run(self) -> None:
        while not self._stopping:
            self._wake.clear()
            try:
                pause = await self._start_due()
            except Unavailable:
                pause = backoff(1)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), pause)
        # A call that is cut short would be made again after the restart.
        await asyncio.gather(*self._tasks)

    def stop(self) -> None:
        self._stopping = True
        self._wake.set()

    async def _start_due(self) -> float:
        """Start tasks for the notices that are due, and give the seconds until the next look."""
        now, due = time.time(), await self._store.next_notice_due()
        if due is None or len(self._tasks) >= _AT_ONCE:
            return _POLL_SECONDS
        if due > now:
            return min(due - now, _POLL_SECONDS)
        self._blocked_until = {url: until for url, until in self._blocked_until.items() if until > now}
        batches: dict[tuple[str, str | None], list[LeasedRow]] = defaultdict(list)
        for leased in await self._store.lease_notices(now, _LEASE_SECONDS, _AT_ONCE):
            try:
                body = _DECODER.decode(leased.body)
            except msgspec.DecodeError:
                log.error("A notice in the outbox cannot be read")
                await self._store.finish_notice(leased.id)
                continue
            batches[leased.table, body.address if isinstance(body, QueuedNotice) else None].append(leased)
        for (table, address), batch in batches.items():
            task = asyncio.create_task(self._process(table, address, batch))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
            task.add_done_callback(lambda _: self._wake.set())
        return 0

    async def _process(self, id: str, address: str | None, batch: list[LeasedRow]) -> None:
        again = None
        try:
            live = self._tables[id]
            if address is None:
                await self._queue_for_waits(live, batch)
            else:
                again = await self._deliver(live, address, batch)
        except (Refusal, Unavailable) as error:
            if isinstance(error, Unavailable) or error.code == "unavailable":
                again = time.time() + backoff(batch[0].attempt)
        except Exception as error:
            # Its message could hold an address.
            log.error("A notice was dropped: %s", type(error).__name__)
        for leased in batch:
            await self._settle(leased.id, again)

    async def _settle(self, notice: str, again: float | None) -> None:
        """Retry while the store is down, since a sent notice whose lease ran out would be sent again."""
        for _ in range(_LEASE_SECONDS // 2):
            with suppress(Unavailable):
                if again is None:
                    await self._store.finish_notice(notice)
                else:
                    await self._store.retry_notice(notice, again)
                return
            if self._stopping:
                return
            await asyncio.sleep(1)

    async def _queue_for_waits(self, live: LiveTable, batch: list[LeasedRow]) -> None:
        now, notices = time.time(), []
        async with live.reading() as (table, _):
            offers = pending.awaited(table)
            for wait in (msgspec.json.decode(leased.body, type=Wait) for leased in batch):
                if pending.still_awaited(offers, wait.seat, wait.prompts):
                    notices += pending.notices_for_wait(live.id, table, wait, now)
        if notices:
            await self._store.append(live.id, [], notices)

    async def _deliver(self, live: LiveTable, to: str, batch: list[LeasedRow]) -> float | None:
        """Send an address its notices as one message. Gives the time to try again, if need be."""
        notices = [msgspec.json.decode(leased.body, type=QueuedNotice) for leased in batch]
        notices = [notice for notice in notices if time.time() - notice.written < _GIVE_UP_SECONDS]
        async with live.reading() as (table, _):
            added = table.addresses.get(to)
            message = added and message_of(live.id, table, notices, personal=added.seat is not None)
        if not added or not message or (address := Address.of(added)).refused:
            return None
        # The host may have shortened the list since the address was given.
        self.allowed.service_of(address.url, push=address.service == "push")
        if (until := self._blocked_until.get(address.url, 0)) > time.time():
            return until
        self._blocked_until[address.url] = time.time() + Outcome("sent").pause
        outcome = await send(self._transport, self._request(address, message), batch[0].attempt)
        until = self._blocked_until[address.url] = time.time() + outcome.pause
        if outcome.result != "sent":
            log.warning("A notice by %s: %s, status %s", address.service, outcome.result, outcome.status)
        if outcome.result == "refused":

            def give_up(change: Change) -> None:
                if change.table.addresses.get(to) == added:
                    add_address(change, to, added.seat, replace(address, refused=outcome.status).stored())

            await live.change(give_up)
        return until if outcome.result == "later" else None

    def _request(self, address: Address, message: Message) -> httpx.Request:
        if address.keys:
            return self.push.request(address.url, address.keys, message)
        return webhook_request(address, message, self._settings.address)


@asynccontextmanager
async def delivering(tables: TableCache, settings: Settings) -> AsyncIterator[NoticeDispatcher]:
    dispatcher = NoticeDispatcher(
        tables, settings, await PushSender.of(tables.context.store, settings.address)
    )
    tables.context.notices = dispatcher
    running = asyncio.create_task(dispatcher.run())
    try:
        yield dispatcher
    finally:
        dispatcher.stop()
        await running
