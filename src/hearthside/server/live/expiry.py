"""Erasing the tables that were deleted too long ago to be brought back."""

import asyncio
import logging
import time
from contextlib import suppress

from hearthside.server.log_setup import table_tag
from hearthside.store import Row, Store, Unavailable
from hearthside.table import GRACE_SECONDS, records

log = logging.getLogger(__name__)
_EVERY_SECONDS = 6 * 3600
# A deleted table takes no more changes, so its deletion is among its last records.
_TAIL = 64


async def erase_expired(store: Store, now: float) -> list[str]:
    erased = []
    for id, last in (await store.tables()).items():
        with suppress(ValueError):  # A damaged log is kept for its host to look at.
            if await _expired(store, id, last, now) and await store.erase(id, last.seq):
                erased.append(id)
    return erased


async def _expired(store: Store, id: str, last: Row, now: float) -> bool:
    if now - records.decode(last.body).at < GRACE_SECONDS:
        return False
    tail = [records.decode(row.body) for row in await store.read(id, last.seq - _TAIL)]
    deletions = [e.deleted for record in tail for e in record.events if isinstance(e, records.DeletionSet)]
    return deletions[-1:] == [True]


async def erase_periodically(store: Store) -> None:
    while True:
        with suppress(Unavailable):
            for id in await erase_expired(store, time.time()):
                log.info("Erased a deleted table", extra={"table": table_tag(id)})
        await asyncio.sleep(_EVERY_SECONDS)
