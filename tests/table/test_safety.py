import msgspec
import pytest

from hearthside.table import limits
from hearthside.table.commands.seats.notice_addresses import add_address, remove_address
from hearthside.table.log import records
from hearthside.table.save_file.scrubbing import portable, purged
from hearthside.table.views.snapshots import Snapshots
from tests.table.campfire import agree, everything, prompt_id, refused
from tests.table.driver import BRAM, JUNO, MARA, NEW, THIEF, Driver, load


def test_a_pause_holds_game_moves_only_and_anyone_resumes(table):
    tell = prompt_id(table, "s1", "tell")
    table.act("s2", "pause")
    assert refused(table, "s1", "tell", prompt=tell).code == "paused"
    table.act("s1", "strike", entry=f"e{table.act('s3', 'say', text='Tea?')}")
    table.act("s3", "resume")
    table.act("s1", "tell", prompt=tell)


@pytest.mark.parametrize(
    ("action", "values"),
    [("pause", {}), ("leave_out", {"subject": "Spiders"}), ("strike", {"entry": "e6.0.0"})],
)
def test_safety_tools_store_no_author(action, values):
    stored = []
    for token in (BRAM, JUNO):
        driver = Driver()
        driver.act(MARA, "tell", story="Grim")
        driver.act(token, action, **values)
        stored.append([msgspec.structs.replace(record, receipt="") for record in driver.records()])
    assert stored[0] == stored[1]


def test_the_receipt_of_a_pause_cannot_be_matched_to_a_seat_without_its_token():
    receipts = set()
    for token in (NEW, THIEF):
        driver = Driver(start=False)
        driver.join(token, "Tam")
        driver.act(token, "pause")
        receipts.add(driver.records()[-1].receipt)
    assert len(receipts) == 2


def test_subjects_are_listed_once_and_not_in_the_order_given(table):
    for subject in ("spiders", "Drowning", "Spiders "):
        table.act("s1", "leave_out", subject=subject)
    assert table.snapshot()["left_out"] == ["Drowning", "spiders"]
    table.act("s2", "allow_subject", subject="Spiders")
    assert table.snapshot()["left_out"] == ["Drowning"]


def test_a_struck_passage_shows_nowhere_until_every_seat_agrees_to_restore_it(table):
    move = table.act("s1", "tell", story="Grim", pin=True)
    table.act("s2", "echo")
    table.act("s1", "draw", kind="label", text="Grim", x=9, y=9, replaces=f"m{move}")
    table.act("s3", "strike", entry=f"e{move}.0.0")
    assert "Grim" not in str(everything(table))
    assert refused(table, "s1", "restore_mark", mark=f"m{move}").code == "no_such_mark"
    table.act("s1", "mark_away", seat="s3")
    table.act("s1", "restore_struck", id=table.snapshot()["struck"][0]["id"])
    agree(table, "s2")
    assert "Grim" not in str(everything(table))
    assert table.snapshot()["questions"][0]["awaited"] == []
    assert "s3" not in table.snapshot()["awaited"]
    agree(table, "s3")
    assert (table.view()["stories"][0], table.marks()[0]["x"]) == ("Grim", 9)


def test_a_snapshot_lists_only_the_latest_strikes_and_an_earlier_one_can_still_be_restored(table):
    passages = [table.act("s1", "narrate", text=f"Line {n}") for n in range(limits.LISTED_STRIKES + 2)]
    for passage in passages:
        table.act("s2", "strike", entry=f"e{passage}")
    assert [each["id"] for each in table.snapshot()["struck"]] == passages[2:]
    table.act("s1", "restore_struck", id=passages[0])
    agree(table, "s2")
    agree(table, "s3")
    assert [entry["text"] for entry in table.journal() if entry["text"].startswith("Line")] == ["Line 0"]


def test_only_what_a_player_wrote_can_be_struck(table):
    assert refused(table, "s2", "strike", entry=f"e{table.act('s1', 'tell')}.0.0").code == "nothing_to_strike"
    assert refused(table, "s2", "strike").code == "malformed"


@pytest.fixture
def eventful():
    driver = Driver()
    driver.act(BRAM, "strike", entry=f"e{driver.act(MARA, 'tell', story='GONE move', pin=True)}.0.0")
    driver.act(BRAM, "take_back", move=driver.act(BRAM, "tell", story="GONE taken back", pin=True))
    driver.act(BRAM, "edit_prose", entry=f"e{driver.act(BRAM, 'tell', story='GONE typo')}.0.0", text="Kept")
    driver.act(JUNO, "edit_prose", entry=f"e{driver.act(JUNO, 'say', text='GONE slip')}", text="Mended")
    driver.act(MARA, "strike", entry=f"e{driver.act(JUNO, 'narrate', text='GONE line')}")
    label = f"m{driver.act(JUNO, 'draw', kind='label', text='GONE label', x=0, y=0)}"
    driver.act(JUNO, "erase", mark=label)
    driver.act(JUNO, "restore_mark", mark=label)
    driver.act(MARA, "strike", mark=label)
    driver.act(MARA, "draw", kind="stroke", points=[1, 1])
    driver.act(MARA, "leave_out", subject="GONE subject")
    driver.act(MARA, "allow_subject", subject="GONE subject")
    driver.act(MARA, "vote", side="tails")
    for id in ("GONE", "hook"):
        driver.change(lambda change, id=id: add_address(change, id[0], "s1", {"url": id}))
    driver.change(lambda change: remove_address(change, "G"))
    return driver


def story_of(table):
    return table.journal.standing(), table.marks.stream.standing(), table.begun.state.stories


def test_a_purged_log_holds_nothing_struck_and_is_otherwise_the_same_table(eventful):
    log = list(purged(eventful.table, eventful.records()))
    assert b"GONE" not in records.encode(log)
    after = load(log)
    assert story_of(after) == story_of(eventful.table)
    assert (after.receipts, after.addresses) == (eventful.table.receipts, eventful.table.addresses)
    mara = eventful.caller(MARA)
    assert Snapshots(after).of(mara) == msgspec.structs.replace(Snapshots(eventful.table).of(mara), struck=[])


def test_a_client_asleep_since_before_a_purged_strike_or_edit_still_hears_of_it(eventful):
    after = load(purged(eventful.table, eventful.records()))
    for seq in range(eventful.table.seq):
        for stream in (lambda table: table.journal, lambda table: table.marks.stream):
            changed, removed = stream(eventful.table).since(seq)
            told, told_removed = stream(after).since(seq)
            assert all(item in told for item in changed)
            assert {id for id in removed if int(id[1:].split(".")[0]) <= seq} <= set(told_removed)


def test_a_portable_log_also_holds_no_secret(eventful):
    log = list(portable(eventful.table, eventful.records()))
    for secret in (b"GONE", b'"tails"', b"hook", b"key", b"receipt"):
        assert secret not in records.encode(log)
    assert story_of(load(log)) == story_of(eventful.table)
