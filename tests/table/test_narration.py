"""Narration that is added to a step afterwards, and chapters' summaries."""

import json
from pathlib import Path

import pytest

from hearthside.protocol import Entry
from hearthside.rules import Moment
from hearthside.table.state.story import chapters
from tests.table.campfire import agree, refused

CASES = json.loads(Path(__file__).with_name("story_orders.json").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_story_is_put_in_order(case):
    def entry(seq, where, about=0, summary=False):
        chapter, step = where.split("/")
        return Entry(f"e{seq}", seq, "narration", "", Moment(step, chapter, ""), about=about, summary=summary)

    assert case["story"] == [
        " ".join([*(str(each.seq) for each in entries), *(f"({each.seq})" for each in summaries)])
        for entries, summaries in chapters(entry(*row) for row in case["journal"])
    ]


def tell(table, seat):
    table.act(seat, "tell")
    return table.journal()[-1]


def narrate(table, seat, **values):
    table.act(seat, "narrate", **values)
    return table.journal()[-1]


def test_any_seat_adds_to_a_past_step_even_after_the_end(table):
    first = tell(table, "s1")
    tell(table, "s2")
    table.act("s1", "douse")
    agree(table, "s2", "s3")
    assert table.snapshot()["ended"]
    late = narrate(table, "s3", text="An owl listened.", entry=first["id"])
    assert (late["moment"], late["about"], late["seat"]) == (first["moment"], first["seq"], "s3")
    reply = narrate(table, "s2", text="Two owls.", entry=late["id"])
    assert (reply["moment"], reply["about"]) == (first["moment"], first["seq"])


def test_late_narration_outlasts_a_take_back_of_its_step(table):
    first = tell(table, "s1")
    late = narrate(table, "s1", text="An owl listened.", entry=first["id"])
    table.act("s1", "take_back", move=first["seq"])
    assert late in table.journal()
    assert refused(table, "s2", "narrate", text="Too late.", entry=first["id"]).code == "no_such_entry"


def test_a_title_is_one_short_line_and_is_never_replaced_unseen(table):
    first = tell(table, "s1")["id"]
    title = narrate(table, "s2", text="The night\nof  owls", entry=first, summary=True)
    assert (title["text"], title["summary"]) == ("The night of owls", True)
    clash = refused(table, "s3", "narrate", text="Smoke", entry=first, summary=True)
    assert clash.code == "already_summed_up"
    assert "The night of owls" in clash.message
    second = narrate(table, "s3", text="Smoke", entry=title["id"], summary=True)
    assert refused(table, "s1", "narrate", text="Ash", entry=title["id"], summary=True).code == clash.code
    assert refused(table, "s3", "edit_prose", entry=second["id"], text="x" * 121).code == "too_large"
    for each in (second, title):
        table.act("s1", "strike", entry=each["id"])
    assert narrate(table, "s1", text="Ash", entry=first, summary=True)["text"] == "Ash"


@pytest.mark.parametrize(
    ("values", "code"),
    [
        ({"entry": "e999"}, "no_such_entry"),
        ({"entry": 7}, "malformed"),
        ({"summary": True}, "malformed"),
        ({"summary": "yes"}, "malformed"),
    ],
)
def test_narration_that_cannot_be_filed_is_refused(table, values, code):
    assert refused(table, "s1", "narrate", text="Lost?", **values).code == code
