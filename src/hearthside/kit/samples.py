"""Playing the finished game that a game's package brings as its sample.

The script is `sample.toml`, beside the game's class or in a `sample` package there: a `title`, the `players`,
perhaps `options` and the faces of the first `dice`, and `moves`. A move is `[player, action]` or
`[player, action, values]`. A bare value answers the prompt's first field, and a player's name stands for
their seat wherever one is chosen. A card's name stands for it as a `card` or a `speaker`.
`[player, "draw", NAME]` draws the marks that `DRAWINGS` in the package's `sample_map.py` has under that name.
"""

import sys
import tomllib
from collections.abc import Mapping
from importlib import import_module
from importlib.resources import files
from typing import Any

import msgspec

from hearthside.kit.inspectable_table import InspectableTable
from hearthside.rules import Game, Refusal


class Script(msgspec.Struct, forbid_unknown_fields=True):
    title: str
    players: list[str]
    moves: list[tuple[Any, ...]]
    options: dict[str, Any] = {}
    dice: list[int] = []


def play_sample(game: Game[Any]) -> InspectableTable | None:
    """The table after the game's sample, or None if it has none. A faulty script raises `ValueError`."""
    package = sys.modules[type(game).__module__].__package__
    if package and (files(package) / "sample" / "sample.toml").is_file():
        package += ".sample"
    if not package or not (path := files(package) / "sample.toml").is_file():
        return None
    script = msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8")), Script)
    table = InspectableTable(game, script.players, options=script.options)
    seats = dict(zip(script.players, table.seats, strict=True))
    table.load_dice(*script.dice)
    table.table_action(table.seats[0], "retitle", title=f"{script.title} (a sample)")
    for number, move in enumerate(script.moves, 1):
        try:
            _make(table, package, seats, *move)
        except (Refusal, LookupError, TypeError) as error:
            raise ValueError(f"move {number} of sample.toml, {move[:2]}, fails: {error!r}") from error
    if not table.snapshot()["ended"]:
        raise ValueError(f"sample.toml stops before the end: {table.snapshot()['now']}")
    return table


def _make(
    table: InspectableTable,
    package: str,
    seats: Mapping[str, str],
    player: str,
    action: str,
    values: Any = None,
) -> None:
    seat = seats[player]
    asked = [prompt["fields"] for prompt in table.prompts(seat) if prompt["action"] == action]
    if action == "draw" and isinstance(values, str) and not asked:
        for mark in import_module(f"{package}.sample_map").DRAWINGS[values]:
            table.table_action(seat, "draw", **mark)
        return
    fields = asked[0] if asked else []
    if not isinstance(values, dict):
        values = {} if values is None else {fields[0]["name"] if fields else "text": values}
    for field in fields:
        if (name := field["name"]) in values and field["kind"] == "choice":
            values[name] = seats.get(values[name], values[name])
        elif name in values and field["kind"] == "order":
            values[name] = [seats.get(each, each) for each in values[name]]
    cards = {card.name: card.id for card in table.table.cards.standing()}
    for name in () if asked else values.keys() & {"card", "speaker"}:
        values[name] = cards[values[name]]
    table.act(seat, action, **values)
