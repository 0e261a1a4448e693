from tests.games.haze.world import World, refused


def test_everyone_starts_with_nothing_bought_in_and_five_to_move():
    world = World()
    assert world.view()["phase"] == "concept"
    assert world.view()["buy_in"] == dict.fromkeys(world.seats, 0)
    with refused("not_offered", "0 to 5"):
        world.act(world.seats[0], "buy_in", tokens=6)


def test_two_people_editing_different_notes_keep_both():
    world = World()
    mara, bram, _ = world.seats
    opened = world.prompt(bram, "edit_concept")["id"]
    world.act(mara, "edit_concept", who="Ferry folk", when="Winter")
    world.act(bram, "edit_concept", prompt=opened, where="A sinking city", when="")
    assert world.view()["concept"] == {
        "who": "Ferry folk",
        "where": "A sinking city",
        "when": "",
        "what": "",
        "how": "",
    }


def test_themes_are_bonds_on_every_sheet_paid_as_play_begins():
    world = World().themed(2)
    world.act(world.seats[1], "set_theme", slot=2, name="Home", cost=1)
    world.buy(5, 5, 5)
    bonds = {(bond["owner"], bond["theme"], bond["rating"]) for bond in world.view()["bonds"]}
    assert bonds == {(seat, *theme) for seat in world.seats for theme in [("Debt", 2), ("Home", 1)]}
    assert world.pools() == (15, [7, 7, 7])


def test_tokens_move_both_ways_in_the_open():
    world = World()
    mara = world.seats[0]
    for tokens in (4, 1):
        world.act(mara, "buy_in", tokens=tokens)
        assert world.view()["buy_in"][mara] == tokens


def test_play_begins_only_when_every_buy_in_is_five():
    world = World().themed(1).buy(5, 5, 4)
    assert world.view()["phase"] == "concept"
    world.act(world.seats[2], "buy_in", tokens=5)
    assert world.view()["phase"] == "play"
    assert world.pools() == (15, [9, 9, 9])


def test_a_compromise_shows_its_pools_and_a_holdout_keeps_their_reserve():
    world = World().themed(2).buy(5, 5, 3)
    mara, bram, ines = world.seats
    world.act(mara, "propose_compromise")
    assert "13" in world.snapshot()["questions"][0]["text"]
    assert world.view()["compromise"] == {
        "group_potential": 13,
        "player_potential": {mara: 8, bram: 8, ines: 10},
    }
    world.act(bram, "answer", agree=True)
    assert world.view()["phase"] == "concept"
    world.act(ines, "answer", agree=True)
    assert world.pools() == (13, [8, 8, 10])
    assert "Ines held back 2 tokens" in world.story()


def test_one_no_or_any_change_voids_a_compromise():
    for action, values in [
        ("answer", {"agree": False}),
        ("buy_in", {"tokens": 2}),
        ("edit_concept", {"who": "Us"}),
        ("set_theme", {"slot": 1, "name": "Debt", "cost": 3}),
    ]:
        world = World().themed().buy(5, 5, 3)
        world.act(world.seats[0], "propose_compromise")
        world.act(world.seats[2], action, **values)
        assert world.snapshot()["questions"] == []
        assert world.view()["phase"] == "concept"


def test_a_compromise_on_a_total_of_nothing_is_refused():
    world = World().themed()
    assert "Nobody has bought in" in world.view(world.seats[0])["blocked"]["propose_compromise"]
    with refused("not_open"):
        world.act(world.seats[0], "propose_compromise")


def test_without_a_theme_nobody_goes_all_in_and_no_compromise_is_offered():
    world = World().buy(4, 4, 4)
    with refused("no_theme", "theme"):
        world.act(world.seats[0], "buy_in", tokens=5)
    assert world.prompt(world.seats[0], "propose_compromise") is None


def test_a_theme_costs_at_least_one_and_both_at_most_ten():
    world = World().themed(7)
    mara = world.seats[0]
    with refused("not_offered"):
        world.act(mara, "set_theme", slot=2, name="Home", cost=0)
    with refused("themes_too_costly", "7"):
        world.act(mara, "set_theme", slot=2, name="Home", cost=4)
    world.act(mara, "set_theme", slot=2, name="Home", cost=3)
    assert world.buy(5, 5, 5).pools() == (15, [0, 0, 0])


def test_the_last_theme_cannot_be_dropped():
    world = World().themed()
    mara = world.seats[0]
    world.act(mara, "set_theme", slot=2, name="Home", cost=1)
    world.act(mara, "drop_theme", slot=1)
    assert world.view()["themes"] == [{"slot": 2, "name": "Home", "cost": 1, "id": 1}]
    with refused("not_open"):
        world.act(mara, "drop_theme", slot=2)


def test_a_change_of_theme_moves_everyone_elses_five_back_to_four():
    world = World().themed().buy(5, 5, 3)
    mara = world.seats[0]
    world.act(mara, "set_theme", slot=1, name="Debt", cost=2)
    assert list(world.view()["buy_in"].values()) == [5, 5, 3]
    world.act(mara, "set_theme", slot=1, name="Debt", cost=3)
    assert list(world.view()["buy_in"].values()) == [5, 4, 3]


def test_a_buy_in_sent_before_a_change_of_theme_does_not_land_after_it():
    world = World().themed()
    bram = world.seats[1]
    seen = world.prompt(bram, "buy_in")["id"]
    world.themed(9)
    with refused("stale_prompt"):
        world.act(bram, "buy_in", prompt=seen, tokens=5)


def test_an_edited_note_is_pointed_out_and_lowers_no_buy_in():
    world = World().themed().buy(5, 5, 0)
    mara, bram, _ = world.seats
    world.act(mara, "edit_concept", where="The moon")
    assert [world.view(seat)["changed"] for seat in world.seats] == [[], ["where"], []]
    assert world.view()["buy_in"][bram] == 5
    world.act(bram, "buy_in", tokens=4)
    assert world.view(bram)["changed"] == []


def rolled(*totals, **options):
    """Four players' turn order as seat numbers, and who took part in each round of dice."""
    world = World(4, **options).themed()
    for total in totals:
        world.load_dice(1, 1, total - 2)
    view = world.buy(5, 5, 5, 5).view()
    assert view["turn"] == view["order"][0]
    number = world.seats.index
    return [*map(number, view["order"])], [[*map(number, rolls)] for rolls in view["rolls"]]


def test_the_highest_roll_starts_and_play_goes_round_the_circle():
    assert rolled(5, 3, 8, 4) == ([2, 3, 0, 1], [[0, 1, 2, 3]])


def test_turns_can_go_from_the_highest_roll_to_the_lowest():
    assert rolled(5, 3, 8, 4, turn_order="by_roll")[0] == [2, 0, 3, 1]


def test_in_a_circle_only_a_tie_for_highest_is_rerolled_as_often_as_it_takes():
    assert rolled(8, 3, 3, 8, 4, 4, 3, 5) == ([3, 0, 1, 2], [[0, 1, 2, 3], [0, 3], [0, 3]])


def test_by_roll_every_tie_is_settled_among_the_tied():
    assert rolled(8, 4, 4, 8, 3, 5, 8, 5, turn_order="by_roll") == ([3, 0, 2, 1], [[0, 1, 2, 3]] * 2)
