"""A plug-in written for release 1.0.0 still plays, and the parts play exactly as it does."""

import msgspec

from examples.landfall.landfall import Landfall
from hearthside.kit import TestTable, check_game
from tests.examples import first_landfall


def test_a_game_written_without_the_parts_keeps_every_promise():
    check_game(first_landfall.Landfall(), players=[2, 4], seeds=[0, 1])


def test_the_example_stores_the_events_and_tells_the_story_that_it_did_without_the_parts():
    def played(game):
        table = TestTable(game, ["Ada", "Ben", "Cleo"], options={"islands": 4}, seed=1)
        while not table.snapshot()["ended"]:
            table.stand_in(table.snapshot()["awaited"][0])
        moves = table._table.play.moves.values()
        return [msgspec.to_builtins(move.events) for move in moves], table.journal(), table.view()

    assert played(Landfall()) == played(first_landfall.Landfall())
