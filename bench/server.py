"""Hearthside against boardgame.io and Colyseus, and how its costs scale.

Run from the checkout: python -m bench.server [--strokes FILE] [--rounds 3] [--only PART]
"""

import argparse
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median
from typing import Any

from bench.cold import cold_tables
from bench.load import Engine, Figures, drive, hearthside, install_peers, peer
from bench.report import heading, row
from bench.scripts import START, Script, drawing, strokes_and_lines, whole_game
from bench.strokes import strokes
from hearthside.server.installed_games import installed_games
from tests.support.postgres import Cluster, find_postgres

Start = Callable[[], AbstractContextManager[Engine]]
Run = tuple[Start, Sequence[Script], int | None]

TABLES = 100
RATE = 500
ENGINES: dict[str, Start] = {
    "Hearthside": hearthside,
    "boardgame.io": partial(peer, "boardgame", tuned=False),
    "boardgame.io, tuned": partial(peer, "boardgame", tuned=True),
    "Colyseus": partial(peer, "colyseus", tuned=False),
    "Colyseus, tuned": partial(peer, "colyseus", tuned=True),
}


class Bench:
    def __init__(self, ink: list[dict[str, Any]], rounds: int) -> None:
        self.ink = ink
        self.rounds = rounds
        self.games = installed_games()
        self.first_game = next(iter(self.games))

    def interleaved(self, runs: Mapping[str, Run]) -> dict[str, Figures]:
        """Each run in turn on a fresh server, `rounds` times over, and the median of each figure."""
        taken: dict[str, list[Figures]] = {name: [] for name in runs}
        for _ in range(self.rounds):
            for name, (start, scripts, rate) in runs.items():
                with start() as engine:
                    taken[name].append(drive(engine, scripts, rate))
        return {name: Figures(*map(median, zip(*each, strict=True))) for name, each in taken.items()}

    def mixed(self, each: int, *, started: bool = True) -> list[Script]:
        """Strokes and lines, after 20 that warm the server up. Ours are drawn in a game that has begun."""
        moves = strokes_and_lines(self.ink)
        return [
            Script(self.first_game, [*[START] * started, *islice(moves, 20)], list(islice(moves, each)))
            for _ in range(TABLES)
        ]

    def peers(self) -> Iterator[str]:
        runs: dict[str, Run] = {}
        for name, start in ENGINES.items():
            runs[name] = (start, self.mixed(80, started=start is hearthside), None)
            runs[f"{name} paced"] = (start, self.mixed(40, started=start is hearthside), RATE)
        found = self.interleaved(runs)
        yield heading(
            "Strokes and lines",
            "CPU a move",
            "Against ours",
            "Moves a second",
            f"p50 / p99 at {RATE} a second",
            "Bytes",
        )
        for name in ENGINES:
            flat, paced = found[name], found[f"{name} paced"]
            yield row(
                f"{name}",
                f"{flat.cpu:.0f} µs",
                f"{flat.cpu / found['Hearthside'].cpu:.2f}",
                f"{flat.rate:,.0f}",
                f"{paced.p50:.1f} / {paced.p99:.1f} ms",
                f"{flat.bytes:,.0f}",
            )

    def whole_games(self) -> Iterator[str]:
        # No two tables play the same game, or one would find the other's work in a cache.
        seeds = range(TABLES // len(self.games))
        played = {id: [Script(id, [], whole_game(game, n)) for n in seeds] for id, game in self.games.items()}
        tables = [script for scripts in played.values() for script in scripts]
        runs: dict[str, Run] = {id: (hearthside, scripts[:20], None) for id, scripts in played.items()}
        runs |= {"games": (hearthside, tables, RATE), "strokes": (hearthside, self.mixed(40), RATE)}
        found = self.interleaved(runs)
        yield heading("Whole games", "Measured")
        for id, game in self.games.items():
            yield row(
                f"A move of {game.title}",
                f"{found[id].cpu:.0f} µs, {found[id].bytes:,.0f} bytes to each seat",
            )
        games, strokes = found["games"], found["strokes"]
        yield row(f"p50 / p99 at {RATE} a second, all games mixed", f"{games.p50:.1f} / {games.p99:.1f} ms")
        yield row(
            "That p99 against strokes and lines", f"{games.p99 / strokes.p99:.1f} times {strokes.p99:.1f} ms"
        )

    def full_maps(self) -> Iterator[str]:
        game = whole_game(self.games[self.first_game], 0)
        warming = [move for move in islice(strokes_and_lines(self.ink), 400) if move["action"] != "draw"]
        ink = drawing(self.ink)
        more = [list(islice(ink, 100)) for _ in range(8)]
        runs: dict[str, Run] = {}
        for marks in (10, 10_000):
            prelude = [*islice(drawing(self.ink), marks), *warming]
            drawn = [Script(self.first_game, [START, *prelude], each) for each in more]
            runs[f"stroke {marks}"] = (hearthside, drawn, None)
            runs[f"move {marks}"] = (hearthside, [Script(self.first_game, prelude, game)] * 4, None)
        found = self.interleaved(runs)
        yield heading("On a table with", "10 marks", "10,000 marks", "CPU, bytes")
        for kind, what in (("stroke", "Each of the next 100 strokes"), ("move", "A game move")):
            few, many = found[f"{kind} 10"], found[f"{kind} 10000"]
            yield row(
                f"{what}",
                f"{few.cpu:.0f} µs, {few.bytes:,.0f} bytes",
                f"{many.cpu:.0f} µs, {many.bytes:,.0f} bytes",
                f"{many.cpu / few.cpu:.2f}, {many.bytes / few.bytes:.2f} times",
            )

    def memory(self) -> Iterator[str]:
        idle = self.interleaved({"idle": (hearthside, [Script(self.first_game, [START], [])] * 1000, None)})[
            "idle"
        ]
        yield heading("Memory and cold tables", "Measured")
        yield row("An idle connection, of 4,000, with its quarter of a table", f"{idle.memory:.0f} KiB")
        yield from cold_tables(self.games[self.first_game], self.ink, self.rounds)

    def postgres(self) -> Iterator[str]:
        if not find_postgres():
            yield "PostgreSQL is not installed, so it was not measured."
            return
        with closing(Cluster().start()) as cluster:

            def start(processes: int) -> AbstractContextManager[Engine]:
                return hearthside("--database", cluster.new_database(), processes=processes)

            runs: dict[str, Run] = {
                f"{processes} {rate}": (partial(start, processes), self.mixed(40), rate)
                for processes in (1, 2)
                for rate in (None, RATE)
            }
            found = self.interleaved(runs)
        yield heading("PostgreSQL", "Our CPU a move", "Moves a second", f"p50 / p99 at {RATE} a second")
        for processes, what in ((1, "One process"), (2, "Two, with each table’s seats split")):
            flat, paced = found[f"{processes} None"], found[f"{processes} {RATE}"]
            yield row(
                f"{what}", f"{flat.cpu:.0f} µs", f"{flat.rate:,.0f}", f"{paced.p50:.1f} / {paced.p99:.1f} ms"
            )


PARTS: dict[str, Callable[[Bench], Iterator[str]]] = {
    "peers": Bench.peers,
    "games": Bench.whole_games,
    "maps": Bench.full_maps,
    "memory": Bench.memory,
    "postgres": Bench.postgres,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--strokes", type=Path, help="Quick, Draw! drawings, in place of generated strokes")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", choices=PARTS, action="append")
    options = parser.parse_args()
    install_peers()
    bench = Bench(strokes(2358, options.strokes), options.rounds)
    for part in options.only or PARTS:
        print(*PARTS[part](bench), sep="\n", end="\n\n", flush=True)


if __name__ == "__main__":
    main()
