"""What the frame does on a phone: Back, the keyboard, a notch, and banners."""

from playwright.sync_api import expect

from tests.browser.table.controls import (
    banners,
    caught_up,
    change_story,
    choose,
    composer,
    dialog,
    now,
    press,
    seat,
)
from tests.support.layout import SETTLE, check_layout

# Safari leaves the page its size, and reports a smaller visual viewport that it has scrolled down.
SAFARIS_KEYBOARD = """([height, offsetTop]) => {
    Object.defineProperties(visualViewport, {height: {value: height}, offsetTop: {value: offsetTop}});
    visualViewport.dispatchEvent(new Event("resize"));
}"""


def test_back_closes_what_is_open_and_only_then_leaves_the_table(api, player):
    mara, _ = api.seated("parlour", ["Mara", "Bram"])
    mara.act("narrate", text="The wind rose.")
    a = caught_up(player("/", phone=True).open(mara), mara)
    page = a.page

    choose(a, "Things to leave out")
    page.go_back()
    expect(dialog(a)).to_have_count(0)

    page.get_by_role("button", name="Story so far").click()
    change_story(a)
    expect(page.locator("dialog[open]")).to_have_count(2)
    page.go_back()
    expect(page.locator("dialog[open]")).to_have_count(1)
    expect(composer(a)).to_be_visible()

    # Neither a dialog closed by its button nor one closed by a reload costs a press of Back.
    change_story(a)
    press(a, "Close")
    page.go_back()
    expect(dialog(a)).to_have_count(0)
    seat(a, "Bram").click()
    page.reload()
    expect(now(a)).to_be_visible()
    page.evaluate("history.back()")
    expect(page.get_by_role("button", name="Start a table")).to_be_visible()


def test_the_table_and_its_sheets_keep_above_safaris_keyboard(api, player):
    mara, _ = api.seated("parlour", ["Mara", "Bram"])
    a = caught_up(player(mara, phone=True), mara)
    a.page.get_by_role("button", name="Story so far").click()
    a.page.evaluate(SAFARIS_KEYBOARD, [400, 100])

    a.page.evaluate(SETTLE)
    for part in (dialog(a), composer(a), a.page.locator(".table"), a.page.locator(".dock")):
        box = part.bounding_box()
        assert 100 <= box["y"] <= 500 - box["height"], part


def test_a_phone_on_its_side_keeps_clear_of_its_notch_and_banners_cover_nothing(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    a = caught_up(player(mara, phone=True, viewport={"width": 844, "height": 390}), mara)
    insets = {"left": 47, "right": 47, "bottom": 21}
    a.context.new_cdp_session(a.page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    bram.act("narrate", text="The wind rose.")
    expect(a.page.get_by_role("region", name="Latest").get_by_text("The wind rose.")).to_be_in_viewport()
    bram.act("pause")
    expect(banners(a)).to_contain_text("The game is paused.")
    check_layout(a.page)
    for control in a.page.get_by_role("button").all():
        box = control.bounding_box()
        assert 47 <= box["x"] <= 844 - 47 - box["width"], control.inner_text()


def test_a_text_box_grows_with_its_text_and_shrinks_once_it_is_sent(api, player):
    mara, _ = api.seated("parlour", ["Mara", "Bram"])
    box = composer(a := caught_up(player(mara), mara))
    one_line = box.bounding_box()["height"]
    box.fill("The wind rose over the low field. " * 5)
    a.wait_until(lambda: box.bounding_box()["height"] > 2 * one_line)
    assert box.evaluate("(box) => box.scrollHeight - box.clientHeight") <= 1
    box.press("Enter")
    a.wait_until(lambda: box.bounding_box()["height"] == one_line)
