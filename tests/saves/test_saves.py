"""What earlier versions wrote opens whole. A later one may add keys, and reword its own sentences."""

import json
import shutil
from pathlib import Path

import pytest

from hearthside.server.installed_games import installed_games
from hearthside.store.opening import FILE
from tests.support.api import Caller, body_of

DATABASES = sorted(Path(__file__).parent.glob("*/*.sqlite"))


def cut_to(found, expected):
    """`found`, without the keys that `expected` does not have."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {key: cut_to(found[key], expected[key]) for key in expected if key in found}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(cut_to, found, expected))
    return found


def assert_whole(seat, expected):
    # Nobody places a Bond's tag and nothing stores its place, so a later version may find it a better one.
    for bond in expected["snapshot"]["view"].get("bonds", ()):
        bond.pop("at", None)
    assert cut_to(seat.spectator.snapshot(), expected["snapshot"]) == expected["snapshot"]
    assert cut_to(seat.journal(), expected["entries"]) == expected["entries"]
    assert cut_to(seat.marks(), expected["marks"]) == expected["marks"]
    cards = expected.get("cards", [])
    assert cut_to(seat.get("/journal").get("cards", []), cards) == cards
    assert expected["snapshot"]["title"] in seat.request("GET", "/export.md").text
    seat.act("narrate", text="Years later, they came back.")


def test_each_game_has_files_to_open():
    assert {path.stem for path in DATABASES} >= installed_games().keys()


@pytest.mark.parametrize("kept", DATABASES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_an_earlier_database_and_save_file_open_whole(kept, start_server, tmp_path):
    expected = json.loads(kept.with_suffix(".expected.json").read_bytes())
    shutil.copy(kept, tmp_path / FILE)
    api = start_server(data=tmp_path).api
    seats = [Caller(api, expected["table"], token) for token in expected["tokens"].values()]
    assert [seat.snapshot()["you"] for seat in seats] == list(expected["tokens"])
    assert_whole(seats[0], expected)

    copy = body_of(api.http.post("/api/imports", content=kept.with_suffix(".json").read_bytes()), 201)
    assert [each["seat"] for each in copy["seats"]] == list(expected["tokens"])
    assert_whole(Caller(api, copy["table"], copy["seats"][0]["token"]), expected)
