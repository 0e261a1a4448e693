"""Write this version's save file and SQLite database of each game, with what they must open as.

    python -m tests.saves.make

The files of a released version are never written again: every later version has to open them.
"""

import json
import shutil
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from hearthside.kit.table import plain
from hearthside.rules import Sheet, SheetCard, SheetDeck
from hearthside.server.installed_games import installed_games
from hearthside.store.opening import FILE
from hearthside.table import sequel_records
from tests.storybook.every_action import every_action
from tests.storybook.played import GAMES, Played, stored

KEPT = ("title", "seats", "ended", "left_out", "view", "language", "next_evening", "continues")


def further_year(first):
    """Two months into it, after a change of language."""
    table = first.fork(0, sequel_records(first.table, first.table.game, first.table.changed_at))
    table.table_action(table.seats[0], "set_language", language="es")
    table.table_action(table.seats[0], "start")
    return table.by_stand_ins(lambda table: table.view()["month"] == 3)


def own_deck():
    cards = tuple(SheetCard(f"Wer hat {what} versteckt?") for what in ("den Kompass", "das Salz", "die Uhr"))
    decks = (SheetDeck("Ebbe", cards, 2), SheetDeck("2", cards, 3))
    sheet = Sheet(title="Gezeiten", map=False, instructions=(SheetCard("Lies vor.", "Anfang"),), decks=decks)
    table = Played(installed_games()["questions"].with_sheet(sheet))
    table.table_action("s1", "set_language", language="de")
    return table.at_random(7, needed_only=True)


def main():
    folder = Path(__file__).with_name(version("hearthside"))
    if folder.exists():
        sys.exit(f"{folder} exists already.")
    folder.mkdir()
    tables = {game: every_action(game) for game in GAMES}
    tables |= {"further-year": further_year(tables["haven-swirl"]), "questions": own_deck()}
    for game, table in tables.items():
        (folder / f"{game}.json").write_bytes(table.export("json").content)
        with TemporaryDirectory() as data:
            id = stored(table, Path(data))
            shutil.copy(Path(data) / FILE, folder / f"{game}.sqlite")
        snapshot = table.snapshot()
        expected = {
            "table": id,
            "tokens": {seat: table.token(seat) for seat in table.seats},
            "snapshot": {key: snapshot[key] for key in KEPT},
            "cards": plain(table.table.cards.standing()),
            "entries": [
                {key: entry[key] for key in ("id", "kind", "seat", "story") if key in entry}
                | ({"text": entry["text"]} if entry["kind"] in ("narration", "talk") else {})
                for entry in table.journal()
            ],
            "marks": table.marks(),
        }
        lines = (
            f"{json.dumps(key)}: {json.dumps(each, ensure_ascii=False)}" for key, each in expected.items()
        )
        (folder / f"{game}.expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
