import re
from fractions import Fraction

import pytest
from msgspec import convert

from hearthside.games.haze import Haze
from hearthside.games.haze.rules.challenges import ChallengeRolled, odds, percent
from tests.games.haze.test_shared_text import Watched
from tests.games.haze.world import World, refused

HIGH, LOW = (6, 6, 6), (1, 1, 1)


@pytest.fixture
def rivals():
    """Mara's Fact, Bram's, and Mara to move."""
    world = World(challenges=True).begun()
    own, other = world.write(), world.write()
    world.passes(1)
    return world, own, other


def test_both_are_off_until_the_table_agrees():
    world = World().begun()
    mara = world.seats[0]
    world.write(), world.write(), world.write()
    assert world.view()["house_rules"] == {"challenges": False, "last_round": False}
    assert world.prompt(mara, "challenge") is None
    world.agree(mara, "propose_house_rule", rule="challenges")
    assert world.prompt(mara, "challenge")
    assert (world.view()["house_rules"]["challenges"], world.snapshot()["options"]["challenges"]) == (
        True,
        False,
    )
    world.agree(mara, "propose_house_rule", rule="challenges")
    assert world.prompt(mara, "challenge") is None


def test_the_odds_are_exact_and_match_the_rules():
    assert [percent(lead) for lead in range(4)] == [50.0, 60.1, 69.5, 77.8]
    [told] = [rule.text for rule in Haze.guide if rule.text.startswith("Level, you win")]
    assert re.findall(r"([\d.]+)%", told) == [str(percent(lead)) for lead in range(4)]
    # Six dice total 21 in 4,332 ways of 46,656 (a level roll), and 20 in 4,221 (one behind).
    assert odds(1) == Fraction((46656 - 4332) // 2 + 4332, 46656 - 4221)
    assert all(odds(lead) + odds(-lead) == 1 for lead in range(20))


def test_strength_is_the_rating_plus_up_to_three_for_the_best_bond_to_a_live_fact(rivals):
    world, own, _ = rivals
    mara = world.seats[0]
    third = world.write(by=world.seats[2])
    bond = world.tie(own, third)
    for _ in range(3):
        world.move("increase_bond", bond=bond)
    assert world.find(own)["strength"] == 4
    assert world.view(mara)["odds"] == {"0": 50.0, "3": 77.8}
    world.move("decrease_fact", fact=third)
    assert world.find(own)["strength"] == 1


def test_a_challenge_sets_a_fact_of_yours_against_another_players(rivals):
    world, own, other = rivals
    for fact, against in [(other, own), (own, own)]:
        with refused("not_offered"):
            world.move("challenge", fact=fact, against=against)


def test_ties_are_rerolled_and_the_winner_pays_for_a_new_fact_from_the_losing_one(rivals):
    world, own, other = rivals
    mara, bram, _ = world.seats
    world.load_dice(*LOW, *LOW, *LOW, *HIGH)
    world.move("challenge", fact=own, against=other)
    assert len(world.view()["challenge"]["rolls"]) == 2
    assert world.snapshot()["awaited"] == [bram]
    assert not world.snapshot(mara)["last_move"]["alone"]
    with refused("repeated_fact"):
        world.act(bram, "tell_outcome", text=world.find(other)["text"])
    world.act(bram, "tell_outcome", text="The wall fell.")
    facts = [(fact["rating"], fact["creator"]) for fact in world.view()["facts"]]
    assert (facts, world.pools()[0], world.turn) == ([(0, mara), (1, bram), (1, bram)], 13, bram)


def test_a_challenge_comes_to_nothing_if_the_losing_fact_is_withdrawn(rivals):
    world, own, other = rivals
    _, bram, ines = world.seats
    world.act(ines, "object", fact=other)
    world.load_dice(*HIGH, *LOW)
    world.move("challenge", fact=own, against=other)
    world.act(bram, "withdraw_fact", fact=other)
    assert (world.view()["challenge"], world.snapshot()["awaited"]) == (None, [bram])


@pytest.mark.parametrize(("absence", "facts"), [("leave", 2), ("mark_away", 3)])
def test_play_goes_on_without_the_winner(rivals, absence, facts):
    world, own, other = rivals
    mara, bram, _ = world.seats
    world.load_dice(*HIGH, *LOW)
    world.move("challenge", fact=own, against=other)
    world.act(mara, absence, **{"seat": mara} if absence == "mark_away" else {})
    assert (world.snapshot()["awaited"], len(world.view()["facts"])) == ([bram], facts)


@pytest.fixture
def emptied():
    """Bram has just spent the Group's last token, after a warning."""
    world = World(last_round=True).begun(piles=[2, 0, 0])
    assert world.view()["warning"] == ""
    world.write()
    assert "last token" in world.snapshot(world.turn)["hint"]
    assert "last token" in world.view()["warning"]
    world.write()
    return world


def test_the_last_round_ends_with_whoever_emptied_the_group_even_if_it_refills(emptied):
    emptied.move("decrease_fact", fact="f1")
    emptied.write("Once more.")
    assert (emptied.view()["phase"], emptied.turn) == ("play", emptied.seats[1])
    emptied.passes(1)
    assert emptied.view()["phase"] == "epilogue"


def test_the_last_round_still_ends_if_that_player_has_left(emptied):
    emptied.act(emptied.seats[1], "leave")
    emptied.passes(2)
    assert emptied.view()["phase"] == "epilogue"


def test_the_last_round_comes_only_once(emptied):
    emptied.passes(3)
    for seat in emptied.seats:
        emptied.act(seat, "epilogue")
    emptied.agree(emptied.seats[0], "propose_reopening")
    assert emptied.turn == emptied.seats[2]
    emptied.passes(7)
    assert emptied.view()["phase"] == "play"


def test_switching_the_rule_off_calls_off_a_last_round(emptied):
    emptied.agree(emptied.seats[0], "propose_house_rule", rule="last_round")
    emptied.passes(4)
    assert emptied.view()["phase"] == "play"


def test_what_is_at_stake_is_in_the_story_and_the_book_until_it_is_struck_and_changes_no_token():
    world = Watched(challenges=True).begun()
    own, other = world.write(), world.write()
    world.passes(1)
    pools = world.pools()
    world.move("challenge", fact=own, against=other, stakes="Who keeps the ferry")
    entry = world.journal()[-1]
    assert entry["story"] == world.view()["challenge"]["stakes"] == "Who keeps the ferry"
    assert world.pools() == pools
    world.act(world.view()["challenge"]["winner"], "tell_outcome", text="The wall fell.")
    assert "Who keeps the ferry" in str(world.storybook())
    world.table_action(world.seats[-1], "strike", entry=entry["id"])
    assert not world.shows("Who keeps the ferry")


def test_a_challenge_that_was_stored_before_there_were_stakes_has_none():
    stored = {"facts": ["f1", "f2"], "strengths": [1, 1], "rolls": [], "losing": "f1"}
    assert convert(stored, ChallengeRolled).stakes == ""
