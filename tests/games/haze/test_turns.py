import json

import pytest

from hearthside.games.haze import Haze
from tests.games.haze.world import World, refused


@pytest.fixture
def world():
    return World().begun()


def test_a_turn_is_one_move_and_only_its_player_has_one(world):
    mara, bram, _ = world.seats
    offered = world.prompt(mara, "pass")["id"]
    with refused("not_open", "Mara"):
        world.act(bram, "establish_fact", text="Too soon.")
    world.write()
    assert world.turn == bram
    world.passes(2)
    with refused("stale_prompt"):
        world.act(mara, "pass", prompt=offered)
    assert world.view()["round"] == 2


def test_a_new_fact_takes_one_from_the_group(world):
    fact = world.find(world.write("The tide is rising."))
    assert (fact["text"], fact["rating"], fact["creator"]) == ("The tide is rising.", 1, world.seats[0])
    assert world.pools() == (14, [8, 8, 8])


def test_anyone_raises_or_lowers_any_fact(world):
    fact = world.write()
    world.move("increase_fact", fact=fact)
    assert (world.find(fact)["rating"], world.pools()) == (2, (13, [8, 8, 8]))
    world.move("decrease_fact", fact=fact)
    assert (world.find(fact)["rating"], world.pools()) == (1, (14, [8, 8, 8]))


def test_a_bond_starts_from_a_fact_you_created(world):
    own, other = world.write(), world.write()
    assert "Write one first" in world.view(world.turn)["blocked"]["establish_bond"]
    with refused("not_offered"):
        world.tie(other, own, by=world.seats[0])
    bond = world.find(world.tie(own, other, label="hides"))
    assert (bond["ends"], bond["rating"], bond["label"]) == ([own, other], 1, "hides")
    assert world.pools() == (13, [7, 8, 8])


def test_a_token_off_a_bond_is_the_movers_own_or_else_the_latest_paid(world):
    mara, bram, ines = world.seats
    bond = world.tie(world.write(), world.write(), by=mara)
    for payer in (bram, mara, bram):
        world.move("increase_bond", payer, bond=bond)
    assert (world.find(bond)["rating"], world.pools()[1]) == (4, [6, 6, 8])
    world.move("decrease_bond", mara, bond=bond)
    assert world.pools()[1] == [7, 6, 8]
    assert [world.view(seat)["refunds"] for seat in (mara, ines)] == [{}, {bond: bram}]
    for after in ([7, 7, 8], [7, 8, 8], [8, 8, 8]):
        world.move("decrease_bond", ines, bond=bond)
        assert world.pools()[1] == after


def test_reactions_are_filed_under_the_last_move(world):
    world.write()
    world.passes(1)
    world.act(world.seats[1], "narrate", text="I knew it.")
    *_, move, _, reaction = world.journal()
    assert (move["kind"], reaction["moment"]) == ("fact", move["moment"])


def test_a_fact_is_short_and_not_blank(world):
    with refused("too_large", "280"):
        world.write("x" * 281)
    with refused("malformed"):
        world.write("  ")
    assert len(world.find(world.write("x" * 280))["text"]) == 280


def test_a_fact_that_repeats_a_live_one_is_refused(world):
    fact = world.write("The café is shut.")
    with refused("repeated_fact"):
        world.write("the  CAFE\u0301 is shut.")
    world.move("decrease_fact", fact=fact)
    world.write("the café is shut.")
    assert "same" in world.find(fact)["blocked"]["increase_fact"]
    with refused("not_offered"):
        world.move("increase_fact", fact=fact)


def test_with_nothing_to_spend_one_can_only_weaken_or_pass():
    world = World(2).begun(cost=10, piles=[5, 0])
    for _ in range(5):
        world.write()
    world.passes(1)
    assert [p["action"] for p in world.prompts(world.turn) if p["needed"]] == ["decrease_fact", "pass"]
    blocked = world.view(world.turn)["blocked"]
    assert "empty" in blocked["establish_fact"]
    assert "no Potential" in blocked["increase_bond"]


def test_only_its_owner_changes_a_theme_bond_and_never_below_its_cost(world):
    mara, bram, _ = world.seats
    theme = world.theme_bond(mara)
    world.move("increase_bond", bond=theme)
    with refused("not_offered"):
        world.move("increase_bond", bram, bond=theme)
    world.move("decrease_bond", mara, bond=theme)
    with refused("not_open"):
        world.move("decrease_bond", mara, bond=theme)
    assert world.find(theme)["rating"] == 2


def test_a_theme_is_not_a_fact(world):
    mara = world.seats[0]
    own, _ = world.write(), world.write()
    with refused("not_offered"):
        world.tie(own, world.theme_bond(mara), by=mara)


def test_a_faded_fact_stays_in_sight_its_bonds_only_decrease_and_it_can_be_revived(world):
    mara = world.seats[0]
    own, other, third = world.write(), world.write(), world.write()
    bond = world.tie(own, other)
    world.move("increase_bond", bond=bond)
    world.move("decrease_fact", fact=other)
    assert (world.find(other)["rating"], world.find(bond)["rating"]) == (0, 2)
    for action, values in [("increase_bond", {"bond": bond}), ("decrease_fact", {"fact": other})]:
        with refused("not_offered"):
            world.move(action, **values)
    world.move("decrease_bond", bond=bond)
    world.move("increase_fact", fact=other)
    world.move("increase_bond", bond=bond)
    world.move("decrease_fact", fact=third)
    with refused("not_open"):
        world.tie(own, third, by=mara)


def test_a_pair_has_one_bond_without_direction_which_can_be_cut_and_tied_again(world):
    own, other, _ = world.write(), world.write(), world.write()
    with refused("same_fact"):
        world.tie(own, own)
    bond = world.tie(own, other)
    with refused("already_bonded"):
        world.tie(other, own)
    world.move("decrease_bond", bond=bond)
    assert world.find(bond) is None
    assert world.tie(own, other, by=world.seats[0]) != bond


def test_only_its_author_rewords_a_fact_and_at_no_turns_cost(world):
    mara, bram, ines = world.seats
    fact, _ = world.write("The see is rising."), world.write("Boats are dear.")
    for seat, text, code in [
        (bram, "Mine now.", "not_offered"),
        (mara, "The see is rising.", "same_wording"),
        (mara, "boats are dear.", "repeated_fact"),
    ]:
        with refused(code):
            world.act(seat, "reword_fact", fact=fact, text=text)
    world.act(mara, "reword_fact", fact=fact, text="The sea is rising.")
    assert (world.find(fact)["text"], world.turn) == ("The sea is rising.", ines)
    assert "reworded “The see is rising” as “The sea is rising”" in world.story()


def test_a_struck_fact_keeps_its_tokens_and_its_words_show_nowhere(world):
    mara, bram, _ = world.seats
    fact = world.write("Zebras rule.")
    entry = world.journal()[-1]["id"]
    world.tie(world.write(), fact, by=bram)
    world.move("increase_fact", fact=fact)
    world.act(mara, "strike", entry=entry)
    assert "Zebras" not in json.dumps([world.journal(), *map(world.snapshot, world.seats)])
    assert (world.find(fact)["text"], world.find(fact)["rating"]) == ("", 2)


def test_taking_back_the_wrong_fact_returns_token_and_turn(world):
    mara, bram, _ = world.seats
    wrong, right = world.write(), world.write()
    move = world.move("increase_fact", mara, fact=wrong)
    world.act(bram, "move_fact", fact=right, x=900, y=900)
    world.act(mara, "take_back", move=move)
    assert (world.turn, world.find(wrong)["rating"], world.pools()[0]) == (mara, 1, 13)
    assert world.find(right)["at"] == [900, 900]


def test_anothers_move_is_taken_back_only_if_the_table_agrees(world):
    mara, bram, ines = world.seats
    fact = world.write()
    move = world.move("increase_fact", fact=fact)
    world.act(mara, "take_back", move=move)
    world.act(bram, "answer", agree=True)
    assert world.find(fact)["rating"] == 2
    world.act(ines, "answer", agree=True)
    assert (world.find(fact)["rating"], world.turn) == (1, bram)


def test_the_view_says_which_bonds_can_be_tied_and_why_a_seat_must_wait():
    world = World(2).begun()
    mara, bram = world.seats
    first, second, third, fourth = (world.write() for _ in range(4))
    world.tie(first, second)
    world.move("decrease_fact", fact=fourth)
    assert world.view(mara)["bonding"]["pairs"] == {first: [third], third: [first, second]}
    assert (world.find(fourth)["rating"], world.view(mara)["blocked_when_faded"]["establish_bond"]) == (
        0,
        "A faded Fact cannot be bonded.",
    )
    assert (world.view(mara)["waiting"], world.view(bram)["waiting"]) == ("", "It is Mara’s turn.")
    assert world.view(bram)["bonding"] is None


def test_the_now_line_tells_of_the_turn_just_taken_even_a_pass():
    world = World(2).begun()
    mara, bram = world.seats
    world.tie(world.write(), world.write(), label="feeds")
    assert world.snapshot(bram)["hint"] == "Mara tied the Bond “feeds”."
    world.passes(1)
    assert [world.snapshot(seat)["hint"] for seat in world.seats] == [
        "Bram passed.",
        "You passed. You are next.",
    ]
    world.move("increase_bond", bond=world.theme_bond(mara))
    assert world.snapshot(mara)["hint"].startswith("You strengthened your Bond to the theme Debt.")


def test_an_entry_gives_a_moves_subject_and_new_rating_apart_from_its_sentence(world):
    sea, sky = world.write("The sea is ink."), world.write("The sky is paper.")
    bond = world.tie(sea, sky, by=world.seats[0], label="stains")
    world.move("decrease_bond", bond=bond)
    world.move("decrease_fact", fact=sea)
    moves = [entry["details"] for entry in world.journal() if entry["kind"] in ("fact", "bond")]
    assert [(move["subject"], move["rating"]) for move in moves[1:]] == [
        ("“The sky is paper.”", 1),
        ("“The sea is ink” to “The sky is paper”, with the words “stains”", 1),
        ("“The sea is ink” and “The sky is paper”", 0),
        ("“The sea is ink”", 0),
    ]


def test_tables_that_share_one_game_each_get_their_own_view(world):
    game, other = Haze(), World().begun()
    world.write()
    assert [len(game.view(each.state, None).facts) for each in (world, other, world)] == [1, 0, 1]
    assert vars(game) == {}
