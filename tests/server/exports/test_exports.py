"""Exports and imports over HTTP and from the command line."""

import json
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import unquote

import pytest

from hearthside.table.commands.dispatch import ALWAYS_OPEN
from tests.storybook.every_action import ACTIONS, every_action
from tests.storybook.played import GAMES, stored
from tests.support.api import Caller, body_of
from tests.support.moves import plain_answer, play_to_a_throw, reveals
from tests.support.server import run_hearthside


def import_file(api, content, **options):
    reply = body_of(api.http.post("/api/imports", content=content, **options), 201)
    return [Caller(api, reply["table"], each["token"], each["seat"], each["name"]) for each in reply["seats"]]


def save_file(seat):
    reply = seat.request("GET", "/export.json")
    assert reply.status_code == 200, reply.text
    return reply.content


def whole(caller):
    snapshot = caller.spectator.snapshot()
    kept = ("game", "title", "seats", "options", "ended", "now", "left_out", "view")
    return {key: snapshot[key] for key in kept}, caller.journal(), caller.marks()


def tables_in(server):
    return run_hearthside("tables", "--data", server.data).stdout


@pytest.mark.parametrize("game", GAMES)
def test_a_table_that_used_every_action_moves_whole_or_not_at_all(game, start_server, tmp_path):
    played = every_action(game)
    assert played.used >= {*ALWAYS_OPEN, *ACTIONS[game]}
    id = stored(played, tmp_path)
    original = Caller(start_server(data=tmp_path).api, id, played.token("s1"))
    content, elsewhere = save_file(original), start_server()
    assert id.encode() not in content

    refused = body_of(elsewhere.api.http.post("/api/imports", content=content[: len(content) // 2]), 400)
    assert "cut off" in refused["message"]
    assert tables_in(elsewhere) == "There are no tables yet.\n"

    one, two = import_file(elsewhere.api, content), import_file(elsewhere.api, content)
    third = import_file(elsewhere.api, save_file(one[0]))
    assert [seat.name for seat in one] == ["Bram", "Mara", "Tam"]
    assert [seat.snapshot()["you"] for seat in one] == [seat.seat for seat in one]
    assert whole(one[0]) == whole(two[0]) == whole(third[0]) == whole(original)
    assert Caller(elsewhere.api, two[0].table, one[0].token).request("GET").status_code == 401

    one[0].act("narrate", text="And on it went.")
    assert whole(two[0]) == whole(original) != whole(one[0])


def test_an_imported_game_goes_on_from_the_throw_that_was_open(api):
    mara, *_ = play_to_a_throw(api.seated("haven-swirl"))
    mara.act("throw", hand="rock")
    seats = import_file(api, save_file(mara))
    for seat in seats:
        seat.act("throw", hand="paper")
    assert set(reveals(seats[0])[0]["details"]["hands"].values()) == {"paper"}
    assert seats[0].send(plain_answer(seats[0])).status_code == 200
    assert reveals(mara) == []


def test_a_spectator_gets_the_book_but_not_the_save_file(api):
    mara, *_ = api.seated("haze", title='Żółć "../x"')
    starts = {"md": b"# ", "html": b"<!doctype html>", "pdf": b"%PDF", "svg": b"<svg", "png": b"\x89PNG"}
    for format, start in {**starts, "zip": b"PK"}.items():
        reply = mara.spectator.request("GET", f"/export.{format}")
        assert reply.content.lstrip().startswith(start)
        assert unquote(reply.headers["content-disposition"]).endswith(f"UTF-8''Żółć x.{format}")
    assert body_of(mara.spectator.request("GET", "/export.json"), 401)["code"] == "no_token"
    assert mara.request("GET", "/export.exe").status_code == 404
    assert Caller(api, "x" * 32).request("GET", "/export.md").status_code == 404


def test_missing_glyphs_are_reported_in_a_header_and_on_the_terminal(server, tmp_path):
    mara, *_ = server.api.seated("haze")
    mara.act("narrate", text="\U000f1234")
    assert "U+F1234" in unquote(mara.request("GET", "/export.pdf").headers["x-hearthside-warning"])
    done = run_hearthside("export", mara.table, "--data", server.data, "-o", tmp_path / "book.pdf")
    assert (done.returncode, "U+F1234" in done.stderr) == (0, True)


def test_moves_are_taken_while_books_are_being_made(api):
    exporting, (mara, *_) = api.seated("haven-swirl")[0], api.seated("haze")
    with ThreadPoolExecutor() as threads:
        books = [threads.submit(exporting.request, "GET", "/export.pdf") for _ in range(2)]
        moves = 0
        while not any(book.done() for book in books):
            (mara if moves % 2 else exporting).act("say", text="Still here")
            moves += 1
        assert [book.result().status_code for book in books] == [200, 200]
    # Made on the event loop, a book would let through only the moves that came before it.
    assert moves > 4


def test_an_import_takes_the_passphrase(api, start_server, tmp_path):
    file = tmp_path / "table.json"
    file.write_bytes(save_file(api.seated("haze")[0]))
    guarded = start_server("--passphrase", "öpen up")
    refused = run_hearthside("import", file, "--server", guarded.url)
    assert (refused.returncode, "passphrase" in refused.stderr) == (1, True)
    done = run_hearthside("import", file, "--server", guarded.url, "--passphrase", "öpen up")
    assert done.stdout.count(f"{guarded.url}/t/") == 4


def test_the_commands_move_a_table_between_data_folders(server, start_server, tmp_path):
    mara, *_ = server.api.seated("haze")
    mara.act("narrate", text="The fog came in.")
    file = tmp_path / "table.json"
    assert run_hearthside("export", server.url + mara.link, "-o", file).returncode == 0
    assert json.loads(file.read_bytes())["format"] == "hearthside-save"
    assert "The fog came in." in run_hearthside("export", file, "-f", "md", "-o", "-").stdout

    done = run_hearthside("import", file, "--data", tmp_path / "new")
    table, token = (
        next(line for line in done.stdout.splitlines() if "Mara" in line).split("/t/")[1].split("#seat=")
    )
    assert whole(Caller(start_server(data=tmp_path / "new").api, table, token)) == whole(mara)


def test_the_commands_name_what_is_wrong_and_replace_nothing_unasked(server, tmp_path):
    mara, *_ = server.api.seated("haze", title="Fog")
    (tmp_path / "Fog.md").write_text("Mine")
    (tmp_path / "cut.json").write_text('{"format": "hearthside-sa')
    data = ("--data", server.data)
    mistakes = {
        "exists already": ("export", mara.table, "-f", "md", "-o", tmp_path, *data),
        "no format “docx”": ("export", mara.table, "-o", "book.docx", *data),
        "no such table": ("export", "x" * 32, *data),
        "Cannot read": ("import", tmp_path / "nowhere.json", *data),
        "cut off": ("import", tmp_path / "cut.json", "--data", tmp_path / "new"),
    }
    for cause, arguments in mistakes.items():
        done = run_hearthside(*arguments)
        assert (done.returncode, cause in done.stderr, "Traceback" in done.stderr) == (1, True, False), done
    assert (tmp_path / "Fog.md").read_text() == "Mine"
    assert not (tmp_path / "new").exists()
