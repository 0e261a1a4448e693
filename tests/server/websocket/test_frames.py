"""What a socket is sent, and when it is closed."""

import json
from random import Random
from socket import create_connection

from websockets.client import ClientProtocol
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory
from websockets.uri import parse_uri

from hearthside.server import limits

STAMP = {"kind": "stamp", "stamp": "well", "x": 1, "y": 2}


def test_a_socket_gets_the_whole_snapshot_then_only_changes_and_an_ack_after_its_update(api):
    mara = api.seated("haven-swirl")[0]
    seq = mara.act("draw", **STAMP)
    with mara.socket() as socket, mara.socket(after=seq - 1) as returning:
        assert socket.frames[0] == {"type": "update", **mara.snapshot()}
        assert returning.frames[0]["marks"] == mara.marks()
        socket.command({"id": "a", "action": "retitle", "values": {"title": "New"}})
        assert socket.frames[-2:] == [
            {"type": "update", "seq": seq + 1, "title": "New"},
            {"type": "ack", "id": "a", "seq": seq + 1},
        ]


def test_live_frames_reach_the_others_and_are_not_stored(api):
    mara, bram, ines = api.seated("haven-swirl")
    seq = mara.snapshot()["seq"]
    with mara.spectator.socket() as watcher, mara.socket(hello=False) as socket:
        socket.send({"type": "hello", "token": mara.token, "also": [bram.token, "no seat's"]})
        assert socket.until("presence") == {"type": "presence", "here": [mara.seat, bram.seat], "watching": 1}
        watcher.send({"type": "live", "live": {"from": "a spectator"}})
        socket.send({"type": "live", "live": {"too long": "x" * 5000}})
        socket.send({"type": "live", "seat": ines.seat, "live": {"at": [1, 2]}})
        assert watcher.until("live") == {"type": "live", "seat": mara.seat, "live": {"at": [1, 2]}}
        socket.send({"type": "ping"})
        assert socket.receive() == {"type": "pong"}
        socket.close()
        assert watcher.until("presence")["here"] == []
    assert mara.snapshot()["seq"] == seq


def test_a_socket_is_closed_when_its_seat_or_its_table_has_gone(api):
    mara, bram = api.seated("haze", ["Mara", "Bram"], start=False)
    with mara.socket() as staying, bram.socket() as leaving:
        assert leaving.command({"id": "a", "action": "leave"})["type"] == "ack"
        assert leaving.close_code() == 4401
        mara.act("delete_table")
        assert staying.close_code() == 4404
    assert mara.request("GET").json()["code"] == "table_deleted"


def test_a_long_catch_up_is_whole_by_socket_and_by_http(api):
    mara = api.seated("haven-swirl")[0]
    with mara.socket() as socket:
        drawn = [socket.command({"id": str(n), "action": "draw", "values": STAMP})["seq"] for n in range(101)]
    with mara.socket(after=0) as socket:
        for marks in (socket.frames[0]["marks"], mara.marks(), mara.get("/updates", after=0)["marks"]):
            assert [mark["seq"] for mark in marks] == drawn


def bare_socket(server, seat, *extensions):
    """A socket that has sent its hello, and the protocol that packs its frames."""
    uri = parse_uri(f"ws://127.0.0.1:{server.port}/api/tables/{seat.table}/socket")
    wire, client = (
        create_connection((uri.host, uri.port), 30),
        ClientProtocol(uri, extensions=extensions or None),
    )
    client.send_request(client.connect())
    exchange(wire, client, 1)
    client.send_text(json.dumps({"type": "hello", "token": seat.token}).encode())
    exchange(wire, client, 2)
    return wire, client


def exchange(wire, client, count):
    """Send what is packed, and read `count` frames. Gives them, and their bytes on the wire."""
    wire.sendall(b"".join(client.data_to_send()))
    frames, size = [], 0
    while len(frames) < count:
        data = wire.recv(65536)
        assert data
        client.receive_data(data)
        frames, size = frames + client.events_received(), size + len(data)
    return frames, size


def test_a_client_that_offers_deflate_gets_whole_updates_and_pays_little_for_what_they_repeat(server):
    mara, bram, _ = server.api.seated("haze")
    sockets = [bare_socket(server, mara), bare_socket(server, mara, ClientPerMessageDeflateFactory())]
    for _ in range(2):
        bram.act("narrate", text=Random(1).randbytes(1000).hex())
        (plain, plain_size), (deflated, size) = (exchange(*each, 1) for each in sockets)
    for wire, _ in sockets:
        wire.close()
    assert json.loads(deflated[0].data) == json.loads(plain[0].data)
    assert size < plain_size / 10


def test_frames_that_inflate_too_far_together_close_the_socket(server):
    wire, client = bare_socket(server, server.api.seated("haze")[0], ClientPerMessageDeflateFactory())
    with wire:
        for _ in range(limits.INFLATED_BYTES // 100_000 + 1):
            client.send_text(b" " * 100_000)
        exchange(wire, client, 1)
    assert client.close_rcvd.code == 1009
