"""Moments that were stored get their titles again, whatever they were stored with."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from hearthside.games.haze import Haze
from hearthside.kit.samples import play_sample
from hearthside.rules import Moment

update = Haze().update_moment


def test_a_moment_gets_its_titles_from_its_ids_alone():
    moments = {Moment(**entry["moment"]) for entry in play_sample(Haze()).journal()}
    in_play = [moment for moment in moments if moment.step != "Before the start"]
    assert {moment.step for moment in in_play} > {"A new Fact", "A new Bond", "Play begins", "The end"}
    for moment in in_play:
        assert update(replace(moment, chapter="Kapitel", step="Schritt")) == moment


def test_every_moment_of_the_first_release_gets_ids_that_say_as_much_as_its_titles():
    save = json.loads((Path(__file__).parents[2] / "saves/1.0.0/haze.json").read_bytes())
    stored = {Moment(**record["moment"]) for record in save["records"]}
    in_play = [moment for moment in stored if moment.step != "Before the start"]
    assert len({moment.step for moment in in_play}) == 12
    for moment in in_play:
        again = update(replace(update(moment), chapter="Kapitel", step="Schritt"))
        assert (again.chapter, again.step) == (moment.chapter, moment.step)


@pytest.mark.parametrize(
    "stored", [Moment("turn-3", "Round 1", "A dance"), Moment("turn-3-new_fact", "", "")]
)
def test_a_moment_that_haze_never_made_is_left_as_it_is(stored):
    assert update(stored) == stored
