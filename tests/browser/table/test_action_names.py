"""A game's prompts and the table's actions may have the same names."""

from playwright.sync_api import expect

from tests.browser.table.controls import banners, caught_up, dialog, press
from tests.browser.table.namesakes import ACTIONS

IN_THE_BAR = 4


def test_the_table_and_a_game_each_get_their_own_actions(api, player):
    mara, bram = api.seated("namesakes", ["Mara", "Bram"])
    a = player(mara)

    press(a, "Pause")
    expect(banners(a)).to_contain_text("The game is paused.")
    press(a, "Play on", "Pen")
    a.page.get_by_role("application", name="Map").click()
    a.wait_until(bram.marks)
    bram.act("set_real_throws", on=True)
    press(a, "Agree")
    a.wait_until(lambda: bram.snapshot()["real_throws"])
    assert bram.snapshot()["view"] == {"made": []}

    for count, action in enumerate(ACTIONS, 1):
        caught_up(a, bram)
        if count > IN_THE_BAR:
            press(a, "More moves")
            dialog(a).get_by_role("button", name=f"Our {action}").click()
        else:
            press(a, f"Our {action}")
        if action == "answer":
            dialog(a).get_by_label("Your guess").fill("A candle")
            press(a, "Our answer")
        a.wait_until(lambda count=count: bram.snapshot()["view"] == {"made": list(ACTIONS[:count])})
        expect(dialog(a)).to_have_count(0)
    expect(banners(a)).to_be_empty()
    assert len(bram.marks()) == 1
