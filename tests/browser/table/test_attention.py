"""What happens at the table reaches a player who is looking elsewhere, and does not bury the story."""

import pytest
from playwright.sync_api import expect

from tests.browser.table.controls import (
    banners,
    button,
    caught_up,
    choose,
    connected,
    dialog,
    has_looked,
    press,
    seat,
    story,
    texts,
)
from tests.support.moves import plain_answer, play_to_a_throw


def toasts(player):
    return player.page.locator(".toasts")


@pytest.mark.parametrize("phone", [True, False])
def test_a_question_a_pause_and_being_marked_away_reach_a_player_in_a_dialog(api, player, phone):
    mara, bram, _ = api.seated("parlour")
    b = connected(player(bram, phone=phone), mara)
    choose(b, "Things to leave out")
    field = dialog(b).get_by_label("A subject to leave out")
    field.fill("Deep wat")
    b.check_accessibility()
    place = field.bounding_box()

    mara.act("set_real_throws", on=True)
    expect(button(b, "Agree")).to_be_in_viewport(ratio=1)
    expect(field).to_be_focused()
    b.check_accessibility()
    assert field.bounding_box() == pytest.approx(place, abs=1)
    press(b, "Agree")
    mara.wait_for(lambda snapshot: bram.seat in snapshot["questions"][0]["agreed"])

    mara.act("mark_away", seat=bram.seat)
    expect(dialog(b)).to_contain_text("You are marked as away.")
    mara.act("pause")
    expect(dialog(b).get_by_text("The game is paused.")).to_be_in_viewport()
    expect(field).to_have_value("Deep wat")


def test_a_phone_is_told_of_a_no_and_of_a_take_back_and_keeps_its_pause_button(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    b = connected(player(bram, phone=True), mara)
    choose(b, "Table settings", "Use real fists and dice")
    expect(banners(b)).to_contain_text("Waiting for Mara.")
    mara.act("answer", agree=False)
    expect(toasts(b)).to_contain_text("The table said no")
    pause = button(b, "Pause").bounding_box()
    assert toasts(b).bounding_box()["y"] >= pause["y"] + pause["height"]

    mara.act("take_back", move=mara.act("light"))
    expect(toasts(b)).to_contain_text("“Light a candle”")


def test_each_change_of_voice_in_a_step_is_named(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    for teller, line in ((mara, "One."), (bram, "Two."), (bram, "Three."), (mara, "Four.")):
        teller.act("narrate", text=line)
    lines = story(player(mara)).locator(".story-teller, .prose")
    expect(lines).to_have_text(["Mara", "One.", "Bram", "Two.", "Three.", "Mara", "Four."])


def test_older_table_notes_wait_behind_a_tap_and_the_latest_dots_show_unasked(api, player):
    mara, bram, ines = api.seated("parlour")
    a = connected(player(mara), mara)
    bram.act("narrate", text="A line.")
    mara.act("nudge", seat=bram.seat)
    for _ in range(2):
        ines.act("mark_away", seat=ines.seat)
        ines.act("come_back")
    caught_up(a, mara)
    expect(story(a).locator(".story-row").last.locator(".story-note")).to_have_count(2)
    expect(story(a)).not_to_contain_text("Mara nudged Bram.")
    expect(story(a).get_by_role("button", name="Add, edit, strike").last).to_have_css("opacity", "1")
    story(a).get_by_role("button", name="earlier notes").last.click()
    expect(story(a)).to_contain_text("Mara nudged Bram.")


def test_a_phone_marks_its_own_seat_where_there_is_no_room_for_the_word(api, player):
    _, bram, *_ = api.seated("haze", ["Mara", "Bram", "Ines", "Tam"])
    b = player(bram, phone=True)
    expect(seat(b, "Bram").locator("bdi")).to_have_css("text-decoration-line", "underline")
    expect(seat(b, "Mara").locator("bdi")).to_have_css("text-decoration-line", "none")


def test_a_question_can_be_tucked_away_to_see_the_board(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    mara.act("set_real_throws", on=True)
    b = player(bram, phone=True)
    press(b, "Tuck this away")
    expect(button(b, "Show the open question")).to_be_focused()
    assert banners(b).locator(".banner").bounding_box()["width"] < 100
    button(b, "Show the open question").press("Enter")
    press(b, "Agree")
    mara.wait_for(lambda snapshot: snapshot["real_throws"])


def test_a_step_played_aloud_says_who_and_keeps_the_games_other_sentences_behind_its_title(api, player):
    seats = play_to_a_throw(api.seated("haven-swirl", ["Mara", "Bram"]))
    a = has_looked(player(seats[0]), seats[0])
    told = story(a)
    expect(told).to_contain_text("The spiral")
    while "Month 2" not in seats[0].journal()[-1]["moment"]["chapter"]:
        mover, command = next((each, answer) for each in seats if (answer := plain_answer(each)))
        mover.send(command)
    caught_up(a, seats[0])
    scene = told.locator(".story-row", has_text="Scene").first
    expect(scene.locator("p")).to_have_text(texts(seats[0], "scene")[:1])
    scene.get_by_role("button", name="Scene", expanded=False).click()
    expect(scene).to_contain_text(texts(seats[0], "conclusion")[0])


def test_a_connected_holder_is_asked_for_their_seat_and_the_others_are_shown_that(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    b = player(bram).wait_for_socket()
    a, door = player(mara), player(mara.spectator, phone=True, network_errors=True)
    press(door, "Take a seat", "I am Bram")
    press(a, "Let them in")
    expect(banners(a)).to_contain_text("Bram is connected, and is being asked.")
    expect(button(a, "Let them in")).to_have_count(0)
    assert toasts(a).locator(".toast").all_inner_texts() == []
    expect(banners(door)).to_contain_text("Bram’s other device is still connected")
    a.check_accessibility()
    expect(banners(b)).to_contain_text("Another device asks for your seat.")
    press(b, "Let them in")
    expect(seat(door, "Bram")).to_contain_text("(you)")
