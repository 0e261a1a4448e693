"""Each call and frame of the protocol, but for exports and notices, which have tests of their own."""

import secrets
from concurrent.futures import ThreadPoolExecutor

from tests.support.moves import plain_answer
from tests.support.waiting import wait_until

STAMP = {"kind": "stamp", "stamp": "well", "x": 1, "y": 2}


def test_the_server_describes_itself_and_its_games(api):
    assert api.http.get("/healthz").status_code == 200
    about = api.http.get("/api/server").json()
    assert about == {"address": None, "reach": "machine", "passphrase": False, "samples": []}
    cards = {card["id"]: card for card in api.http.get("/api/games").json()["games"]}
    for id in ("haven-swirl", "haze"):
        assert set(cards[id]) == {"id", "title", "blurb", "credit", "min_seats", "max_seats", "options"}
        page = api.http.get(f"/api/games/{id}").json()
        assert page.pop("guide")[0]["text"]
        page.pop("terms")
        assert page == cards[id]


def test_the_page_finds_its_files_from_every_depth(api):
    for path, base in (("/", "./"), (api.create("haze").link, "../"), ("/rules/haze", "../")):
        assert f'<base href="{base}"' in api.http.get(path).text


def test_what_is_not_there_gets_a_404_that_says_what(api):
    for path, code in {
        "/api/games/chess": "no_such_game",
        f"/api/tables/{'x' * 32}": "no_such_table",
        "/api/tables/short/marks": "no_such_table",
        "/api/nothing": "no_such_route",
        "/%2e%2e/__init__.py": "no_such_route",
        "/%00": "no_such_route",
    }.items():
        reply = api.http.get(path)
        assert (reply.status_code, reply.json()["code"]) == (404, code)


def test_repeating_an_id_or_a_token_gives_the_same_table_or_seat(api):
    id, token = secrets.token_hex(16), secrets.token_hex(16)
    table = api.create("haze", id=id, title="Ours")
    assert api.create("haze", id=id).table == id
    assert api.http.post("/api/tables", json={"game": "haven-swirl", "id": id}).json()["code"] == "id_reused"
    assert table.join("Mara", token=token, colour="jade").seat == table.join("Mara", token=token).seat
    snapshot = table.snapshot()
    assert (snapshot["title"], [seat["colour"] for seat in snapshot["seats"]]) == ("Ours", ["jade"])


def test_a_trial_picks_other_options(api):
    usual, trial = (api.create("haven-swirl", trial=flag).snapshot()["options"] for flag in (False, True))
    assert usual != trial


def test_a_claim_waits_at_the_door_and_its_socket_hears_of_being_let_in(api):
    mara, bram = api.seated("haven-swirl", ["Mara", "Bram"])
    again = mara.spectator.join("Bram", claim=bram.seat)
    with again.socket() as socket:
        assert (again.seat, socket.snapshot["pending"]) == (None, True)
        mara.act("answer", agree=True)
        assert socket.until("update")["you"] == bram.seat
        assert socket.until("presence")["here"] == [bram.seat]
    assert bram.snapshot()["displaced"]["seat"] == bram.seat


def test_a_yes_to_a_claim_waits_for_a_connected_holder_until_they_have_gone(api):
    mara, leaver, poller = api.seated("haven-swirl")
    claimants = [holder.join(holder.name, claim=holder.seat) for holder in (poller, leaver)]
    poller.get("/updates")
    with leaver.socket():
        for holder in (poller, leaver):
            mara.act("answer", agree=True)
            assert [holder.seat] in [question["awaited"] for question in mara.snapshot()["questions"]]

    def the_leaver_is_replaced():
        assert poller.get("/updates")["you"] == poller.seat
        return claimants[1].snapshot()["you"] == leaver.seat

    wait_until(the_leaver_is_replaced)
    assert claimants[0].snapshot()["pending"]


def test_streams_give_what_stands_or_what_has_changed(api):
    mara, bram, _ = api.seated("haven-swirl", start=False)
    kept, erased, line = mara.act("draw", **STAMP), mara.act("draw", **STAMP), mara.act("say", text="Oops")
    mara.act("erase", mark=f"m{erased}")
    bram.act("strike", entry=f"e{line}")
    assert [mark["id"] for mark in bram.marks()] == [f"m{kept}"]
    since = bram.get("/marks", after=line)
    assert (since["marks"], since["removed"]) == ([], [f"m{erased}"])
    assert bram.get("/journal", after=line)["removed"] == [f"e{line}"]
    assert "Oops" not in str(bram.journal())


def test_a_poll_waits_for_a_change_and_counts_as_being_here(api):
    mara, bram, _ = api.seated("haven-swirl")
    seq = mara.snapshot()["seq"]
    assert bram.spectator.get("/updates", after=seq, wait=0)["entries"] == []
    with mara.socket() as socket, ThreadPoolExecutor() as threads:
        poll = threads.submit(bram.get, "/updates", after=seq, wait=25)
        socket.until(lambda frame: bram.seat in frame.get("here", ()))
        mara.act("say", text="There you are")
        update = poll.result()
    assert [entry["text"] for entry in update["entries"]] == ["There you are"]
    assert (update["you"], update["here"]) == (bram.seat, [mara.seat, bram.seat])


def test_sparks_are_for_a_seat(api):
    seat = next(seat for seat in api.seated("haven-swirl") if plain_answer(seat))
    assert seat.get("/sparks")["sparks"]
    assert seat.spectator.get("/sparks") == {"sparks": []}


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
