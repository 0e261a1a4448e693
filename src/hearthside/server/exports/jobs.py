"""Exports and imports take seconds of work, so each runs in a short-lived process, a few at a time."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

import msgspec

from hearthside.protocol import ImportedTable
from hearthside.protocol.sheets import ReadSheet
from hearthside.rules import Game, Refusal, phrase, say
from hearthside.server import limits
from hearthside.server.auth import new_secret
from hearthside.server.exports.messages import (
    LENGTH_BYTES,
    Exported,
    ExportJob,
    ImportedRows,
    ImportJob,
    Job,
    JobResult,
    Refused,
    SheetDone,
    SheetJob,
    framed,
)
from hearthside.server.exports.shares import Shares
from hearthside.server.settings import MIB
from hearthside.store import Row, Store

log = logging.getLogger(__name__)

MEDIA_TYPES = {
    "md": "text/markdown",
    "html": "text/html",
    "pdf": "application/pdf",
    "svg": "image/svg+xml",
    "png": "image/png",
    "json": "application/json",
    "zip": "application/zip",
}
SPREADSHEET_BYTES = 2 * MIB
SPREADSHEET_MIB = 384
SPREADSHEET_SECONDS = 30
"""These two are for the worker that reads one."""
_WORKERS = 2
_TIMEOUT_SECONDS = 300
_MORE_MEMORY = phrase("Try another format, or ask the server’s host to raise --export-memory.")


Done = TypeVar("Done", Exported, ImportedRows, SheetDone)


class CheckedFile(NamedTuple):
    """A save file that is ready to be stored."""

    imported: ImportedRows
    parts: list[bytes]

    def batches(self) -> Iterator[list[Row]]:
        return (msgspec.msgpack.decode(part, type=list[Row]) for part in self.parts)


class JobQueue:
    """Limits the workers. Neither one address nor one table can take them all."""

    def __init__(self) -> None:
        self.uploads = Shares(
            limits.UPLOAD_BYTES,
            "too_crowded",
            phrase("The server is busy with other save files. Try again in a minute."),
        )
        self._places = Shares(
            limits.WAITING_JOBS,
            "unavailable",
            phrase("The server is busy making storybooks. Try again in a minute."),
        )
        self._workers = asyncio.Semaphore(_WORKERS)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, client: str, table: str) -> AsyncIterator[None]:
        with self._places.holding(client) as take:
            take(1)
            async with self._lock(f"from {client}"), self._lock(table), self._workers:
                yield

    def _lock(self, key: str) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


async def export_rows(bodies: list[bytes], format: str, data: Path, memory_mib: float = 0) -> Exported:
    return (await _work(ExportJob(format, bodies, str(data / "fonts")), (), Exported, memory_mib))[0]


async def check_save_file(parts: Sequence[bytes], memory_mib: float = 0) -> CheckedFile:
    job = ImportJob([new_secret() for _ in range(Game.max_seats)])
    return CheckedFile(*await _work(job, parts, ImportedRows, memory_mib))


async def read_sheet(parts: Sequence[bytes], name: str) -> ReadSheet:
    """`name` is the title of a sheet that gives none."""
    advice = phrase("Copy the cards to a new workbook, or save them as “CSV UTF-8”.")
    caps = SPREADSHEET_MIB, SPREADSHEET_SECONDS
    return (await _work(SheetJob(name), parts, SheetDone, *caps, advice))[0].read


async def read_sheet_file(path: Path) -> ReadSheet:
    def start_of_file() -> bytes:
        with path.open("rb") as file:
            return file.read(SPREADSHEET_BYTES + 1)

    try:
        content = await asyncio.to_thread(start_of_file)
    except OSError as error:
        raise Refusal("malformed", f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > SPREADSHEET_BYTES:
        most = SPREADSHEET_BYTES // MIB
        raise Refusal("too_large", f"The file is larger than {most} MiB, the most for a spreadsheet.")
    return await read_sheet([content], path.stem.encode(errors="replace").decode())


async def store_import(store: Store, checked: CheckedFile) -> ImportedTable:
    table = new_secret()
    await store.add_table(table, checked.batches(), checked.imported.summary)
    return ImportedTable(table, checked.imported.seats)


async def _work(
    job: Job,
    parts: Sequence[bytes],
    expected: type[Done],
    memory_mib: float,
    seconds: float = _TIMEOUT_SECONDS,
    advice: str = _MORE_MEMORY,
) -> tuple[Done, list[bytes]]:
    # -P: a file in the folder that the server was started from is never taken for a module.
    command = [sys.executable, "-P", "-m", "hearthside.server.exports.worker", str(int(memory_mib * MIB))]
    pipe = asyncio.subprocess.PIPE
    # A worker that is killed cannot remove its own files, which hold the story.
    with TemporaryDirectory(prefix="hearthside-", ignore_cleanup_errors=True) as scratch:
        worker = await asyncio.create_subprocess_exec(*command, scratch, stdin=pipe, stdout=pipe)
        try:
            frames = await asyncio.wait_for(_exchange(worker, job, parts), seconds)
        except TimeoutError:
            raise Refusal(
                "too_large", say("That took over {seconds} seconds, and was given up.", seconds=seconds)
            ) from None
        except (EOFError, ConnectionError, RuntimeError):  # The last is uvloop's word for a closed pipe.
            log.error("An export worker ended with status %s", await worker.wait())
            stopped = say("The work stopped short, probably for lack of memory.")
            raise Refusal("too_large", f"{stopped} {say(advice)}") from None
        finally:
            with suppress(ProcessLookupError):
                worker.kill()
            await worker.wait()
    result = msgspec.msgpack.decode(frames[0], type=JobResult)
    if isinstance(result, Refused):
        raise Refusal(result.code, result.message)
    assert isinstance(result, expected)
    return result, frames[1:]


async def _exchange(worker: asyncio.subprocess.Process, job: Job, parts: Sequence[bytes]) -> list[bytes]:
    """The worker's input stays open: it ends itself when that closes, as it does if the server is killed."""
    assert worker.stdin and worker.stdout
    for piece in framed(msgspec.msgpack.encode(job), parts):
        worker.stdin.write(piece)
        await worker.stdin.drain()
    frames = []
    while length := int.from_bytes(await worker.stdout.readexactly(LENGTH_BYTES)):
        frames.append(await worker.stdout.readexactly(length))
    return frames
