import shutil

from playwright.sync_api import expect

from tests.browser.table.controls import (
    banners,
    button,
    composer,
    connected,
    dialog,
    now,
    press,
    seal,
    seat,
    story,
    tell,
    texts,
)
from tests.support.paper import Paper, line, marks_of, play_until


def draw_stroke(player, row):
    box = player.page.locator(".table-board").bounding_box()
    x, y = box["x"] + 200, box["y"] + 200 + row * 40
    player.page.mouse.move(x, y)
    player.page.mouse.down()
    player.page.mouse.move(x + 120, y + 15, steps=3)
    player.page.mouse.up()


def stop_the_clock(player):
    """It cannot be paused at a moment that has passed, so it is held at that moment first."""
    clock, moment = player.page.clock, player.page.evaluate("Math.ceil(Date.now() / 1000)")
    clock.set_fixed_time(moment)
    clock.pause_at(moment)
    clock.set_system_time(moment)


def test_strokes_drawn_into_a_dead_line_arrive_once_even_after_a_reload(server, api, start_proxy, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    proxy = start_proxy(server)
    a = player("/rules/parlour", via=proxy, network_errors=True)
    # The page's clock is ours, so that "within 10 s" does not depend on the machine's load.
    a.page.clock.install()
    press(a.open(mara).wait_for_socket(), "Pen")
    b = bram.socket()

    stop_the_clock(a)
    connected(a, bram)
    proxy.swallow()
    a.page.clock.run_for(9000)
    assert "You are offline." in banners(a).inner_text()
    a.page.clock.resume()
    for row in range(5):
        draw_stroke(a, row)
    expect(banners(a)).to_contain_text("5 moves kept")
    assert bram.marks() == []

    a.page.goto("about:blank")
    proxy.restore()
    a.open(mara.spectator)
    a.wait_until(lambda: len(bram.marks()) >= 5)
    a.wait_until_all_is_sent()
    last = bram.act("say", text="Nice.")
    b.until(lambda frame: frame.get("seq") == last)
    heard = [mark for frame in b.frames for mark in frame.get("marks", ())]
    assert len(heard) == 5
    assert [mark["points"][1] for mark in heard] == sorted({mark["points"][1] for mark in heard})
    expect(banners(a)).to_be_empty()


def test_a_throw_outlasts_a_restart_with_no_reload(start_server, with_parlour, player):
    server = start_server(env=with_parlour)
    mara, bram, ines = server.api.seated("parlour")
    tell(mara)
    a, c = player(mara, network_errors=True), player(ines, network_errors=True)
    seal(a, "Rock")
    expect(dialog(a)).to_have_count(0)
    bram.act("throw", hand="paper")
    connected(c, bram)

    server.kill()
    expect(banners(c)).to_contain_text("You are offline")
    seal(c, "Scissors")
    expect(dialog(c)).to_contain_text("This move is kept")
    server.start()

    for each in (a, c):
        expect(story(each).get_by_text("The hands: Mara rock, Bram paper, Ines scissors.")).to_have_count(1)
        expect(banners(each)).to_be_empty()
    assert len(texts(mara, "reveal")) == 1


def test_the_phone_that_made_the_table_wakes_to_the_current_step(server, api, start_proxy, player):
    mara, bram, ines = api.seated("parlour")
    tell(mara)
    mara.act("throw", hand="rock")
    proxy = start_proxy(server)
    phone = connected(player(mara, via=proxy, phone=True, network_errors=True), bram)
    debugger = phone.context.new_cdp_session(phone.page)

    debugger.send("Page.setWebLifecycleState", {"state": "frozen"})
    proxy.swallow()
    bram.act("throw", hand="rock")
    ines.act("throw", hand="rock")
    bram.act("light")
    proxy.restore(cut=False)
    debugger.send("Page.setWebLifecycleState", {"state": "active"})
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    expect(now(phone)).to_contain_text("Bram tells a tale")
    expect(phone.page.get_by_role("button", name="Story so far")).to_contain_text("Bram lit a candle.")
    expect(banners(phone)).to_be_empty()

    # On waking again its socket is only slow, and the poll that was to catch up fails.
    phone.page.route("**/updates?*", lambda route: route.abort())
    phone.wait_for_socket()
    with proxy.holding():
        phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(banners(phone)).to_contain_text("You are offline.")
    expect(banners(phone)).to_be_empty()


def test_a_half_written_sentence_is_left_alone(server, api, start_proxy, player):
    mara, bram, _ = api.seated("parlour")
    tell(mara)
    proxy = start_proxy(server)
    a = connected(player(mara, via=proxy, network_errors=True, reduced_motion="reduce"), bram)
    press(a, "Zoom in", "Zoom in")
    press(a, "Pen")
    draw_stroke(a, 0)
    a.wait_until(bram.marks)
    composer(a).fill("The well ran dry")
    composer(a).evaluate("input => input.setSelectionRange(4, 8)")

    bram.act("draw", kind="stroke", points=[4000, 4000, 50, 50])
    bram.act("throw", hand="rock")
    bram.socket().close()
    bram.act("pause")
    expect(banners(a)).to_contain_text("paused")
    bram.act("resume")
    proxy.cut()
    bram.act("narrate", text="Meanwhile, rain.")
    expect(story(a)).to_contain_text("Meanwhile, rain.")

    expect(composer(a)).to_be_focused()
    a.page.keyboard.type("river")
    expect(composer(a)).to_have_value("The river ran dry")
    draw_stroke(a, 0)
    a.wait_until(lambda: len(bram.marks()) == 3)
    before, _, after = bram.marks()
    assert before["points"][:2] == after["points"][:2], "The same spot on the screen is the same place"
    a.page.reload()
    expect(composer(a)).to_have_value("The river ran dry")


def test_in_haven_swirl_the_sentence_and_the_map_stay_put(server, api, start_proxy, player):
    mara, bram, ines = seats = api.seated("haven-swirl")
    play_until(seats, "resources")
    mara.act("throw", hand="rock")
    proxy = start_proxy(server)
    a = connected(player(mara, via=proxy, network_errors=True, reduced_motion="reduce"), bram)
    paper, count = Paper(a), len(mara.marks())
    framed = paper.view()
    for name in ("Zoom in", "Zoom in", "Pen"):
        paper.press(name)
    paper.drag(line((0, 0), (60, 10), 2))
    marks_of(bram, count + 1)
    zoomed = paper.view()
    assert zoomed != framed
    composer(a).fill("The well ran dry")
    composer(a).evaluate("input => input.setSelectionRange(4, 8)")

    bram.act("draw", kind="stroke", points=[4000, 4000, 50, 50])
    bram.act("throw", hand="paper")
    bram.socket().close()
    ines.act("throw", hand="scissors")
    expect(a.page.get_by_role("list", name="Results")).to_be_visible()
    proxy.cut()
    bram.act("narrate", text="Meanwhile, rain.")
    expect(story(a)).to_contain_text("Meanwhile, rain.")

    expect(composer(a)).to_be_focused()
    a.page.keyboard.type("river")
    expect(composer(a)).to_have_value("The river ran dry")
    paper.settle()
    assert paper.view() == zoomed


def test_a_form_keeps_its_words_when_its_prompt_closes_and_through_a_reload(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    mara.act("light")
    a = player(mara)
    press(a, "Tell a tale")
    a.page.keyboard.type("Once there")
    bram.act("pause")
    expect(button(a, "Tell a tale")).to_be_disabled()
    a.page.keyboard.type(" was")
    bram.act("resume")
    dialog(a).get_by_label("Merry").check()

    a.page.reload()
    press(a, "Tell a tale")
    expect(dialog(a).get_by_label("Your tale")).to_have_value("Once there was")
    expect(dialog(a).get_by_label("Merry")).to_be_checked()
    press(a, "Tell a tale")
    expect(story(a)).to_contain_text("Once there was")
    a.wait_until("!Object.keys(localStorage).some((key) => key.includes(':draft:'))")


def test_a_double_tap_and_a_retry_after_a_lost_reply_count_once(server, api, start_proxy, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    proxy = start_proxy(server)
    a = connected(player(mara, via=proxy, network_errors=True), bram)

    proxy.drop_replies()
    button(a, "Light a candle").dblclick()
    press(a, "Light a candle")
    a.wait_until(lambda: mara.view()["candles_left"] == 8)
    proxy.restore()

    expect(now(a)).to_contain_text("Mara tells a tale")
    a.wait_until_all_is_sent()
    assert texts(mara, "light") == ["Mara lit a candle."]
    assert a.page.locator(".toast").all_inner_texts() == []


def test_the_second_half_of_a_double_tap_does_not_make_the_next_move(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    a = connected(player(mara), bram)
    button(a, "Light a candle").hover()
    a.page.mouse.down()
    a.page.mouse.up()
    expect(button(a, "Tell a tale")).to_be_visible()
    a.page.mouse.down(click_count=2)
    a.page.mouse.up(click_count=2)
    press(a, "How this works")
    expect(dialog(a)).to_contain_text("Tall tales are welcome.")


def test_the_page_plays_on_over_http(server, api, start_proxy, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    proxy = start_proxy(server)
    proxy.refuse_websockets()
    a = player(mara, via=proxy, network_errors=True, plain_http=True)
    b = player(bram)
    press(a, "Light a candle", "Tell a tale", "We said it aloud")
    seal(b, "Paper")
    expect(seat(b, "Mara")).to_have_attribute("title", "Mara: here")
    seal(a, "Rock")
    expect(story(a)).to_contain_text("The hands: Mara rock, Bram paper.")
    expect(banners(a)).to_be_empty()
    assert proxy.refused


def test_a_line_that_is_refused_after_a_reload_is_given_back(server, api, start_proxy, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    proxy = start_proxy(server)
    a = connected(player(mara, via=proxy, network_errors=True), bram)
    proxy.swallow()
    composer(a).fill("My last words.")
    composer(a).press("Enter")
    a.page.goto("about:blank")
    mara.act("leave")
    proxy.restore()
    a.open(mara.spectator)
    expect(a.page.get_by_label("What you wrote", exact=True)).to_have_value("My last words.")


def test_an_open_page_follows_a_server_that_went_back_to_a_backup(
    start_server, with_parlour, player, tmp_path
):
    server = start_server(env=with_parlour)
    mara, bram = server.api.seated("parlour", ["Mara", "Bram"])
    server.stop()
    shutil.copytree(server.data, tmp_path / "backup")
    server.start()
    for text in ("Lost in the fire.", "Also lost."):
        bram.act("narrate", text=text)
    a = player(mara, network_errors=True)
    expect(story(a)).to_contain_text("Also lost.")

    server.stop()
    server.data = tmp_path / "backup"
    server.start()
    expect(story(a)).not_to_contain_text("lost", ignore_case=True)
    press(a, "Light a candle")
    expect(story(a)).to_contain_text("Mara lit a candle.")
