"""Writing cards, finding them in the story, pinning a place and speaking as a person."""

from playwright.sync_api import expect

from tests.browser.table.controls import button, caught_up, composer, dialog, press, story
from tests.browser.table.test_scribing import EITHER, open_story, talk_until

LINE = "Zoë rowed us over to Otter Ford, for a song."
SELECT = """(passage, words) => {
    const text = [...passage.childNodes].find((node) => node.data?.includes(words));
    const from = text.data.indexOf(words);
    getSelection().setBaseAndExtent(text, from, text, from + words.length);
}"""


def cards(caller):
    return {card["name"]: card for card in caller.get("/notebook")["cards"]}


def card(player):
    """The topmost dialog: on a phone, a card opens over the story's sheet."""
    return dialog(player).last


def pick(player, *names):
    for name in names:
        card(player).get_by_role("button", name=name).click()


@EITHER
def test_names_become_cards_that_are_linked_spoken_as_pinned_ticked_and_struck(api, player, phone):
    mara, bram = talk_until(api.seated("haven-swirl", ["Mara", "Bram"]), "month-1")
    bram.act("narrate", text=LINE)
    a = caught_up(player(mara, phone=phone), mara)
    page = a.page
    open_story(a, phone)

    # A name that is selected in the story becomes a card, which the name then opens.
    passage = story(a).get_by_text(LINE)
    expect(story(a).get_by_role("link")).to_have_count(0)
    passage.evaluate(SELECT, "Zoë")
    press(a, "Make a card for “Zoë”", "Save the card")
    passage.get_by_role("link", name="Zoë").click()
    expect(card(a).get_by_role("region", name="In the story")).to_contain_text(LINE)

    # Two who write notes at once both keep them.
    press(a, "Edit")
    card(a).get_by_label("Notes").fill("Sings flat.")
    bram.act("write_card", card=cards(bram)["Zoë"]["id"], kind="person", name="Zoë", text="Owns the boat.")
    expect(card(a)).to_contain_text("Both changes will be kept.")
    press(a, "Save the card")
    expect(card(a).locator(".card-notes")).to_contain_text("Sings flat.")
    expect(card(a).locator(".card-notes")).to_contain_text("Owns the boat.")
    press(a, "Adopt")
    expect(card(a)).to_contain_text("Played by Mara")
    a.check_accessibility()
    press(a, "Close")
    composer(a).fill("Mind the oars.")
    press(a, "Send")
    expect(story(a).locator(".speaker")).to_have_text("Zoë Mara")
    page.get_by_label("Speaking as").select_option(label="myself")
    composer(a).fill("We did not.")
    press(a, "Send")
    expect(story(a)).to_contain_text("We did not.")
    assert [line.get("speaker") for line in bram.journal()[-2:]] == [cards(bram)["Zoë"]["id"], None]

    # What the game knows is there unasked, and one field finds cards and passages or names a new card.
    press(a, "Notebook and search")
    expect(page.get_by_role("region", name="People").get_by_role("listitem")).to_have_count(3)
    words = page.get_by_label("Words to find")
    words.fill("FLAT zoe")
    expect(page.get_by_role("region", name="People").locator("mark")).to_have_text(["Zoë", "flat"])
    words.fill("a song")
    press(a, "Make a card for “a song”")
    card(a).get_by_label("Promise").check()
    press(a, "Save the card")
    page.get_by_label("Tick off “a song”").click()
    a.wait_until(lambda: cards(bram)["a song"].get("done"))
    a.check_accessibility()
    page.get_by_role("region", name="Promises").get_by_role("button").click()
    pick(a, "Remove this card")
    expect(page.get_by_role("region", name="Promises")).to_have_count(0)
    page.get_by_text("Removed cards").click()
    page.locator("details").get_by_role("button", name="a song").click()
    pick(a, "Put it back")
    expect(page.get_by_label("Tick off “a song”")).to_be_checked()

    page.get_by_role("region", name="People").get_by_role("button", name="Zoë").click()
    pick(a, "Strike this card", "Strike it")
    expect(page.get_by_role("region", name="People").get_by_role("listitem")).to_have_count(2)
    expect(page.locator("body")).not_to_contain_text("Sings flat")

    press(a, "New card")
    card(a).get_by_label("Name").fill("Otter Ford")
    card(a).get_by_label("Place").check()
    press(a, "Save the card")
    page.get_by_role("region", name="Places").get_by_role("button", name="Otter Ford").click()
    press(a, "Pin on the map")
    expect(button(a, "Do not pin it")).to_be_visible()
    surface = page.locator(".map").bounding_box()
    spot = surface["x"] + surface["width"] / 2, surface["y"] + surface["height"] * 0.6
    (page.touchscreen.tap if phone else page.mouse.click)(*spot)
    a.wait_until(lambda: cards(bram)["Otter Ford"].get("at"))
    assert "Otter Ford" in [mark.get("text") for mark in bram.marks()]
