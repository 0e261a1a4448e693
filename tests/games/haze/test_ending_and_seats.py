import pytest

from hearthside.games.haze import Haze
from hearthside.kit.inspectable_table import InspectableTable
from hearthside.storybook.manuscript import compose
from tests.games.haze.world import World, refused


@pytest.fixture
def world():
    return World().begun()


def test_the_game_ends_by_agreement_while_turns_go_on_and_can_be_reopened(world):
    mara, bram, ines = world.seats
    world.act(ines, "propose_ending")
    world.act(mara, "answer", agree=True)
    world.write()
    world.act(bram, "answer", agree=True)
    world.act(mara, "epilogue", story="The tide went out.")
    world.act(bram, "epilogue")
    assert world.view()["phase"] == "epilogue"
    world.act(ines, "epilogue")
    assert (world.view()["phase"], world.snapshot()["ended"]) == ("ended", True)
    assert "The tide went out." in world.story()
    world.agree(mara, "propose_reopening")
    assert (world.view()["phase"], world.turn, world.pools()[0]) == ("play", bram, 14)


@pytest.mark.parametrize(("bonds", "foremost"), [(0, "First."), (1, "First."), (2, "Third.")])
def test_among_facts_of_one_rating_the_book_puts_the_most_bonded_first(world, bonds, foremost):
    *others, third = (world.write(text) for text in ("First.", "Second.", "Third."))
    for other in others[:bonds]:
        world.tie(third, other, by=world.seats[2])
    assert compose(world._table).text.chapters[1].passages[0].paragraphs[0].text == foremost


def test_one_no_keeps_the_game_going(world):
    world.act(world.seats[0], "propose_ending")
    world.act(world.seats[1], "answer", agree=False)
    assert (world.view()["phase"], world.snapshot()["questions"]) == ("play", [])


def test_a_full_round_of_passes_suggests_the_ending(world):
    world.passes(2)
    assert not world.view()["ending_suggested"]
    world.passes(1)
    assert world.view()["ending_suggested"]
    world.write()
    assert not world.view()["ending_suggested"]


def test_someone_leaves_on_their_haze_turn_and_the_rest_finish(world):
    mara, bram, ines = world.seats
    own = world.write()
    bond = world.tie(own, world.write(), by=mara)
    world.passes(2)
    before = world.pools()
    world.act(mara, "leave")
    assert (world.turn, world.pools(), world.find(own)["rating"]) == (bram, before, 1)
    world.move("decrease_bond", bond=bond)
    world.passes(1)
    assert (world.turn, world.view()["player_potential"][mara]) == (bram, 8)
    world.agree(bram, "propose_ending")
    world.act(bram, "epilogue")
    world.act(ines, "epilogue")
    assert world.view()["phase"] == "ended"


def test_nobody_waits_for_a_leavers_epilogue(world):
    mara, bram, ines = world.seats
    world.agree(mara, "propose_ending")
    world.act(mara, "epilogue")
    world.act(bram, "epilogue")
    world.act(ines, "leave")
    assert world.view()["phase"] == "ended"


def test_a_latecomer_during_the_concept_is_a_player_like_any_other():
    world = World(2).themed().buy(5, 4)
    late = world.join("Juno")
    world.act(world.seats[1], "buy_in", tokens=5)
    assert world.view()["phase"] == "concept"
    world.act(late, "buy_in", tokens=5)
    assert world.pools() == (15, [8, 8, 8])
    assert late in world.view()["rolls"][0]


def test_play_begins_when_the_only_holdout_leaves():
    world = World().themed().buy(5, 5, 1)
    world.act(world.seats[2], "leave")
    assert world.pools() == (10, [8, 8])


def test_a_newcomer_brings_fifteen_tokens_pays_for_the_themes_and_goes_last(world):
    late = world.join("Juno")
    assert (world.pools(), world.view()["order"][-1]) == ((20, [8, 8, 8, 8]), late)
    assert world.find(world.theme_bond(late))["rating"] == 2


def test_a_newcomer_to_a_vacant_seat_takes_over_what_it_holds(world):
    mara = world.seats[0]
    fact = world.write()
    world.act(mara, "leave")
    world.join("Juno", claim=mara)
    world.passes(2)
    assert (world.turn, world.pools()) == (mara, (14, [8, 8, 8]))
    world.act(mara, "reword_fact", fact=fact, text="Mine now.")
    assert "Juno reworded" in world.story()


def test_two_to_eight_play():
    with refused("not_open"):
        World(1)
    with pytest.raises(Exception, match="8"):
        World(8).join("Ninth")


def test_an_absent_player_passes_but_is_never_bought_in():
    world = World().themed().buy(5, 5, 2)
    mara, bram, ines = world.seats
    world.act(mara, "mark_away", seat=ines)
    assert world.view()["buy_in"][ines] == 2
    world.load_dice(1, 1, 1, 1, 1, 1, 6, 6, 6)
    world.agree(bram, "propose_compromise")
    assert (world.turn, world.view()["facts"]) == (mara, [])


@pytest.mark.parametrize("players", [2, 3, 8])
@pytest.mark.parametrize("last_round", [False, True])
def test_companions_finish_a_whole_game(players, last_round):
    world = World(players, last_round=last_round, challenges=True)
    for _ in range(400):
        for question in world.snapshot()["questions"]:
            for seat in question["awaited"]:
                world.act(seat, "answer", agree=True)
        if not [seat for seat in world.seats if world.stand_in(seat)]:
            break
    view = world.view()
    assert (view["phase"], view["group_potential"]) == ("ended", 0)
    assert any("ends" in bond for bond in view["bonds"])


def test_a_companion_leaves_alone_a_concept_that_people_have_begun():
    world = World()
    mara, companion, _ = world.seats
    world.act(mara, "edit_concept", who="Us")
    assert not world.stand_in(companion)
    world.act(mara, "buy_in", tokens=4)
    assert world.stand_in(companion)
    assert (len(world.view()["themes"]), world.view()["concept"]["where"]) == (1, "")


def test_a_companion_leaves_even_a_blank_concept_to_a_group_and_then_buys_in():
    world = World(2)
    world.act(world.seats[0], "add_companion")
    mara, _, companion = world.seats
    world.act(mara, "buy_in", tokens=4)
    assert not world.stand_in(companion)
    assert world.themed().stand_in(companion)
    assert (world.view()["buy_in"][companion], set(world.view()["concept"].values())) == (5, {""})


def test_a_companion_offers_a_premise_to_a_person_who_is_alone():
    world = World(2)
    world.act(world.seats[0], "add_companion")
    world.act(world.seats[1], "leave")
    assert world.stand_in(world.seats[-1])
    assert world.view()["concept"]["where"]


def test_the_guide_has_every_rule_and_says_where_the_original_ends():
    assert [rule.number for rule in Haze.guide if rule.source == "rulebook"] == [
        f"Z{n}" for n in range(1, 21)
    ]
    assert {rule.topic for rule in Haze.guide if rule.source == "house"} == {"Challenges", "Last round"}
    assert "Where the original ends" in {rule.topic for rule in Haze.guide}


def test_a_newcomers_line_that_a_take_back_removes_is_still_listed_as_removed_after_a_restart():
    rig = InspectableTable(Haze(), ["Mara", "Bram"])
    rig.act("s1", "set_theme", slot=1, name="Debt", cost=1)
    rig.act("s1", "buy_in", tokens=5)
    move = rig.act("s2", "buy_in", tokens=5)
    rig.join("Tam")
    seq, before = rig.table.seq, {entry["id"] for entry in rig.journal()}
    rig.act("s2", "take_back", move=move)
    for seat in ("s1", "s3"):
        rig.act(seat, "answer", agree=True)
    gone = before - {entry["id"] for entry in rig.journal()}
    assert f"e{seq}.0.0" in gone
    rig.reload()
    assert set(rig.table.journal.since(seq)[1]) == gone
