"""What the page keeps for a player: the order of their moves, their words and their seat."""

import json
import re

from playwright.sync_api import expect

from tests.browser.table.controls import banners, composer, connected, dialog, press, seat, story, texts

FILL_STORAGE = """() => {
    for (let size = 2 ** 22, count = 0; size >= 1; count++) {
        try { localStorage.setItem(`x${count}`, "x".repeat(size)); } catch { size /= 2; }
    }
    for (let text = ""; ; text += "x") {
        try { localStorage.setItem("", text); } catch { return; }
    }
}"""


def stored(player):
    return player.page.evaluate("JSON.stringify(localStorage)")


def toasts(player):
    """Those on screen now. They go by themselves, so waiting until there are none would prove nothing."""
    return player.page.locator(".toast").all_inner_texts()


def kept(player):
    return player.page.get_by_label("What you wrote", exact=True)


def narrate(player, text):
    composer(player).fill(text)
    composer(player).press("Enter")


def test_a_move_that_is_put_off_is_not_overtaken_and_empties_no_other_draft(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    mara.act("light")
    a = player("/rules/parlour")
    put_off, sockets = [], []

    def relay(page_side):
        server_side = page_side.connect_to_server()

        def pass_on(message):
            frame = json.loads(message)
            if frame.get("values") == {"text": "First."} and not put_off:
                put_off.append(frame["id"])
            else:
                server_side.send(message)

        page_side.on_message(pass_on)
        sockets.append(page_side)

    a.page.route_web_socket(re.compile("/socket$"), relay)
    connected(a.open(mara).wait_for_socket(), bram)
    press(a, "Tell a tale")
    dialog(a).get_by_label("Your tale").fill("Second.")
    press(a, "Close")
    narrate(a, "First.")
    a.wait_until(lambda: put_off)
    narrate(a, "Second.")
    composer(a).fill("First.")
    refusal = {"type": "refusal", "id": put_off[0], "code": "unavailable", "message": "Try again."}
    sockets[-1].send(json.dumps(refusal))

    a.wait_until_all_is_sent()
    assert texts(mara, "narration") == ["First.", "Second."]
    expect(composer(a)).to_have_value("First.")
    press(a, "Tell a tale")
    expect(dialog(a).get_by_label("Your tale")).to_have_value("Second.")


def test_tabs_share_drafts_and_one_sends_what_a_closed_one_left(server, api, start_proxy, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    proxy = start_proxy(server)
    a = connected(player(mara, via=proxy, network_errors=True), bram)
    other = a.context.new_page()
    other.goto(a.url + mara.spectator.link)
    field = other.get_by_label("Add to the story")
    field.fill("Left behind.")
    expect(composer(a)).to_have_value("Left behind.")

    proxy.swallow()
    field.press("Enter")
    expect(composer(a)).to_have_value("")
    other.close()
    proxy.restore()
    expect(story(a)).to_contain_text("Left behind.")
    a.wait_until_all_is_sent()
    assert len(texts(mara, "narration")) == 1


def test_a_tab_opened_from_the_plain_link_stays_in_its_seat(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    a = player(mara)
    expect(seat(a, "Mara")).to_contain_text("(you)")
    first, a.page = a.page, a.context.new_page()
    expect(seat(a.open(mara.spectator), "Mara")).to_contain_text("(you)")
    first.goto(a.url + bram.link)
    expect(first.get_by_role("button", name="Bram").first).to_contain_text("(you)")
    a.page.reload()
    expect(seat(a, "Mara")).to_contain_text("(you)")


def test_refused_words_wait_for_their_own_seat_and_the_big_screen_retries_a_pause(
    server, api, start_proxy, player
):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    proxy = start_proxy(server)
    a = connected(player(mara, via=proxy, network_errors=True), bram)
    proxy.swallow()
    narrate(a, "For Mara's eyes.")
    a.page.goto("about:blank")
    proxy.restore()
    pauses = []

    def answer(route):
        command = route.request.post_data_json
        if command["action"] == "narrate":
            route.fulfill(status=409, json={"code": "stale_prompt", "message": "Play has moved on."})
        else:
            pauses.append(command["id"])
            route.abort() if len(pauses) == 1 else route.continue_()

    a.page.route("**/commands", answer)
    a.open(f"/t/{mara.table}?big")
    press(a, "Pause")
    expect(banners(a)).to_contain_text("The game is paused.")
    assert len(pauses) > len(set(pauses)) == 1
    assert kept(a).count() == 0

    a.open(bram)
    a.wait_until_all_is_sent()
    connected(a, mara)
    assert kept(a).count() == 0
    press(a, "Play on")
    a.open(mara)
    expect(kept(a)).to_have_value("For Mara's eyes.")


def test_a_paste_is_kept_whole_and_cleaned_and_outlasts_its_step(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    mara.act("light")
    a = connected(player(mara, phone=True), bram)
    press(a, "Tell a tale")
    tale = dialog(a).get_by_label("Your tale")
    tale.focus()
    a.page.keyboard.insert_text("x" * 4535)
    expect(dialog(a)).to_contain_text("This has 4,535 characters. Shorten it to 4,000.")
    assert tale.evaluate("field => [field.value.length, field.form.checkValidity()]") == [4535, False]
    tale.fill("")
    a.page.keyboard.insert_text("One\vtwo")
    expect(tale).to_have_value("One\ntwo")
    press(a, "Close")

    mara.act("tell", mood="grim", guests=1, true=False, courses=["soup", "pie", "tea"])
    expect(kept(a)).to_have_value("One\ntwo")
    press(a, "Add it to the story")
    expect(kept(a)).to_have_count(0)
    assert texts(mara, "narration") == ["One\ntwo"]


def test_a_sealed_text_is_not_stored(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    mara.act("light")
    a = player("/rules/parlour")

    def seal_the_tale(page_side):
        title = '"title":"Tell a tale"'
        server_side = page_side.connect_to_server()
        server_side.on_message(lambda frame: page_side.send(frame.replace(title, f'{title},"sealed":true')))

    a.page.route_web_socket(re.compile("/socket$"), seal_the_tale)
    connected(a.open(mara).wait_for_socket(), bram)
    press(a, "Tell a tale")
    expect(dialog(a)).to_contain_text("Hidden from the others")
    a.page.keyboard.type("The butler")
    expect(dialog(a).get_by_label("Your tale")).to_have_value("The butler")
    assert "butler" not in stored(a)
    press(a, "Tell a tale")
    expect(story(a)).to_contain_text("The butler")


def test_full_storage_gives_up_undo_for_a_seat_and_then_shows_its_link(api, player):
    mara, _ = api.seated("parlour", ["Mara", "Bram"])
    ines, _ = api.seated("parlour", ["Ines", "Tam"])
    a = player("/rules/parlour")
    a.page.evaluate("localStorage.setItem('hearthside:map:old:s1:history', ' '.repeat(2000))")
    a.page.evaluate(FILL_STORAGE)
    expect(seat(a.open(mara), "Mara")).to_contain_text("(you)")
    assert a.page.evaluate("key => key in localStorage", f"hearthside:table:{mara.table}")
    assert toasts(a) == []

    a.page.evaluate(FILL_STORAGE.replace("`x", "`y"))
    expect(a.open(ines).page.locator(".toast")).to_contain_text(ines.link)
    a.page.reload()
    expect(seat(a, "Ines")).to_contain_text("(you)")


def test_a_forgotten_table_leaves_nothing_behind(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    mara.act("light")
    a = player(mara)
    press(a, "Tell a tale")
    dialog(a).get_by_label("Your tale").fill("A tale that was sent")
    press(a, "Tell a tale")
    a.wait_until(lambda: ":made:" in stored(a))
    press(a, "Pen")
    a.page.get_by_role("application", name="Map").click()
    composer(a).fill("Half a thought")
    a.wait_until(lambda: bram.marks() and ":map:" in stored(a))
    a.open("/rules/parlour")
    mara.act("delete_table")
    bram.act("answer", agree=True)
    a.network_errors = True
    press(a.open("/"), "Take it off this list")
    assert mara.table not in stored(a) + a.page.evaluate("JSON.stringify(sessionStorage)")


def test_a_spectator_at_a_crowded_table_is_told_so_and_follows_it(server, api, start_proxy, player):
    mara, _ = api.seated("parlour", ["Mara", "Bram"])
    proxy = start_proxy(server)
    proxy.refuse_websockets()
    a = player("/rules/parlour", via=proxy, network_errors=True)
    crowded = {"code": "too_crowded", "message": "Too many people are following this table."}
    a.page.route(re.compile("wait=[1-9]"), lambda route: route.fulfill(status=429, json=crowded))
    expect(a.open(mara.spectator).page.locator(".toast")).to_contain_text("Too many people")
    assert "offline" not in banners(a).inner_text()
    mara.act("light")
    expect(story(a)).to_contain_text("Mara lit a candle.")


def test_whoever_has_no_seat_any_more_is_told_why(api, player):
    mara, bram, _ = api.seated("parlour")
    a = player("/rules/parlour", network_errors=True)
    a.lag(400)
    connected(a.open(mara), bram)
    told = a.page.locator(".toasts")
    mara.act("leave")
    expect(told).to_contain_text("This device no longer holds Mara’s seat.")
    a.open(mara)
    expect(told).to_contain_text("That seat link no longer works.")
    a.open(bram.join("Tam"))
    expect(banners(a)).to_contain_text("You have knocked.")
    bram.act("answer", agree=False)
    expect(told).to_contain_text("You were not let in.")
    a.open(bram.join("Tma"))
    a.page.get_by_role("button", name="Never mind").click()
    bram.wait_for(lambda snapshot: not snapshot["questions"])
