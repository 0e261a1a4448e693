"""One export or import, in a process of its own: a job on standard input, its result on standard output."""

import os
import secrets
import shutil
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from hearthside.languages import language, speaking
from hearthside.rules import Dice, Refusal, say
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
from hearthside.server.installed_games import installed_games
from hearthside.server.live.summaries import stored_summary
from hearthside.storybook.manuscript import compose
from hearthside.storybook.replay import replay
from hearthside.table import impossible_record, read_save_file, records, table_from

_BATCH_BYTES = 128 * 1024


def export(job: ExportJob) -> Exported:
    log = [records.decode(body) for body in job.bodies]
    table = table_from(installed_games(), log)
    if job.format in ("replay", "steps"):
        return Exported(msgspec.json.encode(replay(table, every_step=job.format == "steps")))
    # Imported late: the replay, which a player is watching for, has no use for typst or templates.
    from hearthside.storybook.formats import export, pdf

    made = export.export(table, log, job.format, Path(job.fonts))
    with speaking(table.language):
        return Exported(made.content, made.name, pdf.notice(made.missing))


def import_(job: ImportJob, content: bytes) -> tuple[ImportedRows, list[bytes]]:
    dice = Dice(secrets.randbelow)
    imported = read_save_file(content, installed_games(), int(time.time()), dice, job.tokens.pop)
    try:
        compose(imported.table)
    except Exception as error:
        raise impossible_record("its storybook", error) from error
    return ImportedRows(imported.seats, stored_summary(imported.table)), list(_batches(imported.records))


def read(job: SheetJob, content: bytes) -> SheetDone:
    # Imported late, as no other job has a use for its libraries.
    from hearthside.spreadsheets.reading import read_sheet

    return SheetDone(read_sheet(content, job.name))


def _batches(log: Iterable[records.Record]) -> Iterator[bytes]:
    rows, size = [], 0
    for record in log:
        rows.append((record.seq, body := records.encode(record)))
        if (size := size + len(body)) > _BATCH_BYTES:
            yield msgspec.msgpack.encode(rows)
            rows, size = [], 0
    if rows:
        yield msgspec.msgpack.encode(rows)


def _end_with_the_server(scratch: str) -> None:
    os.read(0, 1)
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(1)


def _frames() -> Iterator[bytes]:
    while length := int.from_bytes(sys.stdin.buffer.read(LENGTH_BYTES)):
        yield sys.stdin.buffer.read(length)


def main() -> None:
    memory, tempfile.tempdir = int(sys.argv[1]), sys.argv[2]
    if sys.platform != "win32":
        import resource

        os.nice(3)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # The system's own cap is lower, or it takes none.
            if memory:
                resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    # Whatever a game's plug-in prints must stay out of the reply.
    reply, sys.stdout = sys.stdout.buffer, sys.stderr
    frames = _frames()
    message, content = next(frames, b""), b"".join(frames)
    threading.Thread(target=_end_with_the_server, args=[sys.argv[2]], daemon=True).start()
    job = msgspec.msgpack.decode(message, type=Job)
    with speaking(language(job.language)):
        result, parts = _done(job, content)
    reply.writelines(framed(msgspec.msgpack.encode(result), parts))
    reply.flush()


def _done(job: Job, content: bytes) -> tuple[JobResult, list[bytes]]:
    try:
        if isinstance(job, ImportJob):
            return import_(job, content)
        return export(job) if isinstance(job, ExportJob) else read(job, content), []
    except MemoryError:
        sys.exit(1)
    except Refusal as refusal:
        if isinstance(refusal.__cause__, MemoryError):
            sys.exit(1)
        return Refused(refusal.code, refusal.message), []
    except Exception as error:
        # Its message could quote the story, which stays out of the server's log.
        failed = say(
            "That could not be made ({fault}). Try another format, and tell the server’s host.",
            fault=type(error).__name__,
        )
        return Refused("export_failed", failed), []


if __name__ == "__main__":
    main()
