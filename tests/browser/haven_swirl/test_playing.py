"""Haven Swirl through the real controls."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.haven_swirl.haven_page import HavenPage
from tests.browser.table.controls import press, seat, story
from tests.support.moves import plain_answer
from tests.support.paper import PAINTED, play_until

CALM = {"reduced_motion": "reduce"}
LAPTOP = {"viewport": {"width": 1024, "height": 640}}
DIRECTIONS = ["North", "North-east", "East", "South-east", "South", "South-west", "West", "North-west"]


def needed(caller):
    return [prompt for prompt in caller.prompts() if prompt["needed"]]


def answer_plainly(caller):
    caller.send(plain_answer(caller)).raise_for_status()


def choices(action, month, turn):
    """What the player in seat `turn` does. Odd months are typed and drawn; even ones are said aloud."""
    words = f"Words of month {month}" if month % 2 else ""
    return {
        "create_character": {
            "specialty": ["Technology", "Animals", "Food"][turn],
            "name": ["", "Old Bee", ""][turn],
        },
        "order_arrivals": {"earlier": "Ines"},
        "add_to_map": {"stroke": month % 2 == 1},
        "throw": {"hand": [None, "Rock", "Paper", "Scissors"][(month + turn) % 4]},
        "begin_scene": {"want": words},
        "explore": {
            "direction": DIRECTIONS[month % 8],
            "distance": ["Nearby", "A day out", "Far off"][month // 3 % 3],
            "looking_for": words,
        },
        "practice": {"goal": words},
        "claim_sector": {},
    }.get(action, {"story": words})


def announcements(player):
    return player.page.get_by_role("log", name="Announcements")


@pytest.mark.timeout(900)
def test_three_players_play_all_twelve_months(api, player):
    mara, bram, ines = api.seated("haven-swirl")
    pages = [
        HavenPage(player(mara, **CALM, **LAPTOP), mara).hurried(),
        HavenPage(player(bram, **CALM, **LAPTOP), bram).hurried(),
        HavenPage(player(ines, phone=True, dark=True, plain_http=True, **CALM), ines).hurried(),
    ]
    while not (snapshot := mara.snapshot())["ended"]:
        turn = next(turn for turn, page in enumerate(pages) if page.caller.seat in snapshot["awaited"])
        action = needed(pages[turn].caller)[0]["action"]
        pages[turn].move(action, **choices(action, snapshot["view"]["month"] or 1, turn))

    assert mara.view()["months"] == [mara.seat, ines.seat, bram.seat] * 4
    kinds = [entry["kind"] for entry in mara.journal()]
    assert [kinds.count(kind) for kind in ("scene", "explore", "practice", "effect", "epilogue")] == [
        12,
        12,
        12,
        36,
        3,
    ]
    assert {mark["seat"] for mark in mara.marks() if mark["kind"] == "stroke"} == {
        mara.seat,
        bram.seat,
        ines.seat,
    }
    for page in pages:
        expect(page.button("Open the storybook")).to_be_visible()
    pages[2].press(pages[2].button("Open the storybook"))
    expect(pages[2].page.get_by_role("dialog", name="The storybook")).to_be_visible()


@pytest.mark.timeout(600)
@pytest.mark.parametrize("looks", [{}, {"phone": True, "dark": True}], ids=["desktop-light", "phone-dark"])
def test_every_step_and_its_form_pass_axe(api, player, looks):
    mara, ines = api.seated("haven-swirl", names=("Mara", "Ines"), options={"months": 2})
    at = player(mara, **looks, **CALM)
    haven, checked = HavenPage(at, mara).hurried(), set()
    haven.look = at.check_accessibility
    while not (snapshot := mara.snapshot())["ended"]:
        action = next((prompt["action"] for prompt in needed(mara)), None)
        if action is None:
            answer_plainly(ines)
        elif (snapshot["view"]["phase"], action) in checked:
            answer_plainly(mara)
        else:
            checked.add((snapshot["view"]["phase"], action))
            expect(at.page.get_by_role("region", name="Now")).to_contain_text(snapshot["now"])
            if action not in ("add_to_map", "claim_sector", "throw"):
                at.check_accessibility()
            haven.move(action, **{} if action == "order_arrivals" else choices(action, 3, 0))
    expect(haven.button("Open the storybook")).to_be_visible()
    at.check_accessibility()
    assert len({phase for phase, _ in checked}) == 9
    assert len({action for _, action in checked}) == 14


def test_the_fists_fill_in_beat_and_open_together(api, player):
    mara, bram, ines = callers = api.seated("haven-swirl")
    play_until(callers, "resources")
    haven = HavenPage(player(mara), mara)
    page = haven.page
    haven.move("throw", hand="Rock")
    bram.act("throw", hand="paper")
    expect(page.get_by_role("list", name="Hands").get_by_role("listitem")).to_contain_text(
        ["Mara: sealed", "Bram: sealed", "Ines: not yet"]
    )
    page.evaluate(
        """() => {
            window.stages = [];
            new MutationObserver(() => {
                const hands = [...document.querySelectorAll(".haven-fist-hand")];
                const shown = hands.map((hand) => hand.matches(".lucide-hand-fist") ? "fist" : "open").join();
                if (shown && shown !== stages.at(-1)) stages.push(shown);
            }).observe(document.body, {subtree: true, childList: true, attributes: true});
        }"""
    )
    ines.act("throw", hand="scissors")
    results = page.get_by_role("list", name="Results").get_by_role("listitem")
    expect(results).to_contain_text(["Tie: just enough", "Win: surplus", "Lose: lack"])
    expect(results.last).to_contain_text("Something for Ines’s specialty is lacking.")
    assert page.evaluate("stages") == ["fist,fist,fist", "fist,open,open"]
    expect(announcements(haven.player)).to_contain_text("Against Mara’s Rock, Bram threw Paper (Win)")
    page.set_viewport_size({"width": 360, "height": 740})
    expect(page.locator(".haven-fist-word")).to_have_count(3)
    for part in page.locator(".haven-fist-word, .haven-fist-owner").all():
        expect(part).to_be_in_viewport(ratio=0.99)


def test_a_sector_is_chosen_on_the_map(api, player):
    mara, *_ = callers = api.seated("haven-swirl")
    play_until(callers, "spiral")
    haven = HavenPage(player(mara), mara)
    wanted = mara.prompt("claim_sector")["fields"][0]["options"][2]
    haven.page.wait_for_selector(PAINTED)
    box = haven.page.get_by_text("tap to choose").last.bounding_box()
    haven.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(haven.button(wanted["label"])).to_have_attribute("aria-pressed", "true")
    haven.move("claim_sector")
    assert mara.view()["sectors"] == [[], [], [mara.seat]]


def test_a_spot_is_tapped_to_explore_and_later_tells_what_was_found(api, player):
    mara, bram, ines = callers = api.seated("haven-swirl")
    play_until(callers, "year")
    bram.act("draw", kind="stroke", points=[4800, 2000, 5200, 2000])
    haven = HavenPage(player(mara, phone=True), mara)
    expect(haven.page.locator(".haven-spot.drawn-on")).to_have_count(1)
    haven.move("explore", direction="North", distance="A day out", looking_for="a radio", on_map=True)
    expect(haven.page.get_by_text("Mara is here")).to_be_visible()
    bram.act("frame", story="A mast leans over the pines.")
    ines.act("mark_away", seat=ines.seat)
    ines.act("come_back")
    mara.act("conclude", story="It hums.", found="the mast")
    haven.press(haven.button("North, a day out, Bram’s land: the mast"))
    found = haven.page.get_by_role("dialog", name="North, a day out")
    expect(found).to_contain_text("Mara came here in month 1")
    expect(found).to_contain_text("A mast leans over the pines.")

    press(haven.player, "Close")
    haven.page.get_by_role("button", name="Story so far").click()
    row = story(haven.player).locator(".story-row", has_text="explored")
    words = ["Looking for “a radio”", "A mast leans over the pines.", "Found “the mast”", "It hums."]
    expect(row.locator("p")).to_have_text(words)
    row.get_by_role("button", name="2 earlier notes").click()
    expect(row).to_contain_text("Ines is back.")


def test_the_retrospective_opens_on_the_replay(api, player):
    mara, *_ = callers = api.seated("haven-swirl", options={"months": 2})
    play_until(callers, "retrospective")
    haven = HavenPage(player(mara), mara)
    replay = haven.page.get_by_role("region", name="The year, replayed")
    replay.get_by_role("slider").press("End")
    expect(replay.get_by_text("Bram’s land", exact=True)).to_be_visible()
    haven.press(haven.button("The map$"))
    expect(haven.page.get_by_role("application", name="Map", exact=True)).to_be_visible()


def test_a_half_filled_form_outlasts_a_reload_and_a_sheet_can_be_edited(api, player):
    mara, *_ = api.seated("haven-swirl")
    haven = HavenPage(player(mara), mara)
    haven.press(haven.button("Make your character"))
    haven.choose("Fiber arts")
    haven.write("Why were you wandering", "The river moved")
    haven.page.reload()
    haven.press(haven.button("Make your character"))
    haven.choose("Respect")
    haven.send("That’s me")
    haven.press(haven.button("Edit your character"))
    haven.write("Character’s name", "Mira")
    haven.send("Save the sheet")
    expect(haven.page.get_by_role("list", name="Characters")).to_contain_text("Mira (Mara)")
    assert mara.view()["characters"][mara.seat] == {
        "specialty": "fiber_arts",
        "seeking": "respect",
        "name": "Mira",
        "wandering": "The river moved",
    }


def tab_to(page, role, name, in_dialog=False):
    """Press Tab until that control has the focus."""
    within = page.get_by_role("dialog") if in_dialog else page
    control = within.get_by_role(role, name=re.compile(f"^({name})"))
    expect(control).to_be_enabled()
    for _ in range(80):
        if control.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches the {role} {name}")


def test_a_month_is_played_by_keyboard_alone(api, player):
    mara, bram = callers = api.seated("haven-swirl", names=("Mara", "Bram"))
    play_until(callers, "year")
    at = player(mara, **CALM)
    page, keys = at.page, at.page.keyboard

    def enter(name):
        tab_to(page, "button", name)
        keys.press("Enter")

    def say_it_aloud():
        tab_to(page, "button", "We said it aloud", in_dialog=True)
        keys.press("Enter")

    def pick(name, *arrows):
        tab_to(page, "radio", name)
        for key in ("Space", *arrows):
            keys.press(key)

    enter("Scene$")
    pick("Bram")
    pick("Flavor", "ArrowDown")
    tab_to(page, "textbox", "What do you want")
    keys.type("the wire\n")
    enter("It’s in doubt")
    pick("Rock", "ArrowRight")
    enter("Seal my Paper")
    expect(announcements(at)).to_contain_text("Bram picks a hand")
    bram.act("throw", hand="rock")
    expect(announcements(at)).to_contain_text("Mara’s Paper beat Bram’s Rock.")
    enter("End the scene")
    say_it_aloud()

    enter("Explore$")
    pick("North$")
    pick("Nearby")
    enter("Set out")
    bram.wait_for(lambda snapshot: snapshot["view"]["activity"])
    bram.act("frame")
    enter("No throw")
    say_it_aloud()

    enter("Practice$")
    enter("Get to work")
    enter("Pick for me")
    bram.act("throw", hand="rock")
    enter("Tell what you gained")
    pick("Your character")
    say_it_aloud()
    bram.act("tell_effect", on="sector")
    enter("Caption")
    tab_to(page, "textbox", "Caption")
    keys.type("first light\n")
    expect(announcements(at)).to_contain_text("Bram chooses what to do next")
    assert mara.view()["month"] == 2

    enter("The map as a list")
    expect(page.get_by_role("dialog")).to_contain_text("first light")
    expect(page.get_by_role("dialog")).to_contain_text("in Mara’s land")


def test_a_month_on_a_single_device(api, player):
    callers = api.seated("haven-swirl")
    play_until(callers, "year")
    mara = holder = callers[0]
    tablet = player(callers[1], **CALM)
    for caller in (callers[2], mara):
        tablet.page.get_by_text("(you)").wait_for()
        tablet.open("/").open(caller)
    page, secrets_passed = tablet.page, 0
    while (snapshot := mara.snapshot())["view"]["month"] == 1:
        if holder.seat not in snapshot["awaited"]:
            holder = next(caller for caller in callers if caller.seat in snapshot["awaited"])
            cover = page.get_by_role("dialog", name=f"Pass the device to {holder.name}")
            if (snapshot["view"]["throw"] or {}).get("sealed"):
                cover.get_by_role("button", name=f"I am {holder.name}").click()
                picker = page.get_by_role("form", name="Your hand")
                expect(picker.get_by_role("radio", checked=False)).to_have_count(3)
                secrets_passed += 1
            else:
                page.get_by_role("button", name=f"Pass to {holder.name}").click()
        expect(seat(tablet, holder.name)).to_contain_text("(you)")
        action = needed(holder)[0]["action"]
        HavenPage(tablet, holder).move(action, **choices(action, 1, callers.index(holder)))
    assert secrets_passed == 4


def test_from_the_home_page_to_a_first_reveal_alone(start_server, player):
    at = player("/", via=start_server(env={"HEARTHSIDE_COMPANION_PACE": "0.05"}), phone=True)
    haven, page = HavenPage(at, None), at.page
    page.get_by_role("radio", name="Haven Swirl").check()
    page.get_by_label("Your name").fill("Mara")
    haven.press(haven.button("Try it alone"))
    haven.create_character()
    haven.order_arrivals()
    haven.choose_encounter()
    for step in ("the common room", "my room", "my workplace"):
        haven.press(haven.button(f"Done: {step}"))
    expect(page.get_by_text("Wren’s land")).to_be_attached()
    expect(page.get_by_text("Alder’s land")).to_be_attached()
    haven.claim_sector()
    haven.throw("Rock")
    expect(page.get_by_role("list", name="Results").get_by_role("listitem")).to_contain_text(
        ["You", "Wren", "Alder"]
    )
