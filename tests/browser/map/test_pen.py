"""The pen under a mouse, a finger and a stylus."""

import math
from itertools import accumulate

import pytest
from playwright.sync_api import expect

from tests.support.paper import BLUE, BLUE_TINT, INK, Paper, line, marks_of


def ring(radius, turn=1.0):
    angles = [turn * math.tau * step / 20 for step in range(21)]
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


def test_ink_shows_on_both_screens_with_a_name_before_the_pen_is_lifted(seats, player):
    mara, bram = (Paper(player(seat).wait_for_socket()) for seat in seats)
    view = bram.view()
    mara.choose("Pen", "Water blue", "Large")
    mara.drag(line((-60, 0), (60, 0)), lift=False)
    mara.shows(BLUE)
    bram.shows(BLUE)
    # A pen that is held still goes on saying so, or its ink would be wiped from the others' screens.
    with seats[1].spectator.socket() as watcher:
        for _ in range(2):
            assert watcher.until("live")["live"]["colour"] == "water"
    expect(bram.page.locator(".map-tag")).to_have_text("Mara")
    assert seats[0].marks() == []
    mara.page.mouse.up()
    [mark] = marks_of(seats[0], 1)
    assert (mark["colour"], mark["width"]) == ("water", 36)
    expect(bram.page.locator(".map-live-strokes")).to_be_hidden()
    bram.shows(BLUE)
    assert bram.view() == view


def test_a_plain_stroke_is_sent_simplified_and_without_defaults(seats, player):
    mara = Paper(player(seats[0], plain_http=True))
    mara.press("Pen")
    mara.drag(line((-100, 0), (0, 0), 10) + line((0, 0), (0, 100), 10))
    [mark] = marks_of(seats[0], 1)
    assert set(mark) == {"id", "seq", "seat", "moment", "kind", "points"}
    assert len(mark["points"]) == 6
    mara.shows(INK, (-50, 0))
    mara.shows(INK, (0, 50))


def test_a_closed_shape_in_colour_is_filled_and_lies_under_earlier_lines(seats, player):
    mara = Paper(player(seats[0]))
    mara.choose("Pen", "Large")
    mara.drag(line((-20, 0), (20, 0), 2))
    mara.press("Water blue")
    mara.drag(ring(60))
    mara.drag(ring(100, turn=0.75))
    assert [mark.get("fill") for mark in marks_of(seats[0], 3)] == [None, True, None]
    mara.shows(BLUE_TINT, (0, 30))
    mara.shows(INK)
    mara.choose("Pen", "Fill closed shapes drawn in colour")
    mara.drag(ring(140))
    assert "fill" not in marks_of(seats[0], 4)[-1]


def test_the_wash_brush_colours_in_without_hiding_a_line(seats, player):
    mara = Paper(player(seats[0]))
    mara.choose("Pen", "Large")
    mara.drag(line((0, -20), (0, 20), 2))
    mara.choose("Wash brush", "Water blue", "Huge")
    for _ in range(3):
        mara.drag(line((-60, 0), (60, 0), 2))
    assert [mark.get("brush") for mark in marks_of(seats[0], 4)] == [None, "wash", "wash", "wash"]
    mara.shows(BLUE_TINT, (40, 0))
    mara.shows(INK)


def test_a_pinch_with_the_pen_zooms_and_leaves_no_mark(seats, player):
    mara = Paper(player(seats[0], phone=True))
    mara.press("Draw")
    width = mara.view()[2]
    mara.swipe(line((-30, 0), (-90, 0)), line((30, 0), (90, 0)))
    mara.settle()
    assert mara.view()[2] == pytest.approx(3 * width, rel=0.02)
    assert mara.page.evaluate("visualViewport.scale") == 1
    # The first finger of a pinch often moves before the second lands.
    mara.touch("Start", (-60, 0))
    mara.touch("Move", (-48, 0))
    mara.swipe(line((-48, 0), (-30, 0)), line((48, 0), (30, 0)), landed=1)
    mara.swipe([(0, 0)])
    [dot] = marks_of(seats[0], 1)
    assert len(dot["points"]) == 2


def test_a_palm_beside_a_stylus_leaves_no_mark(seats, player):
    mara = Paper(player(seats[0], phone=True))
    mara.press("Draw")
    view = mara.view()
    mara.touch("Start", (80, 80))
    mara.touch("Move", (90, 100))
    mara.stylus("Pressed", (-100, 0), 0.2)
    for step, point in enumerate(line((-100, 0), (0, 0))):
        mara.stylus("Moved", point, 0.2 + step / 12)
        mara.touch("Move", (90 + step, 100))
    mara.touch("End")
    mara.swipe(line((60, 60), (100, 100)))
    mara.stylus("Released", (0, 0), 0)
    mara.swipe([(80, 80)])
    mara.stylus("Pressed", (0, -50))
    mara.stylus("Released", (0, -50), 0)
    stroke, dot = marks_of(seats[0], 2)
    assert stroke["pressure"][0] == 20
    assert stroke["pressure"][-1] > 80
    assert max(accumulate(stroke["points"][::2])) < 100
    assert dot["points"][1] < -500
    assert mara.view() == view


def test_ten_quick_dots_leave_ten(seats, player):
    mara = Paper(player(seats[0], phone=True))
    mara.press("Draw")
    view = mara.view()
    for dot in range(10):
        mara.swipe([(dot // 2 * 6, 0)])
    assert [len(mark["points"]) for mark in marks_of(seats[0], 10)] == [2] * 10
    mara.shows(INK, (12, 0))
    assert mara.view() == view


def test_the_page_never_scrolls_under_a_stroke(seats, player):
    mara = Paper(player(seats[0], phone=True))
    mara.press("Draw")
    mara.page.evaluate("""() => {
        for (const { style } of document.querySelectorAll("html, body")) {
            style.cssText = "overflow: auto; height: 300vh";
        }
        window.scrolled = 0;
        addEventListener("scroll", () => window.scrolled++, true);
    }""")
    mara.swipe(line((0, 100), (0, -100)))
    [stroke] = marks_of(seats[0], 1)
    assert sum(stroke["points"][3::2]) < -3000
    assert mara.page.evaluate("scrolled") == 0
