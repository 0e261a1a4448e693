"""What a socket is sent, and when it is closed."""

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
