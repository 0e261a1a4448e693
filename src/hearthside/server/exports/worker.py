"""One export or import, in a process of its own: a job on standard input, its result on standard output."""

import os
import secrets
import sys
import time
from pathlib import Path

import msgspec

from hearthside.rules import Dice, Refusal
from hearthside.server.exports.messages import (
    Exported,
    ExportJob,
    ImportedRows,
    ImportJob,
    Job,
    JobResult,
    Refused,
)
from hearthside.server.installed_games import installed_games
from hearthside.storybook.manuscript import compose
from hearthside.storybook.replay import replay
from hearthside.table import Table, impossible_record, read_save_file, records


def export(job: ExportJob) -> Exported:
    log = [records.decode(body) for body in job.bodies]
    table = Table.load(installed_games(), log)
    if job.format == "replay":
        return Exported(msgspec.json.encode(replay(table)))
    # Imported late: the replay, which a player is watching for, has no use for typst or templates.
    from hearthside.storybook.formats import export, pdf

    made = export.export(table, log, job.format, Path(job.fonts))
    return Exported(made.content, made.name, pdf.notice(made.missing))


def import_(job: ImportJob) -> ImportedRows:
    dice = Dice(secrets.randbelow)
    imported = read_save_file(job.content, installed_games(), int(time.time()), dice, job.tokens.pop)
    try:
        compose(imported.table)
        replay(imported.table)
    except Exception as error:
        raise impossible_record("its storybook", error) from error
    return ImportedRows([(each.seq, records.encode(each)) for each in imported.records], imported.seats)


def main() -> None:
    if sys.platform != "win32":
        os.nice(3)
    # Whatever a game's plug-in prints must stay out of the reply.
    reply, sys.stdout = sys.stdout.buffer, sys.stderr
    job = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=Job)
    result: JobResult
    try:
        result = export(job) if isinstance(job, ExportJob) else import_(job)
    except Refusal as refusal:
        result = Refused(refusal.code, refusal.message)
    except Exception as error:
        # Its message could quote the story, which stays out of the server's log.
        result = Refused("export_failed", f"That could not be made ({type(error).__name__}). {_ADVICE}")
    reply.write(msgspec.msgpack.encode(result))
    reply.flush()


_ADVICE = "Try another format, and tell the server’s host."

if __name__ == "__main__":
    main()
