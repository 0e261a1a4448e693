import re

from playwright.sync_api import expect

from tests.browser.table.controls import (
    banners,
    button,
    caught_up,
    choose,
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


def names(player):
    return player.page.locator(".seat-name bdi")


def test_a_table_goes_from_the_home_page_by_its_invitation_to_the_start(server, player):
    a = player("/", plain_http=True)
    a.page.get_by_role("radio", name="Parlour").check()
    a.page.get_by_label("Your name").fill("Mara")
    a.page.get_by_role("radio", name="plum").check()
    a.page.get_by_text("Name the table").click()
    a.page.get_by_label("The table’s name").fill("Long Night")
    a.page.get_by_label("Candles").fill("3")
    button(a, "Start a table").dblclick()
    link = a.page.get_by_label("The invitation", exact=True).input_value()
    press(a, "Copy")
    expect(a.page.locator(".toasts")).to_contain_text("The link is copied.")

    b = player(link.removeprefix(a.url), phone=True, network_errors=True)
    b.page.get_by_label("Your name").fill(" mara")
    press(b, "Sit down")
    expect(b.page.get_by_text("Mara is here already")).to_be_visible()
    b.page.get_by_label("Your name").fill("Brma")
    press(b, "Sit down", "Change your name or colour")
    expect(b.page.get_by_text("Only this computer can open it.")).to_be_attached()
    dialog(b).get_by_label("Your name").fill("Bram")
    press(b, "Save")
    press(a, "Move Bram up", "Add a stand-in")
    expect(names(b)).to_have_text(["Bram", "Mara", "Wren"])
    expect(seat(b, "Wren")).to_contain_text("stand-in")
    press(a, "Remove Wren", "Remove Wren", "Remove the seat")
    expect(names(b)).to_have_text(["Bram", "Mara"])
    press(a, "Begin the game")

    b.page.reload()
    expect(button(b, "Light a candle")).to_be_visible()
    table = server.api.http.get(f"/api/tables/{link.rpartition('/')[2]}").json()
    assert (table["view"]["candles_left"], table["seats"][1]["colour"]) == (3, "plum")
    expect(a.open("/").page.get_by_role("listitem")).to_have_text(re.compile("Long Night.*Waiting for Bram"))


def test_trying_it_alone_reaches_a_reveal(player):
    a = player("/")
    a.page.get_by_role("radio", name="Parlour").check()
    press(a, "Try it alone", "Light a candle", "Tell a tale", "We said it aloud")
    expect(dialog(a)).to_have_count(0)
    seal(a, "Rock")
    expect(story(a)).to_contain_text("The hands: Robin rock")
    expect(a.page.locator(".seat-word", has_text="stand-in")).to_have_count(2)


def test_a_guarded_server_asks_for_its_passphrase_and_gives_its_public_address(start_server, player):
    settings = {
        "HEARTHSIDE_PASSPHRASE": "sésame 100%",
        "HEARTHSIDE_PUBLIC_URL": "https://games.example/play/",
    }
    a = player("/", via=start_server(env=settings), network_errors=True)
    a.page.get_by_label("Your name").fill("Mara")
    a.page.get_by_label("passphrase").fill("barley")
    press(a, "Start a table")
    expect(a.page.locator(".problem")).to_contain_text("passphrase")
    a.page.get_by_label("passphrase").fill("sésame 100%")
    press(a, "Start a table")
    expect(a.page.get_by_label("The invitation", exact=True)).to_have_value(
        re.compile("https://games.example/play/t/")
    )
    expect(a.page.get_by_text("Anyone who has the link can open it.")).to_be_visible()


def test_a_private_link_moves_a_seat_and_leaves_the_address_bar(api, player):
    mara, _ = api.seated("parlour", ["Mara", "Bram"])
    a = player(mara)
    choose(a, "Your seat", "Move to another device")
    link = dialog(a).get_by_label("Your seat link", exact=True).input_value()
    phone = player(link.removeprefix(a.url), phone=True)
    press(phone, "Light a candle")
    expect(now(a)).to_contain_text("Mara tells a tale")
    assert mara.token not in phone.page.url
    assert not [request for request in phone.requests if mara.token in request.partition("#")[0]]


def test_a_wrong_seat_link_costs_nobody_their_seat_and_a_wrong_table_is_explained(api, player):
    mara, _ = api.seated("parlour", ["Mara", "Bram"])
    a = connected(player(mara, network_errors=True), mara)
    a.open(f"/t/{mara.table}#seat={'x' * 22}")
    expect(a.page.locator(".toast")).to_be_visible()
    press(a, "Light a candle")
    expect(now(a)).to_contain_text("Mara tells a tale")
    expect(a.open(f"/t/{'x' * 22}").page.get_by_role("heading")).to_have_text("This table cannot be opened")


def test_a_lost_seat_is_given_back_by_another_player_and_not_for_a_name(api, player):
    mara, bram, _ = api.seated("parlour")
    tell(mara)
    bram.act("throw", hand="paper")
    a, b = player(mara), player(bram.spectator, phone=True, network_errors=True)

    press(b, "Take a seat")
    dialog(b).get_by_label("Your name").fill("Bram")
    press(b, "Ask to join")
    expect(dialog(b)).to_contain_text("Bram is here already")
    press(b, "I am Bram")
    expect(banners(b)).to_contain_text("You have knocked.")
    press(a, "Turn away")
    press(b, "Take a seat", "I am Bram")
    expect(banners(b)).to_contain_text("You have knocked.")
    expect(button(b, "Seal a hand")).to_have_count(0)
    press(caught_up(a, mara), "Let them in")

    expect(button(b, "Seal a hand")).to_be_visible()
    expect(story(a)).to_contain_text("Their sealed hand was dropped unseen.")

    b.page.close()
    old = player(bram)
    expect(banners(old)).to_contain_text("Your seat is now on another device.")
    press(old, "Take my seat back")
    expect(seat(old, "Bram")).to_contain_text("(you)")


def test_a_player_is_nudged_marked_away_comes_back_and_leaves_a_seat_for_another(api, player):
    mara, bram, _ = api.seated("parlour")
    a, b = player(mara), connected(player(bram, network_errors=True), mara)
    seat(a, "Bram").click()
    press(a, "Nudge Bram")
    expect(b.page.locator(".toasts")).to_contain_text("Mara nudged you.")
    seat(a, "Bram").click()
    dialog(a).get_by_role("button", name="Mark Bram as away").click()
    press(a, "Mark as away")
    expect(seat(a, "Bram")).to_contain_text("away")
    expect(seat(a, "Bram")).not_to_contain_class("absent")
    expect(seat(a, "Ines")).to_contain_class("absent")
    press(b, "I am back")
    expect(seat(a, "Bram")).not_to_contain_text("away")

    choose(b, "Your seat", "Leave for good", "Leave the game")
    expect(seat(a, "Bram")).to_contain_text("left")
    expect(b.page.locator(".toasts")).to_contain_text("You have left the table.")
    press(b, "Take a seat")
    dialog(b).get_by_label("Your name").fill("Tam")
    press(b, "Take over Bram’s seat")
    press(a, "Let them in")
    expect(names(b)).to_have_text(["Mara", "Tam", "Ines"])
    expect(seat(b, "Tam")).to_contain_text("(you)")


def test_a_table_is_deleted_once_every_seat_agrees(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    a, b = player(mara, network_errors=True), player(bram, network_errors=True)
    choose(a, "Table settings", "Delete this table", "Ask to delete it")
    expect(banners(b)).to_contain_text("Mara asks.")
    press(b, "Keep a copy")
    expect(dialog(b).get_by_role("button", name="Save file")).to_be_visible()
    press(b, "Delete it")
    for each in (a, b):
        expect(each.page.get_by_text("Its players deleted this table.")).to_be_visible()
    press(a.open("/"), "Take it off this list")
    assert mara.token not in a.page.evaluate("JSON.stringify(localStorage)")


def test_one_device_is_handed_over_without_showing_a_sealed_hand(api, player):
    mara = api.create("parlour").join("Mara")
    tablet = player(mara)
    press(tablet, "Share this device")
    dialog(tablet).get_by_label("Another player’s name").fill("Bram")
    press(tablet, "Seat them here")
    expect(button(tablet, "I am Bram")).to_be_visible()
    press(tablet, "Close", "Begin the game", "Light a candle", "Tell a tale", "We said it aloud")
    expect(dialog(tablet)).to_have_count(0)
    seal(tablet, "Rock")

    cover = tablet.page.get_by_role("dialog", name="Pass the device to Bram")
    tablet.wait_until(lambda: mara.view()["your_hand"])
    tablet.page.keyboard.press("Escape")
    expect(cover).to_be_visible()
    tablet.page.reload()
    assert cover.bounding_box() == {"x": 0, "y": 0, **tablet.page.viewport_size}
    press(tablet, "I am Bram")
    expect(seat(tablet, "Bram")).to_contain_text("(you)")
    expect(tablet.page.get_by_text("secretly")).to_have_count(0)
    press(tablet, "Seal a hand")
    expect(dialog(tablet).get_by_role("radio", checked=True)).to_have_count(0)
    dialog(tablet).get_by_label("Paper").check()
    press(tablet, "Seal a hand")
    expect(story(tablet)).to_contain_text("The hands: Mara rock, Bram paper.")
    expect(dialog(tablet)).to_have_count(0)

    press(tablet, "Light a candle", "Tell a tale", "We said it aloud")
    expect(dialog(tablet)).to_have_count(0)
    assert texts(mara, "tale") == ["Mara told a tale.", "Bram told a tale."]


def test_a_latecomer_is_seated_at_a_shared_device(api, player):
    mara, _ = api.seated("parlour", ["Mara", "Bram"])
    tablet = player(mara)
    choose(tablet, "Share this device")
    dialog(tablet).get_by_label("Another player’s name").fill("Tam")
    press(tablet, "Seat them here", "Let them in")
    seat(tablet, "Tam").click()
    press(tablet, "I am Tam")
    expect(seat(tablet, "Tam")).to_contain_text("(you)")
    press(tablet, "Pass to Mara", "Light a candle")
    expect(now(tablet)).to_contain_text("Mara tells a tale")


def test_real_fists_and_dice_are_entered_and_the_big_screen_shows_no_secret(api, player):
    mara, bram, ines = api.seated("parlour")
    a = player(mara, plain_http=True)
    choose(a, "Table settings", "Use real fists and dice")
    expect(banners(a)).to_contain_text("Waiting for Bram and Ines.")
    for each in (bram, ines):
        each.act("answer", agree=True)
    tell(mara)

    press(a, "Enter the hands you threw")
    for name, hand in (("Mara", "Rock"), ("Bram", "Rock"), ("Ines", "Paper")):
        dialog(a).get_by_role("group", name=name).get_by_label(hand).check()
    press(a, "Enter the hands you threw")
    expect(dialog(a)).to_have_count(0)
    press(a, "Enter the dice")
    dialog(a).get_by_label("Die 1").fill("5")
    press(a, "Enter the dice")
    expect(story(a)).to_contain_text("The hands: Mara rock, Bram rock, Ines paper. The die: 5.")

    tell(bram)
    mara.act("throw", hand="scissors")
    replies = []
    a.page = a.context.new_page()
    a.page.on("response", lambda reply: replies.append(reply) if reply.url.endswith(mara.table) else None)
    a.open(f"/t/{mara.table}?big")
    expect(a.page.get_by_role("heading", name="All throw")).to_be_visible()
    expect(a.page.get_by_role("img", name="The invitation, as a QR code")).to_be_visible()
    assert {reply.json()["view"]["your_hand"] for reply in replies} == {None}
    a.check_accessibility()
    press(a, "Pause")
    expect(banners(a)).to_contain_text("The game is paused.")


def test_two_tabs_keep_a_seat_each(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    a = player(mara)
    expect(seat(a, "Mara")).to_contain_text("(you)")
    other = a.context.new_page()
    other.goto(a.url + bram.link)
    expect(other.get_by_role("button", name="Pass to Mara")).to_be_visible()
    a.page.reload()
    expect(seat(a, "Mara")).to_contain_text("(you)")


def test_a_table_made_in_the_page_has_an_id_that_cannot_pass_for_a_flag(player):
    a = player("/")
    a.page.get_by_label("Your name").fill("Mara")
    press(a, "Start a table")
    expect(a.page).to_have_url(re.compile(r"/t/[0-9a-f]{32}$"))
