from playwright.sync_api import expect

from tests.browser.table.controls import button, now, press, story

MIDDLE_OF_THE_MAP = """(wanted) => [...document.querySelectorAll("main canvas")].some((canvas) => {
    if (!canvas.width || !canvas.height) return false;
    const dot = new OffscreenCanvas(1, 1).getContext("2d");
    dot.drawImage(canvas, -canvas.width / 2, -canvas.height / 2);
    return dot.getImageData(0, 0, 1, 1).data.join() === wanted;
})"""


def hand(player):
    return player.page.get_by_role("region", name="Your hand")


def keepsakes(caller):
    return [card["text"] for card in caller.view()["hands"]["yours"]]


def test_a_card_game_is_played_by_tapping_cards_and_ends_in_a_book(river, player):
    mara, bram = river.api.seated("high-water", ["Mara", "Bram"])
    laptop, phone = player(mara), player(bram, phone=True)
    screen = player(f"/t/{mara.table}?big", via=river)
    for each in (laptop, phone, screen):
        expect(each.page.locator(".tabletop")).to_contain_text("What do you reach for first?")
        expect(each.page.get_by_role("application", name="Map")).to_have_count(0)
    expect(hand(phone).get_by_role("listitem")).to_have_text(keepsakes(bram))
    expect(hand(phone).get_by_role("button")).to_have_count(0)
    for each, unseen in ((laptop, [bram]), (phone, [mara]), (screen, [mara, bram])):
        assert not [card for caller in unseen for card in keepsakes(caller) if card in each.page.content()]
    laptop.check_accessibility()

    first = keepsakes(mara)[0]
    laptop.page.get_by_label("Its story (optional)").fill("It was my mother’s.")
    press(laptop, first)
    expect(story(laptop).locator(".playing-card").last).to_have_text(first)
    expect(story(laptop)).to_contain_text("It was my mother’s.")
    expect(screen.page.locator(".track")).to_contain_text("The meadow 1 of 6")
    expect(hand(phone).get_by_role("button")).to_have_count(3)
    expect(phone.page.locator(".tabletop").get_by_role("button")).to_have_count(0)
    phone.check_accessibility()
    for each in (phone, laptop, phone, laptop, phone):
        hand(each).get_by_role("button").first.click()
        expect(hand(each).get_by_role("button")).to_have_count(0)

    expect(now(phone)).to_contain_text("The village is gone.")
    press(phone, "Open the storybook")
    expect(phone.page.locator("dialog[open]")).to_be_visible()


def test_the_board_lies_under_the_marks_and_a_card_with_two_uses_is_chosen_first(river, player):
    mara, _ = river.api.seated("mapped", ["Mara", "Bram"])
    page = player(mara)
    page.page.wait_for_function(MIDDLE_OF_THE_MAP, arg="0,255,0,255")
    expect(page.page.locator(".facts-pair")).to_contain_text("Mara")
    dropped, saved, _ = keepsakes(mara)
    expect(button(page, "Let it go")).to_be_disabled()
    press(page, dropped, "Let it go")
    expect(hand(page).get_by_role("listitem")).to_have_count(2)
    press(page, saved, "Save it")
    expect(story(page)).to_contain_text(saved)
    assert dropped not in keepsakes(mara)
    page.page.wait_for_function(MIDDLE_OF_THE_MAP, arg="0,0,255,255")
    page.check_accessibility()
