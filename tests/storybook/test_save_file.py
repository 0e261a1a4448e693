"""The save file: what it keeps, what it leaves behind, and what an import refuses."""

import json
from pathlib import Path
from random import Random

import pytest

from hearthside.rules import Refusal
from hearthside.storybook.formats.export import export
from hearthside.storybook.replay import replay
from hearthside.table.state.seats import Caller
from hearthside.table.views.snapshots import Snapshots
from tests.storybook.played import GAMES, Played, imported, outcome


@pytest.fixture(scope="module")
def year():
    table = Played("haven-swirl", options={"months": 3})
    table.by_stand_ins(until=lambda table: len(table.state.foci) == 2)
    table.act("s1", "narrate", text="Ünsal’s 🐐 crossed 北の橋.")
    mark = table.act("s1", "draw", kind="stroke", points=[0, 0, 40, 40])
    table.act("s1", "erase", mark=f"m{mark}")
    return table


@pytest.fixture(scope="module")
def saved(year):
    return year.export("json").content


def refusal(content):
    with pytest.raises(Refusal) as caught:
        imported(content)
    return caught.value.message


def backwards(value):
    if isinstance(value, dict):
        return {key: backwards(value[key]) for key in reversed(value)}
    return list(map(backwards, value)) if isinstance(value, list) else value


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(4))
def test_a_random_game_comes_back_with_its_story_at_any_point(game, seed):
    table = Played(game, seed=seed).at_random(40 + 70 * seed, seed=seed)
    assert imported(table.export("json").content).table.journal.standing() == table.table.journal.standing()


@pytest.mark.parametrize(
    "resaved",
    [
        pytest.param(lambda text: text.encode("utf-8-sig"), id="BOM"),
        pytest.param(lambda text: text.encode("utf-16"), id="UTF-16"),
        pytest.param(lambda text: text.encode("utf-16-be"), id="UTF-16 with no BOM"),
        pytest.param(lambda text: text.replace("\n", "\r\n").encode(), id="CRLF"),
        pytest.param(lambda text: json.dumps(json.loads(text), indent="\t").encode(), id="re-indented"),
        pytest.param(lambda text: json.dumps(json.loads(text, parse_int=float)).encode(), id="1.0 for 1"),
        pytest.param(lambda text: json.dumps(json.loads(text), sort_keys=True).encode(), id="keys sorted"),
        pytest.param(lambda text: json.dumps(backwards(json.loads(text))).encode(), id="keys reversed"),
    ],
)
def test_a_file_that_went_through_an_editor_imports_the_same(year, saved, resaved):
    copy = imported(resaved(saved.decode())).table
    assert outcome(copy) == outcome(year.table)
    assert export(copy, [], "md").content == year.export("md").content


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_off_anywhere_is_called_cut_off(saved, encoding):
    whole = saved.decode().strip().encode(encoding)
    goat = whole.index("🐐".encode(encoding).removeprefix(b"\xff\xfe"))
    for length in [*range(8, 500), *range(goat - 4, goat + 8), *range(len(whole) - 300, len(whole))]:
        assert "cut off" in refusal(whole[:length]), length


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"# The story\n", "not a Hearthside save file: its JSON is broken at line 1"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "is not text"),
        (b'{"name": "a package"}', "not a Hearthside save file"),
        (b"[1, 2]", "not a Hearthside save file"),
        (b'{"a":' * 100_000, "nested too deeply"),
        (b'{"format": "hearthside-save", "version": 2, "records": {}}', "newer version"),
        (b'{"format": "hearthside-save", "version": "1"}', "must be a whole number"),
        (b'{"format": "hearthside-save", "version": 1, "records": []}', "no “records”"),
        (b'{"format": "hearthside-save",\n "version" 1, "records": []}', "broken at line 2"),
        (b'{"format": "hearthside-save", "version": 1, "records": [],}', "broken at line 1"),
        ('{"format": "hearthside-save", "title": "Café au lait"}'.encode("cp1252"), "Save it as UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_foreign_or_newer_file_is_refused_by_its_cause(content, cause):
    assert cause in refusal(content)


def first(records, kind):
    return next(event for record in records for event in record["events"] if event["type"] == kind)


def game_event(records, name):
    moves = (event for record in records for event in record["events"] if event["type"] == "moved")
    return next(event for move in moves for event in move["events"] if event[0] == name)


def adding(*events):
    return lambda log: log.append(log[-1] | {"seq": log[-1]["seq"] + 1, "events": list(events)})


def swap_result(log):
    pair = game_event(log, "hands_revealed")[2]["results"]["pairs"][-1]
    pair[1] = "lose" if pair[1] == "win" else "win"


FORGERIES = {
    "not installed": lambda log: first(log, "table_made").update(game="chess"),
    "newer version: record 2": lambda log: log[1].update(version=2),
    "newer version: this server’s Haven Swirl": lambda log: game_event(log, "hand_sealed").__setitem__(1, 9),
    "does not begin with the making": lambda log: log.pop(0),
    "a result does not follow from the hands": swap_result,
    "has no event called": lambda log: game_event(log, "hand_sealed").__setitem__(0, "cheated"),
    "seqs must rise": lambda log: log.append(log[-1]),
    "at most 1,000,000,000": lambda log: log[-1].update(seq=2**40),
    "a number is out of range": lambda log: log[-1].update(at=float("nan")),
    "its time is no date": lambda log: log[-1].update(at=-5),
    "a NUL": lambda log: first(log, "spoken").update(text="a\0b"),
    "a lone surrogate": lambda log: first(log, "noted").update(text="\ud800"),
    "Shorten it to 4,000": lambda log: first(log, "spoken").update(text="a" * 4001),
    "Shorten it to 40": lambda log: first(log, "seat_taken").update(name="a" * 41),
    "Shorten it to 80": lambda log: first(log, "table_made").update(title="a" * 81),
    "is here already": lambda log: first(log, "seat_taken").update(name="BRAM"),
    "must be from": lambda log: first(log, "table_made")["options"].update(months=400),
    "off the paper": adding(
        {"type": "mark_drawn", "seat": "s1", "drawing": {"kind": "stroke", "points": [10**6, 0]}}
    ),
    "#rrggbb": adding(
        {"type": "mark_drawn", "seat": "s1", "drawing": {"kind": "stroke", "points": [0, 0], "colour": '"><'}}
    ),
    "never drawn": adding({"type": "mark_erased", "mark": "m1", "by": "s1"}),
    "nobody has the seat": adding({"type": "spoken", "seat": "s9", "kind": "talk", "text": "Boo"}),
    "“key_issued” never leaves": adding({"type": "key_issued", "seat": "s1", "key": "0" * 64}),
    "“address_added” never leaves": adding({"type": "address_added", "id": "a", "seat": None, "address": {}}),
    "starts twice": adding({"type": "started"}),
    "while they sit in it": adding(
        {"type": "seat_taken", "seat": "s1", "name": "Imp", "colour": "sky"},
        {"type": "moved", "seat": "s1", "title": "", "events": [], "role": "seating"},
    ),
    "the game does not know of": adding({"type": "seat_taken", "seat": "s4", "name": "Imp", "colour": "sky"}),
}


@pytest.mark.parametrize("cause", FORGERIES)
def test_an_impossible_file_is_refused_by_its_cause(saved, cause):
    document = json.loads(saved)
    FORGERIES[cause](document["records"])
    assert cause in refusal(json.dumps(document).encode())


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@pytest.mark.parametrize("game", GAMES)
def test_a_file_with_one_value_changed_is_refused_or_gives_a_table_that_works(game):
    content = Played(game).at_random(70).export("json").content
    dice, taken = Random(1), 0
    for _ in range(50):
        document = json.loads(content)
        spots = list(places(document["records"]))
        (holder, key), (other, other_key) = dice.sample(spots, 2)
        holder[key] = dice.choice([json.loads(json.dumps(other[other_key])), "s2", "", -1, 10**8, None, []])
        try:
            table = imported(json.dumps(document).encode()).table
        except Refusal:
            continue
        taken += 1
        assert Snapshots(table).of(Caller("s1")).you == "s1"
        assert replay(table).frames
        assert export(table, [], "md").content
    assert 0 < taken < 50


def test_a_sealed_hand_is_in_no_export_and_its_throw_starts_again():
    def sealed(hand):
        table = Played("haven-swirl").by_stand_ins(until=lambda table: table.asked("s1", "throw"))
        table.act("s1", "throw", hand=hand)
        return table

    rock, paper = sealed("rock"), sealed("paper")
    for format in ("json", "md", "html", "svg", "pdf"):
        assert rock.export(format) == paper.export(format), format
    assert replay(rock.table) == replay(paper.table)
    assert rock.state.hands == {"s1": "rock"}
    assert imported(rock.export("json").content).table.begun.state.hands == {}


def test_each_person_gets_a_token_and_stand_ins_and_leavers_get_none():
    table = Played("haze", start=False)
    table.act("s1", "add_companion")
    table.act("s1", "start")
    table.act("s3", "leave")
    content = table.export("json").content
    assert not any(secret.encode() in content for secret in [*table.table.seats.keys, "receipt", "token-"])
    copy = imported(content)
    assert [seat.name for seat in copy.seats] == ["Mara", "Bram"]
    assert [copy.table.caller(seat.token, 0).seat for seat in copy.seats] == ["s1", "s2"]


def test_the_example_in_the_docs_imports():
    page = (Path(__file__).parents[2] / "docs/authors/save-file.md").read_text("utf-8")
    copy = imported(page.split("```json")[1].split("```")[0].encode())
    assert (copy.table.title, [seat.name for seat in copy.seats]) == ("Fog", ["Mara"])


def test_a_lobby_can_be_saved():
    table = Played("haze", start=False)
    table.act("s2", "rename", name="Bramwell")
    table.act("s1", "remove_seat", seat="s3")
    assert [seat.name for seat in imported(table.export("json").content).seats] == ["Mara", "Bramwell"]
