"""Haven Swirl through the real controls."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.haven_swirl.haven_page import HavenPage
from tests.browser.table.controls import press, seat, story
from tests.support.moves import plain_answer, reveals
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


@pytest.mark.timeout(600)
def test_three_players_play_from_the_first_sheet_to_the_storybook(api, player):
    """Setting up, a typed month, a spoken one and the end are played on pages; other months over HTTP."""
    mara, bram, ines = callers = api.seated("haven-swirl")
    pages = [
        HavenPage(player(mara, **CALM, **LAPTOP), mara).hurried(),
        HavenPage(player(bram, **CALM, **LAPTOP), bram).hurried(),
        HavenPage(player(ines, phone=True, dark=True, plain_http=True, **CALM), ines).hurried(),
    ]
    watching = True
    while not (snapshot := mara.snapshot())["ended"]:
        turn = next(turn for turn, caller in enumerate(callers) if caller.seat in snapshot["awaited"])
        month = snapshot["view"]["month"]
        if (month in (None, 11, 12)) != watching:
            watching = not watching
            for haven in pages:
                haven.page.goto(haven.player.url + haven.caller.link if watching else "about:blank")
        if watching:
            action = needed(callers[turn])[0]["action"]
            pages[turn].move(action, **choices(action, month or 1, turn))
        else:
            answer_plainly(callers[turn])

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
def test_every_step_passes_axe(api, player):
    looks = {"phone": True, "dark": True}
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
            if action in ("begin_scene", "choose_encounter"):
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
    page.wait_for_selector(".haven-results.open")
    results = page.get_by_role("list", name="Results").get_by_role("listitem")
    expect(results).to_contain_text(["Tie: just enough", "Win: surplus", "Lose: lack"])
    expect(results.last).to_contain_text("Something for Ines’s specialty is lacking.")
    assert page.evaluate("stages") == ["fist,fist,fist", "fist,open,open"]
    expect(announcements(haven.player)).to_contain_text(reveals(mara)[0]["text"])
    page.set_viewport_size({"width": 360, "height": 740})
    for part in page.locator(".haven-verdict, .haven-fist-owner").all():
        expect(part).to_be_in_viewport(ratio=0.99)


def test_a_sector_is_chosen_on_the_map(api, player):
    mara, *_ = callers = api.seated("haven-swirl")
    play_until(callers, "spiral")
    haven = HavenPage(player(mara), mara)
    haven.page.wait_for_selector(PAINTED)
    box = haven.page.get_by_text("tap to claim").last.bounding_box()
    haven.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    mara.wait_for(lambda snapshot: snapshot["view"]["sectors"] == [[], [], [mara.seat]])


def test_a_spot_is_tapped_to_explore_and_later_tells_what_was_found(api, player):
    mara, bram, ines = callers = api.seated("haven-swirl")
    play_until(callers, "year")
    bram.act("draw", kind="stroke", points=[3800, 0, 400, 0])
    haven = HavenPage(player(mara, phone=True), mara)
    expect(haven.page.locator('.drawn-on[transform="translate(4000 0)"]')).to_have_count(1)
    expect(haven.page.locator('.haven-spot[transform="translate(-4000 0)"] .haven-token')).to_be_visible()
    haven.move("explore", direction="North", distance="A day out", looking_for="a radio")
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
    row = story(haven.player).locator(".story-row", has_text="a radio")
    set_out = "North, a day out: Mara explored Bram’s land. “a radio”"
    words = [set_out, "A mast leans over the pines.", "Found “the mast”", "It hums."]
    expect(row.locator("p")).to_have_text(words)
    row.get_by_role("button", name="2 earlier notes").click()
    expect(row).to_contain_text("Ines is back.")

    # The rulebook's terms and a reveal's words come from the server, and again after a change of language.
    mara.act("practice")
    for caller in (mara, bram, ines):
        caller.act("throw", hand="rock")
    shown = haven.page.locator(".haven-reveal")
    expect(shown).to_contain_text("Tie, counts as a Win")
    bram.act("set_language", language="de")
    expect(shown).to_contain_text(re.compile("Stein.*Patt, zählt als Sieg"))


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
    haven.choose("Fiber arts")
    haven.write("Why were you wandering", "The river moved")
    haven.page.reload()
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
                picker = page.get_by_role("group", name="Your hand")
                expect(picker.get_by_role("button")).to_have_count(4)
                expect(picker.get_by_role("button", pressed=True)).to_have_count(0)
                secrets_passed += 1
            else:
                page.get_by_role("button", name=f"Pass to {holder.name}").click()
        expect(seat(tablet, holder.name)).to_contain_text("(you)")
        action = needed(holder)[0]["action"]
        HavenPage(tablet, holder).move(action, **choices(action, 1, callers.index(holder)))
    assert secrets_passed == 4
