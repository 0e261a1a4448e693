from playwright.sync_api import expect

from tests.browser.haze.screen import Screen
from tests.browser.table.controls import story
from tests.support.haze import in_play, on_turn

TIDE, FARES, BELLS = (
    "The tide takes a street a year.",
    "Fares are paid in memories.",
    "Bells ring under water.",
)


def agree(*screens):
    for screen in screens:
        screen.press("Agree")


def shape_the_concept(mara, bram, ines):
    mara.page.get_by_label("Who", exact=True).fill("Ferry folk")
    bram.page.get_by_label("Where", exact=True).fill("A sinking city")
    bram.page.keyboard.press("Enter")
    expect(mara.page.get_by_label("Where", exact=True)).to_have_value("A sinking city")
    expect(mara.page.get_by_label("Who", exact=True)).to_be_focused()
    mara.press("Name a theme")
    expect(ines.page.get_by_label("Who", exact=True)).to_have_value("Ferry folk")
    mara.check()
    mara.submit("Set the theme", "Debt")
    mara.page.get_by_role("switch", name="Challenges").click()
    agree(bram, ines)
    for screen, tokens in [(mara, 5), (bram, 5), (ines, 4)]:
        expect(screen.button("Agree")).to_be_hidden()
        screen.button("Put one in").click(click_count=tokens)
    # The piles pass through 2 and 3 on the way up too, and a token that moves would end the offer.
    expect(mara.page.get_by_role("row", name="Ines 1 4")).to_be_visible()
    ines.press("Take one back")
    expect(mara.page.get_by_role("row", name="Ines 2 3")).to_be_visible()
    expect(mara.page.get_by_role("row", name="Bram 0 5")).to_be_visible()

    mara.press("Offer a compromise")
    expect(mara.dialog).to_contain_text("13 tokens")
    mara.submit("Offer a compromise")
    agree(bram)
    for screen in (mara, ines):
        expect(screen.page.get_by_role("row", name="Bram 8 Agreed")).to_be_visible()
        expect(screen.page.get_by_role("row", name="Ines 10 Thinking")).to_be_visible()
        screen.check()
    agree(ines)


def test_three_players_from_the_first_idea_to_the_epilogues(api, player):
    seats = api.seated("haze")
    looks = [{}, {"dark": True}, {"phone": True}]
    screens = {seat.seat: Screen(player(seat, **look)) for seat, look in zip(seats, looks, strict=True)}
    mara, bram, ines = screens.values()
    table = seats[0]

    def after(screen):
        """Play the others' passes from here, so that the test need not know who rolled highest."""
        while screens[(mover := on_turn(seats)).seat] is not screen:
            mover.act("pass")
        return screen.catch_up(mover).awaits_turn()

    def ratings(kind, expected):
        table.wait_for(
            lambda now: [each["rating"] for each in now["view"][kind] if "owner" not in each] == expected
        )

    shape_the_concept(mara, bram, ines)
    expect(bram.page.get_by_role("region", name="Play begins")).to_contain_text("13 tokens")
    bram.check()

    after(mara)
    bram.write(FARES, "Keep as my next Fact")
    mara.write(TIDE)
    expect(after(bram).line).to_have_value(FARES)
    bram.check()
    bram.press("Make it true")
    ratings("facts", [1, 1])
    after(ines).write(BELLS)
    expect(story(mara.player).get_by_text(f"“{TIDE}”", exact=True)).to_be_visible()

    bram.fact(BELLS).click()
    bram.press("Object")
    bram.submit("Object to a Fact", "The harbour is dry.")
    ines.page.get_by_text("Bram objects").click()
    for screen in (ines, mara):
        expect(screen.page.get_by_role("region", name="An objection")).to_contain_text("The harbour is dry.")
        screen.check()
    notice = mara.page.get_by_role("region", name="An objection").bounding_box()
    card = mara.fact(BELLS).bounding_box()
    assert card["y"] + card["height"] < notice["y"] or notice["y"] + notice["height"] < card["y"]
    mara.press("Uphold")
    ratings("facts", [1, 1, 0])

    after(mara).fact(FARES).click()
    mara.fact(TIDE).click()
    pair = mara.page.get_by_role("group", name="A new Bond")
    expect(pair).to_contain_text(FARES)
    mara.fact(BELLS).click()
    expect(mara.page.get_by_role("region", name="This Fact")).to_contain_text("cannot be bonded")
    expect(pair).to_be_hidden()
    mara.fact(TIDE).click()
    mara.fact(FARES).click()
    mara.check()
    mara.write("drives up", "Tie them")
    ratings("bonds", [1])
    after(bram).press("Strengthen a Bond")
    bram.check()
    bram.press("drives up", bram.page.get_by_role("group", name="The Fact web"))
    ratings("bonds", [2])
    after(ines).press("1 Bond")
    ines.fact("drives up").click()
    ines.check()
    ines.press("Weaken 1 to Bram")
    ratings("bonds", [1])
    after(mara).press("Strengthen a Fact")
    mara.fact(TIDE).click()
    ratings("facts", [2, 1, 0])
    after(bram).fact(TIDE).click()
    bram.press("Weaken frees 1")
    ratings("facts", [1, 1, 0])
    for words in ("(since withdrawn)", "Bram objected to", "The table agreed, and withdrew"):
        expect(story(mara.player)).to_contain_text(words)
    after(ines).press("Pass")
    expect(ines.now).not_to_contain_text("Your turn")

    after(mara).press("Challenge house rule")
    mara.fact(TIDE).click()
    mara.fact(FARES).click()
    expect(mara.bar).to_contain_text("50.0% that you win")
    mara.check()
    mara.write("The last bridge", "Roll for it")
    winner = screens[table.wait_for(lambda now: now["view"]["challenge"])["view"]["challenge"]["winner"]]
    for screen in (ines, winner):
        expect(screen.page.get_by_role("region", name="The Challenge")).to_contain_text("Wins")
        expect(screen.page.get_by_text("At stake: The last bridge")).to_be_visible()
        screen.check()
    winner.write("The last bridge fell.")
    expect(mara.fact("The last bridge fell.")).to_be_visible()

    mara.page.get_by_text("The ending and house rules").click()
    mara.press("Propose the ending")
    agree(bram, ines)
    expect(mara.line).to_have_attribute("placeholder", "Your epilogue")
    mara.write("The ferry sails on.", "Tell it")
    expect(ines.page.get_by_role("region", name="Epilogues")).to_contain_text("The ferry sails on.")
    ines.check()
    for screen in (bram, ines):
        screen.press("We said it aloud", screen.bar)
    expect(bram.button("Open the storybook")).to_be_visible()
    bram.check()
    view = table.view()
    assert (view["phase"], view["group_potential"]) == ("ended", 11)
    assert list(view["player_potential"].values()) == [7, 8, 10]


def test_from_the_home_page_to_a_first_fact_alone(player, start_server):
    alone = Screen(player("/", via=start_server(env={"HEARTHSIDE_COMPANION_PACE": "0.05"})))
    alone.page.get_by_role("radio", name="Haze").check()
    alone.page.get_by_label("Your name").fill("Noor")
    alone.check()
    alone.press("Try it alone")
    expect(alone.button("Put one in")).to_be_visible()
    expect(alone.page.get_by_label("Where", exact=True)).not_to_be_empty()
    alone.button("Put one in").click(click_count=5)
    alone.awaits_turn().write(TIDE)
    expect(alone.fact(TIDE)).to_be_visible()
    # Whatever the dice say, a stand-in's first turn is a Fact.
    expect(alone.page.locator(".haze-card").nth(2)).to_be_visible()


def test_a_round_on_a_single_device_keeps_each_draft_to_its_player(api, player):
    first, second, third = in_play(api)
    tablet = Screen(player(third))
    for seat in (second, first):
        expect(tablet.now).to_be_visible()
        tablet.page.goto("about:blank")
        tablet.player.open(seat)
    tablet.awaits_turn().line.fill("Not yet.")
    tablet.press("Pass", tablet.bar)
    for seat, text in [(second, TIDE), (third, FARES)]:
        tablet.press(f"Pass to {seat.name}")
        tablet.write(text)
    tablet.press(f"Pass to {first.name}")
    expect(tablet.line).to_have_value("Not yet.")
    assert [fact["creator"] for fact in first.view()["facts"]] == [second.seat, third.seat]


def test_the_last_token_comes_with_a_warning(api, player):
    first, second = in_play(api, 2, last_round=True)
    first.act("establish_fact", text=TIDE)
    for mover in [second, first] * 4:
        mover.act("increase_fact", fact="f1")
    screen = Screen(player(second, phone=True, dark=True))
    expect(screen.now).to_contain_text("starts the last round")
    screen.check()
    screen.write(FARES)
    expect(screen.page.get_by_text(f"{second.name} has the final turn")).to_be_visible()
    first.act("pass")
    screen.press("Tie a new Bond")
    screen.fact(FARES).click()
    screen.fact(TIDE).click()
    expect(screen.button("Tie them you pay 1")).to_be_visible()
    screen.press("Cancel")
    screen.press("Sheets")
    expect(screen.page.get_by_role("list", name="Players’ sheets")).to_contain_text(FARES)
    screen.check()
