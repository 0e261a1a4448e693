"""The moves that the server benchmarks play. Every engine gets the very same."""

import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import cycle
from typing import Any, NamedTuple

from hearthside.kit import TestTable
from hearthside.kit.random_player import RandomPlayer
from hearthside.rules import Game, Refusal

Move = dict[str, Any]

SEATS = 4
TABLES_AT_ONCE = 100
START: Move = {"seat": 0, "action": "start", "nth": 0, "values": {}}
_SENTENCE = (
    "The wind came over the ridge and we tied down what we could, then sat it out together in the cellar. "
)
LONG_GAMES = ("haven-swirl", "haze")
"""These take a real table more than `_SHORTEST_GAME` moves. A deck of questions takes about 50."""
_SHORTEST_GAME = 120
_LONGEST_GAME = 600
_ATTEMPTS = 1000
_GAMES_THAT_ROLL = ("haze",)


class Script(NamedTuple):
    """One table's moves. Those of the prelude are not measured."""

    game: str
    prelude: Sequence[Move]
    moves: Sequence[Move]
    options: Mapping[str, Any] = {}


def line(number: int) -> str:
    return f"{number} {_SENTENCE}"[:100]


def drawing(strokes: Sequence[dict[str, Any]]) -> Iterator[Move]:
    for number, stroke in enumerate(cycle(strokes)):
        yield {"seat": number % SEATS, "action": "draw", "values": stroke}


def strokes_and_lines(strokes: Sequence[dict[str, Any]]) -> Iterator[Move]:
    for number, stroke in enumerate(drawing(strokes)):
        yield stroke
        yield {
            "seat": (number + 1) % SEATS,
            "action": "narrate",
            "values": {"text": line(number)},
        }


def whole_game(game: Game[Any], seed: int) -> list[Move]:
    """A random game from its start to its end, of a real game's length.

    The server's dice cannot be foretold, so a game that rolls is played with real dice entered.
    """
    for attempt in range(_ATTEMPTS * seed, _ATTEMPTS * (seed + 1)):
        if moves := _random_game(game, attempt, real_dice=game.id in _GAMES_THAT_ROLL):
            return moves
    raise SystemExit(f"None of {_ATTEMPTS} random games of {game.title} had a real game's length.")


def _random_game(game: Game[Any], seed: int, *, real_dice: bool) -> list[Move]:
    table = TestTable(game, ["Mara", "Bram", "Juno", "Tam"], seed=seed)
    player, moves = RandomPlayer(seed, consent=1), [START]

    def play(seat: str, prompt: Any, values: dict[str, Any]) -> None:
        alike = [each["id"] for each in table.prompts(seat) if each["action"] == prompt["action"]]
        table.act(seat, prompt["action"], prompt=prompt["id"], **values)
        place = {"seat": table.seats.index(seat), "nth": alike.index(prompt["id"])}
        moves.append(place | {"action": prompt["action"], "values": values})

    if real_dice:
        table.act(table.seats[0], "set_real_throws", on=True)
        moves.append({"seat": 0, "action": "set_real_throws", "values": {"on": True}})
        for seat in table.seats[1:]:
            play(seat, table.prompts(seat)[-1], {"agree": True})
    while len(moves) < _LONGEST_GAME:
        snapshots = {seat: table.snapshot(seat) for seat in table.seats}
        if snapshots[table.seats[0]]["ended"]:
            return moves if len(moves) > _SHORTEST_GAME or game.id not in LONG_GAMES else []
        offered = {seat: _worth_playing(snapshot, len(moves)) for seat, snapshot in snapshots.items()}
        picked = player.pick(offered) or player.pick(
            {seat: each["prompts"] for seat, each in snapshots.items()}
        )
        assert picked is not None
        seat, prompt = picked
        for values in player.answers(prompt):
            if prompt["action"] != "enter_dice" or values:
                with suppress(Refusal):
                    play(seat, prompt, values)
                    break
    return []


def still_legal(game: Game[Any], moves: Sequence[Move]) -> Sequence[Move]:
    """An earlier release's game, up to the first move that a rule mended since then does not allow."""
    table = TestTable(game, ["Mara", "Bram", "Juno", "Tam"])
    for at, move in enumerate(moves[1:], 1):
        seat, action = table.seats[move["seat"]], move["action"]
        alike = [each["id"] for each in table.prompts(seat) if each["action"] == action]
        try:
            table.act(seat, action, prompt=alike[move["nth"]] if "nth" in move else None, **move["values"])
        except (IndexError, Refusal):
            return moves[:at]
    return moves


def _worth_playing(snapshot: dict[str, Any], played: int) -> list[dict[str, Any]]:
    """Optional prompts come only at the start, to set the game up, and late, to end it."""
    free = played < 12 or played > 1.5 * _SHORTEST_GAME
    return [p for p in snapshot["prompts"] if p["action"] != "enter_hands" and (p["needed"] or free)]


def timetable(scripts: Sequence[Script], rate: int) -> list[tuple[float, int]]:
    """When each move falls due, in milliseconds, and at which table: `rate` a second, at random.

    In a long run, new tables take over as the others finish.
    """
    chance = random.Random(1)
    tables: list[int] = []
    for first in range(0, len(scripts), TABLES_AT_ONCE):
        playing = enumerate(scripts[first : first + TABLES_AT_ONCE], first)
        due = [at for at, script in playing for _ in script.moves]
        tables += chance.sample(due, len(due))
    return list(
        zip(sorted(chance.uniform(0, 1000 * len(tables) / rate) for _ in tables), tables, strict=True)
    )
