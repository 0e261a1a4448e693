"""Standing on the open web: headers, origins, proxies, the passphrase, and what logs and metrics hold."""

import json
from urllib.parse import quote

import pytest
from websockets.exceptions import InvalidStatus

from hearthside.server import limits
from hearthside.server.log_setup import table_tag


def test_every_reply_has_a_strict_policy_no_referrer_and_no_indexing(api):
    table = api.create("haze")
    for path in ("/", table.link, f"/api/tables/{table.table}", "/api/nothing"):
        headers = api.http.get(path).headers
        policy = headers["content-security-policy"]
        assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} <= set(
            policy.split("; ")
        )
        assert not any(loose in policy for loose in ("unsafe", "*", "http"))
        assert headers["referrer-policy"] == "no-referrer"
        assert "noindex" in headers["x-robots-tag"]
        assert headers["x-content-type-options"] == "nosniff"
        assert "access-control-allow-origin" not in headers


def test_a_socket_opens_only_from_our_own_page(start_server):
    server = start_server("--public-url", "https://games.example/table/")
    table = server.api.create("haze")
    for origin in (server.url, "https://games.example", None):
        table.socket(origin=origin).close()
    for origin in (
        "https://other.example",
        "https://games.example.other.example",
        "http://127.0.0.1:1",
        "null",
    ):
        with pytest.raises(InvalidStatus, match="403"):
            table.socket(origin=origin)
    about = server.api.http.get("/api/server").json()
    assert (about["address"], about["reach"]) == ("https://games.example/table", "anyone")


@pytest.mark.parametrize(("proxy", "believed"), [(None, False), ("10.0.0.0/8", False), ("127.0.0.1", True)])
def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(start_server, proxy, believed):
    server = start_server(env={"HEARTHSIDE_RATE_LIMITS": None, "HEARTHSIDE_TRUSTED_PROXY": proxy})
    addresses = [{"X-Forwarded-For": f"192.168.0.{n}"} for n in range(limits.NEW_TABLES.burst + 10)]
    statuses = {server.api.http.post("/api/tables", headers=each).status_code for each in addresses}
    assert statuses == ({400} if believed else {400, 429})


def test_a_passphrase_guards_making_and_importing_and_nothing_else(start_server):
    server = start_server("--passphrase", "süße 100% Äpfel")
    http = server.api.http
    assert http.get("/api/server").json()["passphrase"] is True
    for path in ("/api/tables", "/api/imports"):
        for headers in ({}, {"X-Hearthside-Passphrase": "apples%ff"}):
            reply = http.post(path, json={"game": "haze"}, headers=headers)
            assert (reply.status_code, reply.json()["code"]) == (401, "passphrase_needed")
    right = {"X-Hearthside-Passphrase": quote("süße 100% Äpfel")}
    table = http.post("/api/tables", json={"game": "haze"}, headers=right).json()["table"]
    token = http.post(f"/api/tables/{table}/seats", json={"name": "Mara"}).json()["token"]
    saved = http.get(f"/api/tables/{table}/export.json", headers={"Authorization": f"Bearer {token}"})
    assert http.post("/api/imports", content=saved.content, headers=right).status_code == 201


def test_logs_and_metrics_hold_no_token_link_or_story_and_the_disk_no_token(start_server):
    server = start_server()
    mara, bram = server.api.seated("haven-swirl", ["Marigold", "Bram"], title="Quince Hollow")
    with mara.socket() as socket:
        socket.command({"id": "a", "action": "say", "values": {"text": "Elderberries"}})
        socket.command({"id": "b", "action": "Elderberries"})
        socket.send("Elderberries")
        socket.until("refusal")
        metrics = server.api.http.get("/metrics").text
    assert server.stop() == 0
    assert {
        "hearthside_change_seconds_count 4.0",
        "hearthside_sockets 1.0",
        "hearthside_tables_in_memory 1.0",
        'hearthside_refusals_total{code="not_open"} 1.0',
    } <= set(metrics.splitlines())
    lines = [json.loads(line) for line in server.output.splitlines() if line.startswith("{")]
    assert table_tag(mara.table) in [line.get("table") for line in lines]
    for private in (mara.token, mara.table, "Marigold", "Quince", "Elderberries"):
        assert private not in server.output + metrics
    disk = b"".join(file.read_bytes() for file in server.data.glob("hearthside.db*"))
    assert b"Elderberries" in disk
    assert not any(seat.token.encode() in disk for seat in (mara, bram))
