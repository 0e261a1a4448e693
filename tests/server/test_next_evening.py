import time
from datetime import UTC, datetime

import pytest
from icalendar import Calendar

from tests.support.samples import imported

NEXT_WEEK = int(time.time()) + 7 * 86400


def event_of(caller):
    reply = caller.request("GET", "/evening.ics")
    assert reply.headers["content-type"].startswith("text/calendar")
    (event,) = Calendar.from_ical(reply.content).walk("VEVENT")
    return event


def test_a_date_is_shown_to_all_moves_in_a_calendar_and_travels_in_the_save_file(api):
    title = "Mill, pond; END:VEVENT \\ 農場"
    mara, bram = api.seated("haze", ["Mara", "Bram"], title=title)
    assert mara.request("GET", "/evening.ics").json()["code"] == "no_next_evening"
    mara.act("set_next_evening", at=NEXT_WEEK)
    first = event_of(mara.spectator)
    assert (first["summary"], first.start) == (title, datetime.fromtimestamp(NEXT_WEEK, UTC))
    assert first["url"] == api.url + mara.spectator.link

    bram.act("set_next_evening", at=NEXT_WEEK + 3600)
    moved = event_of(bram)
    assert moved["uid"] == first["uid"] and moved["sequence"] > first["sequence"]
    copy, _ = imported(api, mara.request("GET", "/export.json").content)
    assert copy.snapshot()["next_evening"] == mara.spectator.snapshot()["next_evening"] == NEXT_WEEK + 3600

    mara.act("set_next_evening", at=None)
    assert mara.request("GET", "/evening.ics").status_code == 404


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({}, "whole number"),
        ({"at": "Friday"}, "whole number"),
        ({"at": True}, "whole number"),
        ({"at": -1}, "has passed"),
        ({"at": NEXT_WEEK * 1000}, "milliseconds"),
    ],
    ids=["missing", "text", "flag", "past", "milliseconds"],
)
def test_what_is_no_date_to_come_is_refused_with_its_cause(api, values, cause):
    (mara,) = api.seated("haze", ["Mara"], start=False)
    assert cause in mara.refused("set_next_evening", **values)["message"]
    assert mara.snapshot()["next_evening"] is None
