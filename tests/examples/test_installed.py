"""The example, installed beside an unchanged Hearthside, gets all that the table has."""

import pytest

from tests.support.plugins import install_example, install_source


@pytest.fixture
def crew(harbour):
    return harbour.api.seated("landfall", options={"islands": 1})


def texts(caller):
    return [entry["text"] for entry in caller.journal()]


def test_it_is_offered_only_where_it_is_installed(harbour, api):
    def offered(api):
        return [game["id"] for game in api.http.get("/api/games").json()["games"]]

    assert offered(harbour.api) == sorted([*offered(api), "landfall"])


def test_it_has_a_map(crew):
    mara, bram, _ = crew
    mara.act("sight", name="Gull Rock")
    bram.act("draw", kind="stroke", points=[0, 0, 50, 50])
    assert [mark.get("text") or mark["kind"] for mark in bram.marks()] == ["stamp", "Gull Rock", "stroke"]


def test_the_table_answers_for_the_absent(crew):
    mara, bram, ines = crew
    mara.act("sight")
    mara.act("mark_away", seat=ines.seat)
    mara.act("choose", choice="aboard")
    bram.act("choose", choice="aboard")
    assert "Ines is away, so the table answered for them." in texts(mara)
    assert mara.prompt("tell")


def test_a_move_is_taken_back_with_its_pins(crew):
    mara = crew[0]
    mara.act("take_back", move=mara.act("sight", name="Gull Rock"))
    assert (mara.view()["island"], mara.marks()) == ("", [])
    assert mara.prompt("sight")


def test_stand_ins_sail_it_and_it_has_a_storybook(harbour):
    (mara,) = harbour.api.seated("landfall", ["Mara"], start=False, options={"islands": 2})
    mara.act("add_companion")
    mara.act("start")
    mara.act("sight", name="Gull Rock", story="White with birds.")
    for action, values in [("choose", {"choice": "ashore"}), ("tell", {}), ("choose", {"choice": "aboard"})]:
        mara.wait_for(lambda seen, action=action: any(p["action"] == action for p in seen["prompts"]))
        mara.act(action, **values)
    mara.wait_for(lambda seen: seen["ended"])
    book = mara.request("GET", "/export.md").text
    assert all(words in book for words in ("Island 1", "White with birds.", "Island 2"))
    assert "Gull Rock" in mara.request("GET", "/export.svg").text
    assert mara.request("GET", "/export.pdf").content.startswith(b"%PDF")


def test_broken_plug_ins_are_reported_by_name_and_the_server_starts(start_server, tmp_path):
    env, extending = install_example(tmp_path), "from landfall import Landfall\nclass Plugin(Landfall): "
    broken = {
        "bad_syntax": ("def (", "SyntaxError"),
        "lacks_a_module": ("import no_such_module", "no_such_module"),
        "exits": ("raise SystemExit(3)", "SystemExit"),
        "not_a_game": ("class Plugin: pass", "not a subclass"),
        "unfinished": ("from hearthside.rules import Game as Plugin", "abstract"),
        "seats_a_crowd": (extending + "id, max_seats = 'crowd', 99", "8 seats"),
        "takes_an_id": (extending + "id = 'haze'", "another game has the id"),
    }
    for name, (source, _) in broken.items():
        install_source(env["PYTHONPATH"], name, source)
    server = start_server(env=env)
    for name, (_, cause) in broken.items():
        assert any(name in line and cause in line for line in server.output.splitlines()), server.output
    games = server.api.http.get("/api/games").json()["games"]
    assert [game["title"] for game in games] == ["Haven Swirl", "Haze", "Landfall", "Question Cards"]
    assert server.api.seated("landfall")[0].prompt("sight")
