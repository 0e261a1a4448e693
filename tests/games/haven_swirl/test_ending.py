from tests.games.haven_swirl.farm import Farm


def test_each_reminisces_in_turn_from_the_first():
    farm = Farm("retrospective", months=2)
    assert (farm.view()["month"], farm.view()["focus"]) == (None, None)
    for seat in farm.seats:
        assert farm.snapshot()["awaited"] == [seat]
        farm.act(seat, "reminisce", story="The storm.")
    assert farm.view()["phase"] == "outlook"


def test_the_outlook_is_thrown_against_the_first():
    farm = Farm("outlook", months=2)
    mara, bram, juno = farm.seats
    farm.throw({mara: "rock", bram: "paper", juno: "scissors"})
    assert farm.view()["reading"]["verdicts"] == {
        mara: "Tie: Cautious",
        bram: "Win: Rosy",
        juno: "Lose: Pessimistic",
    }


def test_each_tells_an_epilogue_in_any_order_and_then_the_game_ends():
    farm = Farm("outlook", months=2)
    mara, bram, juno = farm.seats
    assert "epilogue" not in farm.offered(mara)
    farm.throw({mara: "rock", bram: "paper", juno: "scissors"})
    farm.act(juno, "epilogue", outlook_for="this_year", story="We thin out.")
    farm.act(mara, "epilogue")
    assert not farm.snapshot()["ended"]
    farm.act(bram, "epilogue", outlook_for="next_year")
    assert farm.told("epilogue")[0]["text"] == "Juno looked at the year just gone. We thin out."
    assert farm.view()["phase"] == "ended"
    assert farm.snapshot()["ended"]
    assert [farm.prompts(seat) for seat in farm.seats] == [[], [], []]
