"""`--share`, with mock tunnel programs."""

import os
import signal

import pytest

from tests.support.server import run_hearthside
from tests.support.tunnels import as_host
from tests.support.waiting import wait_until

QUICK, FUNNEL = "odd-little-words.trycloudflare.com", "laptop.tail1234.ts.net"


def says(server, words, times=1):
    wait_until(lambda: server.output.count(words) >= times, f"the server to say “{words}”")


def about(server):
    return server.api.http.get("/api/server").json()


def status(server):
    return server.api.http.get("/api/host", headers=as_host(server)).json()["tunnel"]


@pytest.mark.parametrize(
    ("name", "host", "title", "stop"),
    [
        ("cloudflared", QUICK, "a Cloudflare quick tunnel", "stop"),
        ("tailscale", FUNNEL, "Tailscale Funnel", "kill"),
    ],
)
def test_sharing_gives_a_link_keeps_strangers_out_and_ends_with_the_server(
    tunnels, start_server, name, host, title, stop
):
    address = tunnels.install(name, host)
    server = start_server("--share", env=tunnels.env | {"HEARTHSIDE_RATE_LIMITS": "on"})
    says(server, "█▀")
    assert f"Sharing through {title}." in server.output
    assert f"Friends open {address}/\n" in server.output
    assert (about(server)["address"], about(server)["reach"]) == (address, "anyone")

    key, new = as_host(server), {"game": "haze"}
    with tunnels.visitor(address) as friend:
        for caller in (friend, server.api.http):
            making = [("POST", f"/api/{path}") for path in ("tables", "imports", "sheets", "sheet-tables")]
            for method, path in [*making, ("GET", "/metrics")]:
                reply = caller.request(method, path, json=new)
                assert (reply.status_code, reply.json()["code"]) == (401, "host_only")
        (server.data / "decks").mkdir()
        (server.data / "decks/mine.csv").write_text("deck,text\nSalt,Who keeps it?")
        assert friend.get("/api/sheets").json() == {"sheets": []}
        assert [friend.get("/api/sheets/mine.csv", headers=each).status_code for each in ({}, key)] == [
            404,
            200,
        ]
        # The tunnel is trusted for its callers' addresses, so a stranger uses up no rate of the host's.
        assert 429 in {friend.post("/api/tables", json=new).status_code for _ in range(45)}
        table = server.api.http.post("/api/tables", json=new, headers=key).json()["table"]
        assert server.api.http.get("/metrics", headers=key).status_code == 200
        assert friend.post(f"/api/tables/{table}/seats", json={"name": "Bram"}).status_code == 201

    assert getattr(server, stop)() in (0, None)
    wait_until(lambda: not tunnels.running(name), "the tunnel's end")
    assert key["Authorization"].split()[1] not in server.output
    assert "Traceback" not in server.output


def test_a_tunnel_that_dies_is_reported_and_the_host_can_start_another(tunnels, start_server):
    tunnels.install("cloudflared", QUICK)
    server = start_server("--share", "--passphrase", "owls", env=tunnels.env)
    says(server, "Friends open")
    os.kill(tunnels.pid("cloudflared"), signal.SIGKILL)
    says(server, "local play goes on")
    assert "cloudflared has stopped: It gave no reason.\n" in server.output
    assert (about(server)["address"], status(server)["state"]) == (None, "failed")
    made = server.api.http.post(
        "/api/tables", json={"game": "haze"}, headers={"X-Hearthside-Passphrase": "owls"}
    )
    assert made.status_code == 201

    second = tunnels.install("cloudflared", "other-words.trycloudflare.com")
    server.api.http.post("/api/host/tunnel", headers=as_host(server))
    says(server, f"Friends open {second}/")
    (tunnels.folder / "dropped").touch()
    says(server, "local play goes on", 2)
    assert "Tunnel not found" in status(server)["message"]
    assert not tunnels.running("cloudflared")
    assert "an-invitation" not in server.output


def test_each_failure_is_named_and_what_is_installed_later_is_found(tunnels, start_server):
    server = start_server("--share", env=tunnels.env)
    says(server, "local play goes on")
    assert "No tunnel program is installed" in server.output
    assert "cloudflared (needs no account): " in status(server)["message"]

    tunnels.install("tailscale", FUNNEL, "fails")
    tunnels.install("cloudflared", QUICK, "fails")
    server.api.http.post("/api/host/tunnel", headers=as_host(server))
    says(server, "local play goes on", 2)
    first, second = status(server)["message"].splitlines()
    assert first.startswith("tailscale did not start: Access denied") and "--operator" in first
    assert second.startswith("cloudflared did not start: failed to request quick Tunnel")
    assert about(server)["address"] is None

    tunnels.install("tailscale", FUNNEL, "asks")
    address = tunnels.install("cloudflared", QUICK)
    server.api.http.post("/api/host/tunnel", headers=as_host(server))
    says(server, f"Friends open {address}/")
    assert "https://login.tailscale.com/f/funnel?node=n1" in server.output
    assert not tunnels.running("tailscale")


def test_tailscale_alone_is_waited_for_until_funnel_is_allowed(tunnels, start_server):
    address = tunnels.install("tailscale", FUNNEL, "asks")
    tunnels.install("cloudflared", QUICK)
    server = start_server("--share", "--tunnel", "tailscale", env=tunnels.env)
    says(server, "Allow Funnel for your Tailscale account at https://login.tailscale.com/")
    assert status(server)["state"] == "starting"
    (tunnels.folder / "allowed").touch()
    says(server, f"Friends open {address}/")
    assert status(server)["lasting"]


def test_share_refuses_a_public_url(tunnels, tmp_path):
    ended = run_hearthside(
        "--share", "--public-url", "https://example.org", "--data", tmp_path, env=tunnels.env
    )
    assert (ended.returncode, ended.stderr.split(".")[0]) == (1, "--share finds its own address")
