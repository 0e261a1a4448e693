"""What a table counts against its size, and what it takes once it is full."""

import pytest

from hearthside.rules import Refusal
from hearthside.table import Room, add_address, limits, renew_address
from tests.table.driver import BRAM, JUNO, MARA, NEW, Driver


def code_of(call, *args, **values):
    with pytest.raises(Refusal) as refusal:
        call(*args, **values)
    return refusal.value.code


@pytest.fixture
def full():
    driver = Driver()
    driver.line = driver.act(MARA, "narrate", text="Regrettable")
    driver.room = Room(driver.table.bytes)
    return driver


def test_a_table_s_size_is_that_of_its_stored_records():
    driver = Driver()
    driver.act(MARA, "tell", story="Snow: 雪")
    driver.act(BRAM, "draw", kind="stroke", points=[1, 2, -300, 400])
    driver.act(BRAM, "pause")
    assert driver.table.bytes == sum(map(len, driver.log))
    driver.reload()
    assert driver.table.bytes == sum(map(len, driver.log))


def test_a_full_table_takes_nothing_that_adds_to_the_story(full):
    before = full.log[:]
    assert code_of(full.act, MARA, "tell", story="More") == "too_large"
    assert code_of(full.act, MARA, "say", text="More") == "too_large"
    assert code_of(full.act, MARA, "draw", kind="stroke", points=[1, 2]) == "too_large"
    assert code_of(full.join, NEW, "Tam") == "too_large"
    full.act(MARA, "resume")
    assert full.log == before


def test_the_safety_tools_a_lost_seat_and_leaving_work_at_a_full_table(full):
    full.act(BRAM, "pause")
    full.act(BRAM, "resume")
    full.act(BRAM, "leave_out", subject="Spiders")
    full.act(BRAM, "allow_subject", subject="Spiders")
    full.act(BRAM, "strike", entry=f"e{full.line}")
    assert "Regrettable" not in full.texts()
    full.join(NEW, "Mara", claim="s1")
    full.act(BRAM, "answer", agree=True)
    full.act(JUNO, "leave")
    full.act(NEW, "delete_table")
    full.act(BRAM, "answer", agree=True)
    assert full.table.deleted_at


def test_a_full_table_cannot_grow_for_ever_but_can_be_paused_struck_from_and_left(full, monkeypatch):
    monkeypatch.setattr(limits, "RESERVE", 4)
    for action in ("pause", "resume") * 2:
        full.act(MARA, action)
    full.reload()
    full.act(MARA, "pause")
    assert code_of(full.act, MARA, "resume") == "too_large"
    full.act(BRAM, "strike", entry=f"e{full.line}")
    full.act(BRAM, "leave")


def test_renewing_an_address_for_notices_cannot_grow_a_full_table_for_ever(monkeypatch):
    monkeypatch.setattr(limits, "RESERVE", 2)
    driver = Driver()
    driver.change(lambda change: add_address(change, "a", "s1", {}))
    driver.room = Room(driver.table.bytes)

    def renew(old, new):
        driver.change(lambda change: renew_address(change, change.table.addresses[old], new, {}))

    renew("a", "b")
    renew("b", "c")
    assert code_of(renew, "c", "d") == "too_large"
    assert [(id, added.seat) for id, added in driver.table.addresses.items()] == [("c", "s1")]


def test_only_so_many_seats_can_come_and_go_before_the_start():
    driver = Driver(start=False)
    for number in range(limits.SEATS - 3):
        driver.join(token := f"{number:022}", "Tam")
        driver.act(token, "leave")
    assert code_of(driver.join, NEW, "Tam") == "too_large"
    driver.act(MARA, "start")


def test_only_so_many_can_ask_for_a_seat_in_a_day():
    driver = Driver()
    for number in range(limits.REQUESTS_A_DAY):
        driver.join(token := f"{number:022}", "Tam")
        driver.act(token, "leave")
    driver.reload()
    assert code_of(driver.join, NEW, "Tam") == "door_crowded"
    driver.now += 24 * 3600
    assert driver.join(NEW, "Tam").pending
