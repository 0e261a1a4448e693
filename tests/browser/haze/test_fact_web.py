from playwright.sync_api import expect

from tests.browser.haze.screen import Screen
from tests.browser.table.controls import choose
from tests.support.haze import SENTENCES, grow, in_play, on_turn

LETTERS_ON_SCREEN = """(words) => parseFloat(getComputedStyle(words).fontSize)
    * new DOMMatrix(words.closest(".haze-lens").style.transform).a"""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_double_tap_and_a_retry_after_a_lost_reply_spend_one_token_and_one_turn(
    server, api, player, start_proxy
):
    mover, other = in_play(api, 2)
    grow([mover, other], 2, 0)
    proxy = start_proxy(server)
    screen = Screen(player(mover, via=proxy, phone=True, network_errors=True).wait_for_socket())
    screen.fact(SENTENCES[0]).click()
    expect(screen.button("Strengthen")).to_be_enabled()

    proxy.drop_replies()
    screen.button("Strengthen").dblclick()
    mover.wait_for(lambda now: now["view"]["turn"] == other.seat)
    # By key, as the banner that says that the page is offline may by now lie over the button.
    screen.button("Strengthen").press("Enter")
    # The turn comes round again meanwhile, so a retry that counted as a new move would be taken.
    other.act("pass")
    proxy.restore(cut=True)
    expect(screen.page.get_by_text("7 in the bowl")).to_be_visible()
    # Commands are taken in order: once this line is in, so is everything that was kept.
    screen.press("Story so far")
    screen.dialog.get_by_role("textbox", name="Add to the story").fill("Done.")
    screen.page.keyboard.press("Enter")
    screen.player.wait_until(lambda: mover.journal()[-1]["text"] == "Done.")

    view = mover.view()
    assert (view["facts"][0]["rating"], view["group_potential"], view["turn"]) == (2, 7, mover.seat)


def test_on_a_phone_one_fact_of_thirty_is_found_and_a_new_one_moves_no_other(api, player):
    seats = in_play(api, 8)
    grow(seats, 30, 45)
    screen = Screen(player(seats[0], phone=True))
    screen.press("Search")
    screen.page.get_by_label("Search for").fill("LEMON")
    rows = screen.page.get_by_role("list", name="Facts").locator("> li")
    expect(rows).to_have_count(1)
    screen.fact("last lemon").click()

    view = seats[0].view()
    texts = {fact["id"]: fact["text"] for fact in view["facts"]}
    lemon = next(id for id, text in texts.items() if "lemon" in text)
    bonds = [bond for bond in view["bonds"] if lemon in bond.get("ends", ())]
    assert bonds
    expect(rows.get_by_role("listitem")).to_have_text(
        [f"{bond['label']} 1 {texts[next(end for end in bond['ends'] if end != lemon)]}" for bond in bonds]
    )
    screen.check()

    screen.press("Web")
    cards = screen.page.locator(".haze-card")
    expect(cards).to_have_count(30)
    screen.check()
    places = (
        "(cards) => cards.map((card) => [card.style.left, card.style.top, card.parentNode.style.transform])"
    )
    before = cards.evaluate_all(places)
    assert on_turn(seats) is not seats[0]
    on_turn(seats).act("establish_fact", text="One more.")
    expect(cards).to_have_count(31)
    assert cards.evaluate_all(places)[:30] == before

    choose(screen.player, "Storybook", "Replay")
    for place, text in [(0, "One more."), (46, SENTENCES[29]), (75, SENTENCES[0])]:
        slider = screen.dialog.get_by_role("slider")
        slider.fill(str(int(slider.get_attribute("max")) - place))
        words = screen.dialog.locator("[data-latest=true] .haze-card-text")
        expect(words).to_have_text(text)
        expect(words).to_be_in_viewport(ratio=0.99)
        assert words.evaluate(LETTERS_ON_SCREEN) >= 11


def test_a_round_of_haze_by_keyboard_alone(api, player):
    own, other = in_play(api, 2)
    screen = Screen(player(own))
    keys = screen.page.keyboard
    expect(screen.bar).to_be_focused()
    keys.press("Tab")
    keys.type("Maps are illegal.")
    keys.press("Enter")
    other.wait_for(lambda now: now["view"]["facts"])
    screen.catch_up(own)
    other.act("establish_fact", text="Herons carry the post.")
    heard = screen.page.get_by_role("log", name="Announcements")
    expect(heard).to_contain_text("Herons carry the post.")
    expect(heard).to_contain_text("Your turn")

    expect(screen.button("Make it true")).to_be_focused()

    # Back past Pass and the line lies the web, which is one stop, and then its buttons.
    for stop in (screen.button("Pass"), screen.line):
        keys.press("Shift+Tab")
        expect(stop).to_be_focused()
    keys.press("Shift+Tab")
    expect(screen.fact("Herons")).to_be_focused()
    keys.press("Shift+Tab")
    expect(screen.button("Show the whole web")).to_be_focused()

    screen.key_in(screen.button("New Bond"))
    expect(screen.fact("Maps")).to_be_focused()
    keys.press("Enter")
    expect(screen.fact("Herons")).to_be_focused()
    keys.press("Enter")
    expect(screen.button("Tie them")).to_be_focused()
    keys.type("defy")
    keys.press("Enter")
    other.wait_for(lambda now: now["view"]["turn"] == other.seat)
    other.act("pass")

    screen.catch_up(own).key_in(screen.button("2 Facts"))
    screen.key_in(screen.fact("Herons"))
    expect(screen.page.get_by_role("list", name="Its Bonds")).to_contain_text("defy 1 Maps are illegal.")
    screen.check()
    screen.key_in(screen.button("Strengthen costs 1"))
    own.wait_for(lambda now: [fact["rating"] for fact in now["view"]["facts"]] == [1, 2])


def test_a_dragged_card_moves_for_everyone_and_dragging_the_paper_moves_only_the_view(api, player):
    seats = in_play(api)
    grow(seats, 3, 1)
    screen, watcher = Screen(player(seats[1])), Screen(player(seats[0].spectator))
    card, mouse = screen.fact(SENTENCES[0]), screen.page.mouse
    watched = middle(watcher.fact(SENTENCES[0]))

    def drag(start, dx, dy):
        mouse.move(*start)
        mouse.down()
        mouse.move(start[0] + dx, start[1] + dy, steps=4)
        mouse.up()

    x, y = middle(card)
    drag((x, y), -200, -100)
    watcher.player.wait_until(lambda: middle(watcher.fact(SENTENCES[0]))[0] < watched[0] - 150)
    expect(card).to_have_attribute("aria-expanded", "false")
    kept = seats[0].view()["facts"]
    drag((x + 200, y - 100), 60, 40)
    assert abs(complex(*middle(card)) - complex(x - 140, y - 60)) < 3
    assert seats[0].view()["facts"] == kept


def test_on_a_phone_the_web_makes_way_for_a_facts_details_and_a_pinch_zooms_it(api, player):
    seats = in_play(api)
    grow(seats, 9, 0)
    screen = Screen(player(seats[0], phone=True).wait_for_socket()).awaits_turn()
    screen.press("Web")
    lowest = screen.fact(max(seats[0].view()["facts"], key=lambda fact: fact["at"][1])["text"])
    details = screen.page.get_by_role("region", name="This Fact")
    x, y = middle(lowest)
    lowest.click()
    screen.player.wait_until(lambda: 0 < details.bounding_box()["y"] - middle(lowest)[1] < 70)
    assert middle(lowest)[1] < y - 10
    screen.press("Put it down")
    screen.player.wait_until(lambda: abs(complex(*middle(lowest)) - complex(x, y)) < 3)

    def apart():
        first, second = (complex(*middle(screen.fact(text))) for text in SENTENCES[:2])
        return abs(first - second)

    before = apart()
    x, y = middle(screen.page.get_by_role("group", name="The Fact web"))
    touch = screen.player.context.new_cdp_session(screen.page)
    for kind, spread in [("touchStart", 40), ("touchMove", 60), ("touchMove", 80), ("touchEnd", 0)]:
        fingers = [{"x": x + side * spread, "y": y, "id": side + 1} for side in (-1, 1) if spread]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    screen.player.wait_until(lambda: apart() > before * 1.8)


def test_any_script_fits_its_card_near_and_far(api, player):
    seats = in_play(api)
    texts = [
        "A sentence that goes on. " * 11,
        "W" * 280,
        "潮は毎冬ひとつの通りを奪う。" * 3,
        "Прилив забирает улицу каждую зиму.",
    ]
    for text in [*texts, *SENTENCES[:11]]:
        on_turn(seats).act("establish_fact", text=text)
    screen = Screen(player(seats[0]))
    words = screen.page.locator(".haze-card-text")
    expect(words).to_have_count(15)
    screen.page.evaluate("document.fonts.ready")
    clipped = "(all) => all.filter((it) => it.scrollHeight > it.clientHeight + 4).map((it) => it.textContent)"
    for far in ("false", "true"):
        expect(screen.page.locator(".haze-lens")).to_have_attribute("data-far", far)
        screen.check()
        # Only words that would be too small to read are cut short.
        assert {text.strip() for text in words.evaluate_all(clipped)} <= {text.strip() for text in texts[:3]}
        screen.button("Zoom out").dblclick()
    screen.button("Zoom in").click(click_count=8)
    screen.player.wait_until(lambda: words.evaluate_all(clipped) == [])

    screen.page.set_viewport_size({"width": 1280, "height": 600})
    expect(screen.line).to_be_in_viewport(ratio=0.99)


def test_forty_facts_open_legibly_and_what_lies_out_of_sight_is_a_key_or_a_tap_away(api, player):
    seats = in_play(api, 8)
    grow(seats, 39, 9)
    screen = Screen(player(seats[-1]))
    words = screen.page.locator(".haze-card-text")
    expect(words).to_have_count(39)
    assert min(words.evaluate_all(f"(all) => all.map({LETTERS_ON_SCREEN})")) >= 11

    screen.button("Zoom in").click(click_count=3)
    screen.button("Show the whole web").focus()
    screen.page.keyboard.press("Tab")
    reached = set()
    for _ in range(39 + 9):
        screen.page.keyboard.press("ArrowRight")
        focused = screen.page.locator(".haze-lens > :focus")
        expect(focused).to_be_in_viewport(ratio=0.9)
        reached.add(focused.get_attribute("data-haze"))
    assert len(reached) == 39 + 9

    lens = screen.page.locator(".haze-lens")
    before = lens.get_attribute("style")
    on_turn(seats).act("establish_fact", text="One more.")
    expect(screen.button("Latest move")).to_contain_text("One more.")
    assert lens.get_attribute("style") == before
    screen.press("Latest move")
    expect(screen.fact("One more.")).to_be_in_viewport(ratio=0.99)
