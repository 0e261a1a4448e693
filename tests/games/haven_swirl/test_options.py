import pytest

from hearthside.games.haven_swirl.rules.throws import compare
from tests.games.haven_swirl.farm import Farm


def test_anyone_sets_the_options_until_the_year_begins():
    farm = Farm("resources")
    juno = farm.seats[2]
    asked = farm.prompt(juno, "set_options")["id"]
    farm.act(juno, "set_options", months=2)
    farm.play_to_month(1)
    assert farm.refusal(juno, "set_options", prompt=asked, months=5) == "stale_prompt"
    farm.play_out()
    assert len(farm.told("practice")) == 2


@pytest.mark.parametrize(("players", "even"), [(5, 10), (7, 14), (8, 16)])
def test_an_uneven_year_is_pointed_out_at_arrival_with_an_even_and_a_one_evening_year(players, even):
    farm = Farm("arrival", players=players)
    note = farm.view()["notes"][0]
    assert f"12 months do not divide evenly among {players} players." in farm.snapshot()["hint"]
    assert list(note["offers"].values()) == [{"months": even}, {"months": players}]
    farm.act(farm.seats[1], "set_options", months=even)
    assert "divide" not in farm.snapshot()["hint"]


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_the_firsts_fixed_tie_is_pointed_out_at_arrival(players):
    farm = Farm("arrival", players=players)
    [note] = farm.view()["notes"]
    assert "just enough supplies, and a Cautious ending" in note["text"]
    [values] = note["offers"].values()
    farm.act(farm.seats[1], "set_options", **values)
    assert farm.view()["notes"] == []


@pytest.mark.parametrize("phase", ["resources", "outlook"])
def test_house_rule_the_firsts_own_result_is_read_against_a_random_hand(phase):
    results = set()
    for seed in range(8):
        farm = Farm(phase, players=2, seed=seed, months=2, first_throws_against_world=True)
        mara, bram = farm.seats
        farm.throw({mara: "rock", bram: "paper"})
        view = farm.view()
        assert view["reveal"]["results"] == {mara: compare("rock", view["reading"]["world"]), bram: "win"}
        results.add(view["reveal"]["results"][mara])
    assert results == {"win", "tie", "lose"}


def test_the_table_can_agree_to_end_the_year_after_this_month():
    farm = Farm("year")
    mara, bram, juno = farm.seats
    farm.act(bram, "end_year")
    farm.act(mara, "answer", agree=True)
    assert farm.snapshot()["status"] == "month 1 of 12"
    farm.act(juno, "answer", agree=True)
    assert farm.snapshot()["status"] == "month 1 of 1"
    assert "end_year" not in farm.offered(bram)
    farm.play_until(lambda: farm.view()["phase"] != "year")
    assert [len(farm.told(kind)) for kind in ("scene", "explore", "practice")] == [1, 1, 1]


def test_one_no_keeps_the_whole_year():
    farm = Farm("year")
    farm.act(farm.seats[1], "end_year")
    farm.act(farm.seats[0], "answer", agree=False)
    farm.play_to_month(2)
    assert farm.snapshot()["status"] == "month 2 of 12"
