"""Each HTTP call, apart from exports and notices."""

import secrets
from concurrent.futures import ThreadPoolExecutor

from tests.support.moves import plain_answer

STAMP = {"kind": "stamp", "stamp": "well", "x": 1, "y": 2}


def test_the_server_describes_itself_and_its_games(api):
    assert api.http.get("/healthz").status_code == 200
    about = api.http.get("/api/server").json()
    assert about.items() >= {"address": None, "reach": "machine", "passphrase": False, "samples": []}.items()
    cards = {card["id"]: card for card in api.http.get("/api/games").json()["games"]}
    for id in ("haven-swirl", "haze"):
        assert set(cards[id]) >= {"id", "title", "blurb", "credit", "min_seats", "max_seats", "options"}
        assert "sheet_title" not in cards[id]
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
