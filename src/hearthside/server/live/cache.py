"""The tables that a server has in memory: each is read on first use, and dropped when idle."""

import asyncio
import logging
import re
import time
from contextlib import suppress

import msgspec

from hearthside.languages import language, speaking
from hearthside.protocol import ServerLive
from hearthside.rules import Refusal
from hearthside.server import limits, metrics
from hearthside.server.auth import new_secret
from hearthside.server.live.live_table import DICE, LiveTable, ServerContext, rows_of
from hearthside.server.live.loading import no_such_table
from hearthside.server.live.presence import PresenceReport
from hearthside.server.live.summaries import stored_summary
from hearthside.server.log_setup import table_tag
from hearthside.server.settings import MIB
from hearthside.store import Conflict
from hearthside.table import Change, Table, TableMade, malformed

log = logging.getLogger(__name__)
_ID = re.compile(r"[A-Za-z0-9_-]{22,64}")
_EMPTY_SECONDS = 5
_ASK_PRESENCE = "*"
"""In place of a table's id: a process that has just begun to listen asks the others for their presence."""
_signal = msgspec.json.Decoder(PresenceReport | ServerLive).decode


def _memory_of(table: Table) -> int:
    """An estimate, from the worst that `bench.full_tables` measures."""
    return 32 * 1024 + 8 * table.bytes


class TableCache:
    def __init__(self, context: ServerContext) -> None:
        self.context = context
        self.live: dict[str, LiveTable] = {}
        metrics.TABLES.set_function(lambda: sum(live.table is not None for live in self.live.values()))
        context.loaded = self._fit_in_memory
        context.store.listen(self._on_message)

    def __getitem__(self, id: str) -> LiveTable:
        if not _ID.fullmatch(id):
            raise no_such_table()
        live = self._live(id)
        live.used = time.monotonic()
        return live

    async def make(self, made: TableMade, id: str | None) -> str:
        if id is not None and not _ID.fullmatch(id):
            raise malformed("“id” must be 22 to 64 letters, digits, - or _, that hold 128 random bits.")
        self.context.require_disk()
        id = id or new_secret()
        change = Change(Table(self.context.games[made.game]), int(time.time()), DICE)
        with speaking(language(made.language)):
            change.record(made)
        try:
            await self.context.store.append(id, rows_of(change.records), (), stored_summary(change.table))
        except Conflict:
            async with self[id].reading() as (table, _):
                if table.game.id != made.game:
                    raise Refusal(
                        "id_reused", "A table of another game has that id. Make up a new one."
                    ) from None
        else:
            log.info("Made a table", extra={"table": table_tag(id)})
        return id

    def sweep(self, now: float) -> None:
        """Every few seconds: renew presence, finish what a failure interrupted, and drop idle tables."""
        for id, live in list(self.live.items()):
            live.subscribers.publish_presence(again=True)
            live.catch_up(notified=False)
            if live.busy or live.subscribers.here() or live.subscribers.presence.watching:
                continue
            if now - live.used > (limits.IDLE_SECONDS if live.table else _EMPTY_SECONDS):
                del self.live[id]
        self._fit_in_memory()

    def _fit_in_memory(self) -> None:
        """Unload the tables that were used longest ago, until the rest fit. The latest always stays."""
        held = [(live, _memory_of(live.table)) for live in self.live.values() if live.table]
        over = sum(size for _, size in held) - self.context.capacity.memory_mib * MIB
        for live, size in sorted(held, key=lambda each: each[0].used)[:-1] if over > 0 else ():
            if over > 0 and live.unload():
                over -= size

    async def drain(self, seconds: float) -> None:
        """Take no more changes, and wait for those under way."""
        self.context.closing = True
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*(live.drain() for live in self.live.values())), seconds)

    def _live(self, id: str) -> LiveTable:
        if id not in self.live:
            self.live[id] = LiveTable(id, self.context)
        return self.live[id]

    def _on_message(self, id: str | None, message: bytes | None) -> None:
        if id is None:
            self.context.store.signal(_ASK_PRESENCE, b"?")
            for live in self.live.values():
                live.catch_up()
        elif id == _ASK_PRESENCE:
            for live in self.live.values():
                live.subscribers.publish_presence(again=True)
        elif message is not None:
            with suppress(msgspec.DecodeError):  # Anyone who can use the database can send to the channel.
                self._on_signal(id, message)
        elif id in self.live:
            self.live[id].catch_up()

    def _on_signal(self, id: str, message: bytes) -> None:
        if isinstance(report := _signal(message), PresenceReport):
            # Kept even for a table that is not in memory, since a seat claim depends on who is connected.
            subscribers = self._live(id).subscribers
            subscribers.presence.heard(report)
            subscribers.publish_presence()
        elif id in self.live:
            self.live[id].subscribers.holds.heard(report)
            self.live[id].subscribers.broadcast(message)
