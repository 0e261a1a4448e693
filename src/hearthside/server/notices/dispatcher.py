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
from hearthside.server.live.cache import Tables
from hearthside.server.live.live_table import LiveTable
from hearthside.server.notices import pending
from hearthside.server.notices.address import Address
from hearthside.server.notices.allowlist import Allowed
from hearthside.server.notices.messages import Message, message_of
from hearthside.server.notices.pending import Letter, Wait
from hearthside.server.notices.push import PushSender
from hearthside.server.notices.sending import Outcome, backoff, send
from hearthside.server.notices.webhooks import webhook_request
from hearthside.server.settings import Settings
from hearthside.store import Notice, Unavailable
from hearthside.store.interface import Claimed
from hearthside.table import Change, add_address

log = logging.getLogger(__name__)

_LEASE_SECONDS = 120
_GIVE_UP_SECONDS = 2 * 24 * 3600
# Another process may die and leave notices that nobody tells this one about.
_LOOK_SECONDS = 30.0
_AT_ONCE = 50
_DECODER: msgspec.json.Decoder[Wait | Letter] = msgspec.json.Decoder(Wait | Letter)


class Courier:
    def __init__(self, tables: Tables, settings: Settings, push: PushSender) -> None:
        self.allowed = Allowed.parse(settings.notice_services)
        self.push = push
        self._tables = tables
        self._store = tables.house.store
        self._settings = settings
        # A kept connection that the service has closed would make a notice's fate unknown.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        self._transport = httpx.AsyncHTTPTransport(limits=limits)
        self._wake = asyncio.Event()
        self._errands: set[asyncio.Task[None]] = set()
        self._resting: dict[str, float] = {}
        self._stopping = False

    def watch(self, id: str, change: Change) -> Callable[[], Sequence[Notice]]:
        before = pending.awaited(change.table)
        return lambda: pending.notices_of(id, change, before, time.time(), self._settings.notice_delay)

    def committed(self) -> None:
        self._wake.set()

    async def run(self) -> None:
        while not self._stopping:
            self._wake.clear()
            try:
                pause = await self._hand_out()
            except Unavailable:
                pause = backoff(1)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), pause)
        # A call that is cut short would be made again after the restart.
        await asyncio.gather(*self._errands)

    def stop(self) -> None:
        self._stopping = True
        self._wake.set()

    async def _hand_out(self) -> float:
        """Start an errand for what is due, and give the seconds until it is worth looking again."""
        now, due = time.time(), await self._store.next_notice_due()
        if due is None or len(self._errands) >= _AT_ONCE:
            return _LOOK_SECONDS
        if due > now:
            return min(due - now, _LOOK_SECONDS)
        self._resting = {url: until for url, until in self._resting.items() if until > now}
        bundles: dict[tuple[str, str | None], list[Claimed]] = defaultdict(list)
        for claimed in await self._store.claim_notices(now, _LEASE_SECONDS, _AT_ONCE):
            try:
                body = _DECODER.decode(claimed.body)
            except msgspec.DecodeError:
                log.error("A notice in the outbox cannot be read")
                await self._store.finish_notice(claimed.id)
                continue
            bundles[claimed.table, body.address if isinstance(body, Letter) else None].append(claimed)
        for (table, address), bundle in bundles.items():
            errand = asyncio.create_task(self._errand(table, address, bundle))
            self._errands.add(errand)
            errand.add_done_callback(self._errands.discard)
            errand.add_done_callback(lambda _: self._wake.set())
        return 0

    async def _errand(self, id: str, address: str | None, bundle: list[Claimed]) -> None:
        again = None
        try:
            live = self._tables[id]
            if address is None:
                await self._write_letters(live, bundle)
            else:
                again = await self._deliver(live, address, bundle)
        except (Refusal, Unavailable) as error:
            if isinstance(error, Unavailable) or error.code == "unavailable":
                again = time.time() + backoff(bundle[0].attempt)
        except Exception as error:
            # Its message could hold an address.
            log.error("A notice was dropped: %s", type(error).__name__)
        for claimed in bundle:
            await self._settle(claimed.id, again)

    async def _settle(self, notice: str, again: float | None) -> None:
        """Outlast a short failure of the store: once its lease ends, a notice that was sent goes again."""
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

    async def _write_letters(self, live: LiveTable, bundle: list[Claimed]) -> None:
        now, letters = time.time(), []
        async with live.reading() as (table, _):
            owed = pending.awaited(table)
            for wait in (msgspec.json.decode(claimed.body, type=Wait) for claimed in bundle):
                if pending.still_owed(owed, wait.seat, wait.prompts):
                    letters += pending.letters_for(live.id, table, wait, now)
        if letters:
            await self._store.append(live.id, [], letters)

    async def _deliver(self, live: LiveTable, to: str, bundle: list[Claimed]) -> float | None:
        """Send an address its letters as one message. Gives the time to try again, if need be."""
        letters = [msgspec.json.decode(claimed.body, type=Letter) for claimed in bundle]
        letters = [letter for letter in letters if time.time() - letter.written < _GIVE_UP_SECONDS]
        async with live.reading() as (table, _):
            added = table.addresses.get(to)
            message = added and message_of(live.id, table, letters, personal=added.seat is not None)
        if not added or not message or (address := Address.of(added)).refused:
            return None
        # The host may have shortened the list since the address was given.
        self.allowed.service_of(address.url, push=address.service == "push")
        if (until := self._resting.get(address.url, 0)) > time.time():
            return until
        self._resting[address.url] = time.time() + Outcome("sent").rest
        outcome = await send(self._transport, self._request(address, message), bundle[0].attempt)
        until = self._resting[address.url] = time.time() + outcome.rest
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
async def delivering(tables: Tables, settings: Settings) -> AsyncIterator[Courier]:
    courier = Courier(tables, settings, await PushSender.of(tables.house.store, settings.address))
    tables.house.notices = courier
    rounds = asyncio.create_task(courier.run())
    try:
        yield courier
    finally:
        courier.stop()
        await rounds
