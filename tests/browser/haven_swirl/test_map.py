"""What Haven Swirl lays over the map, and what it does to a player's view and tools."""

from playwright.sync_api import expect

from tests.browser.haven_swirl.haven_page import HavenPage
from tests.support.paper import BLUE, INK, Paper, line, marks_of, play_until

CALM = {"reduced_motion": "reduce"}


def pair(api, phase):
    callers = api.seated("haven-swirl", names=("Mara", "Bram"), options={"months": 2})
    play_until(callers, phase)
    return callers


def work_until_only_bram_has_to_tell(mara, bram):
    mara.act("practice")
    for caller in (mara, bram):
        caller.act("throw", hand="rock")
    mara.act("tell_effect", on="sector")


def test_a_spot_gives_way_to_what_is_drawn_on_it(api, player):
    _, bram = pair(api, "year")
    paper = Paper(player(bram, **CALM))
    box = paper.page.locator(f'.haven-token[fill="{BLUE}" i]').first.bounding_box()
    x = box["x"] + box["width"] / 2 - paper.middle[0]
    y = box["y"] + box["height"] / 2 - paper.middle[1]
    paper.shows(BLUE, (x, y), 6)
    paper.choose("Pen", "Huge")
    paper.drag(line((x - 30, y), (x + 30, y)))
    marks_of(bram, len([mark for mark in bram.marks() if mark["kind"] != "stroke"]) + 1)
    paper.lacks(BLUE, (x, y), 6)
    paper.shows(INK, (x, y), 3)
    paper.press("Undo")
    paper.shows(BLUE, (x, y), 6)


def test_ink_outside_the_lit_area_is_as_dark_as_any(api, player):
    mara, _ = pair(api, "house")
    paper = Paper(player(mara, **CALM))
    expect(paper.surface).to_have_attribute("data-tool", "pen")
    paper.drag(line((-220, -40), (-220, 40)))
    marks_of(mara, 1)
    paper.shows(INK, (-220, 0))


def test_anothers_move_leaves_a_view_that_the_player_chose(api, player):
    mara, bram = pair(api, "year")
    work_until_only_bram_has_to_tell(mara, bram)
    at = player(mara, **CALM)
    HavenPage(at, mara).press(at.page.get_by_role("button", name="Put the hands away"))
    paper = Paper(at)
    paper.press("Stamp")
    paper.press("Zoom in")
    chosen = paper.view()
    # However long ago the view was chosen.
    at.page.evaluate(
        "() => { const now = performance.now.bind(performance); performance.now = () => now() + 6e4; }"
    )
    bram.act("tell_effect", on="sector")
    expect(at.page.get_by_role("button", name="Pen", exact=True)).to_have_attribute("aria-pressed", "true")
    paper.settle()
    assert paper.view() == chosen


def test_a_view_left_alone_goes_to_where_the_drawing_belongs(api, player):
    mara, bram = pair(api, "year")
    work_until_only_bram_has_to_tell(mara, bram)
    page = player(mara, **CALM).page
    page.get_by_role("button", name="Put the hands away").click()
    expect(page.get_by_role("button", name="Haven", exact=True)).to_be_visible()
    bram.act("tell_effect", on="sector")
    expect(page.get_by_role("button", name="Whole map")).to_be_visible()


def test_a_phones_tools_are_as_wide_as_a_finger(api, player):
    mara, _ = pair(api, "house")
    page = Paper(player(mara, phone=True)).page
    tools = page.get_by_role("group", name="Drawing tools").get_by_role("button")
    expect(tools).to_have_count(7)
    for button in [*tools.all(), *(page.get_by_role("button", name=name) for name in ("Undo", "Redo"))]:
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 44


def test_the_wheel_of_a_short_year_is_not_cut_off(api, player):
    mara, _ = pair(api, "year")
    wheel = player(mara).page.get_by_role("img", name="Month 1 of 2")
    frame, month = wheel.bounding_box(), wheel.locator(".now path").bounding_box()
    assert month["x"] + month["width"] <= frame["x"] + frame["width"] + 1


def test_the_replay_keeps_off_the_edges_of_a_phone(api, player):
    mara, _ = pair(api, "retrospective")
    replay = player(mara, phone=True).page.get_by_role("region", name="The year, replayed")
    assert replay.get_by_role("heading").first.bounding_box()["x"] >= 12


def test_the_rulebooks_words_are_those_that_the_server_sends(api, player):
    mara, _ = pair(api, "year")
    guide = api.http.get("/api/games/haven-swirl").json()
    guide["terms"]["compass"]["ne"], guide["terms"]["activities"]["scene"] = "NO", "Szene"
    page = player(mara).page
    page.route("**/api/games/haven-swirl?*", lambda route: route.fulfill(json=guide))
    page.reload()
    expect(page.locator(".haven-compass").nth(1)).to_have_text("NO")
    expect(page.get_by_role("button", name="Szene", exact=True)).to_be_visible()
