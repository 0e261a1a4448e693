"""The page under a reader's own settings: a larger font, translation, printing and the dark theme."""

import re

from playwright.sync_api import expect

from tests.browser.table.controls import caught_up, now, story
from tests.support.haze import NAMES, grow, in_play, on_turn
from tests.support.layout import check_layout

# As Chrome does it, neighbouring texts become one, and whatever appears later is translated too.
TRANSLATE = """() => {
    window.translate = () => {
        const texts = [];
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts) {
            if (!text.data.trim() || !text.parentElement) continue;
            if (text.parentElement.closest("font, svg, noscript, textarea")) continue;
            let words = text.data;
            while (text.nextSibling instanceof Text) {
                words += text.nextSibling.data;
                text.nextSibling.remove();
            }
            const outer = document.createElement("font");
            outer.appendChild(document.createElement("font")).append(words.toUpperCase());
            text.replaceWith(outer);
        }
    };
    translate();
    new MutationObserver(() => setTimeout(translate))
        .observe(document.body, {subtree: true, childList: true, characterData: true});
}"""

ACCENTS = "\u0301\u0316" * 18

# The elements from which these accents can rise over other lines.
UNCLIPPED = """(accents) => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = {clipped: 0, unclipped: []};
    while (walker.nextNode()) {
        let box = walker.currentNode.parentElement;
        if (!walker.currentNode.data.includes(accents) || box.closest("svg")) continue;
        while (getComputedStyle(box).display === "inline") box = box.parentElement;
        if (getComputedStyle(box).overflowY === "visible") found.unclipped.push(box.cloneNode().outerHTML);
        else found.clipped++;
    }
    return found;
}"""


def words(player):
    return player.page.locator(".now, .seats, .dock").evaluate_all(
        "(parts) => parts.map((part) => part.textContent.toUpperCase())"
    )


def test_a_translated_page_says_what_a_plain_one_does_as_play_goes_on(api, player):
    seats = in_play(api)
    plain, translated = (caught_up(player(seats[0], phone=True), seats[0]) for _ in range(2))
    translated.page.evaluate(TRANSLATE)
    for number in range(4):
        before = words(plain)
        on_turn(seats).act("establish_fact", text=f"It rains on day {number}.")
        assert words(caught_up(plain, seats[0])) != before
        translated.wait_until(lambda: words(translated) == words(plain))
        expect(now(translated).locator("h2 font font")).to_have_count(1)


def test_text_follows_the_browsers_font_size_and_still_fits(api, player):
    seats = in_play(api)
    grow(seats, 3, 1)
    a = caught_up(player(seats[0]), seats[0])
    texts = a.page.locator(".now h2, .seat-word, .pause")
    sizes = "(texts) => texts.map((text) => parseFloat(getComputedStyle(text).fontSize))"
    usual = texts.evaluate_all(sizes)
    a.context.new_cdp_session(a.page).send("Page.setFontSizes", {"fontSizes": {"standard": 18}})
    a.wait_until(lambda: texts.evaluate_all(sizes) == [size * 18 / 16 for size in usual])
    check_layout(a.page)


def test_piled_up_accents_stay_within_their_own_entry(api, player):
    for game in ("haze", "haven-swirl"):
        seats = api.seated(game, [f"Z{ACCENTS}", "Bram"], title=f"T{ACCENTS}")
        seats[0].act("narrate", text=f"N{ACCENTS}")
        if game == "haze":
            seats[0].act("edit_concept", who=f"W{ACCENTS}")
            seats[0].act("set_theme", slot=1, name=f"D{ACCENTS}", cost=1)
            for seat in seats:
                seat.act("buy_in", tokens=5)
            for letter in "FG":
                on_turn(seats).act("establish_fact", text=letter + ACCENTS)
        found = caught_up(player(seats[1]), seats[1]).page.evaluate(UNCLIPPED, ACCENTS[-2:])
        assert found["clipped"] > 3
        assert found["unclipped"] == []


def test_a_dark_table_prints_its_whole_story_in_dark_ink_without_controls(api, player):
    mara, _ = api.seated("parlour", ["Mara", "Bram"])
    for number in range(30):
        mara.act("narrate", text=f"The wind rose on day {number}.")
    a = caught_up(player(mara, dark=True), mara)
    a.page.emulate_media(media="print")
    expect(story(a).get_by_text("day 0.")).to_have_css("color", "rgb(46, 36, 25)")
    assert story(a).evaluate("(story) => story.scrollHeight - story.clientHeight") == 0
    expect(a.page.get_by_role("button", name="Pause")).to_have_count(0)


def test_the_pine_players_coins_show_in_the_dark_theme(api, player):
    # Pine is the last colour to be dealt.
    (pine,) = (seat for seat in in_play(api, 8) if seat.name == NAMES[-1])
    a = caught_up(player(pine, dark=True, phone=True), pine)
    coin = a.page.locator(".dock .haze-coins .haze-coin").last
    colour = coin.evaluate("(coin) => getComputedStyle(coin).backgroundColor")
    # The dock's own lightness is 0.26.
    assert float(re.match(r"oklab\(([\d.]+)", colour)[1]) > 0.55
