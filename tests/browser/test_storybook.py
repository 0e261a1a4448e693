"""The storybook's panel, the book in a browser, the replay, and opening a save file."""

import pytest
from playwright.sync_api import expect

from tests.browser.table.controls import choose, dialog, now, press
from tests.storybook.played import Played, stored
from tests.support.api import Caller

AFFECTED = {"character": "for the character", "sector": "for the land"}


@pytest.fixture
def untyped_year():
    """Three months in which nobody typed a word, with a label drawn in each."""
    table = Played("haven-swirl", options={"months": 3}, seed=2)
    for month in (1, 2, 3):
        while len(table.state.foci) < month:
            table.at_random(1, seed=len(table.log), typing=False, needed_only=True)
        table.act("s1", "draw", kind="label", text=f"Cairn {month}", x=400 * month, y=1000)
    return table.at_random(200, typing=False, needed_only=True)


def test_the_exported_story_reads_as_a_story_offline(untyped_year, start_server, player, tmp_path):
    id = stored(untyped_year, tmp_path)
    server = start_server(data=tmp_path)
    mara = Caller(server.api, id, untyped_year.token("s1"))
    journal, reader = mara.journal(), player(mara, via=server)
    choose(reader, "Storybook")
    with reader.page.expect_download() as download:
        dialog(reader).get_by_role("button", name="Web page").click()
    assert download.value.suggested_filename == "Haven Swirl.html"
    reader.check_accessibility()
    download.value.save_as(tmp_path / "book.html")

    reader.page.goto((tmp_path / "book.html").as_uri())
    reader.context.set_offline(True)
    reader.requests.clear()
    reader.page.reload()
    names = {seat["id"]: seat["name"] for seat in mara.snapshot()["seats"]}
    for number in (1, 2, 3):
        month = reader.page.locator("article", has_text=f"Month {number} · ")
        told = [entry for entry in journal if entry["moment"]["chapter_id"] == f"month-{number}"]
        expect(month.locator(".kicker")).to_contain_text(names[mara.view()["months"][number - 1]])
        deeds = [entry for entry in told if entry["kind"] in ("scene", "explore", "practice", "effect")]
        assert len(deeds) == 6
        for entry in deeds:
            if entry["kind"] == "effect":
                result = month.get_by_role("listitem").filter(has_text=names[entry["seat"]])
                expect(result).to_contain_text(AFFECTED[entry["details"]["on"]])
                expect(result).to_contain_text(entry["details"]["verdict"])
            else:
                expect(month).to_contain_text(entry["text"])
        for reveal in (entry["details"] for entry in told if entry["kind"] == "reveal"):
            for hand in reveal["hands"].values():
                expect(month).to_contain_text(hand.title())
            for result in reveal["results"].values():
                expect(month.locator(".chip", has_text=result.title()).first).to_be_visible()
        shown = month.get_by_role("img").last.evaluate(
            """(map) => [...map.children]
                .map((use) => document.querySelector(use.href.baseVal).textContent).join()"""
        )
        assert [f"Cairn {each}" in shown for each in (1, 2, 3)] == [each <= number for each in (1, 2, 3)]
    reader.wait_until("[...document.fonts].some((font) => font.status === 'loaded')")
    assert reader.requests == []
    reader.check_accessibility()

    reader.page.set_viewport_size({"width": 390, "height": 844})
    assert reader.page.evaluate(
        """[...document.querySelectorAll("header .small + .chip")].map((chip) =>
            chip.getBoundingClientRect().left >= chip.previousElementSibling.getBoundingClientRect().right
        ).reduce((all, beside) => all && beside)"""
    )
    month.get_by_role("link", name="Back to the contents").click()
    expect(reader.page.get_by_role("heading", name="Contents")).to_be_in_viewport()


def test_the_replay_shows_the_map_growing_month_by_month(untyped_year, start_server, player, tmp_path):
    id = stored(untyped_year, tmp_path)
    server = start_server(data=tmp_path)
    watcher = player(Caller(server.api, id), via=server, phone=True)
    choose(watcher, "Storybook")
    expect(dialog(watcher)).to_contain_text("Whoever has a seat can also download a save file")
    press(watcher, "Replay")
    slider, title = dialog(watcher).get_by_role("slider"), dialog(watcher).get_by_role("heading", level=3)
    expect(title).to_have_text("The year to come")
    slider.press("Home")
    expect(title).to_have_text("Coming to Haven")
    slider.fill("2")
    expect(title).to_contain_text("Month 1")
    first = watcher.page.locator(".book-stage").screenshot()
    slider.press("ArrowRight")
    expect(title).to_contain_text("Month 2")
    watcher.wait_until(lambda: watcher.page.locator(".book-stage").screenshot() != first)
    watcher.check_accessibility()
    press(watcher, "Play the replay")
    expect(title).to_have_text("The year to come")


def test_a_save_file_opens_from_the_home_page_and_each_player_gets_a_link(api, player, tmp_path):
    mara, *_ = api.seated("haze", title="Fog")
    content = mara.request("GET", "/export.json").content
    (tmp_path / "cut.json").write_bytes(content[:200])
    (tmp_path / "fog.json").write_bytes(content)
    host = player("/", network_errors=True)

    def open_file(name):
        with host.page.expect_file_chooser() as chooser:
            press(host, "Open a save file")
        chooser.value.set_files(tmp_path / name)

    open_file("cut.json")
    expect(host.page.get_by_role("alert").filter(has_text="cut off")).to_be_visible()
    open_file("fog.json")
    expect(dialog(host)).to_contain_text("Hand out the seats")
    host.check_accessibility()

    host.page.reload()
    (tmp_path / "mist.json").write_bytes(content)
    open_file("mist.json")
    second = dialog(host).get_by_role("textbox").first.input_value()
    host.page.reload()
    host.page.get_by_role("button", name="fog.json").click()
    dialog(host).get_by_text("Bram", exact=True).click()
    link = dialog(host).get_by_role("textbox", name="Bram’s seat link").input_value()
    table, token = link.split("/t/")[1].split("#seat=")
    assert table != mara.table
    assert table not in second
    assert Caller(api, table, token).snapshot()["you"] == "s2"
    dialog(host).get_by_role("link", name="Sit down as Bram").click()
    expect(now(host)).to_contain_text(Caller(api, table, token).snapshot()["now"])
