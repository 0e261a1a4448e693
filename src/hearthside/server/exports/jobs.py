"""Exports and imports take seconds of work, so each runs in a short-lived process, a few at a time."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TypeVar
from weakref import WeakValueDictionary

import msgspec
from msgspec import Struct

from hearthside.rules import Game, Refusal
from hearthside.server.exports.messages import (
    Exported,
    ExportJob,
    ImportedRows,
    ImportJob,
    Job,
    Outcome,
    Refused,
)
from hearthside.server.live.cache import new_secret
from hearthside.store import Row, Store
from hearthside.table import SeatToken

log = logging.getLogger(__name__)

MEDIA_TYPES = {
    "md": "text/markdown",
    "html": "text/html",
    "pdf": "application/pdf",
    "svg": "image/svg+xml",
    "png": "image/png",
    "json": "application/json",
}
_WORKERS = 2
_MOST_WAITING = 32
_PATIENCE_SECONDS = 300


class NewTable(Struct):
    table: str
    seats: list[SeatToken]


Done = TypeVar("Done", Exported, ImportedRows)


class Queue:
    """Who works next. Jobs of one key go one by one, so a busy table leaves a worker for the others."""

    def __init__(self) -> None:
        self._workers = asyncio.Semaphore(_WORKERS)
        self._keys: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._waiting = 0

    @asynccontextmanager
    async def turn(self, key: str) -> AsyncIterator[None]:
        if self._waiting >= _MOST_WAITING:
            raise Refusal("unavailable", "The server is busy making storybooks. Try again in a minute.")
        self._waiting += 1
        try:
            async with self._keys.setdefault(key, asyncio.Lock()), self._workers:
                yield
        finally:
            self._waiting -= 1


async def export_rows(bodies: list[bytes], format: str, data: Path) -> Exported:
    return await _work(ExportJob(format, bodies, str(data / "fonts")), Exported)


async def check_save_file(content: bytes) -> ImportedRows:
    return await _work(ImportJob(content, [new_secret() for _ in range(Game.max_seats)]), ImportedRows)


async def store_import(store: Store, imported: ImportedRows) -> NewTable:
    """One append, which is all or nothing."""
    table = new_secret()
    await store.append(table, [Row(*row) for row in imported.rows])
    return NewTable(table, imported.seats)


async def _work(job: Job, expected: type[Done]) -> Done:
    # -P: a file in the folder that the server was started from is never taken for a module.
    command = [sys.executable, "-P", "-m", "hearthside.server.exports.worker"]
    pipe = asyncio.subprocess.PIPE
    worker = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe)
    try:
        reply, _ = await asyncio.wait_for(worker.communicate(msgspec.msgpack.encode(job)), _PATIENCE_SECONDS)
    except TimeoutError:
        raise Refusal("too_large", f"That took over {_PATIENCE_SECONDS} seconds, and was given up.") from None
    finally:
        if worker.returncode is None:
            worker.kill()
            await worker.wait()
    if worker.returncode:
        log.error("An export worker ended with status %s", worker.returncode)
        raise Refusal("unavailable", "The work stopped short, perhaps for lack of memory. Try again.")
    outcome = msgspec.msgpack.decode(reply, type=Outcome)
    if isinstance(outcome, Refused):
        raise Refusal(outcome.code, outcome.message)
    assert isinstance(outcome, expected)
    return outcome
