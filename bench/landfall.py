"""The same real game on Hearthside, boardgame.io and Colyseus, once they are shown to play it alike."""

import random
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from bench.load import ROOT, Engine, Run, Start, hearthside, interleaved, peer, watch
from bench.report import heading, row
from bench.scripts import SEATS, START, Move, Script, line
from tests.support.plugins import install_source

ISLANDS = 12
CHOICES = ("aboard", "ashore")
_CHECKED_TABLES = 4


def install_landfall(site: Path) -> None:
    install_source(site, "loaded", "from bench.loaded_landfall import LoadedLandfall as Plugin")


@contextmanager
def _hearthside() -> Iterator[Engine]:
    with tempfile.TemporaryDirectory() as site:
        install_landfall(Path(site))
        with hearthside(paths=[Path(site), ROOT]) as engine:
            yield engine


ENGINES: dict[str, Start] = {
    "Hearthside": _hearthside,
    "boardgame.io, tuned": partial(peer, "boardgame", tuned=True),
    "Colyseus, tuned": partial(peer, "colyseus", tuned=True),
}


def voyage(seed: int) -> list[Move]:
    """A whole game: at each island a sighting, every seat's sealed choice in any order, and the log."""
    chance = random.Random(seed)
    moves: list[Move] = []

    def play(seat: int, action: str, **values: str) -> None:
        moves.append({"seat": seat, "action": action, "nth": 0, "values": values})

    for island in range(ISLANDS):
        lookout, number = island % SEATS, seed * ISLANDS + island
        play(lookout, "sight", name=f"Skerry {number}", story=line(2 * number))
        for seat in chance.sample(range(SEATS), SEATS):
            play(seat, "choose", choice=chance.choice(CHOICES))
        play(lookout, "tell", story=line(2 * number + 1))
    return moves


def _script(start: Start, moves: Sequence[Move], *, measured: bool = True) -> Script:
    """The peers' games have no lobby to leave."""
    begin = [START] if start is _hearthside else []
    prelude, moves = (begin, moves) if measured else ([*begin, *moves], [])
    return Script("landfall", prelude, moves, {"islands": ISLANDS})


def _leaks(start: Start, engine: Engine) -> Iterator[str]:
    """Play up to the first reveal at twin tables that differ in one sealed choice.

    Only the seat that chose may be sent anything different, however the engine encodes it.
    """
    moves = voyage(0)[:SEATS]
    twins = [
        _script(start, [*moves[:at], moves[at] | {"values": {"choice": choice}}, *moves[at + 1 :]])
        for at in range(1, SEATS)
        for choice in CHOICES
    ]
    tables = watch(engine, twins)
    for move, one, other in zip(moves[1:], tables[::2], tables[1::2], strict=True):
        told = [seat for seat in range(SEATS) if one[seat].frames != other[seat].frames]
        if told != [move["seat"]]:
            yield f"the sealed choice of seat {move['seat']} changed what seats {told} were sent"


def verify() -> None:
    """End the benchmark unless every engine keeps the secrets, and all seats on all end with one result."""
    results = {}
    for name, start in ENGINES.items():
        with start() as engine:
            for leak in _leaks(start, engine):
                raise SystemExit(f"On {name}, {leak}.")
            tables = watch(engine, [_script(start, voyage(seed)) for seed in range(_CHECKED_TABLES)])
        results[name] = [[seat.result for seat in table] for table in tables]
    expected = [[table[0]] * SEATS for table in results["Hearthside"]]
    for name, found in results.items():
        if found != expected or not all(table[0]["ended"] for table in found):
            raise SystemExit(f"{name} did not end with Hearthside's result:\n{found}\n{expected}")


def landfall(tables: int, rounds: int) -> Iterator[str]:
    """As many games as are measured are played first, so that Node.js has compiled the peers."""
    verify()
    runs: dict[str, Run] = {
        name: (start, [_script(start, voyage(n), measured=n < tables) for n in range(2 * tables)], None)
        for name, start in ENGINES.items()
    }
    found = interleaved(runs, rounds)
    yield heading("Landfall", "CPU a move", "Against ours", "Moves a second", "Bytes to each seat")
    for name, each in found.items():
        against = each.cpu / found["Hearthside"].cpu
        yield row(name, f"{each.cpu:,.0f} µs", f"{against:.2f}", f"{each.rate:,.0f}", f"{each.bytes:,.0f}")
