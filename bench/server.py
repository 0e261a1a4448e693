"""Hearthside against boardgame.io and Colyseus, and how its costs scale.

Run from the checkout: python -m bench.server [--only PART] [OPTIONS]
"""

import argparse
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from bench.baseline import COMMIT, baseline, checkout
from bench.cold import cold_tables
from bench.landfall import ISLANDS, landfall, voyage
from bench.load import Engine, Run, Start, hearthside, install_peers, interleaved, peer
from bench.report import heading, row
from bench.scripts import LONG_GAMES, START, TABLES_AT_ONCE, Script, drawing, strokes_and_lines, whole_game
from bench.stages import stages
from bench.strokes import strokes
from hearthside.server.installed_games import installed_games
from tests.support.postgres import Cluster, find_postgres

RATE = 500
ENGINES: dict[str, Start] = {
    "Hearthside": hearthside,
    "boardgame.io": partial(peer, "boardgame", tuned=False),
    "boardgame.io, tuned": partial(peer, "boardgame", tuned=True),
    "Colyseus": partial(peer, "colyseus", tuned=False),
    "Colyseus, tuned": partial(peer, "colyseus", tuned=True),
}


class Bench:
    def __init__(self, options: argparse.Namespace) -> None:
        self.ink = strokes(2358, options.strokes)
        self.rounds: int = options.rounds
        self.tables: int = options.tables
        self.seconds: int = options.seconds
        self.released: Path | None = options.baseline
        self.games = installed_games()
        self.first_game = next(iter(self.games))

    def landfall(self) -> Iterator[str]:
        return landfall(self.tables, self.rounds)

    def baseline(self) -> Iterator[str]:
        folder = self.released.absolute() if self.released else checkout()
        return baseline(self.games, folder, max(1, self.tables // 5), self.rounds)

    def stages(self) -> Iterator[str]:
        voyages = [Script("landfall", [START], voyage(n), {"islands": ISLANDS}) for n in range(self.tables)]
        seeds = range(max(1, self.tables // 5))
        games = {
            self.games[id].title: [Script(id, [], whole_game(self.games[id], seed)) for seed in seeds]
            for id in LONG_GAMES
        }
        return stages({"Landfall": voyages, **games})

    def mixed(self, each: int, *, started: bool = True) -> list[Script]:
        """Strokes and lines, after 20 that warm the server up. Ours are drawn in a game that has begun."""
        moves = strokes_and_lines(self.ink)
        return [
            Script(self.first_game, [*[START] * started, *islice(moves, 20)], list(islice(moves, each)))
            for _ in range(self.tables)
        ]

    def peers(self) -> Iterator[str]:
        runs: dict[str, Run] = {}
        for name, start in ENGINES.items():
            runs[name] = (start, self.mixed(80, started=start is hearthside), None)
            runs[f"{name} paced"] = (start, self.mixed(40, started=start is hearthside), RATE)
        found = interleaved(runs, self.rounds)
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

    def latency(self) -> Iterator[str]:
        """Whole games, then strokes and lines at as many tables and on the same timetable."""
        games: list[Script] = []
        drawn: list[Script] = []
        ink, left = strokes_and_lines(self.ink), self.seconds * RATE
        # No two tables play the same game, or one would find the other's work in a cache.
        for seed, game in enumerate(cycle([self.games[id] for id in LONG_GAMES])):
            start, *moves = whole_game(game, seed)
            games.append(Script(game.id, [start], moves))
            drawn.append(Script(game.id, [start], list(islice(ink, len(moves)))))
            if (left := left - len(moves)) <= 0:
                break
        runs: dict[str, Run] = {
            "Whole games": (hearthside, games, RATE),
            "Strokes and lines": (hearthside, drawn, RATE),
        }
        found = interleaved(runs, self.rounds)
        title = f"{RATE} moves a second for {self.seconds} s"
        yield heading(title, "p50", "p99", "Against strokes", "Slowest", "Full collections")
        for name, each in found.items():
            against = f"{each.p99 / found['Strokes and lines'].p99:.1f}"
            yield row(
                name,
                f"{each.p50:.1f} ms",
                f"{each.p99:.1f} ms",
                against,
                f"{each.slowest:,.0f} ms",
                f"{each.collections:g}",
            )
        if found["Whole games"].collections < 1:
            yield "\nThe whole games held no full collection, so their p99 may flatter. Raise --seconds."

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
        found = interleaved(runs, self.rounds)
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
        scripts = [Script(self.first_game, [START], [])] * 1000
        idle = interleaved({"idle": (hearthside, scripts, None)}, self.rounds)["idle"]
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
            found = interleaved(runs, self.rounds)
        yield heading("PostgreSQL", "Our CPU a move", "Moves a second", f"p50 / p99 at {RATE} a second")
        for processes, what in ((1, "One process"), (2, "Two, with each table’s seats split")):
            flat, paced = found[f"{processes} None"], found[f"{processes} {RATE}"]
            yield row(
                f"{what}", f"{flat.cpu:.0f} µs", f"{flat.rate:,.0f}", f"{paced.p50:.1f} / {paced.p99:.1f} ms"
            )


PARTS: dict[str, Callable[[Bench], Iterator[str]]] = {
    "landfall": Bench.landfall,
    "baseline": Bench.baseline,
    "stages": Bench.stages,
    "latency": Bench.latency,
    "peers": Bench.peers,
    "maps": Bench.full_maps,
    "memory": Bench.memory,
    "postgres": Bench.postgres,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--strokes", type=Path, help="Quick, Draw! drawings, in place of generated strokes")
    parser.add_argument("--rounds", type=int, default=3, help="runs of which each figure is the median")
    parser.add_argument(
        "--tables",
        type=int,
        default=TABLES_AT_ONCE,
        help="for Landfall, strokes and lines; a fifth for bundled games",
    )
    parser.add_argument("--seconds", type=int, default=180, help="the length of a run in latency")
    parser.add_argument("--baseline", type=Path, help=f"a checkout of {COMMIT} that is set up already")
    parser.add_argument("--only", choices=PARTS, action="append")
    options = parser.parse_args()
    if min(options.rounds, options.tables, options.seconds) < 1:
        parser.error("--rounds, --tables and --seconds must be at least 1.")
    install_peers()
    bench = Bench(options)
    for part in options.only or PARTS:
        print(*PARTS[part](bench), sep="\n", end="\n\n", flush=True)


if __name__ == "__main__":
    main()
