"""Crashes, a full disk, a store that is down, damaged logs and faulty games."""

import random
import resource
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.load import Load, kill_under_load
from tests.support.moves import everything, plain_answer
from tests.support.server import run_hearthside
from tests.support.tunnels import as_host
from tests.support.waiting import wait_until


def edit_database(server, sql, *values):
    with closing(sqlite3.connect(server.data / "hearthside.db")) as database, database:
        database.execute(sql, values)


def test_every_acknowledged_command_is_there_exactly_once_after_kills_under_load(start_server):
    tally = kill_under_load(start_server(), rounds=3, chance=random.Random(1))
    assert tally["retried"] > 0
    assert (tally["lost"], tally["doubled"]) == (0, 0)


def test_the_audit_notices_a_lost_and_a_doubled_command(api):
    with Load(api, tables=1) as load:
        load.let_everyone_move()
    load.movers[0].acknowledged["never sent"] = 1
    load.movers[1].caller.act("say", text=next(iter(load.movers[1].acknowledged)))
    assert (load.audit()["lost"], load.audit()["doubled"]) == (1, 1)


def test_sigterm_answers_the_moves_under_way_and_the_waiting_polls_and_ends_cleanly(start_server):
    server = start_server()
    mara, bram, _ = server.api.seated("haven-swirl")
    idle = server.api.seated("haven-swirl")[0]
    with idle.spectator.socket() as watcher, mara.socket() as socket, ThreadPoolExecutor() as threads:
        poll = threads.submit(idle.get, "/updates", after=idle.snapshot()["seq"], wait=25)
        watcher.until(lambda frame: frame.get("here") == [idle.seat])
        for n in range(400):
            socket.send({"type": "command", "id": str(n), "action": "say", "values": {"text": f"line {n}"}})
        socket.until("ack")
        assert server.stop() == 0
        assert socket.close_code() in (1012, None)
        assert watcher.close_code() == 1012
        assert poll.result()["entries"] == []
    server.start()
    acknowledged = [f"line {frame['id']}" for frame in socket.frames if frame["type"] == "ack"]
    assert [entry["text"] for entry in bram.journal() if entry["kind"] == "talk"] == acknowledged
    assert '"level": "error"' not in server.output


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
def test_a_full_disk_refuses_moves_clearly_and_recovers_without_a_restart(start_server):
    server = start_server()
    mara, bram, _ = server.api.seated("haven-swirl")
    before = everything(bram)
    line, move = mara.command("say", text="Is this on?"), mara.command("retitle", title="Later")
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    with bram.socket() as socket:
        # From here on the system refuses to let the database's log grow, as on a disk with no room.
        room = (server.data / "hearthside.db-wal").stat().st_size
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, usual[1]))
        for command in (line, move):
            reply = mara.send(command)
            assert (reply.status_code, reply.json()["code"]) == (503, "unavailable")
        assert server.api.http.post("/api/tables", json={"game": "haze"}).status_code == 503
        assert everything(bram) == before
        assert server.api.http.get("/api/host", headers=as_host(server)).json()["trouble"]
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
        assert mara.send(line).json() == {"seq": before[0]["seq"] + 1}
        update = socket.until("update")
        assert ([entry["text"] for entry in update["entries"]], "title" in update) == (["Is this on?"], False)
    assert mara.send(move).status_code == 200
    in_memory = everything(bram)
    server.restart(kill=True)
    assert everything(bram) == in_memory
    assert "The store failed" in server.output


def test_a_store_that_is_down_refuses_moves_clearly_and_recovers_without_a_restart(start_server, postgres):
    server = start_server("--database", postgres.new_database())
    mara, bram, _ = server.api.seated("haven-swirl")
    move = mara.command("retitle", title="Later")
    with bram.socket() as socket:
        postgres.crash()
        reply = mara.send(move)
        assert (reply.status_code, reply.json()["code"]) == (503, "unavailable")
        assert str(postgres.port) not in reply.text
        assert server.api.http.get("/healthz").status_code == 503
        postgres.start()
        wait_until(lambda: server.api.http.get("/healthz").status_code == 200)
        assert bram.snapshot()["title"] != "Later"
        seq = mara.send(move).json()["seq"]
        assert socket.until("update") == {"type": "update", "seq": seq, "title": "Later"}


def test_a_damaged_log_or_a_missing_game_affects_no_other_table(start_server):
    server = start_server()
    garbled, gutted, foreign, sound = (server.api.seated("haven-swirl")[0] for _ in range(4))
    garbled.act("say", text="a private word")
    server.stop()
    cut = "UPDATE events SET body = substr(body, 1, length(body) - 9) WHERE table_id = ? AND seq > 4"
    edit_database(server, cut, garbled.table)
    edit_database(server, "DELETE FROM events WHERE table_id = ? AND seq = 1", gutted.table)
    rename = "UPDATE events SET body = CAST(replace(body, 'haven-swirl', 'gone') AS BLOB) WHERE table_id = ?"
    edit_database(server, rename, foreign.table)
    server.start()
    for seat, code in ((garbled, "table_damaged"), (gutted, "table_damaged"), (foreign, "no_such_game")):
        assert seat.request("GET").json()["code"] == code
        assert seat.send({"id": "1", "action": "pause"}).json()["code"] == code
    sound.act("say", text="All well here")
    listed = run_hearthside("tables", "--data", server.data).stdout
    assert (listed.count("damaged"), listed.count("not installed"), listed.count("playing")) == (2, 1, 1)
    assert "private word" not in server.output


FAULTY = """
from hearthside.games.haven_swirl import HavenSwirl

class Faulty(HavenSwirl):
    id = "faulty"

    def decide(self, *_):
        raise ValueError("quoting " + "a player")

    def view(self, state, viewer):
        return super().view(state, viewer) if viewer or self.shows else 1 / 0

    def start(self, players, options):
        self.shows = options["months"] != 2
        return super().start(players, options)
"""


def test_a_game_that_raises_is_a_refusal_at_its_own_table_that_changes_nothing(start_server, tmp_path):
    (tmp_path / "faulty.py").write_text(FAULTY)
    (package := tmp_path / "faulty-1.dist-info").mkdir()
    (package / "METADATA").write_text("Name: faulty\nVersion: 1\n")
    (package / "entry_points.txt").write_text("[hearthside.games]\nfaulty = faulty:Faulty\n")
    server = start_server(env={"PYTHONPATH": tmp_path})
    mara, *_ = server.api.seated("faulty", start=False)
    mara.act("set_options", months=2)
    assert mara.send({"id": "go", "action": "start", "prompt": "start"}).json()["code"] == "table_failed"
    assert not mara.spectator.snapshot()["started"]
    mara.act("set_options", months=3)
    mara.act("start")
    before = everything(mara)
    assert mara.send(plain_answer(mara)).json()["code"] == "table_failed"
    assert everything(mara) == before
    mara.act("say", text="Talk goes on")
    assert "ValueError" in server.output
    assert "quoting a player" not in server.output
