import pytest

from tests.table.campfire import SPOTS, refused, texts


def stamp(table, seat, x=0, **more):
    return f"m{table.act(seat, 'draw', kind='stamp', stamp='tree', x=x, y=0, **more)}"


def test_a_mark_keeps_its_values_author_and_moment(table):
    values = {
        "kind": "stroke",
        "points": [5, 5, 1, -1],
        "pressure": [0, 100],
        "colour": "#aa00ff",
        "width": 9,
    }
    seq = table.act("s2", "draw", **values)
    assert table.marks() == [values | {"id": f"m{seq}", "seq": seq, "seat": "s2", "moment": "t0"}]


def test_a_moved_mark_keeps_its_moment(table):
    first = stamp(table, "s2")
    table.act("s1", "tell")
    moved = stamp(table, "s2", 70, replaces=first)
    assert [(mark["id"], mark["x"], mark["moment"]) for mark in table.marks()] == [(moved, 70, "t0")]


def test_undo_and_redo_work_by_the_first_id_and_never_double_a_mark(table):
    mark = stamp(table, "s2")
    for _ in range(2):
        table.act("s2", "erase", mark=mark)
        assert refused(table, "s2", "erase", mark=mark).code == "no_such_mark"
        table.act("s2", "restore_mark", mark=mark)
        assert refused(table, "s2", "restore_mark", mark=mark).code == "mark_stands"
    assert len(table.marks()) == 1


def test_anothers_mark_is_erased_only_where_the_game_allows_and_can_be_put_back(table):
    near, far = stamp(table, "s2"), stamp(table, "s2", 2000)
    assert refused(table, "s1", "erase", mark=near).code == "not_your_mark"
    assert refused(table, "s3", "erase", mark=far).code == "not_your_mark"
    table.act("s1", "erase", mark=far)
    assert texts(table)[-1] == "Mara erased a stamp by Bram, who can put it back."
    assert refused(table, "s3", "restore_mark", mark=far).code == "not_your_mark"
    forged = {"kind": "label", "text": "Bram’s words", "x": 0, "y": 0, "replaces": far}
    assert refused(table, "s1", "draw", **forged).code == "not_your_mark"
    table.act("s2", "restore_mark", mark=far)
    assert [mark["seat"] for mark in table.marks()] == ["s2", "s2"]


def test_a_moved_mark_that_is_put_back_is_known_by_the_id_that_its_move_cited(table):
    first = stamp(table, "s2", 2000)
    table.act("s1", "erase", mark=stamp(table, "s2", 2100, replaces=first))
    assert table.journal()[-1]["note"]["mark"] == first
    table.act("s2", "restore_mark", mark=first)
    assert [(mark["x"], mark["replaces"]) for mark in table.marks()] == [(2100, first)]


def test_a_pin_goes_to_a_free_spot_unless_the_player_drew(table):
    table.act("s1", "tell", story="One", pin=True)
    table.act("s2", "erase", mark=stamp(table, "s2", -4000))
    table.act("s2", "tell", story="Two", pin=True)
    stamp(table, "s3", -4000)
    table.act("s3", "tell", story="Three", pin=True)
    labels = [(mark["text"], mark["x"], mark["y"]) for mark in table.marks() if mark["kind"] == "label"]
    assert labels == [("One", *SPOTS[0]), ("Two", *SPOTS[1])]


@pytest.mark.parametrize(
    ("values", "code"),
    [
        ({}, "malformed"),
        ({"kind": "blot"}, "malformed"),
        ({"kind": "stroke"}, "malformed"),
        ({"kind": "stroke", "points": []}, "malformed"),
        ({"kind": "stroke", "points": [1, 2, 3]}, "malformed"),
        ({"kind": "stroke", "points": [1.5, 2]}, "malformed"),
        ({"kind": "stroke", "points": [True, 2]}, "malformed"),
        ({"kind": "stroke", "points": [1, 2], "text": "x"}, "malformed"),
        ({"kind": "stroke", "points": [1, 2], "pressure": [1, 2]}, "malformed"),
        ({"kind": "stroke", "points": [1, 2], "colour": 'red"/>'}, "malformed"),
        ({"kind": "stroke", "points": [1, 2], "width": 0}, "malformed"),
        ({"kind": "stroke", "points": [1, 2], "seat": "s2"}, "malformed"),
        ({"kind": "stroke", "points": [40_000, 0, 40_000, 0]}, "too_large"),
        ({"kind": "stroke", "points": [0] * 8002}, "too_large"),
        ({"kind": "stamp", "stamp": "../x", "x": 0, "y": 0}, "malformed"),
        ({"kind": "label", "text": " ", "x": 0, "y": 0}, "malformed"),
        ({"kind": "label", "text": "x", "x": 10**12, "y": 0}, "too_large"),
        ({"kind": "label", "text": "x", "x": 0, "y": 0, "replaces": "m999"}, "no_such_mark"),
    ],
)
def test_a_bad_mark_is_refused(table, values, code):
    assert refused(table, "s1", "draw", **values).code == code


def test_a_mark_stays_its_author_s_when_a_newcomer_has_the_seat(table):
    near, far = stamp(table, "s2"), stamp(table, "s2", 2000)
    table.act("s2", "leave")
    table.join("Tam", claim="s2")
    assert "drawn by Bram" in refused(table, "s1", "erase", mark=near).message
    table.act("s1", "erase", mark=far)
    assert texts(table)[-1] == "Mara erased a stamp by Bram, who has left."
