"""Whatever is done to a save file, it is refused or gives a table that opens again."""

import json
import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hearthside.rules import Dice, Refusal
from hearthside.server.auth import new_secret
from hearthside.server.installed_games import installed_games
from hearthside.server.live.live_table import rows_of
from hearthside.server.live.loading import load_table
from hearthside.server.live.updates import encode, first_update
from hearthside.table.save_file import document
from hearthside.table.state.seats import Caller
from hearthside.table.views.snapshots import Snapshots
from tests.support.moves import play_to_a_throw, throw

GAMES = installed_games()
fuzzing = settings(
    max_examples=300, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


@pytest.fixture(scope="module")
def saved(server):
    seats = play_to_a_throw(server.api.seated("haven-swirl"))
    for seat in seats:
        seat.send(throw(seat))
    seats[0].act("erase", mark=f"m{seats[0].act('draw', kind='stroke', points=[0, 0, 5, 5])}")
    seats[1].act("narrate", text="It rained.")
    return seats[0].request("GET", "/export.json").content


def places(value):
    """Every (holder, key) in a JSON value."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def opens(content):
    try:
        imported = document.read(content, GAMES, 0, Dice(random.Random(1).randrange), new_secret)
    except Refusal as refusal:
        encode(refusal.message)
        return False
    assert all(0 < record.seq < 2**63 for record in imported.records)
    table = load_table(GAMES, "id", rows_of(imported.records))
    for seat in [None, *(each.seat for each in imported.seats)]:
        encode(first_update(table, Snapshots(table).of(Caller(seat)), 0))
    return True


def test_the_file_itself_opens(saved):
    assert opens(saved)


@fuzzing
@given(data=st.data())
def test_a_file_with_a_fuzzed_value_is_refused_or_opens_whole(saved, data):
    file = json.loads(saved)
    everywhere = list(places(file))
    holder, key = everywhere[data.draw(st.randoms(use_true_random=False)).randrange(len(everywhere))]
    others = st.integers(0, len(everywhere) - 1).map(lambda n: json.dumps(everywhere[n][0][everywhere[n][1]]))
    odd = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5)
    odd |= st.sampled_from(["\ud800", "\x00", 2**63, 2**64, -1, [], {}]) | others.map(json.loads)
    if data.draw(st.integers(0, 4)):
        holder[key] = data.draw(odd)
    else:
        del holder[key]
    opens(json.dumps(file).encode())


@fuzzing
@given(data=st.data())
def test_a_file_with_fuzzed_bytes_is_refused_or_opens_whole(saved, data):
    at, cut = data.draw(st.integers(0, len(saved))), data.draw(st.integers(0, 20) | st.just(len(saved)))
    opens(saved[:at] + data.draw(st.binary(max_size=4)) + saved[at + cut :])
