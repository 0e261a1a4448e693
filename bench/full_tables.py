"""Tables as large as the server allows: their memory, their exports, and importing and listing them.

Run from the checkout: python -m bench.full_tables [--only PART]
"""

import argparse
import asyncio
import gc
import json
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPConnection
from itertools import chain, count, islice, repeat
from pathlib import Path
from random import Random
from statistics import median
from typing import Any
from urllib.parse import urlsplit

import httpx
from websockets.sync.client import connect

from bench.load import Engine, hearthside
from bench.played import TOKENS, played_out
from bench.report import heading, row
from bench.scripts import START, Move, drawing, line, whole_game
from bench.strokes import strokes
from hearthside.server.exports.jobs import MEDIA_TYPES
from hearthside.server.installed_games import installed_games
from hearthside.server.live.live_table import rows_of
from hearthside.server.live.summaries import stored_summary
from hearthside.server.live.updates import encode
from hearthside.server.settings import MIB
from hearthside.store import open_store
from hearthside.table import (
    Caller,
    Change,
    Snapshots,
    write_save_file,
)

GAME = installed_games()["haven-swirl"]
SEATED = {"authorization": f"Bearer {TOKENS[0]}"}
FULL, OTHER = (name.ljust(22, "-") for name in ("full", "other"))
_WAITS = ("Median when idle", "Slowest", "Against the median")


def _move(action: str, **values: Any) -> Move:
    return {"seat": 0, "action": action, "values": values}


def _scribbles() -> Iterator[Move]:
    dice = Random(1)
    while True:
        start = [dice.randint(-4000, 4000) for _ in range(2)]
        yield _move("draw", kind="stroke", points=[*start, *dice.choices(range(-9, 10), k=7998)])


FILLINGS: dict[str, Callable[[], Iterable[Move]]] = {
    "50,000 strokes of doodles": lambda: islice(drawing(strokes(2358)), 50_000),
    "Strokes of 4,000 points": _scribbles,
    "Dots, then one-letter lines": lambda: chain(
        (_move("draw", kind="stroke", points=[n % 300 * 150, n // 300 * 150]) for n in range(99_000)),
        repeat(_move("narrate", text="a")),
    ),
    "Full lines of emoji": lambda: repeat(_move("narrate", text="🌾" * 4000)),
    "Full lines of prose": lambda: repeat(_move("narrate", text=f"🌾{line(0) * 100}"[:4000])),
}


_played = partial(played_out, GAME)


def _store(folder: Path, tables: Mapping[str, Change]) -> None:
    async def write() -> None:
        store = await open_store(folder)
        for id, played in tables.items():
            await store.append(id, rows_of(played.records), summary=stored_summary(played.table))
        await store.close()

    asyncio.run(write())


def _peak_mb(engine: Engine) -> float:
    found = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{engine.pids[0]}/status").read_text())
    assert found
    return int(found[1]) * 1024 / 1e6


def _outcome(reply: httpx.Response) -> str:
    return f"{reply.elapsed.total_seconds():.0f} s" if reply.is_success else "refused"


def full_tables(formats: Iterable[str], fillings: Iterable[str]) -> Iterator[str]:
    yield heading("A table of", "Stored", "The server’s peak", *formats, "Import")
    for name in fillings:
        played = _played(chain([START], FILLINGS[name]()))
        with tempfile.TemporaryDirectory() as folder:
            _store(Path(folder), {FULL: played})
            with (
                hearthside(data=Path(folder)) as engine,
                httpx.Client(base_url=f"{engine.urls[0]}/api", headers=SEATED, timeout=600) as http,
            ):
                for part in ("", "/marks", "/journal"):
                    http.get(
                        f"/tables/{FULL}{part}", headers={"accept-encoding": "identity"}
                    ).raise_for_status()
                peak = _peak_mb(engine)
                replies = {each: http.get(f"/tables/{FULL}/export.{each}") for each in formats}
                again = _outcome(http.post("/imports", content=replies["json"].content))
        size = f"{played.table.bytes / MIB:.0f} MiB"
        yield row(name, size, f"{peak:.0f} MB", *map(_outcome, replies.values()), again)


def _import(engine: Engine, content: bytes) -> None:
    """Sent in one call that lets go of the GIL, so that this process does not delay its own moves."""
    connection = HTTPConnection(urlsplit(engine.urls[0]).netloc)
    connection.request("POST", "/api/imports", content)
    reply = connection.getresponse()
    assert reply.status == 201, json.load(reply)


def _catch_up_by_http(engine: Engine) -> None:
    for path in ("marks", "journal", "updates?after=0"):
        connection = HTTPConnection(urlsplit(engine.urls[0]).netloc)
        connection.request("GET", f"/api/tables/{FULL}/{path}", headers={"accept-encoding": "gzip"})
        reply = connection.getresponse()
        assert reply.status == 200
        assert reply.read()


def _catch_up_by_socket(engine: Engine) -> None:
    with connect(f"ws{engine.urls[0][4:]}/api/tables/{FULL}/socket", max_size=None, proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "after": 0}))
        assert socket.recv(decode=False).startswith(b'{"type":"update"')


def _moves_during(work: Callable[[Engine], None], stored: Mapping[str, Change]) -> list[str]:
    """Another table's median move on the idle server, its slowest during the work, and their ratio."""
    with tempfile.TemporaryDirectory() as folder:
        _store(Path(folder), {OTHER: _played([START]), **stored})
        with (
            hearthside(data=Path(folder)) as engine,
            httpx.Client(base_url=f"{engine.urls[0]}/api/tables/", headers=SEATED, timeout=600) as http,
            ThreadPoolExecutor() as pool,
        ):
            for table in (OTHER, *stored):
                http.get(table).raise_for_status()
            ids = count()

            def move() -> float:
                time.sleep(0.005)
                command = {"id": f"say-{next(ids)}", "action": "say", "values": {"text": "Still here"}}
                reply = http.post(f"{OTHER}/commands", json=command).raise_for_status()
                return 1000 * reply.elapsed.total_seconds()

            usual = median(move() for _ in range(200))
            working, slowest = pool.submit(work, engine), move()
            while not working.done():
                slowest = max(slowest, move())
            working.result()
    return [f"{usual:.1f} ms", f"{slowest:.0f} ms", f"{slowest / usual:.0f} times"]


def imports() -> Iterator[str]:
    yield heading("Another table’s move during an import of", *_WAITS)
    passages = (_move("narrate", text=line(number) * 39) for number in range(10**6))
    for megabytes in (6, 60):
        mixed = chain.from_iterable(zip(drawing(strokes(2358)), passages, strict=False))
        played = _played(chain([START], mixed), megabytes * 1.06e6)
        content = write_save_file(played.table, played.records)
        del played
        yield row(f"{len(content) / 1e6:.0f} MB", *_moves_during(partial(_import, content=content), {}))


def catch_up() -> Iterator[str]:
    yield heading("Another table’s move during a catch-up on", *_WAITS)
    for marks in (5000, 50_000):
        stored = {FULL: _played(chain([START], islice(drawing(strokes(2358)), marks)))}
        gc.freeze()  # Or this process's own collections would count as waits.
        for way, work in (("HTTP", _catch_up_by_http), ("socket", _catch_up_by_socket)):
            yield row(f"{marks:,} strokes, by {way}", *_moves_during(work, stored))


def strikes() -> Iterator[str]:
    yield heading("A snapshot after", "Size", "CPU")
    for struck in (300, 3000):
        first = _played([START]).table.seq + 1
        pairs = (
            (_move("narrate", text=line(n)), _move("strike", entry=f"e{first + 2 * n}"))
            for n in range(struck)
        )
        table = _played(chain([START], *pairs)).table
        before = time.process_time()
        sizes = [len(encode(Snapshots(table).of(Caller("s1")))) for _ in range(1000)]
        each = 1e6 * (time.process_time() - before) / len(sizes)
        yield row(f"{struck:,} strikes", f"{sizes[0]:,} bytes", f"{each:.0f} µs")


def listing() -> Iterator[str]:
    yield heading("`hearthside tables`, with 20 tables of", "CPU", "With `--check`")
    for changes in (500, 5000):
        played = _played(islice(chain(whole_game(GAME, 0), drawing(strokes(500))), changes))
        with tempfile.TemporaryDirectory() as folder:
            _store(Path(folder), {f"{number:022}": played for number in range(20)})
            yield row(f"{changes:,} changes", _cpu_of_tables(folder), _cpu_of_tables(folder, "--check"))


def _cpu_of_tables(folder: str, *flags: str) -> str:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "hearthside", "tables", "--data", folder, *flags]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return f"{after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime:.2f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only", choices=("listing", "imports", "catch-up", "strikes", "full"), action="append"
    )
    parser.add_argument("--format", choices=MEDIA_TYPES, action="append", help="in full, besides json")
    parser.add_argument("--filling", choices=FILLINGS, action="append", help="in full")
    options = parser.parse_args()
    formats = dict.fromkeys([*(options.format or MEDIA_TYPES), "json"])
    parts = {
        "listing": listing(),
        "imports": imports(),
        "catch-up": catch_up(),
        "strikes": strikes(),
        "full": full_tables(formats, options.filling or FILLINGS),
    }
    for part in options.only or parts:
        for each in chain(parts[part], [""]):
            print(each, flush=True)


if __name__ == "__main__":
    main()
