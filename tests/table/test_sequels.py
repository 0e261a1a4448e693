"""What a sequel copies, and what it must not lose on the way."""

from copy import copy

import pytest

from hearthside.rules import Refusal
from hearthside.table import records, sequel_ids, sequel_records
from tests.table.driver import BRAM, JUNO, MARA, THIEF, Driver


def sequel_of(first):
    sequel = copy(first)
    sequel.log = [*map(records.encode, sequel_records(first.table, first.table.game, first.now))]
    sequel.reload()
    return sequel


@pytest.fixture
def ended():
    driver = Driver()
    driver.act(MARA, "douse")
    for token in (BRAM, JUNO):
        driver.act(token, "answer", agree=True)
    return driver


def test_taking_a_seat_back_at_the_sequel_locks_out_a_thief_who_came_along(ended):
    ended.join(THIEF, "Bram", claim="s2")
    ended.act(MARA, "answer", agree=True)
    sequel = sequel_of(ended)
    assert sequel.caller(THIEF).seat == "s2"
    sequel.act(BRAM, "reclaim_seat")
    assert sequel.caller(BRAM).seat == "s2"
    with pytest.raises(Refusal, match="holds no seat"):
        sequel.caller(THIEF)


def test_a_sequel_made_under_an_erased_one_s_id_does_not_inherit_that_one_s_sequel(ended):
    erased = sequel_of(ended)
    ended.now += 1
    assert not set(sequel_ids("same", erased.table)) & set(sequel_ids("same", sequel_of(ended).table))
