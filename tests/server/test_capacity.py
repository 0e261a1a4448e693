"""What bounds a table, the tables in memory, the disk and the export workers."""

import socket as sockets
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from hearthside.rules import Refusal
from hearthside.server import limits
from hearthside.server.exports.shares import Shares
from hearthside.server.settings import MIB, Capacity
from tests.server.exports.test_exports import import_file, save_file, whole
from tests.server.test_limits import metric, raw, stroke
from tests.support.tunnels import as_host
from tests.support.waiting import PATIENCE, wait_until

EMOJI = "🌾" * 4000
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and Linux's memory limits")


def fill(seat):
    for _ in range(100):
        reply = seat.send(seat.command("narrate", text=EMOJI))
        if reply.status_code != 200:
            return reply
    raise AssertionError("Nothing was refused")


def test_a_full_table_refuses_more_and_moves_whole_to_another(start_server):
    server = start_server("--table-size", 0.05)
    mara, bram, _ = server.api.seated("haven-swirl")
    refusal = fill(mara)
    assert (refusal.status_code, "table is full" in refusal.json()["message"]) == (413, True)
    (listed,) = server.api.http.get("/api/host", headers=as_host(server)).json()["tables"]
    assert "--table-size" in listed["problem"]
    server.args[1] = "0.01"
    server.restart()
    assert bram.send(stroke(1)).status_code == 413
    bram.act("strike", entry=next(each["id"] for each in bram.journal() if each["text"] == EMOJI))
    bram.act("leave")
    assert whole(import_file(server.api, save_file(mara))[0]) == whole(mara)
    server.api.seated("haze")[0].act("say", text="Another table has room")


def test_the_save_file_of_a_full_table_has_room_to_spare():
    assert 2 * Capacity.table_mib * MIB <= limits.SAVE_FILE_BYTES


def test_a_server_at_its_disk_limit_takes_no_more_but_the_safety_tools(start_server, database):
    server = start_server("--disk-limit", 0.3, *(("--database", database) if database else ()))
    mara, bram = server.api.seated("haven-swirl", ["Mara", "Bram"])
    content = save_file(mara)
    assert "no more room" in fill(mara).json()["message"]
    assert "--disk-limit" in server.api.http.get("/api/host", headers=as_host(server)).json()["trouble"]
    assert server.api.http.post("/api/tables", json={"game": "haze"}).status_code == 413
    assert server.api.http.post("/api/imports", content=content).status_code == 413
    mara.act("pause")
    mara.act("delete_table")
    bram.act("answer", agree=True)
    assert mara.request("GET").json()["code"] == "table_deleted"


def test_tables_beyond_the_memory_limit_are_unloaded_and_their_sockets_go_on(start_server):
    server = start_server("--table-memory", 0.1)
    mara, bram, _ = server.api.seated("haze")
    with bram.socket() as socket:
        for _ in range(6):
            server.api.create("haze").snapshot()
        assert metric(server, "hearthside_tables_in_memory") <= 3
        mara.act("say", text="Still here")
        assert [entry["text"] for entry in socket.until("update")["entries"]] == ["Still here"]


def request_and_wait(server, stack, head, address):
    connection = stack.enter_context(sockets.create_connection(("127.0.0.1", server.port), PATIENCE))
    connection.sendall(f"{head}\r\nHost: x\r\nX-Forwarded-For: {address}\r\n\r\n".encode())
    return connection


def test_trickled_uploads_keep_no_import_out(server):
    content = save_file(server.api.seated("haze")[0])
    head = f"POST /api/imports HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: {limits.SAVE_FILE_BYTES}"
    with ExitStack() as stack:
        for _ in range(20):
            upload = request_and_wait(server, stack, head, "10.0.0.1")
            assert upload.recv(4096).startswith(b"HTTP/1.1 100")
            upload.sendall(b"{")
        assert len(import_file(server.api, content)) == 3


def test_one_address_gets_half_of_what_is_shared():
    shares = Shares(10, "too_crowded", "Busy.")
    with shares.holding("a") as a, shares.holding("b") as b, shares.holding("c") as c:
        a(5)
        b(4)
        for take, amount in ((a, 1), (c, 2)):
            with pytest.raises(Refusal):
                take(amount)
    with shares.holding("a") as a:
        a(5)


def workers_of(server):
    tasks = Path(f"/proc/{server.process.pid}/task")
    return [int(pid) for file in tasks.glob("*/children") for pid in file.read_text().split()]


ENDLESS = """
import pathlib, tempfile, time
from hearthside.games.haze import Haze

class Endless(Haze):
    id = "endless"

    def book(self, state):
        pathlib.Path(tempfile.gettempdir(), "story.txt").write_text("Once")
        time.sleep(600)
"""


@linux
def test_an_export_ends_with_its_request_or_its_server_and_holds_up_no_other_address(start_server, tmp_path):
    (tmp_path / "endless.py").write_text(ENDLESS)
    (package := tmp_path / "endless-1.dist-info").mkdir()
    (package / "METADATA").write_text("Name: endless\nVersion: 1\n")
    (package / "entry_points.txt").write_text("[hearthside.games]\nendless = endless:Endless\n")
    server = start_server("--trusted-proxy", "127.0.0.1", env={"PYTHONPATH": tmp_path, "TMPDIR": tmp_path})
    heads = [f"GET /api/tables/{server.api.seated('endless')[0].table}/export.md HTTP/1.1" for _ in range(2)]
    mara, *_ = server.api.seated("haze")
    with ExitStack() as stack:
        for head in heads * 20:
            request_and_wait(server, stack, head, "10.0.0.1")
        wait_until(lambda: [*tmp_path.glob("*/story.txt")])
        assert mara.request("GET", "/export.md").status_code == 200
    wait_until(lambda: not workers_of(server) and not [*tmp_path.glob("*/story.txt")], "the worker's end")

    with ExitStack() as stack:
        request_and_wait(server, stack, heads[0], "10.0.0.1")
        wait_until(lambda: [*tmp_path.glob("*/story.txt")])
        (worker,) = workers_of(server)
        server.kill()

    def ended():
        try:
            return ") Z " in Path(f"/proc/{worker}/stat").read_text()
        except OSError:
            return True

    wait_until(ended, "the worker to follow its server")
    assert not [*tmp_path.glob("*/story.txt")]


@linux
def test_an_export_that_passes_its_memory_is_refused_by_that_cause(start_server):
    mara, *_ = start_server("--export-memory", 20).api.seated("haze")
    reply = mara.request("GET", "/export.pdf")
    assert (reply.status_code, "--export-memory" in reply.json()["message"]) == (413, True)


def test_a_long_head_that_comes_in_one_piece_is_refused(server):
    def status(path, header):
        return raw(server, f"GET /healthz?{path} HTTP/1.1\r\nHost: x\r\nX-Long: {header}\r\n\r\n")[9:12]

    assert [status("", "x" * 60_000), status("x" * 20_000, "x" * 20_000)] == ["400", "400"]
    assert status("", "x" * 30_000) == "200"


def test_spectators_polls_never_get_a_player_s_refused(start_server):
    script = "from hearthside.server import limits; limits.WAITING_POLLS = 2; import hearthside.__main__"
    server = start_server(command=(sys.executable, "-c", script))
    mara, *_ = server.api.seated("haze")
    poll = f"/updates?after={mara.snapshot()['seq']}&wait="
    with ExitStack() as stack:
        for _ in range(3):
            request_and_wait(server, stack, f"GET /api/tables/{mara.table}{poll}25 HTTP/1.1", "10.0.0.1")
        wait_until(lambda: mara.spectator.request("GET", f"{poll}1").status_code == 429)
        assert mara.request("GET", f"{poll}1").status_code == 200
