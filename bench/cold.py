"""Opening a table that is only on disk, and what stored tables cost while nobody plays them."""

import asyncio
import re
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path
from statistics import median
from typing import Any

import httpx

from bench.load import Engine, hearthside
from bench.played import TOKENS, played_out
from bench.report import row
from bench.scripts import START, Move, strokes_and_lines, whole_game
from hearthside.rules import Game
from hearthside.server.live.live_table import rows_of
from hearthside.store import Row, open_store

SMALL, LARGE, OTHER = (name.ljust(22, "-") for name in ("small", "large", "other"))
STORED_TABLES = 2000


def _log(game: Game[Any], moves: Sequence[Move]) -> list[Row]:
    return rows_of(played_out(game, moves).records)


async def _store(folder: Path, logs: Mapping[str, list[Row]]) -> None:
    store = await open_store(folder)
    await asyncio.gather(*(store.append(id, rows) for id, rows in logs.items()))
    await store.close()


def _seconds(http: httpx.Client, method: str, path: str, **more: Any) -> float:
    began = time.perf_counter()
    http.request(method, path, **more).raise_for_status()
    return time.perf_counter() - began


def _open(engine: Engine, table: str) -> tuple[float, float]:
    """How long the first snapshot takes, and the longest that a move at another table waits meanwhile."""
    seated = {"authorization": f"Bearer {TOKENS[0]}"}
    with (
        httpx.Client(base_url=engine.urls[0], timeout=60) as opener,
        httpx.Client(base_url=engine.urls[0], headers=seated, timeout=60) as player,
        ThreadPoolExecutor() as pool,
    ):

        def say() -> float:
            command = {"id": str(time.time_ns()), "action": "say", "values": {"text": "Still here"}}
            return _seconds(player, "POST", f"/api/tables/{OTHER}/commands", json=command)

        say()
        opening, waits = pool.submit(_seconds, opener, "GET", f"/api/tables/{table}"), [0.0]
        while not opening.done():
            waits.append(say())
            time.sleep(0.005)
        return opening.result(), max(waits)


def _resident(folder: Path) -> float:
    """In MiB, with one table in use."""
    with hearthside(data=folder) as engine:
        httpx.get(f"{engine.urls[0]}/api/tables/{OTHER}").raise_for_status()
        found = re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{engine.pids[0]}/status").read_text())
        assert found
        return int(found[1]) / 1024


def cold_tables(game: Game[Any], ink: Sequence[dict[str, Any]], rounds: int) -> Iterator[str]:
    played = whole_game(game, 0)
    large = _log(game, [*played, *islice(strokes_and_lines(ink), 50_000 - len(played))])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        asyncio.run(_store(folder, {OTHER: _log(game, [START])}))
        alone = _resident(folder)
        shelved = {f"stored-{number:022}": large[: len(played)] for number in range(STORED_TABLES)}
        asyncio.run(_store(folder, {SMALL: large[:5000], LARGE: large[:50_000], **shelved}))
        yield row(
            f"The server with 1 table stored, and with {STORED_TABLES:,} more",
            f"{alone:.0f} and {_resident(folder):.0f} MiB",
        )
        taken: dict[str, list[tuple[float, float]]] = {SMALL: [], LARGE: []}
        for _ in range(rounds):
            for table, found in taken.items():
                with hearthside(data=folder) as engine:
                    found.append(_open(engine, table))
    small, big = (1000 * median(seconds for seconds, _ in taken[table]) for table in (SMALL, LARGE))
    yield row("Opening 5,000 events, and 50,000", f"{small:.0f} and {big:.0f} ms: {big / small:.1f} times")
    yield row(
        "Another table’s longest wait meanwhile", f"{1000 * median(wait for _, wait in taken[LARGE]):.0f} ms"
    )
