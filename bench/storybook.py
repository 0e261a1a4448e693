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

import msgspec

from bench.strokes import strokes
from hearthside.kit.inspectable_table import InspectableTable
from hearthside.kit.random_player import RandomPlayer
from hearthside.server.exports.jobs import MEDIA_TYPES
from hearthside.server.exports.messages import Exported, ExportJob
from hearthside.server.installed_games import installed_games

MONTHS = 12
MEGABYTE = 1e6
TARGETS = {"pdf": "10 s, 500 MB of memory", "html": "5 MB"}


def year(count: int, drawings: Path | None) -> InspectableTable:
    """Stand-ins play. A thirteenth of the strokes is drawn before the first month, and in each month."""
    names = ["Mara", "Bram", "Juno", "Tam"]
    table = InspectableTable(installed_games()["haven-swirl"], names, options={"months": MONTHS}, seed=1)
    player, ink, drawn = RandomPlayer(1), strokes(count, drawings), 0
    while not table.snapshot()["ended"]:
        due = count * (len(table.state.foci) + 1) // (MONTHS + 1)
        for stroke in ink[drawn:due]:
            table.act(table.seats[0], "draw", **stroke)
        drawn = due
        if not any(table.stand_in(seat) for seat in table.seats):
            seat, prompt = next((s, p) for s in table.seats for p in table.prompts(s) if p["needed"])
            table.act(seat, prompt["action"], **next(player.answers(prompt)))
    return table


def measure(job: ExportJob) -> str:
    began = time.perf_counter()
    command = [sys.executable, "-m", "hearthside.server.exports.worker"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as worker:
        assert worker.stdin and worker.stdout
        with worker.stdin:
            worker.stdin.write(msgspec.msgpack.encode(job))
        made = msgspec.msgpack.decode(worker.stdout.read(), type=Exported)
        _, _, usage = os.wait4(worker.pid, 0)
    memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return (
        f"| {job.format} | {time.perf_counter() - began:.1f} s | {usage.ru_utime + usage.ru_stime:.1f} s "
        f"| {memory / MEGABYTE:.0f} MB | {len(made.content) / MEGABYTE:.2f} MB "
        f"| {TARGETS.get(job.format, '')} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=5000, help="strokes on the map")
    parser.add_argument("--strokes", type=Path, help="Quick, Draw! sketches, in place of generated ones")
    arguments = parser.parse_args()
    table = year(arguments.count, arguments.strokes)
    print(f"{len(table.marks()):,} marks, {len(table.journal()):,} entries\n")
    print("| Export | Time | CPU | Peak memory | Size | Target |\n|---|---|---|---|---|---|")
    for format in [*MEDIA_TYPES, "replay"]:
        print(measure(ExportJob(format, list(table.log), "fonts")), flush=True)


if __name__ == "__main__":
    main()
