"""A table's language, over the protocol."""

from pathlib import Path

import pytest

from tests.support.api import body_of
from tests.support.plugins import install_source
from tests.support.samples import imported

SAVES = Path(__file__).parents[1] / "saves/1.0.0"
GERMAN = {"Accept-Language": "fr-CH, de-AT;q=0.8, en;q=0.5"}


def test_tables_in_three_languages_do_not_disturb_each_other_whoever_asks(api):
    tables = {code: api.seated("haze", ["Mara", "Bram"], language=code)[0] for code in ("de-AT", "es", None)}
    seen = [seat.request("GET", headers=GERMAN).json() for seat in tables.values()]
    assert [each["language"] for each in seen] == ["de", "es", "en"]
    assert len({each["now"] for each in seen}) == 3
    assert seen == [seat.snapshot() for seat in tables.values()]
    refused = [seat.refused("rename", name="Juno") for seat in tables.values()]
    assert {each["code"] for each in refused} == {"already_started"}
    assert len({each["message"] for each in refused}) == 3
    previews = [api.http.get(seat.spectator.link, headers=GERMAN).text for seat in tables.values()]
    assert ["You are invited" in page for page in previews] == [False, False, True]
    assert '<html lang="es"' in previews[1]


def test_a_language_that_the_server_lacks_is_refused_with_those_that_it_has(api):
    reply = api.http.post("/api/tables", json={"game": "haze", "language": "tlh"})
    assert "“tlh”. It has: en, de, es" in body_of(reply, 400)["message"]
    assert api.http.get("/api/languages/..%2Fde").status_code == 404


def test_away_from_a_table_the_request_chooses(api):
    guides = [api.http.get("/api/games/haze", headers=headers).json() for headers in (GERMAN, {})]
    for german, english in zip(guides[0]["guide"], guides[1]["guide"], strict=True):
        assert german["text"] != english["text"] and german["topic_id"] == english["topic_id"]
    broken = api.http.post("/api/imports", content=b"{", headers=GERMAN).json()
    assert broken["code"] == "malformed" and "Spielstand" in broken["message"]
    page = api.http.get("/api/languages/de")
    assert all(
        form.keys() == {"one", "other"} for form in page.json()["messages"].values() if type(form) is dict
    )
    assert (
        api.http.get("/api/languages/de", headers={"if-none-match": page.headers["etag"]}).status_code == 304
    )


@pytest.mark.parametrize("save", ["haven-swirl", "haze"])
def test_a_table_of_the_first_release_is_english_and_can_be_switched(api, save):
    seat = imported(api, (SAVES / f"{save}.json").read_bytes())[0]
    before = {entry["id"]: entry for entry in seat.journal()}
    assert seat.snapshot()["language"] == "en"
    with seat.socket() as socket:
        seq = seat.act("set_language", language="es") - 2
        assert socket.until("update")["language"] == "es"
    retold = {entry["id"]: entry for entry in seat.get("/journal", after=seq)["entries"]}
    for id, was in before.items():
        assert retold[id]["moment"]["chapter"] != was["moment"]["chapter"]
        assert retold[id].get("prose") == was.get("prose")
        own_words = was["kind"] in ("narration", "talk") or was["text"] == was.get("story")
        assert (retold[id]["text"] == was["text"]) == own_words or was.get("prose"), was
    copy = imported(api, seat.request("GET", "/export.json").content)[0]
    assert [each["text"] for each in copy.journal()] == [each["text"] for each in seat.journal()]
    seat.act("set_language", language="en")
    assert [entry for entry in seat.journal() if entry["id"] in before] == list(before.values())


PLUGIN = """
from tests.table.campfire import Campfire
from hearthside.rules import Now, say

class Plugin(Campfire):
    id = "embers"
    blurb = "Stories by a fire."

    def now(self, state, viewer):
        return Now(say("{count} logs are left.", count=3), "A plain string.", status=say("Untranslated"))
"""
CATALOGUE = """
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

msgid "{count} logs are left."
msgstr "Noch {count} Scheite übrig."

msgid "Stories by a fire."
msgstr "Geschichten am Feuer."

msgid "Untranslated"
msgstr "Mit {falschem} Platzhalter"
"""


def test_a_plug_in_brings_its_own_catalogue_and_what_it_lacks_is_english(start_server, tmp_path):
    install_source(tmp_path, "embers", PLUGIN)
    (tmp_path / "locale/de").mkdir(parents=True)
    (tmp_path / "locale/de/embers.po").write_text(CATALOGUE, "utf-8-sig")
    api = start_server(env={"PYTHONPATH": f"{tmp_path}:{Path(__file__).parents[2]}"}).api
    seen = api.seated("embers", language="de")[0].snapshot()
    assert (seen["now"], seen["hint"]) == ("Noch 3 Scheite übrig.", "A plain string.")
    assert seen["status"] == "Untranslated"
    assert api.http.get("/api/games/embers", headers=GERMAN).json()["blurb"] == "Geschichten am Feuer."
