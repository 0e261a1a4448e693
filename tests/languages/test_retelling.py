"""What a change of language costs, whatever a save file has put in the table's notes."""

import time

import pytest

from hearthside.games.haven_swirl import HavenSwirl
from hearthside.languages import language
from hearthside.rules import Refusal
from hearthside.table import Noted, limits
from hearthside.table.state.stored_sentences import Translator
from tests.table.driver import MARA, Driver

ENGLISH, GERMAN = language("en"), language("de", HavenSwirl())


def test_notes_that_nearly_fit_a_sentence_are_soon_given_up():
    translator = Translator(GERMAN)
    assert translator.retold("Mara is back.", ENGLISH) != "Mara is back."
    began = time.process_time()
    for number in range(100):
        note = f"{number}{'’s x met x’s x' * 28}"
        assert translator.retold(note, ENGLISH) == note
    assert time.process_time() - began < 0.5


def test_a_number_too_long_to_be_a_count_is_left_alone():
    assert Translator(GERMAN).retold(note := f"{'9' * 40} players", ENGLISH) == note


def test_only_so_many_different_notes_are_retold(monkeypatch):
    driver = Driver(start=False)
    monkeypatch.setattr(limits, "RETOLD_SENTENCES", 20)
    driver.change(lambda change: change.record(*(Noted(f"Guest {n} is back.") for n in range(30))))
    driver.act(MARA, "set_language", language="de")
    assert "Guest 0 is back." not in driver.texts() and "Guest 29 is back." in driver.texts()


def test_the_language_changes_only_so_often_in_a_day():
    driver = Driver()
    for turn in range(limits.LANGUAGE_CHANGES_A_DAY):
        driver.act(MARA, "set_language", language=("de", "en")[turn % 2])
    driver.reload()
    with pytest.raises(Refusal, match="too often"):
        driver.act(MARA, "set_language", language="es")
    driver.now += limits.DAY
    driver.act(MARA, "set_language", language="es")
    assert driver.table.language.code == "es"
