"""The book is in the table's language, whoever asks for it."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from pypdf import PdfReader

from hearthside import languages
from hearthside.storybook.replay import replay
from hearthside.table import notebook_of
from tests.storybook.played import Played, words_of

DUTCH = """
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

msgid "To be continued"
msgstr "Wordt vervolgd"

msgid "Told by {names}."
msgstr "Verteld door {names}."

msgid "Chapters"
msgstr "Hoofdstukken"

msgid "{name}: {words}"
msgstr "{name} zegt: {words}"
"""
OWN = 'Chapters, "To be continued"'
LONG = "verantwoordelijkheden " * 30


@pytest.fixture
def table(tmp_path, monkeypatch):
    (tmp_path / "nl").mkdir()
    (tmp_path / "nl" / "hearthside.po").write_text(DUTCH)
    monkeypatch.setenv("HEARTHSIDE_TRANSLATIONS", str(tmp_path))
    languages.codes.cache_clear()
    table = Played("haze")
    table.act(table.seats[0], "narrate", text=OWN)
    table.act(table.seats[0], "set_language", language="nl")
    yield table
    languages.codes.cache_clear()


def test_each_format_has_the_tables_words_and_leaves_the_players_alone(table):
    markdown, html = table.text("md"), table.text("html")
    assert "Verteld door Mara, Bram en Juno." in markdown and OWN in markdown
    assert '<html lang="nl">' in html and "Wordt vervolgd" in html
    assert any("/Hoofdstukken/" in name for name in ZipFile(BytesIO(table.export("zip").content)).namelist())
    assert languages.spoken().code == "en"


def test_the_pdf_breaks_words_as_the_language_does(table):
    table.act(table.seats[0], "narrate", text=LONG)
    pdf = table.export("pdf").content
    assert PdfReader(BytesIO(pdf)).root_object["/Lang"] == "nl"
    assert "Wordt vervolgd" in (words := words_of(pdf)) and OWN in words
    assert set(re.findall(r"(\w+) ?[-\xad] ", words)) & {
        "verant",
        "verantwoor",
        "verantwoorde",
        "verantwoordelijk",
    }


def test_the_replay_is_in_the_tables_language(table):
    table.act(table.seats[0], "write_card", kind="person", name="Wim")
    table.act(table.seats[0], "narrate", text="Hallo.", speaker=notebook_of(table.table).cards[0].id)
    assert any("Wim zegt: Hallo." in frame.lines for frame in replay(table.table).frames)
