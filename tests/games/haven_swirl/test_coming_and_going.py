import pytest

from hearthside.games.haven_swirl import HavenSwirl
from hearthside.rules import Dice, Refusal
from tests.games.haven_swirl.farm import BRAMS, MARAS, Farm


def settle(farm, seat):
    """Play until this seat has drawn its resource. Gives the actions that it took."""
    actions = []
    while not any(
        entry["seat"] == seat and entry["details"]["subject"] == "resource" for entry in farm.told("drawing")
    ):
        mover = seat if farm.needed(seat) else farm.snapshot()["awaited"][0]
        actions += farm.needed(seat)[:1]
        farm.answer_plainly(mover)
    return actions


WHOLE_ARRIVAL = [
    "create_character",
    "choose_encounter",
    "add_to_map",
    "add_to_map",
    "claim_sector",
    "throw",
    "add_to_map",
]


@pytest.mark.parametrize("phase", ["encounters", "house", "spiral"])
def test_until_a_sector_is_claimed_a_latecomer_catches_up_and_gets_an_arm(phase):
    farm = Farm(phase)
    tam = farm.join("Tam")
    assert settle(farm, tam) == WHOLE_ARRIVAL
    assert sorted(farm.view()["sectors"]) == [[seat] for seat in farm.seats]
    assert farm.view()["arrival"][-1] == tam


def test_after_the_first_claim_the_spiral_is_never_redrawn():
    farm = Farm("spiral")
    mara, bram, juno = farm.seats
    farm.act(mara, "claim_sector", sector=0)
    tam = farm.join("Tam")
    assert farm.prompts(tam) == []
    assert settle(farm, tam) == WHOLE_ARRIVAL
    assert farm.view()["sectors"] == [[mara, tam], [bram], [juno]]


def test_a_newcomer_admitted_in_mid_month_waits_for_its_end():
    farm = Farm("year")
    mara, bram, juno = farm.seats
    farm.act(mara, "practice")
    tam = farm.join("Tam")
    assert farm.snapshot(tam)["now"] == "You come in between months"
    farm.throw({mara: "rock", bram: "rock", juno: "rock"})
    assert tam not in farm.view()["reveal"]["hands"]
    farm.play_until(lambda: farm.needed(tam))
    assert len(farm.view()["done"]) == 3
    assert settle(farm, tam) == WHOLE_ARRIVAL
    assert farm.view()["month"] == 2
    assert farm.view()["months"][:5] == [mara, bram, juno, tam, mara]


def test_a_newcomer_throws_for_resources_against_the_first_alone():
    farm = Farm("year")
    mara, bram, _ = farm.seats
    tam = farm.join("Tam")
    assert farm.snapshot()["awaited"] == [tam]
    farm.play_until(lambda: farm.needed(tam) == ["throw"])
    assert "throw" not in farm.offered(bram)
    farm.throw({tam: "paper", mara: "rock"})
    assert farm.view()["reveal"]["results"] == {tam: "win"}
    assert farm.needed(mara) == []


def test_a_newcomer_gets_a_vacant_arm_if_there_is_one():
    farm = Farm("year")
    mara, bram, juno = farm.seats
    farm.act(bram, "leave")
    tam = farm.join("Tam")
    farm.play_until(lambda: farm.needed(tam) == ["claim_sector"])
    assert farm.options(tam, "claim_sector", "sector") == [1]
    farm.answer_plainly(tam)
    assert farm.view()["sectors"] == [[mara], [tam], [juno]]


def test_sharers_frame_in_turn():
    farm = Farm("year")
    mara = farm.seats[0]
    tam = farm.join("Tam")
    framers = []
    for month in (1, 2, 3):
        farm.play_until(
            lambda month=month: (
                farm.view()["month"] == month and "explore" in farm.offered(farm.view()["focus"])
            )
        )
        farm.act(farm.view()["focus"], "explore", **MARAS)
        framers.append(farm.view()["activity"]["framer"])
    assert framers == [mara, tam, mara]


def test_whoever_takes_a_vacant_seat_plays_on_with_its_character_and_land():
    farm = Farm("year")
    mara, bram, juno = farm.seats
    sheet = farm.view()["characters"][bram]
    farm.act(bram, "leave")
    assert farm.join("Ines", claim=bram) == bram
    assert farm.view()["characters"][bram] == sheet
    assert farm.view()["sectors"] == [[mara], [bram], [juno]]
    farm.play_to_month(2)
    assert farm.snapshot()["moment"]["seat"] == farm.view()["focus"] == bram


def test_the_next_to_have_arrived_looks_after_a_leavers_sector_and_their_months_go_round():
    farm = Farm("year", months=5)
    mara, bram, juno = farm.seats
    farm.act(bram, "leave")
    assert farm.view()["sectors"] == [[mara], [juno], [juno]]
    farm.play_out()
    assert farm.view()["months"] == [mara, juno, mara, juno, mara]


def test_an_arm_that_a_leaver_never_claimed_is_looked_after_too():
    farm = Farm("spiral")
    mara, bram, juno = farm.seats
    farm.act(mara, "claim_sector", sector=0)
    farm.act(bram, "leave")
    farm.act(juno, "claim_sector", sector=2)
    assert farm.view()["sectors"] == [[mara], [juno], [juno]]


def test_a_leavers_month_passes_on_if_nothing_in_it_was_finished():
    farm = Farm("year")
    mara, bram, _ = farm.seats
    farm.act(mara, "practice")
    farm.act(mara, "leave")
    assert (farm.view()["month"], farm.view()["focus"], farm.view()["activity"]) == (1, bram, None)


def test_a_leavers_month_ends_if_something_in_it_was_finished():
    farm = Farm("year")
    mara, bram, _ = farm.seats
    farm.play_until(lambda: farm.view()["done"])
    farm.act(mara, "leave")
    assert (farm.view()["month"], farm.view()["focus"]) == (2, bram)


def test_with_fewer_than_two_players_the_game_waits():
    farm = Farm("year", players=2, months=2)
    mara, bram = farm.seats
    farm.act(mara, "practice")
    farm.throw({mara: "rock"})
    farm.act(bram, "leave")
    assert farm.prompts(mara) == []
    assert farm.view()["throw"]["purpose"] == "practice"
    juno = farm.join("Juno")
    assert settle(farm, juno) == WHOLE_ARRIVAL
    assert farm.needed(mara) == farm.needed(juno) == ["throw"]
    farm.play_out()


def test_a_new_character_is_refused_once_the_year_is_over():
    farm = Farm("retrospective", months=2)
    with pytest.raises(Refusal) as caught:
        farm.join("Tam")
    assert caught.value.code == "year_over"


def test_a_throw_goes_on_when_someone_leaves_in_the_middle_of_it():
    farm = Farm("year", months=3)
    mara, bram, juno = farm.seats
    farm.act(mara, "practice")
    farm.throw({mara: "rock", bram: "paper"})
    farm.act(juno, "leave")
    assert farm.view()["reveal"]["hands"] == {mara: "rock", bram: "paper"}
    farm.play_out()
    assert [entry["seat"] for entry in farm.told("epilogue")] == [mara, bram]


def test_a_practice_is_dropped_unrevealed_when_its_player_leaves():
    farm = Farm("year", months=3)
    mara, bram, juno = farm.seats
    farm.act(mara, "practice")
    farm.throw({bram: "rock", juno: "paper"})
    farm.act(mara, "leave")
    assert (farm.view()["month"], farm.view()["focus"], farm.view()["throw"]) == (1, bram, None)
    farm.play_out()


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("mover", [0, -1], ids=["first-awaited-moves", "last-awaited-moves"])
def test_anyone_can_leave_at_any_step(players, mover):
    farm, game, dice = Farm(players=players, months=2), HavenSwirl(), Dice(lambda sides: 0)
    while not farm.snapshot()["ended"]:
        for leaver in farm.seats:
            state = farm.state
            for event in game.leave(state, leaver, dice):
                game.chronicle(state, event)
                state = game.evolve(state, event)
            game.check(state)
            assert all(game.now(state, seat).text and game.view(state, seat) for seat in state.here)
            goes_on = any(prompt.needed for seat in state.here for prompt in game.prompts(state, seat))
            assert goes_on or game.ended(state) or len(state.here) < game.players_needed(state)
        farm.answer_plainly(farm.snapshot()["awaited"][mover])


def test_when_the_first_leaves_the_next_to_have_arrived_is_the_reference():
    farm = Farm("resources", months=3)
    mara, bram, juno = farm.seats
    farm.throw({mara: "scissors", bram: "rock"})
    farm.act(mara, "leave")
    farm.throw({juno: "paper"})
    assert farm.view()["reveal"] == {
        "reference": bram,
        "hands": {bram: "rock", juno: "paper"},
        "results": {bram: "tie", juno: "win"},
    }
    farm.play_out()
    assert farm.view()["months"] == [bram, juno, bram]
    assert farm.view()["reveal"]["reference"] == bram


@pytest.mark.parametrize("framed", [False, True])
def test_another_takes_over_an_explore_when_the_sectors_owner_leaves(framed):
    farm = Farm("year", months=3)
    mara, bram, juno = farm.seats
    farm.act(mara, "explore", **BRAMS)
    farm.throw({mara: "rock"})
    if framed:
        farm.act(bram, "frame")
    farm.act(bram, "leave")
    assert farm.view()["activity"].items() >= {"framer": juno, "opponent": juno}.items()
    assert farm.needed(juno) == ["throw" if framed else "frame"]
    farm.play_out()
    assert farm.view()["finds"][0].items() >= {**BRAMS, "result": "tie"}.items()


def test_a_take_back_reaches_past_a_leaver_unless_the_game_built_on_the_move():
    farm = Farm("year", players=4)
    mara, bram, juno, tam = farm.seats
    move = farm.act(mara, "begin_scene", kind="flavor", **{"with": bram})
    farm.act(tam, "leave")
    farm.act(mara, "take_back", move=move)
    assert ("begin_scene" in farm.offered(mara), farm.view()["arrival"]) == (True, [mara, bram, juno])
    move = farm.act(mara, "begin_scene", kind="goal", want="a key", **{"with": bram})
    farm.act(bram, "leave")
    assert "Juno stepped in to throw for Bram." in farm.story()
    assert farm.refusal(mara, "take_back", move=move) == "seats_changed"
