import json

from hearthside.spreadsheets.reading import read_sheet
from tests.support.api import Caller, body_of
from tests.support.server import run_hearthside
from tests.support.workbooks import xlsx_with

CSV = (
    "deck,title,text\noption,title,Salt\noption,credit,By Ada\n1,Fog,Who rang the bell?\n2,,Who came home?\n"
)


def test_a_deck_is_its_tables_own_and_travels_in_its_save_file(api):
    sheet = body_of(api.http.post("/api/sheets", content=CSV), 200)["sheet"]
    made = body_of(api.http.post("/api/sheet-tables", json={"game": "questions", "sheet": sheet}), 201)
    ada = Caller(api, made["table"]).join("Ada")
    assert ada.spectator.snapshot()["blurb"] == "Salt"
    ada.act("start")
    assert ada.snapshot()["title"] == "Salt"
    assert "Who " not in json.dumps([ada.snapshot()["view"], ada.journal()])
    assert api.http.get("/api/sheets").json() == {"sheets": []}
    assert ada.spectator.request("GET", "/sheet").status_code == 401
    copy = body_of(api.http.post("/api/imports", content=ada.request("GET", "/export.json").content), 201)
    again = Caller(api, copy["table"], copy["seats"][0]["token"])
    assert again.get("/sheet") == {"sheet": sheet, "notes": [], "bundled": False}
    assert read_sheet(again.request("GET", "/sheet?format=xlsx").content, "").sheet.credit == "By Ada"
    assert api.http.get("/api/games/questions").json()["title"] == "Question Cards"


def test_a_sheet_in_a_request_is_held_to_the_same_limits(api):
    def make(game="questions", played=1, cards=({"text": "a"},)):
        sheet = {"title": "T", "decks": [{"name": "1", "played": played, "cards": cards}]}
        return api.http.post("/api/sheet-tables", json={"game": game, "sheet": sheet}).status_code

    assert make(cards=[{"text": "a" * 500}] * 1000) == 201
    assert make(cards=[{"text": "a"}] * 1001) == 413
    assert {make("haze"), make(played=2), make(cards=[{"text": "\0"}]), make(cards=[])} == {400}


def test_a_huge_file_or_a_workbook_that_would_swell_is_refused(api):
    far_apart = xlsx_with(['<c r="A1"><v>1</v></c>', '<c r="ZZ100000"><v>1</v></c>'])
    for content in (b"a" * (2 * 1024 * 1024 + 1), far_apart):
        assert body_of(api.http.post("/api/sheets", content=content), 413)["code"] == "too_large"


def test_uploads_take_the_passphrase_and_the_hosts_folder_is_open_to_all(start_server):
    server = start_server(env={"HEARTHSIDE_PASSPHRASE": "embers"})
    http = server.api.http
    assert {http.post(path, content=CSV).status_code for path in ("/api/sheets", "/api/sheet-tables")} == {
        401
    }
    (folder := server.data / "decks").mkdir()
    (folder / "salt.csv").write_text(CSV)
    (folder / "broken.csv").write_text("deck,text\n,a")
    assert http.get("/api/sheets").json() == {"sheets": [{"id": "salt.csv", "title": "Salt"}]}
    assert "broken.csv is left out: Row 2" in server.output
    (folder / "salt.csv").write_text(CSV.replace("Salt", "Pepper"))
    assert http.get("/api/sheets/salt.csv").json()["sheet"]["title"] == "Pepper"
    assert http.get("/api/sheets/broken.csv").status_code == 404


def test_the_command_prints_every_card_or_the_row_and_the_cause(tmp_path):
    (file := tmp_path / "salt.csv").write_text(CSV)
    assert run_hearthside("deck", file).stdout == (
        "Salt\nBy Ada\nWith a map.\n\nDeck 1: shuffled, 1 of 1 played\n   1. [Fog] Who rang the bell?\n"
        "\nDeck 2: shuffled, 1 of 1 played\n   1. Who came home?\n"
    )
    file.write_text(CSV + ",,Lost?")
    failed = run_hearthside("deck", file)
    assert failed.returncode and "Row 6: The card has no deck" in failed.stderr


def test_the_template_and_a_files_refusal_come_in_the_language_asked_for(api):
    template = api.http.get("/api/games/questions/sheet?format=xlsx&language=de").content
    assert read_sheet(template, "").sheet.decks[0].name == "Frühling"
    refused = api.http.post("/api/sheets", content="deck,text\n,a", headers={"accept-language": "es"})
    assert body_of(refused, 400)["message"].startswith("Fila 2: ")
