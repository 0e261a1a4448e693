"""Our house rule for a further year."""

from copy import copy

import pytest

from hearthside.kit.inspectable_table import InspectableTable
from hearthside.table import records, sequel_records
from tests.games.haven_swirl.farm import BRAMS, Farm

MARA, BRAM, JUNO = "s1", "s2", "s3"


class LastingFarm(Farm, InspectableTable):
    def sequel(self):
        """The next year's table, in its lobby."""
        sequel = copy(self)
        sequel._log = [*map(records.encode, sequel_records(self.table, self.table.game, self._now))]
        sequel._tokens = dict(self._tokens)
        sequel.reload()
        return sequel

    def play_out(self):
        while not self.snapshot()["ended"]:
            self.table.game.check(self.state)
            self.answer_plainly(self.snapshot()["awaited"][0])


@pytest.fixture(scope="module")
def first():
    farm = LastingFarm("house", months=2)
    farm.act(JUNO, "edit_character", name="Old Bee", pronouns="they")
    farm.act(BRAM, "edit_character", name="Tam", pronouns="they")
    farm.play_to_month(1)
    farm.act(MARA, "explore", looking_for="salt", **BRAMS)
    farm.act(BRAM, "frame")
    farm.act(MARA, "conclude", found="The salt cave")
    farm.play_until(lambda: "epilogue" in farm.needed(JUNO))
    farm.act(JUNO, "epilogue", story="I plant walnuts.")
    farm.play_out()
    return farm


def test_it_keeps_the_world_and_starts_at_the_resource_throw(first):
    farm = first.sequel()
    farm.act(MARA, "start")
    before, view = first.view(), farm.view()
    assert [farm.needed(seat) for seat in farm.seats] == [["throw"]] * 3
    assert (view["phase"], view["throw"]["purpose"]) == ("resources", "resources")
    assert (view["sectors"], view["arrival"]) == (before["sectors"], before["arrival"])
    assert view["finds"] == [find | {"earlier_year": 1} for find in before["finds"]]
    for seat, sheet in before["characters"].items():
        assert view["characters"][seat] == {
            part: value for part, value in sheet.items() if part not in ("resource", "outlook")
        }
    assert [entry.get("story", "") for entry in farm.told("last_epilogue")] == ["", "", "I plant walnuts."]

    farm.act(JUNO, "edit_character", seeking="love")
    farm.play_to_month(1)
    farm.act(MARA, "explore", **BRAMS)
    assert farm.told("explore")[0]["text"].endswith("It had been explored in year 1.")
    farm.play_out()
    book = farm.storybook()
    assert all(words in book for words in ("Year 2 at Haven", "I plant walnuts.", "The salt cave"))


@pytest.mark.parametrize("years", [1, 2])
def test_labels_of_earlier_years_go_with_the_name_that_they_bear(first, years):
    farm = first
    for _ in range(years):
        farm.play_out()
        farm = farm.sequel()
        farm.act(MARA, "start")
    farm.play_until(lambda: farm.view()["phase"] == "year")
    carried = [mark for mark in farm.marks() if farm.table.is_copy(mark["seq"])]
    assert any("Old Bee" in mark["text"] for mark in carried)
    sheet = next(each for each in farm.journal() if each.get("strikable") and each["seat"] == JUNO)
    farm.act(MARA, "strike", entry=sheet["id"])
    assert "Old Bee" not in str(farm.marks())
    assert "Tam’s room" in str(farm.marks())
    assert farm.view()["characters"][BRAM]["name"] == "Tam"


def test_a_newcomer_settles_in_first_and_takes_the_land_of_one_who_stays_away(first):
    farm = first.sequel()
    farm.act(JUNO, "leave")
    zofia = farm.join("Zofia")
    farm.act(MARA, "start")
    assert [entry["text"] for entry in farm.told("away")] == ["Old Bee is away this year."]
    assert (farm.snapshot()["awaited"], farm.needed(zofia)) == ([zofia], ["create_character"])
    farm.play_until(lambda: farm.view()["throw"])
    assert farm.view()["sectors"] == [[MARA], [BRAM], [zofia]]
    assert farm.view()["throw"]["throwers"] == [MARA, BRAM, zofia]
    farm.play_out()


def test_a_third_year_knows_the_year_of_each_find_though_the_first_has_gone(first):
    second = first.sequel()
    second.act(MARA, "leave")
    second.act(BRAM, "start")
    assert second.view()["throw"]["reference"] == BRAM
    assert all(second.view()["sectors"])
    second.play_out()
    third = second.sequel()
    third.act(BRAM, "start")
    assert [find["earlier_year"] for find in third.view()["finds"]] == [1, 1, 2, 2]
    third.play_out()
    assert "Year 3 at Haven" in third.storybook()
