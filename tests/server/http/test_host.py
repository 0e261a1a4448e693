"""The host page's calls, the invitation's preview, and the page's own files."""

import json
import re
from html import unescape

import pytest

from hearthside.server.http.routing import api_routes
from tests.support.api import Caller, body_of
from tests.support.moves import plain_answer
from tests.support.server import run_hearthside
from tests.support.tunnels import as_host


@pytest.fixture
def host(server):
    def call(method, path="", status=200):
        return body_of(server.api.http.request(method, f"/api/host{path}", headers=as_host(server)), status)

    return call


def listed(host, seat):
    return next(table for table in host("GET", "?most=10000")["tables"] if table["id"] == seat.table)


def test_every_call_of_the_host_page_needs_the_key(api):
    mara, *_ = api.seated("haze")
    routes = [route for route in api_routes() if route.path.startswith("/api/host")]
    assert len(routes) >= 6
    for route in routes:
        path = route.path.format(table=mara.table, seat=mara.seat, question="1")
        for proof in ("", "Bearer", "Bearer None", f"Bearer {mara.token}"):
            reply = api.http.request(
                min(route.methods), path, headers={"Authorization": proof} if proof else {}
            )
            assert (reply.status_code, reply.json()["code"]) == (401, "host_only")


def test_the_list_is_the_same_whatever_a_hand_holds(api, host):
    mara, bram, ines = seats = api.seated("haven-swirl", title="Our year")
    while not any(prompt.get("sealed") for prompt in mara.prompts()):
        mover = next(seat for seat in seats if any(prompt["needed"] for prompt in seat.prompts()))
        mover.send(plain_answer(mover))
    before = listed(host, mara)
    assert mara.send(plain_answer(mara)).status_code == 200
    with bram.socket():
        assert listed(host, mara) | {"changed_at": 0} == before | {"changed_at": 0, "here": [bram.seat]}
    assert (before["title"], before["stage"]) == ("Our year", "playing")
    assert [seat["name"] for seat in before["seats"]] == [mara.name, bram.name, ines.name]


def test_the_host_lets_people_in_and_issues_seat_links(api, host):
    mara, bram, _ = api.seated("haze")
    returning, newcomer = mara.join("Mara", claim=mara.seat), mara.join("Juno")
    requests = listed(host, mara)["requests"]
    assert [(each["name"], each["claim"]) for each in requests] == [("Mara", mara.seat), ("Juno", None)]
    for request in requests:
        host("POST", f"/tables/{mara.table}/requests/{request['id']}/admit")
    assert (returning.snapshot()["you"], newcomer.snapshot()["you"]) == (mara.seat, "s4")
    assert mara.snapshot()["displaced"]["seat"] == mara.seat
    assert host("POST", f"/tables/{mara.table}/requests/{request['id']}/admit", 409)["code"] == "stale_prompt"

    stranger = mara.join("Bram", claim=bram.seat)
    host("POST", f"/tables/{mara.table}/requests/{listed(host, mara)['requests'][0]['id']}/turn-away")
    assert (stranger.request("GET").status_code, listed(host, mara)["requests"]) == (401, [])

    token = host("POST", f"/tables/{bram.table}/seats/{bram.seat}/link")["token"]
    assert Caller(api, bram.table, token).snapshot()["you"] == bram.seat
    assert bram.request("GET").status_code == 401
    assert "host let Mara back in" in json.dumps(returning.journal(), ensure_ascii=False)


def test_a_deleted_table_comes_back_and_a_backup_restores(server, host, tmp_path):
    (mara,) = server.api.seated("haze", ["Mara"], start=False, title="Kept safe")
    mara.act("delete_table")
    assert listed(host, mara)["stage"] == "deleted"
    host("POST", f"/tables/{mara.table}/undelete")
    assert mara.snapshot()["you"] == mara.seat
    assert host("POST", f"/tables/{mara.table}/undelete", 409)["code"] == "not_deleted"

    backup = server.api.http.get("/api/host/backup", headers=as_host(server)).content
    assert as_host(server)["Authorization"].split()[1].encode() not in backup
    (tmp_path / "backup.db").write_bytes(backup)
    assert run_hearthside("restore", tmp_path / "backup.db", "--data", tmp_path / "data").returncode == 0


def test_a_preview_has_the_title_and_the_game_and_nothing_of_the_story(api):
    def preview(path):
        html = api.http.get(path).text
        assert "Mara" not in html and "<b>" not in html
        return {name: unescape(text) for name, text in re.findall(r'"og:(\w+)" content="([^"]*)"', html)}

    (mara,) = api.seated("haze", ["Mara"], start=False, title='"><b>Salt & smoke')
    tags = preview(f"/t/{mara.table}")
    assert tags["title"] == '"><b>Salt & smoke'
    assert "a game of Haze" in tags["description"]
    assert api.http.get(tags["image"]).content.startswith(b"\x89PNG")
    mara.act("delete_table")
    assert preview(f"/t/{mara.table}") == preview("/t/nothing") == preview("/")


def test_the_pages_files_keep_their_types_whatever_the_system_says(start_server, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import mimetypes\nfor ending in ('.js', '.css', '.svg'): mimetypes.add_type('text/plain', ending)"
    )
    http = start_server(env={"PYTHONPATH": tmp_path}).api.http
    paths = re.findall(r'(?:src|href)="\./([^"]+\.(\w+))"', http.get("/").text)
    assert {ending: http.get(f"/{path}").headers["content-type"].split(";")[0] for path, ending in paths} == {
        "js": "text/javascript",
        "css": "text/css",
        "svg": "image/svg+xml",
        "png": "image/png",
        "webmanifest": "application/manifest+json",
    }
