"""A game that raises when asked to show a state."""

import pytest

from hearthside.kit import TestTable
from hearthside.server.live.summaries import stored_summary
from tests.table.campfire import Campfire, everything
from tests.table.driver import BRAM, MARA, Driver

OUTPUTS = ["view", "now", "prompts", "moment", "ended", "players_needed"]


def break_after_two_tales(game, output):
    method = getattr(game, output)
    setattr(game, output, lambda state, *rest: 1 / 0 if state.turn == 2 else method(state, *rest))


@pytest.mark.parametrize("output", OUTPUTS)
def test_a_move_that_cannot_be_shown_is_not_stored(output):
    table = TestTable(game := Campfire(), ["Mara", "Bram"])
    break_after_two_tales(game, output)
    table.act("s1", "tell", story="One")
    before = everything(table)
    with pytest.raises(ZeroDivisionError):
        table.act("s2", "tell", story="Two")
    table.reload()
    assert everything(table) == before


@pytest.mark.parametrize("output", OUTPUTS)
def test_a_table_that_stored_such_a_move_opens_and_can_take_it_back(output):
    table = TestTable(game := Campfire(), ["Mara", "Bram"])
    table.act("s1", "tell", story="One")
    table.act("s2", "tell", story="Two")
    break_after_two_tales(game, output)
    table.reload()
    seen = table.snapshot("s2")
    assert (seen["view"]["stories"], seen["prompts"]) == (["One"], [])
    assert seen["now"] == "The game’s rules ran into a fault."
    table.act("s1", "say", text="Talk goes on")
    table.act("s2", "take_back", move=seen["last_move"]["move"])
    assert "tell" in [prompt["action"] for prompt in table.prompts("s2")]


def test_a_table_whose_game_cannot_say_if_it_has_ended_still_has_a_summary():
    driver = Driver()
    driver.act(MARA, "tell", story="One")
    driver.act(BRAM, "tell", story="Two")
    break_after_two_tales(driver.table.game, "ended")
    assert b'"stage":"playing"' in stored_summary(driver.table)
