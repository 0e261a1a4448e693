"""The move bar: the keyboard, the prose line, and what a player is shown as they answer."""

from playwright.sync_api import expect

from tests.browser.haven_swirl.haven_page import HavenPage
from tests.browser.table.controls import caught_up, composer, dialog, seat
from tests.support.paper import play_until

CALM = {"reduced_motion": "reduce"}
SCENE = (
    "A mast leans over the pines. A red lamp blinks at the top of it, and someone has been oiling the gate."
)


def first_month(api, player, names=("Mara", "Bram"), **looks):
    callers = api.seated("haven-swirl", names=names)
    play_until(callers, "year")
    return HavenPage(caught_up(player(callers[0], **CALM, **looks), callers[0]), callers[0]), *callers


def test_the_focus_follows_a_month_that_is_played_by_keyboard(api, player):
    haven, mara, bram = first_month(api, player)
    page, keys = haven.page, haven.page.keyboard
    announcements = page.get_by_role("log", name="Announcements")

    def on(name, *presses):
        expect(haven.bar.get_by_role("button", name=name)).to_be_focused()
        for key in presses:
            keys.press(key)

    keys.press("Tab")
    on("Scene", "Enter")
    on("Flavor scene")
    keys.type("the wire\n")
    on("Flavor scene", "Tab", "Enter")
    on("Rock", "Tab", "Enter")
    expect(announcements).to_contain_text("Bram picks a hand")
    bram.act("throw", hand="rock")
    on("End the scene", "Enter")

    on("Explore", "Enter")
    expect(haven.bar.get_by_role("combobox", name="Which way?")).to_be_focused()
    for key in ("ArrowDown", "Tab", "ArrowDown", "Tab", "Enter"):
        keys.press(key)
    bram.wait_for(lambda snapshot: snapshot["view"]["activity"])
    bram.act("frame")
    on("Rock", "Shift+Tab")
    on("No throw", "Enter")
    on("Head home", "Enter")

    on("Practice", "Enter")
    on("Get to work", "Enter")
    on("Rock", "Enter")
    bram.act("throw", hand="rock")
    on("My character gains", "Enter")
    bram.act("tell_effect", on="sector")
    on("Done")
    keys.type("first light\n")
    mara.wait_for(lambda snapshot: snapshot["view"]["month"] == 2)
    details = {entry["kind"]: entry.get("details") for entry in mara.journal()}
    assert (details["scene"]["aim"], details["scene"]["scene"]) == ("the wire", "goal")
    assert details["drawing"]["caption"] == "first light"


def test_a_held_enter_finishes_one_step(api, player):
    mara, _ = callers = api.seated("haven-swirl", names=("Mara", "Bram"))
    play_until(callers, "house")
    haven = HavenPage(player(mara, **CALM), mara)
    haven.button("Done: the common room").focus()
    haven.page.keyboard.down("Enter")
    expect(haven.button("Done: my room")).to_be_focused()
    for _ in range(5):
        haven.page.keyboard.down("Enter")
    haven.player.wait_until_all_is_sent()
    assert mara.view()["drawing"]["subject"] == "room"


def test_anothers_move_takes_neither_the_focus_nor_the_words_of_a_draft(api, player):
    haven, mara, bram = first_month(api, player)
    keys = haven.page.keyboard
    mara.act("explore", direction="n", distance="nearby")
    composer(haven.player).press_sequentially("Half a ")
    bram.act("frame")
    expect(haven.button("Rock")).to_be_visible()
    keys.type("thought")
    expect(composer(haven.player)).to_have_value("Half a thought")

    for caller in (mara, bram):
        caller.act("throw", hand="rock")
    line = haven.bar.get_by_role("textbox", name="How it turned out")
    line.press_sequentially("It hums")
    bram.act("pause")
    expect(line).to_have_count(0)
    bram.act("resume")
    expect(line).to_have_value("It hums")
    keys.type(" ")
    haven.player.wait_until_all_is_sent()
    assert mara.prompt("conclude")


def test_on_a_phone_a_framed_scene_is_read_where_it_is_answered_and_the_line_grows(api, player):
    haven, mara, bram = first_month(api, player, phone=True)
    mara.act("explore", direction="n", distance="nearby")
    bram.act("frame", story=SCENE)
    told = haven.page.get_by_role("region", name="What you were told")
    expect(told.get_by_text(SCENE)).to_be_in_viewport(ratio=1)
    bram.act("write_card", kind="person", name="The pedlar")
    (pedlar,) = [card for card in bram.get("/notebook")["cards"] if card["name"] == "The pedlar"]
    bram.act("narrate", text="Two coins.", speaker=pedlar["id"])
    expect(told).to_contain_text("The pedlar: Two coins.")
    haven.move("throw", hand="Rock")
    bram.act("throw", hand="scissors")
    line = haven.bar.get_by_role("textbox", name="How it turned out")
    low = line.bounding_box()["height"]
    line.fill(SCENE)
    haven.player.wait_until(lambda: line.bounding_box()["height"] > 1.5 * low)
    haven.page.reload()
    haven.move("conclude", found="the mast")
    told = mara.journal()[-1]
    assert (told["story"], told["details"]["found"]) == (SCENE, "the mast")


def test_a_partner_is_chosen_by_their_seat_and_named_as_their_character(api, player):
    haven, mara, _, ines = first_month(api, player, names=("Mara", "Bram", "Ines"))
    ines.act("edit_character", name="Old Bee")
    seat(haven.player, "Ines").click()
    expect(haven.bar.get_by_role("option", selected=True)).to_have_text("Old Bee (Ines)")
    seat(haven.player, "Ines").click()
    expect(dialog(haven.player).get_by_role("button", name="Nudge")).to_be_visible()
    haven.page.keyboard.press("Escape")
    haven.write("What you want", "the wire")
    haven.page.reload()
    haven.send("Goal scene")
    expect(haven.page.get_by_role("list", name="This month")).to_contain_text(
        "Old Bee (Ines) is in the scene"
    )
    expect(haven.page.get_by_text("Old Bee’s land", exact=True)).to_be_visible()
    assert mara.view()["activity"] == {
        "kind": "scene",
        "aim": "the wire",
        "partner": ines.seat,
        "opponent": ines.seat,
    }
