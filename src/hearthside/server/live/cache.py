"""The tables that a server has in memory: each is read on first use, and dropped when idle."""

import asyncio
import logging
import re
import secrets
import time
from contextlib import suppress

import msgspec

from hearthside.rules import Refusal
from hearthside.server import limits, metrics
from hearthside.server.live.live_table import DICE, House, LiveTable, rows_of
from hearthside.server.live.loading import no_such_table
from hearthside.server.live.presence import Roll
from hearthside.server.log_setup import table_tag
from hearthside.server.refusals import unavailable
from hearthside.store import Conflict, Unavailable
from hearthside.table import Change, Table, TableMade, malformed

log = logging.getLogger(__name__)
_ID = re.compile(r"[A-Za-z0-9_-]{22,64}")
_EMPTY_SECONDS = 5
_ROLL_CALL = "*"
"""In place of a table's id: a process that has just begun to listen asks the others who is with them."""


def new_secret() -> str:
    """A table's id or a seat's token: 128 random bits. Hex, so that it never looks like a command's flag."""
    return secrets.token_hex(16)


class Tables:
    def __init__(self, house: House) -> None:
        self.house = house
        self.live: dict[str, LiveTable] = {}
        metrics.TABLES.set_function(lambda: sum(live.table is not None for live in self.live.values()))
        house.store.listen(self._heard)

    def __getitem__(self, id: str) -> LiveTable:
        if not _ID.fullmatch(id):
            raise no_such_table()
        live = self._live(id)
        live.used = time.monotonic()
        return live

    async def make(self, made: TableMade, id: str | None) -> str:
        if id is not None and not _ID.fullmatch(id):
            raise malformed("“id” must be 22 to 64 letters, digits, - or _, that hold 128 random bits.")
        id = id or new_secret()
        change = Change(Table(self.house.games[made.game]), int(time.time()), DICE)
        change.record(made)
        try:
            await self.house.store.append(id, rows_of(change.records))
        except Unavailable as error:
            raise unavailable(error) from error
        except Conflict:
            async with self[id].reading() as (table, _):
                if table.game.id != made.game:
                    raise Refusal(
                        "id_reused", "A table of another game has that id. Make up a new one."
                    ) from None
        else:
            log.info("Made a table", extra={"table": table_tag(id)})
        return id

    def tidy(self, now: float) -> None:
        """Every few seconds: renew presence, finish what a failure interrupted, and drop idle tables."""
        for id, live in list(self.live.items()):
            live.audience.tell_presence(again=True)
            live.catch_up(hinted=False)
            if live.busy or live.audience.here() or live.audience.presence.watching:
                continue
            if now - live.used > (limits.IDLE_SECONDS if live.table else _EMPTY_SECONDS):
                del self.live[id]

    async def drain(self, seconds: float) -> None:
        """Take no more changes, and wait for those in hand."""
        self.house.closing = True
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*(live.drain() for live in self.live.values())), seconds)

    def _live(self, id: str) -> LiveTable:
        if id not in self.live:
            self.live[id] = LiveTable(id, self.house)
        return self.live[id]

    def _heard(self, id: str | None, message: bytes | None) -> None:
        if id is None:
            self.house.store.signal(_ROLL_CALL, b"?")
            for live in self.live.values():
                live.catch_up()
        elif id == _ROLL_CALL:
            for live in self.live.values():
                live.audience.tell_presence(again=True)
        elif message is not None and message.startswith(b'{"type":"roll"'):
            # Kept for tables that are not in memory too: nobody is let into the seat of one who is here.
            audience = self._live(id).audience
            audience.presence.heard(msgspec.json.decode(message, type=Roll))
            audience.tell_presence()
        elif id in self.live and message is not None:
            self.live[id].audience.pass_on(message)
        elif id in self.live:
            self.live[id].catch_up()
