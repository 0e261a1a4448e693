"""A purged log opens as the table was, without what was struck, and play goes on from it."""

from contextlib import suppress
from random import Random

import msgspec
import pytest

from hearthside.kit.random_player import RandomPlayer
from hearthside.kit.table import plain
from hearthside.protocol import Command
from hearthside.rules import Refusal
from hearthside.table import Caller, Snapshots, offers, portable, purged, records
from tests.table.driver import BRAM, JUNO, MARA, NEW, THIEF, Driver


def seen(table):
    snapshots = [Snapshots(table).of(Caller(seat)) for seat in (None, *(s.id for s in table.seats.playing()))]
    shown = [each | {"struck": None} for each in plain(snapshots)]
    return shown, table.journal.standing(), table.marks.stream.standing()


def purge(driver):
    before = seen(driver.table)
    driver.log = [records.encode(record) for record in purged(driver.table, driver.records())]
    driver.reload()
    assert seen(driver.table) == before


def test_a_purge_follows_two_claims_that_overlapped():
    driver = Driver()
    line = driver.act(MARA, "narrate", text="Regrettable")
    driver.act(BRAM, "strike", entry=f"e{line}")
    driver.join(NEW, "Juno", claim="s3")
    driver.join(THIEF, "Bram", claim="s2")
    driver.act(MARA, "answer", agree=True)
    driver.act(MARA, "answer", agree=False)
    purge(driver)
    assert b"Regrettable" not in b"".join(driver.log)


@pytest.mark.parametrize("scrub", [purged, portable])
def test_a_record_type_that_has_not_said_what_becomes_of_it_does_not_pass(scrub):
    class Confided(msgspec.Struct):
        secret: str

    driver = Driver()
    record = msgspec.structs.replace(driver.records()[-1], events=[Confided("mine")])
    with pytest.raises(AssertionError):
        list(scrub(driver.table, [record]))


def step(driver, random, player, tokens):
    table = driver.table
    token = random.choice([each for each in tokens if table.seats.held_by(each)] or tokens)
    anyone, text = random.choice(list(table.seats.all)), f"Words {table.seq}."
    entry = random.choice(table.journal.standing()).id
    mark = random.choice([*table.marks.lineages, "none"])
    chance = random.random()
    if chance < 0.12:
        tokens.append(f"token-{len(tokens):022}")
        driver.join(tokens[-1], f"Guest {len(tokens)}", claim=random.choice([anyone, anyone, None]))
    elif chance < 0.15:
        driver.act(random.choice(tokens), random.choice(["reclaim_seat", "reclaim_seat", "leave"]))
    elif chance < 0.55 and (seat := table.seats.held_by(token)) and offers(table, seat):
        offer = random.choice(offers(table, seat))
        values = next(player.answers(plain(offer.prompt)))
        driver.send(token, Command(f"c{next(driver.ids)}", offer.prompt.action, offer.id, values))
    else:
        action, values = random.choice(
            [
                ("narrate", {"text": text}),
                ("draw", {"kind": "label", "text": text, "x": 0, "y": 0}),
                ("erase", {"mark": mark}),
                ("restore_mark", {"mark": mark}),
                ("edit_prose", {"entry": entry, "text": text}),
                ("strike", {"entry": entry}),
                ("strike", {"mark": mark}),
                ("restore_struck", {"id": random.choice([*table.struck, 0])}),
                ("take_back", {"move": random.choice([0, *table.begun.moves][-3:])}),
                ("mark_away", {"seat": anyone}),
                ("come_back", {}),
                ("set_real_throws", {"on": not table.real_throws}),
            ]
        )
        driver.act(token, action, **values)


@pytest.mark.parametrize("seed", range(20))
def test_random_play_goes_on_through_purges(seed):
    driver, random, player, tokens = Driver(), Random(seed), RandomPlayer(seed), [MARA, BRAM, JUNO]
    for _ in range(4):
        for _ in range(80):
            driver.here = set(random.sample(list(driver.table.seats.all), 1))
            with suppress(Refusal):
                step(driver, random, player, tokens)
        struck = [entry.text for seq, entry in driver.table.spoken.items() if seq in driver.table.struck]
        purge(driver)
        assert not [text for text in struck if text.encode() in b"".join(driver.log)]
