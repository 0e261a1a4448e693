"""A game may name an action like any of the table's."""

import pytest

from hearthside.kit import TestTable
from hearthside.rules import Command, Prompt, Proposal
from hearthside.table.commands.actions import ALWAYS_OPEN, PROMPTED
from tests.table.campfire import Campfire, Stirred, agree, refused


def naming(action, proposes=False):
    class Namesake(Campfire):
        def prompts(self, state, seat):
            return [Prompt(action, "Stir", key=str(state.stirs))]

        def decide(self, state, seat, command, dice):
            return Proposal("Stir?") if proposes and not command.agreed else [Stirred()]

        def companion(self, state, seat, prompts, dice):
            return [Command("draw", {"kind": "stroke", "points": [0, 0]}), Command(action, {})]

    return TestTable(Namesake(), ["Mara", "Bram"])


@pytest.mark.parametrize("action", [*ALWAYS_OPEN, *PROMPTED, "answer", "reclaim_seat"])
def test_a_games_prompt_makes_the_games_move_whatever_it_is_called(action):
    table = naming(action)
    (prompt,) = table.prompts("s1")
    assert "of_table" not in prompt
    table.act("s1", action)
    assert table.view()["stirs"] == 1
    assert refused(table, "s1", action, prompt=prompt["id"]).code == "stale_prompt"


def test_the_safety_pause_pauses_a_game_that_has_a_pause_of_its_own():
    table = naming("pause")
    table.table_action("s1", "pause")
    assert (table.snapshot()["paused"], table.view()["stirs"]) == (True, 0)


def test_a_stand_in_both_draws_on_the_map_and_makes_a_move_called_draw():
    table = naming("draw")
    table.stand_in("s2")
    assert (len(table.marks()), table.view()["stirs"]) == (1, 1)


def test_the_tables_answer_is_told_from_the_games():
    table = naming("answer")
    table.act("s1", "set_real_throws", on=True)
    assert [prompt.get("of_table") for prompt in table.prompts("s2")] == [None, True]
    table.table_action("s2", "answer", agree=True)
    assert table.snapshot()["real_throws"]


def test_a_proposal_called_join_is_marked_as_the_games():
    table = naming("join", proposes=True)
    table.act("s1", "join")
    assert table.snapshot()["questions"][0]["proposal"]
    agree(table, "s2")
    assert (table.view()["stirs"], table.seats) == (1, ["s1", "s2"])
