"""The host's commands: tables, purge, backup and restore."""

import re

from tests.support.api import Caller
from tests.support.moves import everything, play_to_a_throw, reveals, throw
from tests.support.server import run_hearthside


def host(server, *args, fails=False):
    ended = run_hearthside(*args, "--data", server.data, *server.args)
    assert ended.returncode == fails, ended.stderr
    return ended.stderr if fails else ended.stdout


def on(database):
    return ("--database", database) if database else ()


def test_tables_lists_issues_a_seat_link_and_brings_a_deleted_table_back(start_server, database):
    server = start_server(*on(database))
    mara, bram = server.api.seated("haven-swirl", ["Mara", "Bram"], title="Ours\x9b2J")
    mara.act("delete_table")
    bram.act("answer", agree=True)
    assert mara.request("GET").status_code == 404
    (line,) = host(server, "tables").splitlines()
    assert re.fullmatch(rf"{mara.table} .* “Ours\ufffd2J” \(deleted, kept until [\d-]+\): Mara, Bram", line)
    assert "Its seats: 'Mara', 'Bram'" in host(
        server, "tables", mara.table, "--undelete", "--seat", "X", fails=True
    )
    assert mara.snapshot()["started"]

    tag = line.split()[1]
    said = host(server, "tables", tag, "--seat", " BRAM", "--public-url", "https://games.example/x/")
    token = re.search(rf"https://games.example/x/t/{mara.table}#seat=(\w+)", said)[1]
    assert Caller(server.api, mara.table, token).snapshot()["you"] == bram.seat
    assert bram.request("GET").status_code == 401
    unsure = run_hearthside(
        "tables", server.url + mara.link, "--seat", "Mara", "--data", server.data, *server.args
    )
    assert "this machine's own" in unsure.stderr


def test_purge_takes_struck_and_edited_words_off_the_disk(start_server, database, request):
    server = start_server(*on(database))
    mara, bram, _ = server.api.seated("haven-swirl")
    line = mara.act("narrate", text="Regrettable words")
    label = mara.act("draw", kind="label", text="Regrettable label", x=0, y=0)
    draft = mara.act("narrate", text="Regrettable draft")
    bram.act("strike", entry=f"e{line}")
    bram.act("strike", mark=f"m{label}")
    mara.act("edit_prose", entry=f"e{draft}", text="Better words")
    before = everything(bram)
    assert "Another Hearthside" in host(server, "purge", fails=True)
    server.kill()
    (server.data / "backups").mkdir(parents=True)
    host(server, "backup", server.data / "backups/then-before-schema-2.db")
    assert "to erase in 1 table" in host(server, "purge", "--backups")

    if database:
        files = request.getfixturevalue("postgres").files_of(database)
    else:
        files = [file for file in server.data.rglob("*") if file.is_file()]
    disk = b"".join(file.read_bytes() for file in files)
    assert b"Better words" in disk
    assert b"Regrettable" not in disk
    server.start()
    assert everything(bram) == (before[0] | {"struck": []}, *before[1:])


def test_a_backup_taken_while_serving_moves_a_game_from_sqlite_to_postgresql(
    start_server, postgres, tmp_path
):
    old = start_server()
    *others, last = seats = play_to_a_throw(old.api.seated("haven-swirl"))
    sent = [(seat, command := throw(seat), seat.send(command).json()) for seat in others]
    assert host(old, "backup", tmp_path / "backup.db").startswith("Backed up 1 table ")
    url = postgres.new_database()
    restored = run_hearthside("restore", tmp_path / "backup.db", "--database", url, "--data", tmp_path)
    assert restored.stdout == "Restored 1 table.\n"
    new = start_server("--database", url)
    assert [everything(seat.through(new.api)) for seat in seats] == list(map(everything, seats))
    for seat, command, ack in sent:
        assert seat.through(new.api).send(command).json() == ack
    last = last.through(new.api)
    last.send(throw(last))
    assert len(reveals(last)) == 1
