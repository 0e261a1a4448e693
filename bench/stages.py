"""Where the CPU time of a move goes, in the real server under load."""

import json
import os
import signal
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from bench.landfall import install_landfall
from bench.load import ROOT, drive, hearthside
from bench.report import heading, row
from bench.sampled import COMMIT, REPORT, SOCKETS, STAGES
from bench.scripts import Script


def _shares(scripts: Sequence[Script]) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as site, tempfile.TemporaryDirectory() as data:
        install_landfall(Path(site))
        with hearthside(data=Path(data), paths=[Path(site), ROOT], module="bench.sampled") as engine:
            drive(engine, scripts)
            os.kill(engine.pids[0], signal.SIGTERM)
            os.waitid(os.P_PID, engine.pids[0], os.WEXITED | os.WNOWAIT)
        seconds: dict[str, float] = json.loads(Path(data, REPORT).read_text())
    if unseen := set(STAGES.values()) - seconds.keys():
        raise SystemExit(f"No sample fell in {sorted(unseen)}. Raise --tables, or mend bench/sampled.py.")
    return {stage: spent / sum(seconds.values()) for stage, spent in seconds.items()}


def stages(games: Mapping[str, Sequence[Script]]) -> Iterator[str]:
    found = [_shares(scripts) for scripts in games.values()]
    yield heading("Share of a move’s CPU", *games)
    for stage in (SOCKETS, *STAGES.values(), COMMIT):
        yield row(stage, *(f"{shares[stage]:.0%}" for shares in found))
