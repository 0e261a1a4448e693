"""Erasing the tables that were deleted too long ago to be brought back.

A clock can be wrong, so a table's days of grace are counted over several looks, each good for ten at most.
"""

import asyncio
import logging
import time
from contextlib import suppress
from typing import NamedTuple

import msgspec

from hearthside.server.log_setup import table_tag
from hearthside.store import Damaged, Row, Store, Unavailable
from hearthside.table import GRACE_SECONDS, records

log = logging.getLogger(__name__)
_EVERY_SECONDS = 6 * 3600
_LONGEST_STEP = GRACE_SECONDS // 3
_IMPORT_SECONDS = 3600
"""An import that is still unfinished after this long was cut short."""
_SETTING = "deletions"
# A deleted table's deletion is among its last records: a change that it takes later repeats it.
_TAIL = 64


class _Count(NamedTuple):
    seq: int
    """The table's last. If it is brought back and deleted again, the count starts afresh."""
    looked_at: float
    seconds: float


async def erase_expired(store: Store, now: float) -> list[str]:
    await store.erase_unfinished(now - _IMPORT_SECONDS)
    before = msgspec.json.decode(await store.setting(_SETTING, b"{}"), type=dict[str, _Count])
    counts, erased = {}, []
    for id, last in (await store.tables()).items():
        with suppress(ValueError, Damaged):  # A damaged log is kept for its host to look at.
            if last and (count := await _counted(store, id, last, before.get(id), now)):
                if count.seconds >= GRACE_SECONDS and await store.erase(id, last.seq):
                    erased.append(id)
                else:
                    counts[id] = count
    if counts != before:
        await store.replace_setting(_SETTING, msgspec.json.encode(counts))
    return erased


async def _counted(store: Store, id: str, last: Row, count: _Count | None, now: float) -> _Count | None:
    """How long the table has been deleted for, or None if it is not, or has only just been."""
    changed_at = records.decode(last.body).at
    if now - changed_at < _EVERY_SECONDS:
        return None
    if count is None or count.seq != last.seq:
        tail = [records.decode(row.body) for row in await store.read(id, last.seq - _TAIL)]
        deletions = [e.deleted for each in tail for e in each.events if isinstance(e, records.DeletionSet)]
        if deletions[-1:] != [True]:
            return None
        count = _Count(last.seq, changed_at, 0)
    step = min(max(now - count.looked_at, 0), _LONGEST_STEP)
    return _Count(last.seq, now, min(count.seconds + step, now - changed_at))


async def erase_periodically(store: Store) -> None:
    while True:
        with suppress(Unavailable):
            for id in await erase_expired(store, time.time()):
                log.info("Erased a deleted table", extra={"table": table_tag(id)})
        await asyncio.sleep(_EVERY_SECONDS)
