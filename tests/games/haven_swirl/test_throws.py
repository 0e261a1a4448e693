import json

import pytest

from hearthside.games.haven_swirl import HavenSwirl
from hearthside.games.haven_swirl.rules.throws import HandSealed
from tests.games.haven_swirl.farm import Farm


def goal_scene():
    farm = Farm("year")
    mara, bram, _ = farm.seats
    farm.act(mara, "begin_scene", **{"with": bram, "kind": "goal"})
    return farm, mara, bram


@pytest.mark.parametrize(
    ("hand", "beats", "loses_to"),
    [("rock", "scissors", "paper"), ("scissors", "paper", "rock"), ("paper", "rock", "scissors")],
)
def test_each_hand_beats_one_and_loses_to_one(hand, beats, loses_to):
    farm = Farm("resources", players=4)
    mara, bram, juno, tam = farm.seats
    farm.throw({mara: hand, bram: beats, juno: loses_to, tam: hand})
    assert farm.view()["reveal"]["results"] == {mara: "tie", bram: "lose", juno: "win", tam: "tie"}


def test_hands_are_shown_at_the_same_moment():
    farm = Farm("resources")
    mara, bram, juno = farm.seats
    farm.throw({mara: "rock", bram: "paper"})
    assert farm.view(mara)["reveal"] is None
    farm.throw({juno: "scissors"})
    for viewer in (mara, bram, juno, None):
        assert farm.view(viewer)["reveal"]["hands"] == {mara: "rock", bram: "paper", juno: "scissors"}


def test_each_hand_is_compared_with_the_reference_alone_who_ties():
    farm = Farm("resources")
    mara, bram, juno = farm.seats
    farm.throw({juno: "scissors", bram: "paper", mara: "rock"})
    assert farm.view()["reveal"] == {
        "reference": mara,
        "hands": {mara: "rock", bram: "paper", juno: "scissors"},
        "results": {mara: "tie", bram: "win", juno: "lose"},
    }


@pytest.mark.parametrize(("against", "result"), [("scissors", "win"), ("rock", "tie"), ("paper", "lose")])
def test_a_single_resolution_is_one_round_and_its_result_is_the_active_players(against, result):
    farm, mara, bram = goal_scene()
    assert "throw" not in farm.offered(farm.seats[2])
    farm.throw({mara: "rock", bram: against})
    assert farm.view()["reveal"] == {
        "reference": bram,
        "hands": {mara: "rock", bram: against},
        "results": {mara: result},
    }


def test_ties_are_never_replayed():
    farm, mara, bram = goal_scene()
    farm.throw({mara: "rock", bram: "rock"})
    assert "throw" not in farm.offered(mara) + farm.offered(bram)
    assert farm.needed(mara) == ["conclude"]


def test_a_hand_can_be_changed_through_the_same_prompt_until_the_last_is_in():
    farm = Farm("resources")
    mara, bram, juno = farm.seats
    asked = farm.prompt(mara, "throw")
    farm.throw({mara: "rock"})
    assert farm.prompt(mara, "throw") == asked | {"needed": False}
    assert asked["sealed"]
    farm.throw({bram: "rock", mara: "paper", juno: "rock"})
    assert farm.view()["reveal"]["hands"][mara] == "paper"
    assert farm.refusal(mara, "throw", prompt=asked["id"], hand="scissors") == "stale_prompt"


def test_others_learn_only_who_has_thrown():
    seen = []
    for hand in ("rock", "scissors"):
        farm = Farm("resources")
        mara, bram, _ = farm.seats
        farm.throw({mara: hand})
        assert farm.view(mara)["throw"]["hand"] == hand
        assert farm.view(bram)["throw"]["sealed"] == [mara]
        assert farm.snapshot(bram)["doing"][mara] == "sealed"
        seen.append(json.dumps([farm.snapshot(bram), farm.snapshot(), farm.journal()]))
    assert seen[0] == seen[1]


def test_each_throw_has_a_prompt_of_its_own():
    farm, mara, bram = goal_scene()
    first = farm.prompt(bram, "throw")["id"]
    farm.act(mara, "conclude")
    farm.act(mara, "practice")
    assert farm.refusal(bram, "throw", prompt=first, hand="rock") == "stale_prompt"


def test_a_reveal_stays_in_the_view_until_the_next():
    farm, mara, bram = goal_scene()
    assert farm.view()["reveal"]["reference"] == mara
    assert not farm.view()["reading"]["fresh"]
    farm.throw({mara: "rock", bram: "paper"})
    assert farm.view(mara)["reading"]["meanings"] == {
        mara: "It does not go your way, and there is a price to pay."
    }
    farm.act(mara, "conclude")
    assert farm.view()["reveal"]["results"] == {mara: "lose"}


def test_a_reveal_is_taken_back_only_by_agreement_and_then_all_throw_again():
    farm, mara, bram = goal_scene()
    farm.throw({bram: "paper", mara: "rock"})
    last = farm.snapshot(mara)["last_move"]
    assert not last["alone"]
    farm.act(mara, "take_back", move=last["move"])
    for seat in farm.seats[1:]:
        farm.act(seat, "answer", agree=True)
    assert farm.view()["throw"]["sealed"] == []


def test_a_hand_that_a_save_file_blanked_is_asked_for_again():
    farm = Farm("resources")
    game, mara = HavenSwirl(), farm.seats[0]
    state = game.evolve(farm.state, HandSealed(mara, ""))
    game.check(state)
    assert [prompt.action for prompt in game.prompts(state, mara) if prompt.needed] == ["throw"]


def test_a_hand_must_be_one_of_the_three():
    farm = Farm("resources")
    assert farm.refusal(farm.seats[0], "throw", hand="dynamite") == "not_offered"
