"""A data folder that goes, a damaged page, a frozen database, and backups that are killed."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg
import pytest

from hearthside.store import StoreError, automatic_backups, back_up, restore
from hearthside.store.migrations import STEPS
from tests.support.moves import everything
from tests.support.server import environment, run_hearthside
from tests.support.tunnels import as_host
from tests.support.waiting import wait_until

RELEASED = Path(__file__).parents[1] / "saves/1.0.0/haze.sqlite"
PAGE = 4096
LEAF = 10
"""The first byte of a page that holds rows and no others' addresses."""


@pytest.fixture
def released_copy(tmp_path_factory):
    """SQLite leaves two files beside a server's database that it has only read."""
    return Path(shutil.copy(RELEASED, tmp_path_factory.mktemp("released")))


def failures(server):
    lines = server.api.http.get("/metrics").text.splitlines()
    return next(
        float(line.split()[1]) for line in lines if line.startswith("hearthside_store_failures_total")
    )


@pytest.mark.parametrize("gone", ["", "hearthside.db", "hearthside.db-wal"])
def test_no_move_is_acknowledged_while_the_database_is_not_in_its_place(start_server, tmp_path, gone):
    server = start_server()
    mara, *_ = server.api.seated("haze", title="Fog")
    move, key = mara.command("say", text="Is this on?"), as_host(server)
    (server.data / gone).rename(tmp_path / "away")
    assert [mara.send(move).status_code for _ in range(2)] == [503, 503]
    assert server.api.http.get("/healthz").status_code == 503
    assert "deleted, moved or replaced" in server.output
    assert "download a backup now" in server.api.http.get("/api/host", headers=key).json()["trouble"]
    if not gone:
        assert "Fog" in mara.request("GET", "/export.json").text
    (tmp_path / "away").rename(server.data / gone)
    assert mara.send(move).status_code == server.api.http.get("/healthz").status_code == 200
    assert not server.api.http.get("/api/host", headers=key).json()["trouble"]
    shutil.rmtree(server.data)
    assert mara.send(mara.command("say", text="And this?")).status_code == 503
    # The server holds the only copy, and the host page can still save it.
    (saved := tmp_path / "saved.db").write_bytes(server.api.http.get("/api/host/backup", headers=key).content)
    assert restore(tmp_path / "new", None, saved, replace=False) == (1, None)
    assert b"Is this on?" in saved.read_bytes()
    assert not server.data.exists()


def zero_the_page_with(server, words):
    file = server.data / "hearthside.db"
    content = file.read_bytes()
    leaves = [at for at in range(0, len(content), PAGE) if content[at] == LEAF]
    at = next(at for at in leaves if any(each in content[at : at + PAGE] for each in words))
    file.write_bytes(content[:at] + bytes(PAGE) + content[at + PAGE :])


@pytest.mark.parametrize("released", [False, True], ids=["this schema", "the first"])
def test_a_zeroed_page_costs_only_its_own_table(start_server, tmp_path, released):
    server = start_server()
    before, damaged, after = (server.api.seated("haze", id=letter * 22)[0] for letter in "abc")
    for seat in (before, after):
        seat.act("strike", entry=f"e{seat.act('narrate', text='Regrettable')}")
    with damaged.socket() as socket:
        for number in range(40):
            text = f"Line {number} of many. " * 20
            socket.command({"id": str(number), "action": "say", "values": {"text": text}})
    kept = [everything(seat)[1:] for seat in (before, after)]
    server.stop()
    with closing(sqlite3.connect(server.data / "hearthside.db", isolation_level=None)) as database:
        if released:
            database.executescript("DROP TABLE summaries; PRAGMA user_version = 1")
        database.executescript("VACUUM")
    zero_the_page_with(server, [b"Line 20 of", b"Line 21 of"])

    backup = run_hearthside("backup", tmp_path / "sound.db", "--data", server.data)
    assert (backup.returncode, f"lacks table {damaged.table}." in backup.stderr) == (1, True), backup.stderr
    assert restore(tmp_path / "new", None, tmp_path / "sound.db", replace=False) == (2, None)

    with pytest.raises(StoreError, match="The backup is sound"):
        restore(server.data, None, tmp_path / "sound.db", replace=True)

    check = run_hearthside("tables", "--check", "--data", server.data)
    assert check.returncode == 1
    assert {each[:22]: "damaged" in each for each in check.stdout.splitlines()} == {
        "a" * 22: False,
        "b" * 22: True,
        "c" * 22: False,
    }

    purge = run_hearthside("purge", "--backups", "--data", server.data)
    assert "to erase in 2 tables" in purge.stdout
    assert f"Table {damaged.table} was not purged" in purge.stderr
    assert not [file for file in server.data.rglob("*.db*") if b"Regrettable" in file.read_bytes()]

    server.start()
    assert damaged.request("GET").json()["code"] == "table_damaged"
    assert [everything(seat)[1:] for seat in (before, after)] == kept
    tables = server.api.http.get("/api/host", headers=as_host(server)).json()["tables"]
    assert [each["id"] for each in tables if each["stage"] == "unreadable"] == [damaged.table]
    download = server.api.http.get("/api/host/backup", headers=as_host(server))
    assert "damaged" in download.headers["x-hearthside-warning"]
    (tmp_path / "download.db").write_bytes(download.content)
    assert restore(tmp_path / "newer", None, tmp_path / "download.db", replace=False) == (2, None)


def test_a_backup_finds_every_sound_table_whichever_two_pages_are_zeroed(tmp_path):
    shutil.copy(RELEASED, file := tmp_path / "hearthside.db")
    ids = [f"{number:x}" * 22 for number in range(16)]
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute("DELETE FROM events")
        rows = [(id, seq, f"<{id[0]}>".encode() * 100) for id in ids for seq in range(1, 30)]
        database.executemany("INSERT INTO events VALUES (?, ?, ?)", rows)
        database.executescript("PRAGMA journal_mode = DELETE; VACUUM")
    whole = file.read_bytes()
    leaves = [at for at in range(0, len(whole), PAGE) if whole[at] == LEAF and b"><" in whole[at : at + PAGE]]
    for number, pair in enumerate(zip(leaves[:12], leaves[20:], strict=False)):
        content = bytearray(whole)
        hit = {id for id in ids for at in pair if f"<{id[0]}>".encode() * 9 in whole[at : at + PAGE]}
        for at in pair:
            content[at : at + PAGE] = bytes(PAGE)
        file.write_bytes(content)
        with pytest.raises(StoreError, match="damaged") as refusal:
            back_up(tmp_path, None, backup := tmp_path / f"{number}.db")
        with closing(sqlite3.connect(backup)) as saved:
            counts = dict(saved.execute("SELECT table_id, count(*) FROM events GROUP BY 1"))
        named = {id for id in ids if id in str(refusal.value)}
        assert counts == dict.fromkeys(set(ids) - named, 29)
        # A table that ends right at a zeroed page cannot be told from one that goes on in it.
        assert named >= hit and len(named - hit) <= 1


@contextmanager
def frozen(postgres):
    with psycopg.connect(postgres.url("postgres")) as connection:
        others = connection.execute("SELECT pid FROM pg_stat_activity WHERE application_name = 'hearthside'")
        pids = [postgres.process.pid, *(pid for (pid,) in others)]
    for pid in pids:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for pid in pids:
            os.kill(pid, signal.SIGCONT)


def test_a_frozen_database_fails_moves_and_health_and_does_not_hold_up_a_stop(start_server, postgres):
    server = start_server("--database", postgres.new_database(), "--store-timeout", 2)
    mara, bram, _ = server.api.seated("haze")
    moves = [mara.command("say", text=f"Line {number}") for number in range(12)]
    with bram.socket(), ThreadPoolExecutor(12) as threads:
        with frozen(postgres):
            assert {reply.status_code for reply in threads.map(mara.send, moves)} == {503}
            assert server.api.http.get("/healthz").status_code == 503
            assert failures(server) >= 13
            assert "no answer" in server.api.http.get("/api/host", headers=as_host(server)).json()["trouble"]
        wait_until(lambda: server.api.http.get("/healthz").status_code == 200)
        assert {mara.send(move).status_code for move in moves} == {200}
        assert sum(entry["kind"] == "talk" for entry in bram.journal()) == 12
        with frozen(postgres):
            assert server.stop() == 0


KILLED_AFTER_COPYING = """
import os
from hearthside.cli import main
from hearthside.store import backups
copy = backups._copy_all
backups._copy_all = lambda *args: (copy(*args), os._exit(9))
main()
"""


def test_a_purge_finds_all_that_a_killed_backup_or_restore_leaves(tmp_path, released_copy):
    data, elsewhere, scratch = (tmp_path / name for name in ("data", "elsewhere", "scratch"))
    for folder in (data, elsewhere, scratch):
        folder.mkdir()
    shutil.copy(RELEASED, data / "hearthside.db")
    for command in (("backup", elsewhere / "mine.db"), ("restore", released_copy, "--replace"), ("tables",)):
        words = [sys.executable, "-c", KILLED_AFTER_COPYING, *command, "--data", data]
        assert subprocess.run(words, env=environment({"TMPDIR": scratch})).returncode == 9
    assert len(automatic_backups(data)) == 2
    assert run_hearthside("purge", "--backups", "--data", data).returncode == 0
    copies = [file for file in tmp_path.rglob("*") if file.is_file() and b"table_made" in file.read_bytes()]
    assert copies == [data / "hearthside.db"]


def test_the_first_release_s_database_and_backup_are_migrated_and_then_listed_without_a_replay(
    tmp_path, database, monkeypatch, released_copy
):
    flags = ["--data", tmp_path, *(["--database", database] if database else [])]
    with monkeypatch.context() as patch:
        patch.setattr("hearthside.store.migrations.STEPS", STEPS[:1])
        restore(tmp_path, database, released_copy, replace=False)
    listed = run_hearthside("tables", *flags).stdout
    assert "  haze  " in listed
    (before,) = automatic_backups(tmp_path)
    assert restore(tmp_path, database, before, replace=True)[0] == 1
    assert run_hearthside("tables", *flags).stdout == listed
    # A row that only a replay reads.
    with psycopg.connect(database) if database else sqlite3.connect(tmp_path / "hearthside.db") as store:
        store.execute("UPDATE events SET body = 'x' WHERE seq = 5")
    assert run_hearthside("tables", *flags).stdout == listed
    assert "damaged" in run_hearthside("tables", "--check", *flags).stdout
