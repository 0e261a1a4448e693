"""Adding words to past steps, titling chapters, filling in before the book, and finding things again."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table.controls import button, caught_up, choose, connected, dialog, press, story, texts
from tests.support import haze
from tests.support.moves import plain_answer

EITHER = pytest.mark.parametrize("phone", [False, True], ids=["laptop", "phone"])


def talk_until(seats, chapter):
    """Play Haven Swirl with nothing typed."""
    while seats[0].snapshot()["moment"]["chapter_id"] != chapter:
        mover, command = next((each, answer) for each in seats if (answer := plain_answer(each)))
        mover.send(command)
    return seats


def opening(caller, chapter):
    return next(
        each for each in caller.journal() if each["moment"]["chapter_id"] == chapter and not each.get("aside")
    )


def open_story(player, phone):
    if phone:
        player.page.get_by_role("button", name="Story so far").click()


def write(player, label, text):
    field = player.page.get_by_label(label, exact=True)
    field.fill(text)
    field.press("Enter")


@EITHER
def test_a_past_step_takes_words_and_an_ended_month_a_title(api, player, phone):
    mara, bram = talk_until(api.seated("haven-swirl", ["Mara", "Bram"]), "month-2")
    a = connected(player(mara, phone=phone), bram)
    open_story(a, phone)
    sum_up = "Sum up “Month 1” in a line"
    expect(story(a).get_by_label(sum_up)).to_be_in_viewport()
    expect(story(a).get_by_label(sum_up)).not_to_be_focused()

    room = story(a).locator(".story-row", has_text="The common room")
    room.get_by_role("button", name="Add what happened").click()
    expect(room.get_by_label("What happened?")).to_be_focused()
    a.page.keyboard.insert_text("A stove that ")
    bram.act("narrate", text="It had no door.", entry=opening(bram, "building")["id"])
    expect(room).to_contain_text("It had no door.")
    a.page.keyboard.insert_text("smoked.")
    a.page.keyboard.press("Enter")
    expect(room.locator(".prose")).to_have_text(["It had no door.", "A stove that smoked."])
    room.get_by_role("button", name="Add, edit, strike").click()
    dialog(a).get_by_role("button", name="Add what happened").last.click()
    expect(room.get_by_label("What happened?")).to_be_focused()
    a.page.keyboard.press("Escape")
    expect(room.get_by_label("What happened?")).to_have_count(0)

    story(a).get_by_label(sum_up).fill("The thaw")
    bram.act("narrate", text="Mud", entry=opening(bram, "month-1")["id"], summary=True)
    expect(story(a)).to_contain_text("It has a title now, which yours would replace: “Mud”")
    a.check_accessibility()
    story(a).get_by_label(sum_up).press("Enter")
    press(a, "The thaw")
    write(a, sum_up, "The long thaw")
    press(a, "The long thaw", "Strike this title")
    dialog(a).get_by_role("button", name="Strike these words").first.click()
    press(a, "Strike them")
    expect(story(a).locator(".story-title")).to_have_text(["Mud"])
    assert texts(bram, "narration") == ["It had no door.", "A stove that smoked.", "Mud"]


def test_two_people_fill_in_an_evening_at_once(api, player):
    mara, bram = talk_until(api.seated("haven-swirl", ["Mara", "Bram"]), "month-2")
    a, b = connected(player(mara), bram), connected(player(bram, phone=True), bram)
    for each in (a, b):
        choose(each, "Storybook", "Fill in the story")
        expect(dialog(each).locator(".book-stage svg").first).to_be_visible()
    recap = {each: dialog(each).get_by_role("region", name="What was played") for each in (a, b)}
    expect(recap[a]).to_contain_text("Mara")
    expect(recap[b]).to_contain_text("Bram")
    b.check_accessibility()

    to_go = dialog(b).get_by_text("steps to go")
    count = int(to_go.inner_text().split()[0])
    press(b, "Skip")
    expect(to_go).to_have_text(f"{count - 1} steps to go")
    press(b, "The step before")
    expect(to_go).to_have_text(f"{count} steps to go")

    waiting = recap[b].inner_text()
    write(b, "What happened?", "Bram’s first.")
    expect(recap[b]).not_to_have_text(waiting, use_inner_text=True)
    press(b, "The step before")
    expect(recap[b]).to_contain_text("Bram’s first.")
    while not button(a, "On to the book").count():
        seen = recap[a].element_handle()
        dialog(a).get_by_label("What happened?").fill("Told later.")
        if "Practice" in seen.inner_text():
            expect(recap[a]).to_contain_text(texts(mara, "reveal")[-1])
            dialog(a).get_by_label("Sum up “Month 1” in a line").fill("The thaw")
        dialog(a).get_by_role("button", name="Add, and go on").press("Enter")
        seen.wait_for_element_state("hidden")
    expect(dialog(a)).to_contain_text("Every step has its words.")
    expect(recap[b]).to_contain_text("Bram’s first.")
    expect(recap[b]).not_to_contain_text("Told later.")

    a.wait_until_all_is_sent()
    press(a, "On to the book")
    expect(button(a, "Fill in the story")).to_have_count(0)
    press(a, "Replay")
    expect(dialog(a).get_by_role("heading", name="The thaw")).to_be_visible()
    expect(dialog(a)).to_contain_text("Told later.")


@EITHER
def test_a_search_and_the_wheel_lead_to_their_place_in_a_long_story(api, player, phone):
    mara, bram = talk_until(api.seated("haven-swirl", ["Mara", "Bram"]), "month-2")
    line = "Zoë crossed the Große Brücke."
    bram.act("narrate", text=line, entry=opening(bram, "arriving")["id"])
    bram.act("narrate", text="Under the brucke", entry=opening(bram, "month-1")["id"], summary=True)
    socket = bram.socket()
    for number in range(320):
        socket.command({"id": str(number), "action": "narrate", "values": {"text": f"Line {number}."}})
    mara.act("narrate", text="The end.")
    a = caught_up(player(mara, phone=phone), mara)
    open_story(a, phone)
    press(a, "Notebook and search")
    a.page.get_by_text("Chapters").click()
    expect(a.page.get_by_role("list", name="Chapters")).to_contain_text("Under the brucke")
    a.page.get_by_label("Words to find").fill("BRUCKE")
    found = a.page.get_by_role("region", name="In the story")
    expect(found.locator("mark")).to_have_text(["Brücke", "brucke"])
    a.check_accessibility()
    a.page.get_by_label("Words to find").fill("grosse zoe")
    found.get_by_role("button", name=line).click()
    expect(story(a).locator("mark")).to_have_text(["Zoë", "Große"])
    expect(story(a).get_by_text(line)).to_be_in_viewport()
    expect(button(a, "Show later")).to_be_attached()
    press(a, "Latest")
    expect(story(a).get_by_text("The end.")).to_be_in_viewport()

    if phone:
        press(a, "Close", "Year")
    press(a, re.compile("Read month 1:"))
    expect(story(a).get_by_text("Under the brucke")).to_be_in_viewport()


@EITHER
def test_a_round_of_haze_leads_to_its_place(api, player, phone):
    callers = haze.in_play(api)
    haze.grow(callers, facts=10, bonds=0)
    a = player(callers[0], phone=phone)
    if phone:
        press(a, "Moves")
    press(a, "Read round 1")
    expect(story(a).get_by_role("heading", name="Round 1")).to_be_in_viewport()
    expect(story(a).get_by_role("heading", name="Round 4")).not_to_be_in_viewport()
