"""Stopping for tonight, coming back, and going on in the same world."""

import re
import zipfile
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.table.controls import button, choose, dialog, has_looked, press, story
from tests.browser.table.test_scribing import EITHER, open_story
from tests.support.samples import ended

YEAR = datetime.now(UTC).year + 1


def downloaded(player, control):
    with player.page.expect_download() as download:
        control.click()
    return download.value.path()


@EITHER
def test_a_date_and_a_recap_tonight_and_previously_on_coming_back(api, player, phone):
    mara, bram = api.seated("parlour", ["Mara", "Bram"], title="Embers")
    bram.act("narrate", text="The lodger had no shadow.")
    bram.act("say", text="Pizza is here.")
    looks = {"phone": phone, "locale": "en-GB"}
    a = player(mara, timezone_id="Asia/Tokyo", permissions=["clipboard-read", "clipboard-write"], **looks)
    choose(a, "Stop for tonight")
    date = dialog(a).get_by_label("The next evening, in your own time")
    date.fill("2020-01-08T19:30")
    press(a, "Set the date")
    expect(dialog(a)).to_contain_text("still to come")
    date.fill(f"{YEAR}-01-08T19:30")
    press(a, "Set the date")
    calendar = downloaded(a, dialog(a).get_by_role("link", name="Add to my calendar"))
    assert f"DTSTART:{YEAR}0108T103000Z" in calendar.read_text()
    press(a, "Copy the recap")
    expect(a.page.locator(".toast")).to_contain_text("copied")
    recap = a.page.evaluate("navigator.clipboard.readText()")
    assert "Bram: The lodger had no shadow." in recap and "19:30" in recap and "Pizza" not in recap
    a.wait_until("document.querySelector('.evening-recap img').naturalWidth > 0")
    a.check_accessibility()

    b = has_looked(player(bram, timezone_id="America/New_York", **looks), bram).open("/")
    expect(b.page.get_by_role("region", name="Your tables")).to_contain_text(re.compile("8 Jan.*5:30"))
    # A week has gone by, in which nothing was played.
    b.page.evaluate(f"localStorage.setItem('hearthside:seen:{bram.table}:at', Date.now() - 7 * 864e5)")
    b.open(bram)
    if phone:
        b.page.get_by_role("button", name=re.compile("Story so far.*Previously")).click()
    previously = b.page.get_by_role("region", name="Previously")
    expect(previously).to_contain_text("The lodger had no shadow.")
    b.check_accessibility()
    press(b, "I have caught up")
    expect(previously).to_have_count(0)


def test_a_laptop_and_a_phone_go_on_to_a_further_year(api, player):
    first = ended(api, "haven-swirl")
    laptop, phone = player(first[0]), player(first[1], phone=True)
    press(phone, "Go on in this world")
    dialog(phone).get_by_role("button", name=re.compile("A further year.*house rule")).click()
    phone.check_accessibility()
    press(phone, "Make the new table")
    press(laptop, "Join the sequel", "Go to the new table")
    for each, seat in zip((laptop, phone), first, strict=False):
        lobby = each.page.get_by_role("region", name="Before the start")
        expect(lobby).to_contain_text("This table goes on from")
        expect(lobby).to_contain_text(f"{seat.name} you")
    assert laptop.page.url == phone.page.url

    press(laptop, "Begin the game")
    expect(story(laptop)).to_contain_text("A further year is our house rule")
    for each in (laptop, phone):
        expect(button(each, "Rock")).to_be_visible()
    open_story(phone, True)
    expect(story(phone)).to_contain_text("In May he and Bee walk north")
    story(phone).get_by_role("link", name="Teo").last.click()
    expect(dialog(phone).last).to_contain_text("A bad ear, a blue scarf")


@EITHER
def test_a_world_from_haze_is_taken_home_as_a_vault_and_lived_in_for_a_year(api, player, phone):
    a = player(ended(api, "haze")[0], phone=phone)
    choose(a, "Storybook")
    with zipfile.ZipFile(downloaded(a, dialog(a).get_by_role("button", name="Obsidian vault"))) as vault:
        (note,) = (name for name in vault.namelist() if name.endswith("/Sack Nine.md"))
        assert "By the stove, locked." in vault.read(note).decode()

    press(a, "Close", "Go on in this world")
    dialog(a).get_by_role("button", name="Go on with Haven Swirl").click()
    press(a, "Make the new table", "Begin the game")
    open_story(a, phone)
    press(a, "Notebook and search")
    expect(a.page.get_by_role("region", name="People")).to_contain_text("Lotte")
    expect(a.page.get_by_role("region", name="Things")).to_contain_text("An unwritten letter hums.")
