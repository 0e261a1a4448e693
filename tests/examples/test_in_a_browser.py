from playwright.sync_api import expect

from tests.browser.table.controls import dialog, now, press, story


def test_the_example_is_on_the_home_page(harbour, player):
    expect(player("/", via=harbour).page.get_by_text("Sail home past islands")).to_be_visible()


def test_a_terminal_player_and_a_browser_player_finish_a_game(harbour, player, terminal):
    (mara,) = harbour.api.seated("landfall", ["Mara"], start=False, options={"islands": 2})
    page = player(mara)
    bram = terminal(mara.spectator, "--name", "Bram").sees("Begin the game").types("start")

    def tell(title, **texts):
        press(page, title)
        for label, text in texts.items():
            dialog(page).get_by_label(label).fill(text)
        press(page, title)

    def land():
        bram.sees("Stay or go").types("choose", "go").sees("Your answer is sealed.")
        press(page, "Stay or go")
        dialog(page).get_by_label("Stay aboard").check()
        press(page, "Stay or go")
        bram.sees("Bram went ashore")

    tell("Sight an island", name="Gull Rock", mast="White with birds.")
    bram.sees("Mara sighted Gull Rock. White with birds.")
    land()
    page.page.get_by_label("What happened (optional)").fill("Eggs for a week.")
    press(page, "Write the log")
    bram.sees("Eggs for a week.").sees("Sight an island").types("sight", "The Kettle", "It steams.")
    expect(story(page)).to_contain_text("It steams.")
    land()
    bram.sees("Write the log").types("tell", "We all had a bath.").sees("The ship is home.")
    expect(story(page)).to_contain_text("We all had a bath.")
    expect(now(page)).to_contain_text("The ship is home.")
    page.check_accessibility()
