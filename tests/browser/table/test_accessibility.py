"""axe-core on each of the table's own screens and dialogs: light at a desk, and dark on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.table.controls import (
    banners,
    button,
    caught_up,
    change_story,
    choose,
    dialog,
    press,
    seal,
    seat,
    tell,
)

pytestmark = pytest.mark.parametrize("looks", [{}, {"dark": True, "phone": True}], ids=["light", "dark"])


def check(player, sign):
    """Check the screen once it shows `sign`, and that nothing spills over its side."""
    expect(player.page.get_by_text(sign).filter(visible=True).first).to_be_visible()
    player.check_accessibility()
    assert player.page.evaluate("document.documentElement.scrollWidth") == player.page.viewport_size["width"]


def test_the_pages_before_a_game(api, player, looks):
    mara, _ = api.seated("parlour", ["Mara", "Bram"], start=False)
    a = player("/", **looks)
    games = api.http.get("/api/games").json()["games"]
    expect(a.page.get_by_role("radiogroup", name="Game").get_by_role("radio")).to_have_count(len(games))
    expect(button(a, "Start a table")).to_be_in_viewport(ratio=0.99)
    check(a.open(mara.spectator), "Already playing here?")
    check(a.open(mara), "Invite your friends")
    press(a, "Change your name or colour")
    check(a, "Leave for good")
    mara.act("start")
    a.open("/").page.get_by_text("Name the table").click()
    check(a, "Your turn")
    check(a.open("/rules/parlour"), "Our house rule")
    check(a, "Made up for the tests.")
    check(a.open(f"/t/{mara.table}?big"), "Phones cannot reach this server")
    expect(a.page.get_by_role("img", name="QR code")).to_have_count(0)


def test_the_table_and_its_dialogs(api, player, looks):
    mara, bram = api.seated("parlour", ["Mara", "Bram"], options={"chores": True})
    tell(mara, "A knock at the door.")
    for each in (mara, bram):
        each.act("throw", hand="rock")
    bram.act("light")
    mara.act("narrate", text="The wind rose.")
    mara.act("say", text="Tea?")
    mara.act("leave_out", subject="Drowning")
    b = caught_up(player(bram, **looks), bram)
    check(b, "Bram tells a tale")

    menus = {
        ("Things to leave out",): "Drowning",
        ("Stuck?",): "Another question",
        ("Invite",): "Only this computer",
        ("Share this device",): "Seat them here",
        ("Your seat", "Move to another device"): "Whoever has it",
        ("Table settings", "Delete this table"): "Ask to delete it",
        (): "Big screen",
    }
    for path, sign in menus.items():
        choose(b, *path)
        check(b, sign)
        press(b, "Close")
    buttons = {
        "Tell a tale": "Courses",
        "More moves": "Pour the tea",
        "Rule" if looks else "How this works": "Tall tales",
    }
    for name, sign in buttons.items():
        press(b, name)
        check(b, sign)
        b.page.keyboard.press("Escape")
        expect(button(b, name)).to_be_focused()
    seat(b, "Mara").click()
    check(b, "Nudge Mara")
    press(b, "Close")

    if looks:
        b.page.get_by_role("button", name="Story so far").click()
        check(b, "The story so far")
    change_story(b)
    check(b, "Strike these words")
    press(b, "Close", "Table talk, 1 unread")
    check(b, "Tea?")


def test_the_banners_the_door_and_the_hand_over(api, player, looks):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    tell(mara)
    a = player(mara.spectator, **looks)
    press(a, "Take a seat")
    check(a, "Ask to join")
    expect(seat(a.open(bram), "Bram")).to_contain_text("(you)")
    expect(seat(a.open(mara), "Mara")).to_contain_text("(you)")
    expect(dialog(a)).to_have_count(0)

    bram.act("pause")
    mara.spectator.join("Tam")
    check(a, "Let them in")
    press(a, "Turn away", "Play on")
    expect(banners(a)).to_be_empty()
    seal(a, "Rock")
    check(a, "I am Bram")


def test_absence_a_lost_seat_an_outage_and_a_wrong_link(api, player, looks, server, start_proxy):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    proxy = start_proxy(server)
    b = player(bram, via=proxy, network_errors=True, **looks)
    mara.act("set_real_throws", on=True)
    bram.act("answer", agree=True)
    tell(mara)
    check(b, "Enter the hands you threw")
    mara.act("mark_away", seat=bram.seat)
    check(b, "I am back")
    mara.spectator.join("Bram", claim=bram.seat)
    bram.act("answer", agree=True)
    check(b, "Take my seat back")
    proxy.swallow()
    check(b, "You are offline.")
    check(player("/t/" + "0" * 32, network_errors=True, **looks), "no such table")


def test_a_games_rail(api, player, looks):
    mara, *_ = api.seated("haven-swirl")
    a = player(mara, **looks)
    if looks:
        press(a, "Year")
    check(a, "Before the year")
