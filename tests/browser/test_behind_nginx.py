"""The page behind a real nginx, set up as docs/hosts/deploying.md says."""

import json
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.browser.haven_swirl.haven_page import HavenPage
from tests.browser.table.controls import banners, choose, composer, dialog, press, seat, story
from tests.support.api import Caller
from tests.support.browser import ALL_KEPT, KEPT
from tests.support.moves import plain_answer
from tests.support.nginx import PREFIX
from tests.support.paper import BLUE, Paper, line, marks_of, play_until
from tests.support.waiting import wait_until


def draw(paper):
    paper.choose("Pen", "Water")
    paper.drag(line((-40, 0), (40, 0)))


def test_under_a_prefix_no_request_falls_outside_it(behind_nginx, player):
    nginx = behind_nginx()
    a = player("/", via=nginx)
    a.page.get_by_role("radio", name="Haven Swirl").check()
    a.page.get_by_label("Your name").fill("Mara")
    press(a, "Start a table")
    link = a.page.get_by_label("The invitation", exact=True).input_value()
    assert link.startswith(f"{nginx.url}/t/")
    table = Caller(nginx.api, link.rpartition("/")[2])

    b = player(table, via=nginx, service_workers="allow")
    b.page.get_by_label("Your name").fill("Bram")
    press(b, "Sit down")
    expect(seat(b, "Bram")).to_contain_text("(you)")
    b.wait_for_socket()
    table.join("Ines").act("start")
    for each in (a, b):
        HavenPage(each, table).create_character()
    draw(Paper(a))
    marks_of(table, 1)
    b.page.reload()
    Paper(b).shows(BLUE, reach=60)

    choose(b, "Storybook")
    with b.page.expect_download() as download:
        dialog(b).get_by_role("button", name="Markdown").click()
    assert "Haven Swirl" in Path(download.value.path()).read_text("utf-8")

    found = b.context.new_cdp_session(b.page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert {urljoin(found["url"], manifest[key]) for key in ("start_url", "scope")} == {f"{nginx.url}/"}
    assert all(b.page.request.get(urljoin(found["url"], icon["src"])).ok for icon in manifest["icons"])
    assert b.page.evaluate("navigator.serviceWorker.ready.then(({scope}) => scope)") == f"{nginx.url}/"

    assert [url for url in a.requests + b.requests if f"{PREFIX}/" not in url] == []
    assert [path for _, path in nginx.requests if not path.startswith(f"{PREFIX}/")] == []
    wait_until(lambda: (101, f"{PREFIX}/api/tables/{table.table}/socket") in nginx.requests)
    assert nginx.api.http.get("/metrics").status_code == 404

    # With the server gone nginx answers 502, and the worker opens the table as it was last seen.
    a.page.close()
    b.wait_until(ALL_KEPT)
    b.wait_until(lambda: '"stroke"' in b.page.evaluate(KEPT, f"/last-seen/{table.table}"))
    b.network_errors = True
    nginx.server.stop()
    b.page.reload()
    expect(banners(b)).to_contain_text("You are offline.")
    expect(seat(b, "Bram")).to_contain_text("(you)")


def test_without_websockets_play_goes_on_over_http(behind_nginx, player):
    nginx = behind_nginx(websockets=False)
    mara, bram = nginx.api.seated("haven-swirl", ["Mara", "Bram"])
    play_until([mara, bram], "arrival")
    a, b = player(mara, network_errors=True), player(bram, network_errors=True)
    draw(Paper(a))
    Paper(b).shows(BLUE, reach=60)
    composer(b).fill("The well ran dry.")
    composer(b).press("Enter")
    expect(story(a)).to_contain_text("The well ran dry.")
    bram.send(plain_answer(bram))
    expect(story(a)).to_contain_text("Bram came to Haven")
    assert len(mara.marks()) == 1
    statuses = wait_until(lambda: {status for status, path in nginx.requests if path.endswith("/socket")})
    assert 101 not in statuses
