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

from hearthside.protocol import ImportedTable
from hearthside.rules import Game, Refusal
from hearthside.server.auth import new_secret
from hearthside.server.exports.messages import (
    Exported,
    ExportJob,
    ImportedRows,
    ImportJob,
    Job,
    JobResult,
    Refused,
)
from hearthside.store import Row, Store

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
_TIMEOUT_SECONDS = 300


Done = TypeVar("Done", Exported, ImportedRows)


class JobQueue:
    """Limits the workers. Jobs with the same key run one at a time, so one table cannot take them all."""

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


async def store_import(store: Store, imported: ImportedRows) -> ImportedTable:
    """One append, which is all or nothing."""
    table = new_secret()
    await store.append(table, [Row(*row) for row in imported.rows])
    return ImportedTable(table, imported.seats)


async def _work(job: Job, expected: type[Done]) -> Done:
    # -P: a file in the folder that the server was started from is never taken for a module.
    command = [sys.executable, "-P", "-m", "hearthside.server.exports.worker"]
    pipe = asyncio.subprocess.PIPE
    worker = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe)
    try:
        reply, _ = await asyncio.wait_for(worker.communicate(msgspec.msgpack.encode(job)), _TIMEOUT_SECONDS)
    except TimeoutError:
        raise Refusal("too_large", f"That took over {_TIMEOUT_SECONDS} seconds, and was given up.") from None
    finally:
        if worker.returncode is None:
            worker.kill()
            await worker.wait()
    if worker.returncode:
        log.error("An export worker ended with status %s", worker.returncode)
        raise Refusal("unavailable", "The work stopped short, perhaps for lack of memory. Try again.")
    result = msgspec.msgpack.decode(reply, type=JobResult)
    if isinstance(result, Refused):
        raise Refusal(result.code, result.message)
    assert isinstance(result, expected)
    return result
