"""Tables that are played with no server, for the benchmarks that begin with a stored one."""

import time
from collections.abc import Iterable
from random import Random
from typing import Any

from bench.scripts import SEATS, Move
from hearthside.protocol import Command
from hearthside.rules import Dice, Game
from hearthside.server.settings import MIB, Capacity
from hearthside.table import Change, Table, join, new_table_event, offers, perform

TOKENS = [f"seat-{number:022}" for number in range(SEATS)]


def played_out(
    game: Game[Any], moves: Iterable[Move], most_bytes: float = Capacity.table_mib * MIB
) -> Change:
    """The table, and all its records. Each move is a change of its own, as a change rereads all it holds."""
    table = Table(game)
    change = Change(table, int(time.time()), Dice(Random(1).randrange))
    change.record(new_table_event(game, None, {}))
    seats = [join(change, token, f"Player {number}").seat or "" for number, token in enumerate(TOKENS)]
    made = change.records
    for number, move in enumerate(moves):
        alike = (o.id for o in offers(table, seats[move["seat"]]) if o.prompt.action == move["action"])
        prompt = [*alike][move["nth"]] if "nth" in move else None
        one = Change(table, change.now, change.dice)
        perform(one, TOKENS[move["seat"]], Command(str(number), move["action"], prompt, move["values"]))
        one.release()
        made += one.records
        if table.bytes >= most_bytes:
            break
    return change
