"""The time, memory and size of each export of a 12-month game with 5,000 strokes.

    python -m bench.storybook [--strokes FILE] [--count 5000]

Each export is made as the server makes it: by a new process, from the stored records.
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from bench.strokes import strokes
from hearthside.kit.inspectable_table import InspectableTable
from hearthside.kit.random_player import RandomPlayer
from hearthside.server.exports.jobs import MEDIA_TYPES
from hearthside.server.exports.messages import (
    LENGTH_BYTES,
    Exported,
    ExportJob,
    Job,
    JobResult,
    Refused,
    framed,
)
from hearthside.server.installed_games import installed_games

MONTHS = 12
MEGABYTE = 1e6
MOST_MEMORY = 4 * 10**9
HEAD = "| Job | Time | CPU | Peak memory | Size |\n|---|---|---|---|---|"
LINE = "The wind got up in the night, and by morning half of the roof was in the bean rows, number {}."


def year(count: int, drawings: Path | None, lines: int = 0) -> InspectableTable:
    """Stand-ins play. A thirteenth of the strokes and lines goes to the founding, and to each month."""
    names = ["Mara", "Bram", "Juno", "Tam"]
    table = InspectableTable(installed_games()["haven-swirl"], names, options={"months": MONTHS}, seed=1)
    player, ink, drawn = RandomPlayer(1), strokes(count, drawings), 0
    while not table.snapshot()["ended"]:
        due = count * (len(table.state.foci) + 1) // (MONTHS + 1)
        for stroke in ink[drawn:due]:
            table.act(table.seats[0], "draw", **stroke)
        for number in range(lines * drawn // max(count, 1), lines * due // max(count, 1)):
            table.act(table.seats[number % len(names)], "narrate", text=LINE.format(number))
        drawn = due
        if not any(table.stand_in(seat) for seat in table.seats):
            seat, prompt = next((s, p) for s in table.seats for p in table.prompts(s) if p["needed"])
            table.act(seat, prompt["action"], **next(player.answers(prompt)))
    return table


def measure(name: str, job: Job, content: bytes = b"") -> str:
    """`content` is the save file of an import."""
    began, pipe = time.perf_counter(), subprocess.PIPE
    command = [sys.executable, "-m", "hearthside.server.exports.worker", str(MOST_MEMORY)]
    with (
        TemporaryDirectory() as scratch,
        subprocess.Popen([*command, scratch], stdin=pipe, stdout=pipe) as worker,
    ):
        assert worker.stdin and worker.stdout
        worker.stdin.writelines(framed(msgspec.msgpack.encode(job), [content]))
        worker.stdin.flush()
        length = int.from_bytes(worker.stdout.read(LENGTH_BYTES))
        made = msgspec.msgpack.decode(worker.stdout.read(length), type=JobResult)
        worker.stdout.read()
        _, _, usage = os.wait4(worker.pid, 0)
    memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    if isinstance(made, Refused):
        raise SystemExit(f"{name}: {made.message}")
    size = len(made.content if isinstance(made, Exported) else content)
    return (
        f"| {name} | {time.perf_counter() - began:.1f} s | {usage.ru_utime + usage.ru_stime:.1f} s "
        f"| {memory / MEGABYTE:.0f} MB | {size / MEGABYTE:.2f} MB |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=5000, help="strokes on the map")
    parser.add_argument("--strokes", type=Path, help="Quick, Draw! sketches, in place of generated ones")
    arguments = parser.parse_args()
    table = year(arguments.count, arguments.strokes)
    print(f"{len(table.marks()):,} marks, {len(table.journal()):,} entries\n")
    print(HEAD)
    for format in [*MEDIA_TYPES, "replay"]:
        print(measure(format, ExportJob(format, list(table.log), "fonts")), flush=True)


if __name__ == "__main__":
    main()
