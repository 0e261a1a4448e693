"""What a round of Haze costs in taps. The browser counts them, and any dialog that opens."""

from playwright.sync_api import expect

from tests.browser.haven_swirl.test_taps import CALM, COUNTING, counted
from tests.browser.haze.screen import Screen
from tests.support.haze import SENTENCES, grow, in_play


def test_a_round_of_three_with_a_reaction_to_each_move_takes_14_taps_and_no_dialog(api, player):
    seats = in_play(api)
    grow(seats, 3, 0)
    first, second, third = screens = [Screen(player(seat, phone=True, **CALM)) for seat in seats]
    for screen in screens:
        screen.page.evaluate(f"() => {{{COUNTING}}}")

    def react(screen, mover, text):
        expect(screen.line).to_have_attribute("placeholder", f"React to {mover.name}, or draft a Fact")
        screen.write(text, "React")
        screen.player.wait_until(lambda: mover.journal()[-1]["text"] == text)

    first.write("Maps lie.")
    react(third, seats[0], "Mine never did.")
    second.awaits_turn().fact(SENTENCES[1]).click()
    second.fact("Maps lie.").click()
    second.write("defy", "Tie them")
    react(first, seats[1], "They would.")
    third.awaits_turn().fact("Maps lie.").click()
    third.press("Strengthen")
    react(second, seats[2], "Burn them all.")

    view = seats[0].view()
    assert (view["facts"][-1]["rating"], view["bonds"][-1]["label"]) == (2, "defy")
    assert (counted(screens, "taps"), counted(screens, "dialogs")) == (14, 0)


def test_a_search_is_put_away_when_there_is_a_fact_to_choose_and_a_spark_names_the_theme(api, player):
    seats = in_play(api)
    grow(seats, 3, 0)
    screen = Screen(player(seats[0], phone=True))
    screen.line.click()
    screen.press("Stuck?")
    expect(screen.bar).to_contain_text("“Debt”")

    screen.press("Search")
    screen.page.get_by_label("Search for").fill(SENTENCES[0])
    screen.fact(SENTENCES[0]).click()
    screen.press("Bond")
    screen.fact(SENTENCES[2]).click()
    expect(screen.page.get_by_role("group", name="A new Bond")).to_contain_text(SENTENCES[2])
