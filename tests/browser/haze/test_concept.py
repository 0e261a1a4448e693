"""The concept is written by everyone at once, and nobody's words are lost."""

from playwright.sync_api import expect

from tests.browser.haze.screen import Screen


def test_a_note_keeps_both_writers_words_through_a_reload_a_pause_and_the_last_token(api, player):
    mara, bram = api.seated("haze", names=["Mara", "Bram"])
    bram.act("edit_concept", who="Two sisters")
    screen = Screen(player(mara, phone=True))
    page, who = screen.page, screen.page.get_by_role("textbox", name="Who", exact=True)

    expect(who).to_have_value("Two sisters")
    who.fill("Two sisters and a goat")
    bram.act("edit_concept", who="Two proud sisters")
    page.reload()
    who.press("Enter")
    expect(who).to_have_value("Two proud sisters and a goat")
    assert bram.view()["concept"]["who"] == "Two proud sisters and a goat"

    where = page.get_by_role("textbox", name="Where")
    where.fill("Venice")
    bram.act("pause")
    expect(page.get_by_text("Not saved yet. It will be when play resumes.")).to_be_attached()
    where.blur()
    bram.act("resume")
    bram.wait_for(lambda snapshot: snapshot["view"]["concept"].get("where") == "Venice")
    expect(page.get_by_text("Not saved yet")).to_be_hidden()

    bram.act("set_theme", slot=1, name="Debt", cost=2)
    mara.act("buy_in", tokens=5)
    page.get_by_role("textbox", name="When").fill("After the flood")
    bram.act("buy_in", tokens=5)
    expect(page.get_by_text("Play moved on before you sent this.")).to_be_visible()
    expect(page.get_by_label("What you wrote", exact=True)).to_have_value("After the flood")
    assert "edit_concept" not in page.inner_text("body")


def test_themes_named_or_changed_at_once_are_all_kept(api, player):
    mara, bram = api.seated("haze", names=["Mara", "Bram"])
    screen = Screen(player(mara))

    def themes():
        return [(theme["name"], theme["cost"]) for theme in bram.view()["themes"]]

    screen.press("Name a theme")
    bram.act("set_theme", slot=1, name="Debt", cost=2)
    screen.catch_up(mara).submit("Set the theme", "Home")
    assert themes() == [("Debt", 2), ("Home", 2)]

    screen.press("Debt")
    expect(screen.dialog.get_by_role("textbox")).to_have_value("Debt")
    bram.act("set_theme", slot=1, name="Debt", cost=4)
    screen.submit("Set the theme", "Owing")
    assert themes() == [("Owing", 4), ("Home", 2)]


def test_a_note_is_struck_from_the_story_in_every_version(api, player):
    mara, bram = api.seated("haze", names=["Mara", "Bram"])
    bram.act("edit_concept", who="Grim reapers")
    bram.act("edit_concept", who="Grim reapers on holiday")
    screen = Screen(player(mara))
    screen.button("Add, edit, strike").last.click()
    screen.button("Strike these words", screen.dialog).first.click()
    screen.press("Strike them", screen.dialog)
    expect(screen.page.get_by_role("textbox", name="Who", exact=True)).to_have_value("")
    expect(screen.page.locator("body")).not_to_contain_text("reapers")
    assert "reapers" not in mara.request("GET", "/export.json").text
