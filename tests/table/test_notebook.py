"""The notebook's cards: shared, struck, pinned, spoken as, and saved."""

import json
from pathlib import Path

import pytest

from hearthside.rules import Refusal
from hearthside.table import Names, journal_since, limits, notebook_of, portable, speaker_name
from hearthside.table.save_file.checking import check_log
from tests.table.campfire import Campfire
from tests.table.driver import BRAM, JUNO, MARA, Driver, load
from tests.table.test_purge import purge

MENTIONS = json.loads(Path(__file__).with_name("mentions.json").read_text(encoding="utf-8"))


@pytest.fixture
def driver():
    return Driver()


def write(driver, name, kind="person", **more):
    return f"c{driver.act(MARA, 'write_card', kind=kind, name=name, **more)}"


def cards(driver):
    return {card.name: card for card in notebook_of(driver.table).cards}


def labels(driver):
    return [(mark.text, mark.x) for mark in driver.table.marks.stream.standing()]


def refusal(driver, token, action, **values):
    with pytest.raises(Refusal) as refused:
        driver.act(token, action, **values)
    return refused.value.code


@pytest.mark.parametrize("case", MENTIONS, ids=range(len(MENTIONS)))
def test_names_are_found_whatever_their_case_accents_or_script(case):
    names = {name: name for name in case["names"]}
    assert Names(names, names if case.get("people") else ()).found_in(case["text"]) == case["found"]


def test_a_card_lists_the_passages_that_name_it_or_are_spoken_as_it_until_they_are_struck(driver):
    before = driver.act(BRAM, "narrate", text="ODILE rows over.")
    odile = write(driver, "Odile")
    driver.act(BRAM, "narrate", text="A crocodile follows.")
    spoken = driver.act(JUNO, "say", text="Two coins.", speaker=odile)
    assert cards(driver)["Odile"].mentions == [f"e{before}", f"e{spoken}"]
    driver.act(MARA, "strike", entry=f"e{before}")
    assert cards(driver)["Odile"].mentions == [f"e{spoken}"]


def test_two_edits_from_one_starting_point_are_both_kept(driver):
    was = {"kind": "person", "name": "Odile", "text": "Rows the ferry."}
    card = write(driver, "Odile", text=was["text"])
    driver.act(BRAM, "write_card", card=card, was=was, **was | {"name": "Ode", "text": "Rows the old ferry."})
    driver.act(JUNO, "write_card", card=card, was=was, **was | {"text": "Rows the ferry. Owes us."})
    assert cards(driver)["Ode"].text == "Rows the old ferry. Owes us."
    assert (
        refusal(driver, MARA, "write_card", card=card, was=was, **was | {"name": "Oda"})
        == "changed_meanwhile"
    )


def test_an_edit_that_gives_no_text_keeps_it_and_puts_a_removed_card_back(driver):
    card = write(driver, "Salt", "promise", text="By winter.")
    driver.act(BRAM, "tick_card", card=card)
    driver.act(BRAM, "remove_card", card=card)
    assert not cards(driver)
    driver.act(JUNO, "write_card", card=card, kind="promise", name="Salt for Odile")
    [kept] = cards(driver).values()
    assert (kept.name, kept.text, kept.done) == ("Salt for Odile", "By winter.", True)


def test_a_pin_moves_follows_the_name_and_is_struck_and_restored_with_the_card(driver):
    card = write(driver, "Mill", "place")
    driver.act(BRAM, "pin_card", card=card, x=1, y=2)
    driver.act(JUNO, "pin_card", card=card, x=30, y=40)
    driver.act(MARA, "write_card", card=card, kind="place", name="Old Mill")
    assert (labels(driver), cards(driver)["Old Mill"].at) == ([("Old Mill", 30)], (30, 40))
    driver.act(BRAM, "strike", card=card)
    assert (labels(driver), cards(driver)) == ([], {})
    driver.act(MARA, "restore_struck", id=int(card[1:]))
    for token in (BRAM, JUNO):
        driver.act(token, "answer", agree=True)
    assert (labels(driver), [*cards(driver)]) == ([("Old Mill", 30)], ["Old Mill"])


def test_a_strike_and_a_purge_leave_no_version_of_a_card(driver):
    card = write(driver, "Rude", "place", text="Ruder")
    driver.act(BRAM, "pin_card", card=card, x=1, y=2)
    driver.act(BRAM, "write_card", card=card, kind="person", name="Rudest")
    driver.act(BRAM, "adopt_card", card=card)
    line = driver.act(BRAM, "narrate", text="Hello.", speaker=card)
    assert speaker_name(driver.table, driver.table.spoken[line]) == "Rudest"
    driver.act(JUNO, "strike", card=card)
    assert not speaker_name(driver.table, driver.table.spoken[line])
    purge(driver)
    assert b"Rude" not in b"".join(driver.log)
    assert card in journal_since(driver.table, line).removed


def test_a_player_plays_one_person_whom_nobody_else_can_take_until_they_leave(driver):
    odile, tam = write(driver, "Odile"), write(driver, "Tam")
    driver.act(BRAM, "adopt_card", card=odile)
    driver.act(BRAM, "adopt_card", card=tam)
    assert [card.played_by for card in cards(driver).values()] == [None, "s2"]
    assert refusal(driver, JUNO, "adopt_card", card=tam) == "already_adopted"
    driver.act(BRAM, "leave")
    driver.act(JUNO, "adopt_card", card=tam)
    assert cards(driver)["Tam"].played_by == "s3"


def test_cards_travel_in_the_save_file_with_only_their_latest_words(driver):
    person, place = write(driver, "Odlie"), write(driver, "Mill", "place")
    driver.act(BRAM, "write_card", card=person, kind="person", name="Odile", text="Rows.")
    driver.act(BRAM, "adopt_card", card=person)
    driver.act(BRAM, "narrate", text="Two coins.", speaker=person)
    driver.act(BRAM, "pin_card", card=place, x=5, y=5)
    driver.act(BRAM, "remove_card", card=write(driver, "Spare", "thing"))
    saved = list(portable(driver.table, driver.records()))
    check_log({"campfire": Campfire()}, saved)
    assert notebook_of(load(saved)).cards == notebook_of(driver.table).cards
    assert "Odlie" not in repr(saved)


def test_a_card_changes_no_snapshot_and_is_sent_once(driver):
    revised = driver.table.revised
    write(driver, "Odile")
    after = driver.table.seq
    write(driver, "Tam")
    assert driver.table.revised == revised
    assert [card.name for card in journal_since(driver.table, after).cards] == ["Tam"]


def test_what_does_not_fit_is_refused(driver, monkeypatch):
    place = write(driver, "Mill", "place")
    for action, values, code in [
        ("write_card", {"kind": "animal", "name": "Cat"}, "not_offered"),
        ("write_card", {"kind": "thing", "name": " "}, "malformed"),
        ("write_card", {"kind": "thing", "name": "n" * 81}, "too_large"),
        ("write_card", {"kind": "thing", "name": "Cat", "text": "t" * 2001}, "too_large"),
        ("write_card", {"kind": "thing", "name": "Cat", "card": "c999"}, "no_such_card"),
        ("narrate", {"text": "Creak.", "speaker": place}, "wrong_kind_of_card"),
        ("say", {"text": "Creak.", "speaker": 4}, "malformed"),
        ("adopt_card", {"card": place}, "wrong_kind_of_card"),
    ]:
        assert refusal(driver, BRAM, action, **values) == code
    monkeypatch.setattr(limits, "CARDS", 1)
    assert refusal(driver, BRAM, "write_card", kind="thing", name="Cat") == "too_large"
    driver.act(BRAM, "remove_card", card=place)
    write(driver, "Cat")
    assert refusal(driver, BRAM, "restore_card", card=place) == "too_large"
