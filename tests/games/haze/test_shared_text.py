"""Haze's shared and reworded texts: nothing is overwritten unseen, and a strike takes every version."""

import json

import pytest

from hearthside.kit.inspectable_table import InspectableTable
from tests.games.haze.world import World, refused


class Watched(World, InspectableTable):
    def shows(self, words):
        return words in json.dumps([self.outputs(), self.storybook()], ensure_ascii=False)

    def strike(self, words):
        entry = next(e for e in self.journal() if e.get("strikable") and words in e["text"])
        self.table_action(self.seats[-1], "strike", entry=entry["id"])

    def themes(self):
        return [(theme["name"], theme["cost"]) for theme in self.view()["themes"]]


@pytest.mark.parametrize("struck", ["is crul", "is cruel"])
def test_striking_either_wording_of_a_fact_takes_both_and_one_restore_brings_both_back(struck):
    world = Watched().begun()
    writer, fact = world.turn, world.write("The king is crul")
    world.write("The sea is sweet")
    world.act(writer, "reword_fact", fact=fact, text="The king is cruel")
    world.strike(struck)
    assert not world.shows("The king") and world.shows("The sea is sweet")
    [strike] = world.snapshot()["struck"]
    world.table_action(writer, "restore_struck", id=strike["id"])
    for seat in world.seats:
        if seat != writer:
            world.act(seat, "answer", agree=True)
    assert world.view()["facts"][0]["text"] == "The king is cruel"
    assert world.snapshot()["struck"] == []


def test_a_wording_written_after_a_strike_stands():
    world = Watched().begun()
    writer, fact = world.turn, world.write("The king is crul")
    world.strike("crul")
    world.act(writer, "reword_fact", fact=fact, text="The queen is kind")
    assert world.shows("The queen is kind") and not world.shows("crul")


def test_a_strike_takes_every_version_of_a_note_or_a_theme_and_no_other():
    world = Watched()
    a, b, _ = world.seats
    world.act(a, "edit_concept", who="Grim reapers")
    world.act(b, "edit_concept", who="Grim reapers and their cats")
    world.act(b, "edit_concept", where="A lighthouse")
    world.act(a, "set_theme", slot=1, name="Debt", cost=2)
    world.act(a, "set_theme", slot=2, name="Gore", cost=2)
    world.act(b, "set_theme", slot=2, name="Gore", cost=3)
    world.act(b, "drop_theme", slot=2)
    world.act(b, "set_theme", slot=2, name="Hearth", cost=1)
    world.strike("their cats")
    world.strike("Gore")
    assert not world.shows("reapers") and not world.shows("Gore")
    assert world.view()["concept"]["where"] == "A lighthouse"
    assert world.themes() == [("Debt", 2), ("Hearth", 1)]


def test_two_who_each_name_a_first_theme_make_two_themes():
    world = Watched()
    a, b, c = world.seats
    world.act(a, "set_theme", slot=1, name="Debt", cost=2, was={"name": ""})
    world.act(c, "set_theme", slot=1, name="debt", cost=1, was={"name": ""})
    world.act(b, "set_theme", slot=1, name="Home", cost=2, was={"name": ""})
    with refused("changed_meanwhile", "Two themes"):
        world.act(c, "set_theme", slot=1, name="Salt", cost=2, was={"name": ""})
    assert world.themes() == [("Debt", 2), ("Home", 2)]


def test_renaming_a_theme_keeps_a_cost_that_another_changed_but_not_another_name_unseen():
    world = Watched().themed()
    a, b, c = world.seats
    was = {"name": "Debt", "cost": 2}
    world.act(a, "set_theme", slot=1, name="Debt", cost=4, was=was)
    world.act(b, "set_theme", slot=1, name="Owing", cost=2, was=was)
    with refused("changed_meanwhile"):
        world.act(c, "set_theme", slot=1, name="Dues", cost=2, was=was)
    assert world.themes() == [("Owing", 4)]


def test_additions_to_one_note_are_both_kept_even_past_its_length_and_it_can_still_be_edited():
    world = Watched()
    a, b, _ = world.seats
    shared = "Sailors " * 70 + "ashore"
    world.act(a, "edit_concept", who=shared)
    world.act(a, "edit_concept", who=f"{shared}, a widow who keeps bees", was={"who": shared})
    world.act(b, "edit_concept", who=f"{shared}, and the harbour master", was={"who": shared})
    both = f"{shared}, a widow who keeps bees, and the harbour master"
    assert world.view()["concept"]["who"] == both and len(both) > 600
    world.act(b, "edit_concept", who=both.replace("bees", "hens"), was={"who": both})
    assert "keeps hens" in world.view()["concept"]["who"]


def test_adding_to_a_note_that_was_struck_meanwhile_does_not_bring_it_back():
    world = Watched()
    a, b, _ = world.seats
    world.act(a, "edit_concept", who="Grim reapers")
    world.strike("reapers")
    world.act(b, "edit_concept", who="Grim reapers and a baker", was={"who": "Grim reapers"})
    assert world.view()["concept"]["who"] == "and a baker"


def test_last_round_switched_on_with_an_empty_bowl_gives_everyone_one_turn_and_says_so():
    world = Watched().begun(piles=[1, 1, 0])
    world.write()
    world.write()
    first = world.turn
    world.agree(first, "propose_house_rule", rule="last_round")
    assert world.journal()[-1]["kind"] == "last_round"
    turns = []
    while world.view()["phase"] == "play":
        turns.append(world.turn)
        world.move("pass")
    assert turns[0] == first and sorted(turns) == sorted(world.seats)
