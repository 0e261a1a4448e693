"""Captions and finds on the map, and the taps that its places share with the tools."""

from playwright.sync_api import expect

from tests.support.paper import Paper, marks_of, play_until

CALM = {"reduced_motion": "reduce"}


def pair(api, phase):
    callers = api.seated("haven-swirl", names=("Mara", "Bram"), options={"months": 2})
    play_until(callers, phase)
    return callers


def find_on_the_map(paper, words):
    paper.press("The map as a list")
    paper.page.get_by_role("searchbox", name="Find on the map").fill(words)
    paper.page.get_by_role("dialog", name="On the map").get_by_role("listitem").get_by_role("button").click()
    paper.settle()


def test_a_caption_shows_with_its_drawing_and_is_found_edited_and_struck_there(api, player):
    mara, bram = pair(api, "house")
    bram.act("draw", kind="stamp", stamp="barn", x=400, y=-300)
    bram.act("add_to_map", caption="the haylfot")
    paper = Paper(player(bram, phone=True, **CALM))
    page, caption = paper.page, paper.page.locator(".map-caption")
    expect(caption).to_have_text("the haylfot")
    find_on_the_map(paper, "HAYL")
    card = page.get_by_role("region", name="About this mark")
    expect(card).to_contain_text("the haylfot")
    box = card.bounding_box()
    assert page.locator(".map-outline").bounding_box()["y"] > box["y"] + box["height"]
    card.get_by_role("button", name="Edit my words").click()
    page.get_by_role("dialog").get_by_role("button", name="Edit my words").click()
    page.get_by_role("textbox", name="Your words").fill("the hayloft")
    paper.press("Save")
    expect(caption).to_have_text("the hayloft")
    paper.press("Strike")
    paper.press("Strike its caption")
    expect(caption).to_have_count(0)
    assert [mark["stamp"] for mark in mara.marks()] == ["barn"]


def test_a_find_is_found_by_any_of_its_words_and_its_spot_leaves_a_tap_to_the_tool(api, player):
    mara, bram = pair(api, "year")
    mara.act("explore", direction="n", distance="nearby")
    framer = next(seat for seat in (mara, bram) if seat.prompt("frame"))
    framer.act("frame")
    mara.act("conclude", found="a radio mast with a nest of storks")
    before = len(bram.marks())
    paper = Paper(player(bram, **CALM))
    find_on_the_map(paper, "storks")
    spot = paper.surface.get_by_role("button", name="a radio mast")
    paper.choose("Stamp")
    spot.click()
    marks_of(bram, before + 1)
    paper.press("Point and move")
    spot.click()
    expect(paper.page.get_by_role("region", name="About this mark")).to_contain_text("tree stamp")
    paper.press("Eraser")
    spot.click()
    marks_of(bram, before)
    expect(paper.page.get_by_role("dialog")).to_have_count(0)


def test_the_arms_come_into_view_when_it_is_this_players_turn_to_claim_one(api, player):
    mara, bram = pair(api, "house")
    for seat in (mara, mara, mara, bram):
        seat.act("add_to_map")
    paper = Paper(player(mara, **CALM))
    whole = paper.view()
    for name in ("Haven", "Zoom in", "Pen"):
        paper.press(name)
    bram.act("add_to_map")
    expect(paper.surface).to_have_attribute("data-tool", "point")
    paper.player.wait_until(lambda: paper.view() == whole)


def test_the_map_has_most_of_a_small_screen_while_one_draws(api, player):
    mara, _ = pair(api, "house")
    paper = Paper(player(mara, phone=True, **CALM))
    for width, height in [(360, 640), (390, 664), (844, 390)]:
        paper.page.set_viewport_size({"width": width, "height": height})
        paper.settle()
        box = paper.surface.bounding_box()
        assert box["width"] * box["height"] > width * height / 2


def test_the_caption_that_is_sent_is_the_one_in_sight_even_after_escape(api, player):
    _, bram = pair(api, "house")
    page = player(bram, **CALM).page
    line = page.get_by_role("textbox", name="Caption")
    line.fill("the hayloft")
    line.press("Escape")
    expect(line).to_be_in_viewport()
    expect(line).to_have_value("the hayloft")
    line.clear()
    page.get_by_role("button", name="Done: my room").click()
    assert marks_of(bram, 1)[0]["text"] == "Bram’s room"
