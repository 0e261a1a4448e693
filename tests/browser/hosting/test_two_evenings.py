"""Hosting from a laptop through a mock tunnel, whose address is new on the second evening."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import Caller
from tests.support.browser import FLAGS, Player, find_chromium
from tests.support.tunnels import host_link


@pytest.fixture
def visit(browser, tunnels, request):
    """`visit(link)` opens it in an empty browser, for which every quick tunnel's name leads to the mock."""
    to_the_mock = f"rules=MAP *.trycloudflare.com 127.0.0.1:{tunnels.port}, "
    flags = [*(flag.replace("rules=", to_the_mock) for flag in FLAGS), "--ignore-certificate-errors"]
    request.node.players = []

    def open_link(link, **looks):
        origin, path = re.fullmatch(r"(\w+://[^/]+)(.*)", link).groups()
        request.node.players.append(Player(chromium, origin, network_errors=True, **looks).open(path))
        return request.node.players[-1]

    with browser.browser_type.launch(executable_path=find_chromium(), args=flags) as chromium:
        yield open_link


def press(player, name):
    player.page.get_by_role("button", name=name, exact=True).click()


def say(player, words):
    box = player.page.get_by_role("complementary", name="The story so far").get_by_role("textbox")
    box.fill(words)
    box.press("Enter")


def seat_of(player, server, table):
    token = player.page.evaluate(f"JSON.parse(localStorage['hearthside:table:{table}']).held[0].token")
    return Caller(server.api, table, token)


def test_everyone_is_back_in_their_own_seat_at_a_new_address_with_no_command(tunnels, start_server, visit):
    server = start_server("--share", env=tunnels.env)
    mara = visit(host_link(server))
    expect(mara.page.get_by_role("link", name="https://tailscale.com/download/")).to_be_visible()
    first = tunnels.install("cloudflared", "first-evening.trycloudflare.com")
    press(mara, "Try again")
    expect(mara.page.get_by_text(first)).to_be_visible()
    assert "key" not in mara.page.url
    mara.page.get_by_role("link", name="Start a table").click()
    mara.page.get_by_label("Your name", exact=True).fill("Mara")
    press(mara, "Start a table")
    invitation = mara.page.get_by_label("The invitation", exact=True).input_value()
    assert invitation.startswith(f"{first}/t/")
    table = invitation.rpartition("/")[2]

    friends = {name: visit(invitation) for name in ("Bram", "Ines")}
    for name, friend in friends.items():
        friend.page.get_by_label("Your name", exact=True).fill(name)
        press(friend, "Sit down")
        friend.page.get_by_role("button", name="Keep my seat link").wait_for()
    bram, ines = friends.values()
    press(bram, "Keep my seat link")
    kept = bram.page.get_by_label("Your seat link", exact=True).input_value()
    press(ines, "No thanks")
    for friend in friends.values():
        friend.page.reload()
        friend.wait_for_socket()
        expect(friend.page.get_by_role("heading", name="Around the table")).to_be_visible()
        expect(friend.page.get_by_role("button", name="Keep my seat link")).to_have_count(0)
    seat_of(mara, server, table).act("start")
    say(bram, "Same time next week?")
    expect(ines.page.get_by_text("Same time next week?").first).to_be_visible()
    seats = {
        name: seat_of(each, server, table).snapshot()["you"]
        for name, each in ({"Mara": mara} | friends).items()
    }
    key = host_link(server).partition("#key=")[2]
    assert not any(key in url.partition("#")[0] for url in mara.requests)

    # A page that is left at the old address still gives its seat link.
    server.stop()
    ines.page.get_by_text("If the host sends a new invitation").wait_for()
    press(ines, "Keep my seat link")
    assert (
        seat_of(ines, server, table).link
        in ines.page.get_by_label("Your seat link", exact=True).input_value()
    )
    for player in (mara, bram, ines):
        player.context.close()

    second = tunnels.install("cloudflared", "second-evening.trycloudflare.com")
    server.start()
    mara = visit(host_link(server), phone=True)
    expect(mara.page.get_by_text(second)).to_be_visible()
    press(mara, "Invitation")
    invitation = mara.page.get_by_label("The invitation", exact=True).input_value()
    assert invitation == f"{second}/t/{table}"
    press(mara, "Close")

    ines = visit(invitation)
    press(ines, "Take a seat")
    ines.page.get_by_role("button", name="I am Ines").click()
    expect(ines.page.get_by_text("Nobody is at the table just now.")).to_be_visible()
    expect(mara.page.get_by_text("Someone asks for Ines’s seat.")).to_be_visible()
    mara.check_accessibility()

    # Bram knocks too, and then finds the link that he kept.
    bram = visit(invitation)
    press(bram, "Take a seat")
    bram.page.get_by_role("button", name="I am Bram").click()
    expect(bram.page.get_by_text("You have knocked.")).to_be_visible()
    bram.page.get_by_label("Kept your seat link?").fill(f"my seat: {kept}.")
    expect(bram.page.get_by_text("Someone who gives the name Ines")).to_be_visible()
    expect(mara.page.get_by_text("Someone asks for Bram’s seat.")).to_have_count(0)
    expect(mara.page.get_by_role("button", name="Let them in")).to_have_count(1)
    press(mara, "Let them in")
    expect(ines.page.get_by_text("You have knocked.")).to_have_count(0)

    with mara.page.expect_download() as download:
        press(mara, "Download a backup")
    assert download.value.path().read_bytes().startswith(b"SQLite format 3")
    press(mara, "Lost seat")
    press(mara, "New link for Mara")
    press(mara, "That is me: sit down here")
    mara.wait_for_socket()

    back = {"Mara": mara, "Bram": bram, "Ines": ines}
    assert {name: seat_of(each, server, table).snapshot()["you"] for name, each in back.items()} == seats
    say(ines, "Where were we?")
    for words in ("Same time next week?", "Where were we?"):
        expect(bram.page.get_by_text(words).first).to_be_visible()

    # The bare address makes no table for a stranger, and takes a seat link too.
    guest = visit(f"{second}/host")
    expect(guest.page.get_by_role("heading", name="This page is the host’s")).to_be_visible()
    guest.open("/")
    guest.page.get_by_label("Kept your seat link?").fill(kept[:-1] + "-")
    expect(guest.page.get_by_role("alert").filter(has_text="no longer works")).to_be_visible()
    expect(guest.page.get_by_role("button", name="Start a table")).to_have_count(0)
    expect(guest.page.get_by_role("radio")).to_have_count(0)
    guest.page.get_by_label("Kept your seat link?").fill(kept)
    guest.wait_for_socket()
    assert seat_of(guest, server, table).snapshot()["you"] == seats["Bram"]

    # While nothing can be saved, the player and the host are both told, and the move goes through afterwards.
    away = server.data.rename(server.data.with_name("away"))
    press(guest, "Pause")
    expect(guest.page.get_by_text("has not gone through yet")).to_be_visible()
    expect(mara.open("/host").page.get_by_role("heading", name="Moves cannot be saved")).to_be_visible()
    away.rename(server.data)
    expect(guest.page.get_by_text("The game is paused.").first).to_be_visible()
    expect(guest.page.get_by_text("has not gone through yet")).to_have_count(0)


def test_a_deleted_table_is_brought_back_and_a_seat_link_pasted_anywhere_sits_down(server, player):
    (mara,) = server.api.seated("haze", ["Mara"], start=False, title="Gone by mistake")
    mara.act("delete_table")
    host = player(host_link(server).removeprefix(server.url), permissions=["clipboard-write"])
    card = host.page.get_by_role("listitem").filter(has_text="Gone by mistake")
    card.get_by_role("button", name="Bring it back").click()
    card.get_by_role("link", name="Gone by mistake").click()
    host.page.get_by_label("Your name", exact=True).click()
    host.page.evaluate("(text) => navigator.clipboard.writeText(text)", f"https://old.example{mara.link}")
    host.page.keyboard.press("ControlOrMeta+V")
    expect(host.page.get_by_role("heading", name="Invite your friends")).to_be_visible()
    assert seat_of(host, server, mara.table).snapshot()["you"] == mara.seat
