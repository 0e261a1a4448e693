from itertools import permutations

import pytest

from hearthside.games.haven_swirl.rules.land import sector_at
from tests.games.haven_swirl.farm import BRAMS, MARAS, Farm

CHOICES = ["begin_scene", "explore", "practice"]


@pytest.fixture
def farm():
    return Farm("year")


def test_twelve_months_each_centre_on_one_character_in_turn_from_the_first():
    farm = Farm("arrival")
    mara, bram, juno = farm.seats
    farm.act(mara, "order_arrivals", order=[bram, mara, juno])
    foci = []
    for month in range(1, 13):
        farm.play_to_month(month)
        foci.append(farm.view()["focus"])
    assert foci == farm.view()["months"] == [bram, mara, juno] * 4
    farm.play_until(lambda: farm.view()["month"] != 12)
    assert farm.view()["phase"] == "retrospective"


@pytest.mark.parametrize("order", list(permutations(CHOICES)))
def test_scene_explore_and_practice_come_once_each_in_any_order(farm, order):
    mara, bram, _ = farm.seats
    values = {"begin_scene": {"with": bram, "kind": "flavor"}, "explore": BRAMS, "practice": {}}
    for played, action in enumerate(order):
        assert sorted(farm.needed(mara)) == sorted(order[played:])
        farm.act(mara, action, **values[action])
        farm.play_until(lambda: farm.view()["activity"] is None)
    assert (farm.view()["month"], farm.view()["focus"]) == (2, bram)


def test_activities_come_one_at_a_time_and_only_in_your_own_month(farm):
    mara, bram, _ = farm.seats
    assert not set(CHOICES) & set(farm.offered(bram))
    explore = farm.prompt(mara, "explore")["id"]
    farm.act(mara, "practice")
    assert farm.refusal(mara, "explore", prompt=explore, **BRAMS) == "stale_prompt"


def test_a_flavor_scene_has_no_throw(farm):
    mara, bram, _ = farm.seats
    farm.act(mara, "begin_scene", **{"with": bram, "kind": "flavor"})
    assert farm.view()["activity"] == {"kind": "scene", "partner": bram}
    assert "throw" not in farm.offered(mara) + farm.offered(bram)
    assert farm.needed(mara) == ["conclude"]


def test_a_goal_scene_is_settled_by_single_resolution(farm):
    mara, bram, _ = farm.seats
    farm.act(mara, "begin_scene", **{"with": bram, "kind": "goal", "want": "copper wire"})
    assert farm.view()["activity"]["opponent"] == bram
    farm.throw({mara: "paper", bram: "rock"})
    farm.act(mara, "conclude")
    assert farm.view()["done"][0].items() >= {"aim": "copper wire", "result": "win"}.items()


def test_a_scene_with_yourself_is_refused(farm):
    mara = farm.seats[0]
    assert farm.refusal(mara, "begin_scene", **{"with": mara, "kind": "goal"}) == "not_offered"


def test_the_spots_owner_frames_an_explore_and_throws_against_it(farm):
    mara, bram, juno = farm.seats
    assert farm.options(mara, "explore", "direction") == ["n", "ne", "e", "se", "s", "sw", "w", "nw"]
    assert farm.options(mara, "explore", "distance") == ["nearby", "day_out", "far"]
    farm.act(mara, "explore", looking_for="a radio", opponent=juno, **BRAMS)
    assert farm.view()["activity"].items() >= {"kind": "explore", "framer": bram, "opponent": bram}.items()
    farm.act(bram, "frame", story="A mast leans over the pines.")
    farm.throw({mara: "rock", bram: "paper"})
    assert farm.view()["reveal"]["results"] == {mara: "lose"}


def test_practice_is_thrown_against_you_and_your_own_result_counts_as_a_win(farm):
    mara, bram, juno = farm.seats
    farm.play_to_month(2)
    farm.act(bram, "practice", goal="beans", how="by hand")
    farm.throw({mara: "rock", bram: "rock", juno: "scissors"})
    assert farm.view()["reveal"]["results"] == {mara: "tie", bram: "win", juno: "lose"}
    assert farm.view()["reading"]["verdicts"][bram] == "Tie, counts as a Win"
    assert [farm.needed(seat) for seat in farm.seats] == [["tell_effect"]] * 3


def test_on_a_tie_the_one_named_gains_and_the_other_suffers(farm):
    mara, bram, juno = farm.seats
    farm.act(mara, "practice")
    farm.throw({mara: "rock", bram: "rock", juno: "paper"})
    farm.act(bram, "tell_effect", on="sector")
    assert farm.told("effect")[0]["text"] == "The land gained, and Bram suffered."


def test_the_active_player_draws_the_overall_result_once_all_have_told(farm):
    mara, bram, juno = farm.seats
    farm.act(mara, "practice")
    farm.throw(dict.fromkeys(farm.seats, "rock"))
    for seat in (mara, juno, bram):
        assert "add_to_map" not in farm.offered(mara)
        farm.act(seat, "tell_effect", on="character")
    assert [farm.needed(seat) for seat in farm.seats] == [["add_to_map"], [], []]
    farm.act(mara, "add_to_map", caption="first light")
    label = farm.marks()[-1]
    assert (label["text"], sector_at(label["x"], label["y"], 3)) == ("first light", 0)
    assert farm.view()["activity"] is None


def test_in_a_goal_scene_both_can_seal_ahead_and_the_other_is_needed_after_the_active_player(farm):
    mara, bram, _ = farm.seats
    farm.act(mara, "begin_scene", **{"with": bram, "kind": "goal"})
    assert (farm.needed(mara), farm.needed(bram)) == (["throw"], [])
    assert "throw" in farm.offered(bram)
    farm.throw({mara: "rock"})
    assert (farm.needed(mara), farm.needed(bram)) == ([], ["throw"])


def test_no_reveal_skips_the_framing(farm):
    mara, bram, _ = farm.seats
    farm.act(mara, "explore", **BRAMS)
    assert (farm.needed(mara), farm.needed(bram)) == ([], ["frame"])
    assert "throw" not in farm.offered(bram)
    assert "conclude" not in farm.offered(mara)
    farm.throw({mara: "rock"})
    farm.act(bram, "frame")
    assert (farm.needed(mara), farm.needed(bram)) == ([], ["throw"])


def test_concluding_before_the_reveal_drops_sealed_hands_unseen(farm):
    mara, bram, _ = farm.seats
    before = farm.view()["reveal"]
    farm.act(mara, "begin_scene", **{"with": bram, "kind": "goal"})
    farm.throw({bram: "scissors"})
    assert not farm.prompt(mara, "conclude")["needed"]
    farm.act(mara, "conclude")
    assert farm.view()["reveal"] == before
    assert "No throw was needed." in farm.story()
    farm.act(mara, "practice")
    assert farm.needed(bram) == ["throw"]


@pytest.mark.parametrize(("chosen", "opponent"), [({}, "s2"), ({"opponent": "s3"}, "s3")])
def test_in_your_own_sector_you_frame_and_another_throws_for_the_world(farm, chosen, opponent):
    mara = farm.seats[0]
    farm.act(mara, "explore", **MARAS, **chosen)
    assert farm.view()["activity"].items() >= {"framer": mara, "opponent": opponent}.items()
    assert "throw" not in farm.offered(mara)
    farm.throw({opponent: "rock"})
    farm.act(mara, "frame")
    farm.throw({mara: "paper"})
    assert farm.view()["reveal"]["reference"] == opponent


def test_a_find_is_pinned_and_its_spot_can_be_revisited(farm):
    mara, bram, _ = farm.seats
    farm.act(mara, "explore", looking_for="a radio", **BRAMS)
    farm.act(bram, "frame")
    farm.throw({mara: "paper", bram: "rock"})
    farm.act(mara, "conclude", found="the mast")
    assert farm.view()["finds"] == [{**BRAMS, "month": 1, "seat": mara, "label": "the mast", "result": "win"}]
    farm.play_to_month(2)
    farm.act(bram, "explore", **BRAMS)
    assert "Mara had been there in month 1." in farm.journal()[-1]["text"]


@pytest.mark.parametrize(
    ("first", "second", "name"),
    [("the mast", "", "the mast"), ("", "", "a radio"), ("the mast", "the nest", "the nest")],
)
def test_exploring_a_spot_again_keeps_its_name_unless_it_gets_a_new_one(farm, first, second, name):
    mara, bram, _ = farm.seats
    for month, seat, sought, found in [(1, mara, "a radio", first), (2, bram, "eggs", second)]:
        farm.play_to_month(month)
        farm.act(seat, "explore", looking_for=sought, **BRAMS)
        farm.act(farm.view()["activity"]["framer"], "frame")
        farm.act(seat, "conclude", **({"found": found} if found else {}))
    assert [find["label"] for find in farm.view()["finds"] if find["label"]][-1] == name


@pytest.mark.parametrize(("against", "label"), [("rock", "a radio"), ("scissors", "")])
def test_what_was_sought_is_pinned_unless_the_throw_was_lost(farm, against, label):
    mara, bram, _ = farm.seats
    farm.act(mara, "explore", looking_for="a radio", **BRAMS)
    farm.act(bram, "frame")
    farm.throw({mara: "paper", bram: against})
    farm.act(mara, "conclude")
    assert farm.view()["finds"][0]["label"] == label


def test_an_absent_players_month_is_played_in_the_mildest_way(farm):
    mara, bram, _ = farm.seats
    farm.act(bram, "mark_away", seat=mara)
    scene, explore = farm.told("scene")[0], farm.told("explore")[0]
    assert (scene["details"]["scene"], explore["details"]["distance"]) == ("flavor", "nearby")
