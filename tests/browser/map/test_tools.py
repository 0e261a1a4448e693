"""Labels, stamps, pointing, the view, and the map without a pointer."""

from playwright.sync_api import expect

from tests.support.paper import BLUE, INK, RED, Paper, line, marks_of

PASTE = """(field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""


def test_the_enter_that_picks_a_candidate_places_no_label(seats, player, server, start_proxy):
    proxy = start_proxy(server)
    mara = Paper(player(seats[0], via=proxy, network_errors=True).wait_for_socket())
    # The label is opened again before the page hears that the server has it, and finished after.
    proxy.drop_replies()
    mara.press("Label")
    mara.click((0, 0))
    field = mara.page.get_by_role("textbox", name="Label")
    expect(field).to_be_focused()
    mara.debugger.send("Input.imeSetComposition", {"text": "もり", "selectionStart": 2, "selectionEnd": 2})
    mara.page.keyboard.press("Enter")
    expect(field).to_be_visible()
    mara.page.keyboard.insert_text("森")
    mara.page.keyboard.insert_text(" Zoë שלום 🐑 <b>")
    mara.page.keyboard.press("Enter")
    assert marks_of(seats[0], 1)[0]["text"] == "森 Zoë שלום 🐑 <b>"
    mara.shows(INK, reach=60)
    mara.click((0, 0))
    field.evaluate(PASTE, "wood " * 30)
    expect(mara.page.get_by_role("alert")).to_contain_text("A label holds 120 characters")
    field.fill("the wood")
    proxy.restore()
    mara.player.wait_until_all_is_sent()
    mara.click((0, 150))
    mara.player.wait_until(lambda: [mark["text"] for mark in seats[0].marks()] == ["the wood"])
    expect(field).to_be_hidden()


def test_a_finger_places_a_stamp_and_a_label(seats, player):
    mara = Paper(player(seats[0], phone=True, dark=True))
    mara.press("Draw")
    mara.press("Stamp")
    mara.player.check_accessibility()
    tray = mara.page.get_by_role("group", name="Stamps")
    above_it = (0, 20 - mara.surface.bounding_box()["height"] / 2)
    for close in (mara.page.go_back, lambda: mara.swipe([above_it])):
        close()
        expect(tray).to_be_hidden()
        mara.press("Stamp")
    mara.press("sheep")
    mara.swipe([(40, 0)])
    mara.press("Label")
    mara.swipe([(-40, 0)])
    expect(mara.page.get_by_role("textbox", name="Label")).to_be_focused()
    mara.page.keyboard.type("pasture\n")
    sheep, label = marks_of(seats[0], 2)
    assert (sheep["stamp"], label["text"]) == ("sheep", "pasture")
    assert label["x"] < 0 < sheep["x"]


def test_a_tap_points_and_tells_who_drew_a_mark_which_anyone_can_strike(seats, player):
    seats[1].act("draw", kind="stamp", stamp="no-such-art", x=0, y=0, width=1500)
    moment = seats[1].snapshot()["moment"]
    mara, bram = (Paper(player(seat).wait_for_socket()) for seat in seats)
    mara.shows(INK, reach=60)
    mara.click((-32, -100))
    points = bram.page.get_by_role("log").get_by_text("Mara points")
    expect(points).to_have_count(1)
    mara.click((0, 0))
    card = mara.page.get_by_role("region", name="About this mark")
    for words in ("Drawn by Bram", moment["chapter"], moment["step"]):
        expect(card).to_contain_text(words)
    mara.player.check_accessibility()
    mara.press("Strike")
    mara.press("Strike it")
    marks_of(seats[0], 0)
    bram.lacks(INK, reach=60)
    expect(card).to_be_hidden()
    assert points.count() == 1, "pointing at the mark would have told Bram who struck it"


def test_the_view_is_moved_by_dragging_the_wheel_and_the_named_views(seats, player):
    seats[1].act("draw", kind="stroke", points=[0, 0], colour="water", width=100)
    mara = Paper(player(seats[0]))
    whole = left, top, width = mara.view()
    mara.drag(line((0, 100), (60, 140)))
    mara.settle()
    assert mara.view() == (left + 60, top + 40, width)
    dot = (60 - 32, 40)
    mara.shows(BLUE, dot, reach=4)
    mara.page.mouse.move(**mara.on_page(dot))
    for _ in range(4):
        mara.page.mouse.wheel(0, -100)
    mara.player.wait_until(lambda: mara.view()[2] > 2 * width)
    mara.settle()
    mara.shows(BLUE, dot, reach=4)
    view = mara.view()
    seats[1].act("draw", kind="stroke", points=[0, 300], colour="clay", width=100)
    mara.shows(RED, dot, reach=100)
    assert mara.view() == view
    mara.press("Whole map")
    assert mara.view() == whole
    mara.press("Haven")
    assert mara.view()[2] > 2 * width


def test_the_map_is_drawn_on_by_keyboard_and_read_as_a_list(seats, player):
    mara = Paper(player(seats[0]))
    mara.surface.focus()

    def keys(presses):
        for key in presses.split():
            mara.page.keyboard.press(key)

    keys("t Enter")
    mara.page.keyboard.type("the spring\n")
    keys("ArrowDown ArrowDown s Enter ArrowDown ArrowDown p Enter ArrowRight ArrowRight ArrowDown Enter")
    label, stamp, stroke = marks_of(seats[0], 3)
    assert (label["text"], stamp["stamp"], len(stroke["points"])) == ("the spring", "tree", 6)
    assert label["y"] < stamp["y"] < stroke["points"][1]
    keys("v Enter Shift+ArrowLeft")
    mara.player.wait_until(lambda: seats[0].marks()[-1]["points"][0] < stroke["points"][0])
    keys("Delete")
    marks_of(seats[0], 2)
    mara.page.get_by_role("button", name="The map as a list").press("Enter")
    rows = mara.page.get_by_role("dialog", name="On the map").get_by_role("listitem")
    expect(rows).to_contain_text(["tree stamp, in Haven Mara", "“the spring”, in Haven Mara"])
    mara.player.check_accessibility()
    mara.page.get_by_role("searchbox").fill("SPRING")
    expect(rows).to_have_count(1)
    rows.get_by_role("button").press("Enter")
    expect(mara.page.get_by_role("region", name="About this mark")).to_contain_text("the spring")


def test_a_spectator_sees_the_map_and_has_no_tools(seats, player):
    seats[1].act("draw", kind="stroke", points=[-900, 0, 1800, 0], colour="clay", width=60)
    watcher = Paper(player(seats[0].spectator))
    watcher.shows(RED)
    watcher.click((0, 0))
    expect(watcher.page.get_by_role("region", name="About this mark")).to_contain_text("Drawn by Bram")
    for name in ("Pen", "Erase", "Strike"):
        expect(watcher.page.get_by_role("button", name=name, exact=True)).to_have_count(0)


def test_odd_live_frames_are_passed_over(seats, player):
    mara = Paper(player(seats[0]).wait_for_socket())
    with seats[1].socket() as socket:
        for live in (
            {"kind": "ink", "at": "here"},
            {"kind": "point", "at": [None, {}]},
            {"kind": "ink", "id": 1, "at": [1e300, 0]},
            {"kind": "ink", "id": 2, "at": [5], "colour": 7, "width": "wide"},
        ):
            socket.send({"type": "live", "live": live})
        # Ink that goes quiet is wiped, so it is repeated, as a pen's is.
        ink = {"kind": "ink", "id": 3, "at": [-900, 0, 900, 0], "colour": "clay", "width": 60}
        mara.player.wait_until(lambda: socket.send({"type": "live", "live": ink}) or mara.count(RED))
    mara.lacks(RED)


def test_a_crowded_map_is_painted_to_its_last_mark_and_mended_where_one_goes(seats, player):
    with seats[1].socket() as socket:
        for number in range(1600):
            values = {"kind": "stroke", "points": [number * 5 - 4000, -3000, 0, 500]}
            socket.send({"type": "command", "id": f"s{number}", "action": "draw", "values": values})
            if number % 100 == 99:
                socket.until(lambda frame, last=f"s{number}": frame.get("id") == last)
    last = seats[1].act("draw", kind="stroke", points=[-900, 0, 1800, 0], colour="clay", width=60)
    mara = Paper(player(seats[0]))
    assert mara.count(RED) > 0
    above = mara.count(INK, (0, -190), reach=40)
    assert above > 1000
    seats[1].act("erase", mark=f"m{last}")
    mara.lacks(RED)
    assert mara.count(INK, (0, -190), reach=40) == above
