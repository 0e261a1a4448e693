from math import hypot

import pytest

from hearthside.games.haven_swirl.rules.land import sector_at
from hearthside.kit.inspectable_table import InspectableTable
from tests.games.haven_swirl.farm import Farm


def test_each_picks_a_specialty_what_they_seek_and_why_they_wandered():
    farm = Farm(players=2)
    mara, bram = farm.seats
    assert farm.options(mara, "create_character", "specialty") == [
        "crops",
        "animals",
        "technology",
        "buildings",
        "fiber_arts",
        "food",
    ]
    assert farm.options(mara, "create_character", "seeking") == [
        "protection",
        "redemption",
        "respect",
        "belonging",
        "knowledge",
        "love",
    ]
    farm.act(mara, "create_character", specialty="food", seeking="love", name="Mira", wandering="A flood.")
    assert farm.view()["phase"] == "characters"
    farm.act(bram, "create_character", specialty="food", seeking="respect")
    assert farm.view()["characters"] == {
        mara: {"specialty": "food", "seeking": "love", "name": "Mira", "wandering": "A flood."},
        bram: {"specialty": "food", "seeking": "respect"},
    }
    assert farm.view()["phase"] == "arrival"


def test_anyone_orders_the_arrivals_and_the_earliest_is_the_first():
    farm = Farm("arrival")
    mara, bram, juno = farm.seats
    assert all(farm.needed(seat) == ["order_arrivals"] for seat in farm.seats)
    farm.act(bram, "order_arrivals", order=[juno, mara, bram])
    assert farm.view()["arrival"] == [juno, mara, bram]
    farm.play_to_month(1)
    assert farm.view()["reveal"]["reference"] == farm.view()["focus"] == juno


def test_each_names_one_other_character_earlier_or_later_to_arrive():
    farm = Farm("encounters")
    mara, bram, juno = farm.seats
    assert farm.options(bram, "choose_encounter", "with") == [mara, juno]
    farm.act(bram, "choose_encounter", **{"with": juno, "story": "Soup."})
    assert farm.view()["characters"][bram]["met"] == juno
    assert farm.told("encounter")[0]["story"] == "Soup."


def test_the_first_draws_the_common_room_at_the_centre():
    farm = Farm("house")
    mara = farm.seats[0]
    assert [farm.view(seat)["drawing"]["subject"] for seat in farm.seats] == ["common_room", "room", "room"]
    farm.act(mara, "add_to_map")
    assert [(mark["text"], mark["x"], mark["y"]) for mark in farm.marks()] == [("common room", 0, 0)]


def test_each_draws_their_own_room_and_only_the_firsts_waits_for_the_common_room():
    farm = Farm("house")
    mara, bram, _ = farm.seats
    for seat in (bram, mara, mara):
        farm.act(seat, "add_to_map")
    assert [mark["text"] for mark in farm.marks()] == ["Bram’s room", "common room", "Mara’s room"]


def test_then_each_draws_a_place_for_their_specialty():
    farm = Farm("house")
    bram = farm.seats[1]
    room = farm.prompt(bram, "add_to_map")["id"]
    farm.act(bram, "add_to_map")
    assert farm.refusal(bram, "add_to_map", prompt=room) == "stale_prompt"
    farm.act(bram, "add_to_map")
    assert farm.marks()[-1]["text"] == "Bram’s plot"
    assert farm.needed(bram) == []


def test_the_spiral_has_an_arm_for_each_player_and_each_claims_a_free_one():
    farm = Farm("spiral")
    mara, bram, juno = farm.seats
    assert farm.view()["sectors"] == [[], [], []]
    farm.act(juno, "claim_sector", sector=1)
    assert farm.options(mara, "claim_sector", "sector") == [0, 2]
    farm.act(mara, "claim_sector", sector=2)
    assert farm.options(bram, "claim_sector", "sector") == [0]
    farm.act(bram, "claim_sector", sector=0)
    assert farm.view()["sectors"] == [[bram], [juno], [mara]]


def test_resources_are_thrown_against_the_first_and_each_draws_theirs_in_their_sector():
    farm = Farm("resources")
    mara, bram, juno = farm.seats
    farm.throw({mara: "rock", bram: "paper", juno: "scissors"})
    assert [farm.snapshot(seat)["now"] for seat in farm.seats] == [
        "Draw what limits you most",
        "Draw what you have plenty of",
        "Draw a sign of what you lack",
    ]
    for sector, seat in enumerate(farm.seats):
        assert farm.view()["phase"] == "resources"
        farm.act(seat, "add_to_map")
        label = farm.marks()[-1]
        assert sector_at(label["x"], label["y"], 3) == sector
        assert hypot(label["x"], label["y"]) < 2600
    assert farm.view()["phase"] == "year"


def test_a_step_with_no_marks_gets_its_caption_as_a_label():
    farm = Farm("house")
    farm.act(farm.seats[1], "add_to_map", caption="the hayloft")
    assert [(mark["kind"], mark["text"]) for mark in farm.marks()] == [("label", "the hayloft")]


def test_a_hebrew_name_is_isolated_in_a_plain_label(monkeypatch):
    monkeypatch.setattr(f"{Farm.__module__}.NAMES", ("Mara", "אביגיל"))
    farm = Farm("house")
    farm.act(farm.seats[1], "add_to_map")
    assert farm.marks()[0]["text"] == "\u2068אביגיל\u2069’s room"


class InspectableFarm(Farm, InspectableTable):
    pass


@pytest.mark.parametrize("struck", ["entry", "mark"])
def test_an_edited_caption_rewords_its_label_and_one_strike_takes_both_wordings(struck):
    farm = InspectableFarm("house")
    mara, bram, _ = farm.seats
    farm.act(bram, "add_to_map", caption="the haylfot")
    farm.act(bram, "edit_prose", entry=farm.told("drawing")[0]["id"], text="the hayloft")
    farm.reload()
    [entry], [mark] = farm.told("drawing"), farm.marks()
    assert entry["details"]["caption"] == mark["text"] == "the hayloft"
    farm.act(mara, "strike", **{struck: {"entry": entry, "mark": mark}[struck]["id"]})
    assert "hayl" not in str([farm.journal(), farm.marks(), farm.save_file(), farm.storybook()])


def test_a_plain_label_names_the_character_and_goes_with_the_sheet_but_not_the_sheet_with_it():
    farm = InspectableFarm("house")
    mara, bram, _ = farm.seats
    farm.act(bram, "edit_character", name="Old Bee")
    farm.act(bram, "add_to_map")
    farm.act(bram, "add_to_map")
    room, plot = farm.marks()
    assert (room["text"], plot["text"]) == ("Old Bee’s room", "Old Bee’s plot")
    farm.act(mara, "strike", mark=room["id"])
    assert (farm.marks(), farm.view()["characters"][bram]["name"]) == ([plot], "Old Bee")
    farm.act(mara, "strike", entry=next(each["id"] for each in farm.journal() if each.get("strikable")))
    farm.reload()
    assert "Old Bee" not in str([farm.journal(), farm.marks(), farm.save_file(), farm.storybook()])


def test_marks_are_tied_to_the_step_wherever_they_are_drawn():
    farm = Farm("house")
    bram = farm.seats[1]
    farm.act(bram, "draw", kind="stroke", points=[4000, 0, 10, 10])
    farm.act(bram, "add_to_map", caption="the hayloft")
    [mark] = farm.marks()
    assert mark["moment"] == farm.told("drawing")[0]["moment"]["id"]
    farm.act(bram, "add_to_map")
    assert farm.marks()[-1]["text"] == "Bram’s plot"


def test_the_labels_of_eight_players_all_find_a_place_of_their_own_in_haven():
    places = [(mark["x"], mark["y"]) for mark in Farm("spiral", players=8).marks()]
    assert len(set(places)) == 17
    assert all(hypot(*place) < 1500 for place in places)


def test_a_sectors_owner_may_erase_in_it_and_the_author_can_put_it_back():
    farm = Farm("year")
    mara, bram, juno = farm.seats
    in_brams_land = f"m{farm.act(mara, 'draw', kind='stamp', stamp='tree', x=0, y=-3000)}"
    in_haven = f"m{farm.act(mara, 'draw', kind='stamp', stamp='well', x=0, y=-1400)}"
    assert farm.refusal(juno, "erase", mark=in_brams_land) == "not_your_mark"
    assert {farm.refusal(seat, "erase", mark=in_haven) for seat in (bram, juno)} == {"not_your_mark"}
    farm.act(bram, "erase", mark=in_brams_land)
    assert "Bram erased" in farm.story()
    farm.act(mara, "restore_mark", mark=in_brams_land)
    assert farm.marks()[-1]["stamp"] == "tree"


def test_a_sheet_can_be_edited_later_with_a_line_in_the_journal():
    farm = Farm("year")
    bram = farm.seats[1]
    farm.act(bram, "edit_character", seeking="love", name="Old Bee")
    assert (
        farm.view()["characters"][bram].items()
        >= {"specialty": "crops", "seeking": "love", "name": "Old Bee"}.items()
    )
    assert (
        farm.journal()[-1]["text"]
        == "Bram edited a character sheet. The name is now Old Bee. The character now seeks Love."
    )
    farm.act(bram, "edit_character", name="")
    assert "name" not in farm.view()["characters"][bram]


@pytest.mark.parametrize(
    ("phase", "action", "values", "code"),
    [
        ("characters", "create_character", {"specialty": "magic", "seeking": "love"}, "not_offered"),
        ("characters", "create_character", {"specialty": "food"}, "malformed"),
        ("arrival", "order_arrivals", {"order": ["s1", "s1", "s2"]}, "not_offered"),
        ("encounters", "choose_encounter", {"with": "s1"}, "not_offered"),
        ("spiral", "claim_sector", {"sector": 3}, "not_offered"),
        ("spiral", "claim_sector", {"sector": "0"}, "malformed"),
        ("house", "set_options", {"months": 1}, "not_offered"),
        ("house", "set_options", {"months": 25}, "not_offered"),
    ],
)
def test_a_value_that_the_rules_do_not_offer_is_refused(phase, action, values, code):
    assert Farm(phase).refusal("s1", action, **values) == code


def test_a_sector_that_is_taken_is_refused():
    farm = Farm("spiral")
    farm.act(farm.seats[0], "claim_sector", sector=1)
    assert farm.refusal(farm.seats[1], "claim_sector", sector=1) == "not_offered"


def test_nobody_gets_ahead_of_the_others():
    farm = Farm()
    mara = farm.seats[0]
    farm.answer_plainly(mara)
    assert farm.offered(mara) == ["edit_character", "set_options"]
    assert farm.snapshot(mara)["now"] == "Waiting for Bram and Juno to make a character"


def test_plain_labels_of_long_names_are_shortened_and_written_smaller(monkeypatch):
    names = ("Maximiliana Wolkenstein-Rodenegg", "Wolfeschlegelsteinhausen", "Mary Ann")
    monkeypatch.setattr(f"{Farm.__module__}.NAMES", names)
    farm = Farm("house")
    for seat in (farm.seats[0], *farm.seats):
        farm.act(seat, "add_to_map")
    assert [(mark["text"], mark["width"]) for mark in farm.marks()[1:]] == [
        ("Maximiliana’s room", 76),
        ("Wolfeschle…’s room", 76),
        ("Mary Ann’s room", 92),
    ]
