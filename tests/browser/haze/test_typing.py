"""Nobody's words are lost or published because of what happens while they type."""

from playwright.sync_api import expect

from tests.browser.haze.screen import Screen
from tests.support.haze import SENTENCES, grow, in_play


def test_enter_keeps_its_meaning_when_the_turn_arrives_and_a_kept_draft_stays_private(api, player):
    first, second = in_play(api, 2)
    screen = Screen(player(second, phone=True))
    screen.write("Maps lie.", "Keep as my next Fact")
    screen.line.fill("Who goes there?")
    first.act("pass")
    expect(screen.button("Use as my Fact")).to_be_visible()
    screen.page.keyboard.press("Enter")
    screen.player.wait_until(lambda: first.journal()[-1]["text"] == "Who goes there?")
    expect(screen.line).to_have_value("Maps lie.")
    assert second.view()["facts"] == []
    assert "Maps lie." not in str(first.journal())


def test_each_fact_keeps_its_own_half_typed_rewording_and_saved_words_are_not_stored(api, player):
    seats = in_play(api, 2)
    grow(seats, 3, 0)
    screen = Screen(player(seats[0]))

    def reword(text):
        screen.fact(text).click()
        screen.press("Reword")
        return screen.dialog.get_by_role("textbox")

    reword(SENTENCES[0]).fill("Better words")
    screen.press("Close", screen.dialog)
    expect(reword(SENTENCES[2])).to_have_value(SENTENCES[2])
    screen.press("Close", screen.dialog)
    assert SENTENCES[2] not in screen.page.evaluate("JSON.stringify(localStorage)")
    expect(reword(SENTENCES[0])).to_have_value("Better words")
    screen.submit("Reword it")
    assert seats[0].view()["facts"][0]["text"] == "Better words"
