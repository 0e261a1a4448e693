"""A move of each bundled game, on this checkout and on the first release."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from bench.load import ROOT, Run, hearthside, interleaved
from bench.report import heading, row
from bench.scripts import Move, Script, still_legal, whole_game
from hearthside.rules import Game

COMMIT = "20f2684"
_PYTHON = ".venv/bin/python"
_PRINT_GAMES = """
import json, sys
from importlib.metadata import distribution
from bench.scripts import whole_game
points = distribution("hearthside").entry_points.select(group="hearthside.games")
games = [point.load()() for point in points]
print(json.dumps({game.id: [whole_game(game, n) for n in range(int(sys.argv[1]))] for game in games}))
"""


def _run(folder: Path, *command: str | Path, given: bytes | None = None) -> bytes:
    done = subprocess.run(command, cwd=folder, input=given, stdout=subprocess.PIPE)
    if done.returncode:
        raise SystemExit(f"To compare with commit {COMMIT}, {command[0]} was run in {folder}, and failed.")
    return done.stdout


def checkout() -> Path:
    """The commit with the packages that it pinned, made once and kept inside our virtual environment."""
    folder = Path(sys.prefix) / f"baseline-{COMMIT}"
    ready, python = folder / ".ready", folder / _PYTHON
    if not ready.exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        _run(folder, "tar", "-x", given=_run(ROOT, "git", "archive", COMMIT))
        _run(folder, sys.executable, "-m", "venv", ".venv")
        _run(folder, python, "-m", "pip", "install", "--requirement", "requirements/play.txt")
        _run(folder, python, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--editable", ".")
        ready.touch()
    return folder


def baseline(games: Mapping[str, Game[Any]], folder: Path, tables: int, rounds: int) -> Iterator[str]:
    """The release makes up the moves, so that they hold no action which it lacks."""
    python = folder / _PYTHON
    if not python.exists():
        raise SystemExit(f"{folder} has no {_PYTHON}. Name a checkout of {COMMIT} that ./play has set up.")
    released: dict[str, list[list[Move]]] = json.loads(_run(folder, python, "-c", _PRINT_GAMES, str(tables)))
    runs: dict[str, Run] = {}
    for id, game in games.items():
        played = released.get(id) or [whole_game(game, n) for n in range(tables)]
        scripts = [Script(id, [], still_legal(game, moves)) for moves in played]
        runs[id] = (hearthside, scripts, None)
        if id in released:
            runs[f"{id} then"] = (partial(hearthside, python=python), scripts, None)
    found = interleaved(runs, rounds)
    yield heading("A move of", "CPU", f"At {COMMIT}", "Against that", "Bytes to each seat", f"At {COMMIT}")
    for id, game in games.items():
        now, then = found[id], found.get(f"{id} then")
        yield row(
            game.title,
            f"{now.cpu:,.0f} µs",
            f"{then.cpu:,.0f} µs" if then else "",
            f"{now.cpu / then.cpu:.2f}" if then else "",
            f"{now.bytes:,.0f}",
            f"{then.bytes:,.0f}" if then else "",
        )
