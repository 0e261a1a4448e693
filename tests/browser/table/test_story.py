import re

import pytest
from playwright.sync_api import expect

from tests.browser.table.controls import (
    banners,
    button,
    caught_up,
    change_story,
    choose,
    composer,
    connected,
    dialog,
    has_looked,
    now,
    press,
    story,
    tell,
    texts,
)
from tests.support.moves import plain_answer

AWKWARD = ["Zoë’s café, é", "مرحبا بالعالم", "👩🏽‍🌾 畑", "<img src=x onerror=alert(1)> &amp;"]


def test_the_enter_that_picks_a_candidate_sends_nothing(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    a = connected(player(mara), bram)
    keyboard = a.context.new_cdp_session(a.page)
    composer(a).focus()
    keyboard.send("Input.imeSetComposition", {"text": "はたけ", "selectionStart": 3, "selectionEnd": 3})
    keyboard.send(
        "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 13}
    )
    keyboard.send("Input.insertText", {"text": "畑"})
    # Safari reports that Enter after the composition has ended.
    keyboard.send(
        "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
    )
    a.page.keyboard.insert_text("です")
    a.page.keyboard.press("Enter")
    expect(story(a)).to_contain_text("畑です")
    assert texts(mara, "narration") == ["畑です"]


def test_any_script_comes_back_as_typed(api, player):
    mara, bram = api.seated("parlour", ["👩🏽‍🌾 Zoë", "برام"], title=AWKWARD[3])
    a, b = player(mara), player(bram)
    for line in AWKWARD:
        composer(a).fill(line)
        composer(a).press("Enter")
    expect(story(b).locator(".prose")).to_have_text(AWKWARD)
    assert texts(bram, "narration") == AWKWARD
    assert story(b).get_by_text(AWKWARD[1]).evaluate("line => getComputedStyle(line).direction") == "rtl"
    expect(b.page.get_by_role("heading", level=1)).to_have_text(AWKWARD[3])
    expect(b.page.locator(".seats .avatar")).to_have_text(["👩🏽‍🌾", "ب"])


def test_the_generic_form_asks_for_every_kind_of_field_and_shows_a_refusal(api, player):
    mara, _ = api.seated("parlour", ["Mara", "Bram"])
    # Before the socket has opened, the refusal would be logged as an HTTP error.
    a = player(mara).wait_for_socket()
    press(a, "Light a candle", "Tell a tale")
    form = dialog(a)
    form.get_by_label("Your tale").fill("A knock.")
    form.get_by_label("Merry").check()
    form.get_by_label("Guests").fill("9")
    form.get_by_label("It really happened").check()
    press(a, "Move Tea up", "Move Tea up", "Tell a tale")
    expect(form).to_contain_text("Nine guests do not fit in the parlour.")
    form.get_by_label("Guests").fill("4")
    press(a, "Tell a tale")

    expect(story(a)).to_contain_text("A knock.")
    courses = ["tea", "soup", "pie"]
    assert mara.view()["answers"] == {"mood": "merry", "guests": 4, "true": True, "courses": courses}
    # A seat's id is shown as its avatar and name.
    expect(a.page.get_by_role("region", name="Game")).to_contain_text("candles left8tellerM Mara")


def test_table_talk_is_counted_while_unread_and_kept_out_of_the_story(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    a, b = connected(player(mara), bram), connected(player(bram), bram)
    composer(b).press_sequentially("Hm")
    expect(a.page.get_by_text("Bram is taking notes…")).to_be_visible()
    press(b, "Table talk")
    b.page.get_by_label("Say something").fill("Tea first?")
    press(b, "Send")
    expect(button(a, "Table talk, 1 unread")).to_be_visible()
    expect(story(a)).not_to_contain_text("Tea first?")
    press(a, "Table talk, 1 unread")
    expect(a.page.get_by_role("region", name="Table talk")).to_contain_text("Tea first?")
    press(a, "Back to the story")
    expect(button(a, "Table talk")).to_be_visible()


def test_a_long_story_shows_its_end_and_holds_still_for_a_reader(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    socket = bram.socket()
    for number in range(400):
        socket.command({"id": str(number), "action": "narrate", "values": {"text": f"Line {number}."}})
    mara.act("narrate", text="The end.")
    a = connected(player(mara), bram)
    expect(story(a).get_by_text("The end.")).to_be_in_viewport()
    expect(story(a).locator(".prose")).to_have_count(100)

    press(a, "Show earlier")
    reading = story(a).get_by_text("Line 301.")
    expect(story(a).locator(".prose")).to_have_count(200)
    expect(reading).to_be_in_viewport()
    place = reading.bounding_box()
    bram.act("narrate", text="And more.")
    expect(story(a)).to_contain_text("And more.")
    assert reading.bounding_box() == place
    press(a, "Latest")
    expect(story(a).get_by_text("And more.")).to_be_in_viewport()


def test_your_own_move_is_yours_to_take_back_and_anothers_needs_the_table(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    a, b = player(mara), player(bram)
    press(a, "Light a candle", "Take it back")
    expect(button(a, "Light a candle")).to_be_visible()
    assert mara.view()["candles_left"] == 9

    press(a, "Light a candle")
    expect(now(a)).to_contain_text("Mara tells a tale")
    for answer, candles in (("Decline", 8), ("Agree", 9)):
        expect(story(caught_up(b, bram))).to_contain_text("Mara lit a candle.")
        change_story(b)
        dialog(b).get_by_role("button", name="Take back this move").click()
        expect(banners(b)).to_contain_text("Waiting for Mara.")
        press(caught_up(a, mara), answer)
        expect(banners(b)).to_be_empty()
        assert mara.view()["candles_left"] == candles
    expect(b.page.locator("body")).not_to_contain_text("Mara lit a candle.")

    def write(words):
        dialog(a).get_by_label("Your tale").fill(words)
        press(a, "Tell a tale")
        expect(dialog(a)).to_have_count(0)
        return next(entry for entry in mara.journal() if entry["kind"] == "tale")

    def take_back(draft):
        press(caught_up(a, mara), "Take it back", "Tell a tale")
        expect(dialog(a).get_by_label("Your tale")).to_have_value(draft)

    press(a, "Light a candle", "Tell a tale")
    write("A knokc.")
    a.page.reload()
    take_back(draft="A knokc.")
    mara.act("edit_prose", entry=write("A knocj.")["id"], text="A knock.")
    take_back(draft="A knock.")
    bram.act("strike", entry=write("A spider.")["id"])
    take_back(draft="")
    assert "spider" not in a.page.evaluate("JSON.stringify(localStorage)")


def test_prose_is_edited_by_its_author_struck_by_anyone_and_restored_by_all(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    tell(mara, "A spidr.")
    a, b = player(mara), connected(player(bram), bram)
    heard = b.page.get_by_role("log", name="Announcements")
    for withdraw, values in (("edit_prose", {"text": "A moth."}), ("strike", {})):
        mara.act("say", text="A wasp.")
        expect(heard).to_contain_text("Mara: A wasp.")
        mara.act(withdraw, entry=mara.journal()[-1]["id"], **values)
        expect(b.page.locator("body")).not_to_contain_text("A wasp.")
    expect(heard).to_contain_text("was struck.")

    change_story(a)
    press(a, "Edit my words")
    dialog(a).get_by_label("Your words").fill("A spider.")
    press(a, "Save")
    for each in (a, b):
        expect(story(each)).to_contain_text("A spider.")

    change_story(a)
    press(a, "Edit my words", "Close")
    change_story(b)
    dialog(b).get_by_role("button", name="Strike these words").click()
    expect(button(b, "Edit my words")).to_have_count(0)
    press(b, "Strike them")
    expect(a.page.locator("body")).not_to_contain_text("A spider.")
    assert "spider" not in a.page.evaluate("JSON.stringify(localStorage)")

    choose(a, "Things to leave out")
    button(a, "Ask to restore").last.click()
    press(b, "Agree")
    expect(story(a)).to_contain_text("A spider.")

    # A pause withdraws the prompts, so an open form could not learn that it quotes struck words.
    press(b, "Seal a hand", "Pause")
    expect(dialog(b)).to_contain_text("What you wrote is kept here.")
    mara.act("strike", entry=next(entry["id"] for entry in mara.journal() if entry["kind"] == "tale"))
    expect(dialog(b)).to_have_count(0)


def test_a_pause_names_nobody_and_anyone_resumes(api, player):
    mara, bram, ines = api.seated("parlour")
    b, c = player(bram, phone=True), player(ines)
    screen = player(f"/t/{mara.table}?big")
    press(b, "Rule", "Pause", "Close")
    for each in (b, c, screen):
        expect(banners(each)).to_contain_text("The game is paused.")
        expect(banners(each)).not_to_contain_text("Bram")
    expect(c.page).to_have_title("Paused · Parlour · Hearthside")
    assert [
        entry for entry in mara.journal() if "Bram" in entry["text"] and "sat down" not in entry["text"]
    ] == []

    press(b, "Leave something out")
    dialog(b).get_by_label("A subject to leave out").fill("Drowning")
    press(b, "Add")
    expect(dialog(b).get_by_label("A subject to leave out")).to_have_value("")
    press(c, "Leave something out")
    expect(dialog(c).get_by_role("listitem")).to_have_text(["Drowning"])
    press(c, "Close", "Play on")
    expect(banners(screen)).to_be_empty()
    assert mara.prompt("light")


def owed(caller):
    return next((prompt for prompt in caller.prompts() if prompt["needed"]), None)


def play_on(caller):
    assert caller.send(plain_answer(caller)).status_code == 200


def in_month(caller, month):
    return f"month {month} " in caller.snapshot()["status"].lower()


def test_players_who_are_never_online_together_see_what_is_new_and_what_they_owe(api, player):
    seats = api.seated("haven-swirl", title="By post")
    while not in_month(seats[0], 1):
        play_on(next(each for each in seats if owed(each)))
    gone = {}
    for each in seats:
        visitor = has_looked(player(each), each)
        if button(visitor, "I have caught up").count():
            press(visitor, "I have caught up")
        gone[each] = visitor.open("/rules/parlour"), each.snapshot()["seq"]

    while not in_month(seats[0], 2):
        caller = next(each for each in seats if owed(each))
        visitor, seen = gone.get(caller, (None, 0))
        new = [entry for entry in caller.journal() if entry["seq"] > seen and not entry.get("aside")]
        if visitor and any(entry.get("seat") != caller.seat for entry in new):
            del gone[caller]
            expect(visitor.open("/").page.get_by_role("region", name="Your tables")).to_contain_text(
                "Your turn"
            )
            visitor.page.get_by_role("link", name="By post").click()
            expect(visitor.page).to_have_title(re.compile("^Your turn"))
            since = visitor.page.get_by_role("region", name="Previously")
            expect(since).to_contain_text(new[-1]["moment"]["chapter"])
            expect(since).to_contain_text(re.compile(f"You owe the table: (a move|{owed(caller)['title']})"))
            expect(story(visitor).locator(".story-new + *")).to_be_in_viewport()
            assert story(visitor).locator(".story-new + *").inner_text() in new[0]["text"]
            visitor.page.close()
        play_on(caller)
    assert not gone, "Each player came back to something new"


@pytest.mark.parametrize("phone", [False, True])
def test_the_rule_and_a_spark_are_a_tap_away(api, player, phone):
    mara, _ = api.seated("parlour", ["Mara", "Bram"])
    a = player(mara, phone=phone)
    expect(now(a)).to_contain_text("Mara lights a candle")
    press(a, "Rule" if phone else "How this works")
    expect(dialog(a)).to_contain_text("Our rulingA draught changes nothing.")
    expect(dialog(a)).not_to_contain_text("Tall tales")
    press(a, "Close")
    choose(a, "Stuck?")
    first = dialog(a).locator(".spark").inner_text()
    press(a, "Another question")
    assert {first, dialog(a).locator(".spark").inner_text()} == {
        "Who is at the window?",
        "What was that noise?",
    }


def test_the_story_opens_at_what_is_new_and_goes_to_its_end_on_your_move(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    socket = bram.socket()
    for number in range(120):
        socket.command({"id": str(number), "action": "narrate", "values": {"text": f"Line {number}."}})
    a = player(mara)
    expect(story(a).get_by_text("Line 0.")).to_be_in_viewport()
    press(a, "Light a candle")
    expect(story(a).get_by_text("Mara lit a candle.")).to_be_in_viewport()
    expect(a.page.get_by_text("Previously")).to_have_count(0)
