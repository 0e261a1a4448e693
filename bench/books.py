"""How the cost of a book grows with the game: each case at the usual size, and at several times that.

    python -m bench.books [haze] [haven-swirl]

Each export and import is made as the server makes it, by a new process, which is held to 4 GB.
"""

import sys

from bench.storybook import HEAD, measure, year
from hearthside.kit.inspectable_table import InspectableTable
from hearthside.server.exports.messages import ExportJob, ImportJob
from hearthside.server.installed_games import installed_games
from hearthside.table import records, write_save_file

LIVE_FACTS = 12


def world(facts: int) -> InspectableTable:
    """Each Fact gets a reaction. Once a dozen are live, the oldest fades to pay for the next."""
    table = InspectableTable(installed_games()["haze"], ["Mara", "Bram", "Juno", "Tam"], seed=1)
    table.act(table.seats[0], "set_theme", slot=1, name="Debt", cost=2)
    for seat in table.seats:
        table.act(seat, "buy_in", tokens=5)
    while (made := len((state := table.state).facts)) < facts:
        if len(state.live) >= LIVE_FACTS:
            table.act(state.turn, "decrease_fact", fact=state.live[0].id)
        else:
            table.act(
                state.turn, "establish_fact", text=f"Ferry number {made} has never been seen by daylight."
            )
            table.act(state.turn, "narrate", text=f"On night {made}, the harbour master took the lamps down.")
    return table


def main() -> None:
    cases = sys.argv[1:] or ["haze", "haven-swirl"]
    print(HEAD, flush=True)
    for facts in (50, 200, 500) if "haze" in cases else ():
        table = world(facts)
        for format in ("html", "pdf"):
            print(
                measure(f"Haze, {facts} Facts: {format}", ExportJob(format, list(table.log), "fonts")),
                flush=True,
            )
        saved = write_save_file(table.table, map(records.decode, table.log))
        job = ImportJob([f"token-{number:022}" for number in range(8)])
        print(measure(f"Haze, {facts} Facts: import", job, saved), flush=True)
    for marks, lines in ((2_000, 1_000), (20_000, 10_000)) if "haven-swirl" in cases else ():
        log = list(year(marks, None, lines).log)
        print(
            measure(f"Haven Swirl, {marks:,} marks, {lines:,} lines: pdf", ExportJob("pdf", log, "fonts")),
            flush=True,
        )


if __name__ == "__main__":
    main()
