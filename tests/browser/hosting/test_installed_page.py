"""The page as an app: installed with its seat, opened offline, and upgraded."""

import json
import re
import shutil
import sys

from playwright.sync_api import expect

from tests.support.browser import ALL_KEPT, KEPT, ROOT
from tests.support.moves import plain_answer


def serving(page):
    """A command that serves this copy of the built page."""
    start = (
        "import hearthside.server.http.page as p; from pathlib import Path; from hearthside.cli import main"
    )
    mount = f"p.PAGE = Path({str(page)!r}); p.ROUTES[-1].app.all_directories = [p.PAGE]"
    return sys.executable, "-c", f"{start}; {mount}; main()"


def upgrade(page):
    """As a new release does, give the scripts other names."""
    scripts = list(page.glob("assets/*.js"))
    names = re.compile("|".join(re.escape(script.name) for script in scripts))
    for file in [page / "index.html", *scripts]:
        file.write_text(names.sub(r"next-\g<0>", file.read_text("utf-8")), "utf-8")
    for script in scripts:
        script.rename(script.with_name(f"next-{script.name}"))


def test_it_opens_offline_as_last_seen_and_follows_an_upgrade(start_server, player, tmp_path):
    page = shutil.copytree(ROOT / "src/hearthside/page", tmp_path / "page")
    server = start_server(command=serving(page))
    mara, bram, _ = server.api.seated("haven-swirl", title="Our year")
    laptop = player("/", via=server, service_workers="allow", network_errors=True)
    laptop.page.get_by_role("button", name="Open a save file").wait_for()
    laptop.wait_until(ALL_KEPT)
    laptop.open(mara).wait_for_socket()
    on_the_lan = player(bram, plain_http=True, service_workers="allow", network_errors=True).wait_for_socket()
    bram.act("narrate", text="The well is dry.")
    laptop.wait_until(lambda: "The well is dry." in laptop.page.evaluate(KEPT, f"/last-seen/{mara.table}"))
    laptop.wait_until(ALL_KEPT)
    unused = next(page.glob("assets/*cyrillic*.woff2"))
    assert not laptop.page.evaluate(KEPT, f"/assets/{unused.name}")

    server.stop()
    laptop.context.new_cdp_session(laptop.page).send("Network.clearBrowserCache")
    laptop.open("/").page.get_by_role("link", name="Our year").click()
    expect(laptop.page.get_by_text("You are offline.")).to_be_visible()
    expect(laptop.page.get_by_text("The well is dry.").first).to_be_visible()
    expect(laptop.page.locator(".map").first).to_be_visible()
    box = laptop.page.get_by_role("complementary", name="The story so far").get_by_role("textbox")
    box.fill("Then we dig.")
    box.press("Enter")

    upgrade(page)
    server.start()
    for each in (laptop, on_the_lan):
        expect(each.page.locator("script[src*='next-']")).to_have_count(1)
        expect(each.page.get_by_text("Then we dig.").first).to_be_visible()
    laptop.wait_until("caches.keys().then((names) => names.length === 1 && names[0].includes('next-'))")

    laptop.wait_until(lambda: laptop.page.evaluate(KEPT, f"/last-seen/{mara.table}"))
    mara.act("leave")
    laptop.wait_until(lambda: not laptop.page.evaluate(KEPT, f"/last-seen/{mara.table}"))


def test_an_app_with_storage_of_its_own_starts_in_its_seat(api, player):
    def manifest(of):
        found = of.context.new_cdp_session(of.page).send("Page.getAppManifest")
        assert found["errors"] == []
        return json.loads(found["data"])

    mara, bram, _ = api.seated("haze", title="Salt")
    phone = player(mara, phone=True).wait_for_socket()
    plain = manifest(phone)
    assert (plain["start_url"], plain["display"]) == ("./", "standalone")
    assert {api.http.get(f"/{icon['src']}").status_code for icon in plain["icons"]} == {200}

    phone.context.add_init_script("navigator.standalone = false")  # As on Apple's browsers.
    phone.page.reload()
    phone.page.wait_for_selector("link[rel=manifest][href^='data:']", state="attached")
    start = manifest(phone)["start_url"].removeprefix(api.url)
    assert not any(mara.token in url.partition("#")[0] for url in phone.requests)

    app = player(start, phone=True).wait_for_socket()
    held = f"JSON.parse(localStorage['hearthside:table:{mara.table}']).held[0].seat"
    assert app.page.evaluate(held) == mara.seat
    app.open(bram).wait_until(f"{held} === '{bram.seat}'")
    app.open("/").open(start).wait_for_socket()
    assert app.page.evaluate(held) == bram.seat


def test_whoever_missed_the_lobby_is_offered_their_seat_link_once_in_a_lull(api, player):
    seats = api.seated("haven-swirl")
    while all(any(prompt["needed"] for prompt in seat.prompts()) for seat in seats):
        seats[0].send(plain_answer(seats[0]))
    idle = next(seat for seat in seats if not any(prompt["needed"] for prompt in seat.prompts()))
    phone = player(idle, phone=True).wait_for_socket()
    phone.page.evaluate(f"localStorage.removeItem('hearthside:offered:{idle.table}')")
    phone.page.clock.install()
    phone.page.reload()
    phone.wait_for_socket()
    offer = phone.page.get_by_role("button", name="Keep my seat link")
    expect(offer).to_have_count(0)
    phone.wait_until(lambda: phone.page.clock.fast_forward(60_000) or offer.count())
    offer.click()
    expect(phone.page.get_by_label("Your seat link", exact=True)).to_have_value(api.url + idle.link)
    assert phone.page.evaluate(f"localStorage['hearthside:offered:{idle.table}']") == "true"
