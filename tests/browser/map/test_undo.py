"""Undo, redo, erasing and moving: whose marks they reach, and that they outlast a reload and a dead line."""

from playwright.sync_api import expect

from hearthside.games.haven_swirl.rules.land import sector_places
from tests.support.paper import BLUE, INK, RED, Paper, line, marks_of, play_until


def dash(paper, y):
    paper.drag(line((-30, y), (30, y), 2))


def test_undo_and_redo_touch_only_ones_own_marks(seats, player):
    mara, bram = papers = Paper(player(seats[0])), Paper(player(seats[1]))
    mara.choose("Pen", "Water blue", "Large")
    bram.choose("Pen", "Clay red", "Large")
    for turn in range(4):
        dash(papers[turn % 2], turn * 40 - 60)
        drawn = marks_of(seats[0], turn + 1)

    def everyone_sees(*turns):
        standing = marks_of(seats[0], len(turns))
        assert sorted(mark["points"] for mark in standing) == sorted(drawn[turn]["points"] for turn in turns)
        for paper in papers:
            for turn in range(4):
                check = paper.shows if turn in turns else paper.lacks
                check((BLUE, RED)[turn % 2], (0, turn * 40 - 60))

    mara.press("Undo")
    everyone_sees(0, 1, 3)
    mara.reload()
    for _ in range(3):
        mara.page.keyboard.press("Control+z")
    everyone_sees(1, 3)
    mara.press("Redo")
    mara.reload()
    mara.page.keyboard.press("Control+Shift+z")
    everyone_sees(0, 1, 2, 3)
    assert [mark["seat"] for mark in seats[0].marks()] == [seats[1].seat] * 2 + [seats[0].seat] * 2


def test_undo_works_on_unsent_strokes_and_through_a_reload(seats, player, server, start_proxy):
    proxy = start_proxy(server)
    mara = Paper(player(seats[0], via=proxy, network_errors=True))
    mara.choose("Pen", "Large")
    proxy.swallow()
    for y in (-40, 0, 40):
        dash(mara, y)
    for button in ("Undo", "Undo", "Redo"):
        mara.press(button)
    mara.shows(INK)
    mara.lacks(INK, (0, 40))
    assert seats[0].marks() == []
    mara.page.goto("about:blank")
    proxy.restore(cut=True)
    mara.player.open(seats[0]).wait_until(lambda: seats[0].get("/marks", after=0)["removed"])
    mara.settle()
    assert max(mark["points"][1] for mark in marks_of(seats[0], 2)) < 100
    mara.lacks(INK, (0, 40))
    mara.press("Redo")
    assert marks_of(seats[0], 3)[-1]["points"][1] > 100


def test_the_eraser_takes_ones_own_marks_and_says_why_not_anothers(seats, player, server, start_proxy):
    seats[1].act("draw", kind="stroke", points=[-900, 0, 1800, 0], colour="clay", width=60)
    proxy = start_proxy(server)
    mara = Paper(player(seats[0], via=proxy, network_errors=True))
    mara.shows(RED)
    mara.press("Pen")
    # The server takes both strokes while the eraser is on its way from one to the other.
    proxy.swallow()
    dash(mara, -40)
    dash(mara, 40)
    mara.press("Eraser")
    mara.drag([(0, -70), (0, 20)], lift=False)
    mara.lacks(INK, (0, -40))
    proxy.restore()
    mara.player.wait_until_all_is_sent()
    marks_of(seats[0], 3)
    mara.page.mouse.move(**mara.on_page((0, 70)))
    mara.page.mouse.up()
    assert marks_of(seats[0], 1)[0]["seat"] == seats[1].seat
    mara.lacks(INK, (0, 40))
    mara.click((0, 0))
    expect(mara.page.get_by_role("alert").filter(has_text="drawn by Bram")).to_be_visible()
    mara.shows(RED)
    mara.press("Undo")
    marks_of(seats[0], 3)


def test_a_mark_erased_by_the_owner_of_the_land_can_be_put_back(seats, player):
    play_until(seats, "year")
    sector = seats[0].view()["sectors"].index([seats[1].seat])
    x, y = sector_places(sector, 2)[0]
    count = len(seats[0].marks())
    seq = seats[0].act("draw", kind="stamp", stamp="wolf", x=x, y=y)
    seats[1].act("erase", mark=f"m{seq}")
    mara = Paper(player(seats[0]))
    expect(mara.page.get_by_text("Bram erased 1 mark of yours.")).to_be_visible()
    mara.press("Leave erased")
    mara.reload()
    expect(mara.page.get_by_text("Bram erased 1 mark of yours.")).to_be_hidden()
    mara.page.get_by_role("button", name="The map as a list").click()
    mara.page.get_by_role("button", name="Put back 1 mark").click()
    wolf = marks_of(seats[0], count + 1)[-1]
    assert (wolf["stamp"], wolf["seat"]) == ("wolf", seats[0].seat)
    expect(mara.page.get_by_role("button", name="Put back")).to_be_hidden()
    mara.press("Close")
    seats[1].act("erase", mark=wolf["id"])
    mara.press("Put back")
    marks_of(seats[0], count + 1)


def test_a_whole_drawing_is_moved_and_undone_as_one(seats, player):
    mara = Paper(player(seats[0]))
    mara.choose("Pen", "Water blue", "Large")
    dash(mara, 0)
    mara.drag(line((20, -20), (20, 20), 2))
    dash(mara, -90)
    before = marks_of(seats[0], 3)
    mara.press("Point and move")
    mara.click((-20, 0))
    mara.press("Whole drawing")
    mara.drag(line((-20, 0), (-20, 80)))
    mara.player.wait_until(lambda: sum("replaces" in mark for mark in seats[0].marks()) == 2)
    mara.shows(BLUE, (-10, 80))
    mara.lacks(BLUE, (-10, 0))
    mara.press("Undo")
    places = sorted(mark["points"] for mark in before)
    mara.player.wait_until(lambda: sorted(mark["points"] for mark in seats[0].marks()) == places)
    mara.shows(BLUE, (-10, 0))
