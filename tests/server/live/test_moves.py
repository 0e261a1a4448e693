"""Moves count once and sealed hands stay sealed, as seen from outside a real server."""

import shutil
import sqlite3
from contextlib import closing

import httpx
import pytest

from hearthside.server.exports.jobs import MEDIA_TYPES
from hearthside.server.exports.messages import ExportJob
from hearthside.server.exports.worker import export
from tests.support.api import Api
from tests.support.moves import at_once, everything, plain_answer, play_to_a_throw, reveals, throw

EIGHT = ("Mara", "Bram", "Ines", "Dev", "Oona", "Kit", "Sol", "Yuki")


def test_a_restart_between_throws_gives_one_reveal_of_all_three_hands(start_server):
    server = start_server()
    seats = play_to_a_throw(server.api.seated("haven-swirl"))
    *early, late = [(seat, throw(seat, n)) for n, seat in enumerate(seats)]
    acks = [reply.json() for reply in at_once(*early)]
    server.restart(kill=True)
    sockets = [seat.socket(after=max(ack["seq"] for ack in acks)) for seat in seats]
    assert [reply.json() for reply in at_once(*early)] == acks
    assert late[0].send(late[1]).status_code == 200
    (reveal,) = reveals(seats[0])
    assert len(set(reveal["details"]["hands"].values())) == 3
    for socket in sockets:
        with socket:
            assert reveal in socket.until("update")["entries"]


def test_a_double_tap_and_a_retry_after_a_lost_reply_make_one_move(server, start_proxy):
    seats = play_to_a_throw(server.api.seated("haven-swirl"))
    mara, bram, _ = seats
    first = mara.snapshot()["seq"]
    tap = throw(mara)
    assert [reply.json() for reply in at_once((mara, tap), (mara, tap))] == [{"seq": first + 1}] * 2

    proxy, lost = start_proxy(server), throw(bram)
    proxy.drop_replies()
    with pytest.raises(httpx.TimeoutException):
        bram.through(Api(proxy.url)).request(
            "POST", "/commands", json=lost, timeout=httpx.Timeout(30, read=0.2)
        )
    bram.wait_for(lambda snapshot: snapshot["seq"] == first + 2)
    with bram.socket() as socket:
        assert socket.command(lost)["seq"] == first + 2
    assert bram.send(lost | {"values": {}}).json()["code"] == "id_reused"
    assert mara.snapshot()["seq"] == first + 2


def test_two_taps_with_ids_of_their_own_answer_a_prompt_once(api):
    seats = api.seated("haven-swirl")
    seat = next(seat for seat in seats if plain_answer(seat))
    replies = at_once((seat, plain_answer(seat)), (seat, plain_answer(seat)))
    assert sorted(reply.json().get("code", "ok") for reply in replies) == ["ok", "stale_prompt"]


def test_eight_throws_in_one_instant_all_count_in_one_reveal(api):
    seats = play_to_a_throw(api.seated("haven-swirl", EIGHT))
    replies = at_once(*((seat, throw(seat, n % 3)) for n, seat in enumerate(seats)))
    assert len({reply.json()["seq"] for reply in replies}) == 8
    (reveal,) = reveals(seats[0])
    assert set(reveal["details"]["hands"]) == {seat.seat for seat in seats}


def _all_that_shows(caller, socket):
    socket.send({"type": "ping"})
    socket.until("pong")
    paths = ["", "/journal", "/journal?after=0", "/marks", "/updates?after=0", "/sparks"]
    seen = {path: caller.request("GET", path).content for path in paths}
    probes = [
        {"action": "throw", "prompt": "closed", "values": {"hand": "rock"}},
        {"action": "take_back", "values": {"move": caller.snapshot()["seq"] + 1}},
        {"action": "edit_prose", "values": {"entry": f"e{caller.snapshot()['seq']}.0.0", "text": "x"}},
        {"action": "strike", "values": {"entry": f"e{caller.snapshot()['seq']}.0.0"}},
    ]
    replies = [caller.send({"id": f"probe{n}", **probe}) for n, probe in enumerate(probes)]
    assert all(reply.is_client_error for reply in replies)
    return seen | {"frames": socket.frames, "refusals": [reply.text for reply in replies]}


def _exports(server):
    """The export worker's output for the stored log, but for the time of each move."""
    with closing(sqlite3.connect(server.data / "hearthside.db")) as database:
        rows = database.execute("SELECT json_set(body || '', '$.at', 1) FROM events ORDER BY seq")
        bodies = [body.encode() for (body,) in rows]
    fonts = str(server.data / "fonts")
    return {format: export(ExportJob(format, bodies, fonts)).content for format in [*MEDIA_TYPES, "replay"]}


def test_nothing_that_others_can_get_differs_with_a_sealed_hand(start_server, tmp_path):
    server = start_server()
    mara, bram, _ = play_to_a_throw(server.api.seated("haven-swirl"))
    server.stop()
    shutil.copytree(server.data, tmp_path / "before")
    worlds, own = [], []
    for hand in (0, 2):
        shutil.rmtree(server.data)
        shutil.copytree(tmp_path / "before", server.data)
        server.start()
        with bram.socket() as seated, bram.spectator.socket() as watching:
            assert mara.send(throw(mara, hand)).status_code == 200
            seen = [_all_that_shows(bram, seated), _all_that_shows(bram.spectator, watching)]
        worlds.append([*seen, _exports(server)])
        own.append(everything(mara))
        server.stop()
    assert own[0] != own[1]
    for one, other in zip(*worlds, strict=True):
        assert [way for way in one if one[way] != other[way]] == []
