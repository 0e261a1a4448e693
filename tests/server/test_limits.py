"""Sizes, crowds and rates: a quick refusal past each, and none for a real group."""

import re
import socket as sockets
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

from hearthside.rules import Refusal
from hearthside.server import limits
from hearthside.server.rate_limits import RateLimiter, RateLimits, ip_key
from hearthside.table import limits as table_limits
from tests.support.server import Server
from tests.support.waiting import PATIENCE, wait_until

RATES_ON = {"HEARTHSIDE_RATE_LIMITS": None}
EIGHT = [f"Player {n}" for n in range(8)]


def stroke(id, points=24):
    values = {"kind": "stroke", "points": [12, -7, -12, 7] * (points // 2), "pressure": [50] * points}
    return {"type": "command", "id": str(id), "action": "draw", "values": values}


def raw(server, request):
    with sockets.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        connection.sendall(request.encode())
        return connection.recv(4096).decode()


def metric(server, name):
    return float(re.search(rf"^{name} (\S+)", server.api.http.get("/metrics").text, re.MULTILINE)[1])


@pytest.mark.parametrize(
    ("path", "most"), [("tables", limits.BODY_BYTES), ("imports", limits.SAVE_FILE_BYTES)]
)
def test_a_body_that_is_too_large_is_refused_before_it_is_sent(server, path, most):
    head = f"POST /api/{path} HTTP/1.1\r\nHost: x\r\nContent-Length: {most + 1}\r\n\r\n"
    assert raw(server, head).startswith("HTTP/1.1 413")


def test_a_body_or_a_head_without_end_is_refused_once_it_passes_the_limit(server):
    size = limits.BODY_BYTES + 1
    chunked = (
        f"POST /api/tables HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n{size:x}\r\n{' ' * size}"
    )
    assert raw(server, chunked).startswith("HTTP/1.1 413")
    assert raw(server, "GET / HTTP/1.1\r\nX-Long: " + "x" * limits.HEAD_BYTES).startswith("HTTP/1.1 400")


def test_the_longest_stroke_fits_in_a_frame_and_a_larger_frame_closes_the_socket(api):
    mara = api.seated("haven-swirl")[0]
    longest = stroke(1, table_limits.POINTS)
    longest["values"]["points"] = [-50_000, -50_000, 50_000, 50_000] * (table_limits.POINTS // 2)
    with mara.socket() as socket:
        assert socket.command(longest)["type"] == "ack"
        assert socket.command(stroke(2, table_limits.POINTS + 2))["code"] == "too_large"
        socket.send("x" * (limits.BODY_BYTES + 1))
        assert socket.close_code() in (1009, None)


def test_the_limit_on_spectators_never_keeps_a_player_out(api):
    mara = api.seated("haze")[0]
    with ExitStack() as sockets:
        for _ in range(limits.SPECTATORS):
            sockets.enter_context(mara.spectator.socket())
        with mara.spectator.socket(hello=False) as late:
            late.send({"type": "hello"})
            assert (late.receive()["code"], late.close_code()) == ("too_crowded", 4429)
        own = [sockets.enter_context(mara.socket()) for _ in range(limits.SOCKETS_OF_A_SEAT + 1)]
        assert own[0].close_code() == 4429
        assert own[-1].command({"id": "a", "action": "pause"})["type"] == "ack"


def test_a_reader_that_stops_reading_is_cut_off_and_catches_up_on_returning(server):
    mara, bram, _ = server.api.seated("haven-swirl")
    cut_off = metric(server, "hearthside_slow_readers_total")
    stalled = sockets.create_connection(("127.0.0.1", server.port))
    stalled.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 4096)
    slow = {"sock": stalled, "max_queue": 1, "close_timeout": 0, "compression": None}
    with bram.socket(**slow) as reader, mara.socket() as writer:
        sent = 0
        while metric(server, "hearthside_slow_readers_total") == cut_off:
            assert sent < 1000, "Nothing was cut off"
            for _ in range(20):
                sent += 1
                assert writer.command(stroke(sent, table_limits.POINTS))["type"] == "ack"
        wait_until(lambda: bram.spectator.get("/updates")["here"] == [mara.seat])
        stalled.shutdown(sockets.SHUT_RDWR)
    with bram.socket(after=reader.snapshot["seq"]) as returned:
        assert len(returned.frames[0]["marks"]) == sent
        returned.until("presence")


def test_a_silent_client_is_disconnected_and_polls_do_not_pile_up(start_server):
    lowered = "limits.SILENCE_SECONDS, limits.WAITING_POLLS = 2, 0"
    script = f"from hearthside.server import limits; {lowered}; from hearthside.cli import main; main()"
    server = start_server(command=(sys.executable, "-c", script))
    table = server.api.create("haze")
    with table.socket(hello=False) as socket, ThreadPoolExecutor() as threads:
        body = threads.submit(raw, server, "POST /api/tables HTTP/1.1\r\nContent-Length: 9\r\n\r\n{")
        assert raw(server, "GET / HTTP/1.1\r\nX-Unfinished") == ""
        assert body.result().startswith("HTTP/1.1 408")
        assert socket.close_code() == 4400
    assert table.request("GET", "/updates?after=1&wait=25").json()["code"] == "too_crowded"


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("limited"), "--trusted-proxy", "127.0.0.1", env=RATES_ON)
    yield server.start()
    server.close()


def test_eight_people_behind_one_address_drawing_flat_out_are_never_refused(limited):
    def draw(seat):
        with seat.socket() as socket:
            return [socket.command(stroke(n))["type"] for n in range(150)]

    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(draw, limited.api.seated("haven-swirl", EIGHT))) == [["ack"] * 150] * 8


def test_a_phone_that_sends_its_offline_queue_is_never_refused(limited):
    mara = limited.api.seated("haven-swirl")[0]
    with mara.socket() as socket:
        for n in range(3000):
            socket.send(stroke(n))
        answers = [socket.until(lambda frame: "id" in frame) for _ in range(3000)]
    assert [(each["type"], each["id"]) for each in answers] == [("ack", str(n)) for n in range(3000)]


def test_a_seat_that_floods_is_refused_alone(limited):
    mara, bram, _ = limited.api.seated("haven-swirl")
    heavy = {"id": "same", "action": "pause", "padding": "x" * 120 * 1024}
    with mara.socket() as socket:
        assert any(socket.command(heavy).get("code") == "too_fast" for _ in range(2000))
    assert any(mara.send(heavy).status_code == 429 for _ in range(200))
    assert bram.send(heavy).status_code == 200


def test_reading_a_full_map_over_and_over_is_refused_to_that_reader_alone(limited):
    mara, bram, _ = limited.api.seated("haven-swirl")
    with mara.socket() as socket:
        assert all(socket.command(stroke(n, points=4000))["type"] == "ack" for n in range(200))
    crowd, plain = mara.spectator, {"Accept-Encoding": "identity"}
    replies = (crowd.request("GET", "/marks", headers=plain).status_code for _ in range(1000))
    assert next(count for count, status in enumerate(replies) if status == 429) >= 40
    assert bram.request("GET", "/marks").status_code == 200
    assert crowd.request("GET", headers={"X-Forwarded-For": "10.0.2.1"}).status_code == 200


@pytest.mark.parametrize(
    ("method", "path", "quota"),
    [
        ("POST", "/api/tables", limits.NEW_TABLES),
        ("POST", "/api/tables/none/seats", limits.JOINS),
        ("GET", "/api/tables/none/export.md", limits.EXPORTS),
    ],
)
def test_an_address_past_its_rate_is_told_how_long_to_wait(limited, method, path, quota):
    def call(address):
        return limited.api.http.request(method, path, headers={"X-Forwarded-For": address})

    flooder = f"10.0.0.{len(path)}"
    assert all(call(flooder).status_code != 429 for _ in range(quota.burst))
    refusal = next(reply for reply in map(call, [flooder] * quota.burst) if reply.status_code == 429)
    assert refusal.json()["code"] == "too_fast"
    assert 0 < int(refusal.headers["retry-after"]) <= 60 / quota.per_minute
    assert call("10.0.1.1").status_code != 429


def test_a_quota_refills_with_time_and_is_then_forgotten(monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: now)
    rate, now = (
        RateLimiter("That is too many knocks in a short time.", limits.Quota(burst=2, per_minute=6)),
        0,
    )
    rate.spend("a", 2)
    now = 9
    with pytest.raises(Refusal, match=r"too many knocks .* in a second"):
        rate.spend("a")
    now = 10
    rate.forget_refilled()
    rate.spend("a")
    with pytest.raises(Refusal, match="in 10 seconds"):
        rate.spend("a")


def test_lifted_rates_refuse_nothing():
    with pytest.raises(Refusal):
        RateLimits(enforced=True).command("token", 10**9)
    lifted = RateLimits(enforced=False)
    lifted.command("token", 10**9)
    lifted.sent("reader", 10**12)
    lifted.reads.spend("reader")


def test_a_home_on_ipv6_counts_as_one_address():
    assert ip_key("2001:db8:0:1::5") == ip_key("2001:db8:0:1:ffff::") != ip_key("2001:db8:0:2::5")
    assert ip_key("::ffff:192.0.2.1") == ip_key("192.0.2.1") != ip_key("::ffff:192.0.2.2")


def test_the_limits_page_gives_every_limit_as_the_code_has_it():
    rows = (Path(__file__).parents[2] / "docs/hosts/limits.md").read_text("utf-8").splitlines()
    for module in (limits, table_limits):
        for name, value in vars(module).items():
            if not name.isupper():
                continue
            (row,) = [row for row in rows if f"`{name}`" in row]
            for number in value if isinstance(value, tuple) else [value]:
                units = {"": 1, " KiB": 1 << 10, " MiB": 1 << 20, " days": 86400}
                said = [f" {number // size:,}{unit} " for unit, size in units.items() if not number % size]
                assert any(each in row for each in said), row
