"""Opening, migrating, backing up and restoring."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from hearthside.store import OutboxRow, Row, StoreError, automatic_backups, back_up, restore
from hearthside.store.migrations import STEPS

pytestmark = pytest.mark.anyio

STORY = [Row(1, b"founded"), Row(2, "雪".encode())]
NEW_STEP = ("ALTER TABLE settings ADD COLUMN note TEXT", "CREATE TABLE later (n INTEGER)")


@pytest.fixture
async def kept(opened, database):
    """A store that holds one table, and is closed."""
    store = await opened(database)
    await store.append("a", STORY, [OutboxRow("n", b"your move", 5.5)])
    await store.setting("key", b"first")
    await store.close()


@pytest.fixture
def steps():
    """The list of migrations, for a test to play a later release with."""
    released = STEPS[:]
    yield STEPS
    STEPS[:] = released


def schema_of(backup):
    with closing(sqlite3.connect(backup)) as file:
        return file.execute("PRAGMA user_version").fetchone()[0]


async def test_a_migration_follows_an_automatic_backup(kept, opened, database, folder, steps):
    assert automatic_backups(folder) == []
    steps.append(NEW_STEP)
    store = await opened(database)
    assert await store.read("a") == STORY
    await store.close()
    await opened(database)
    (backup,) = automatic_backups(folder)
    assert schema_of(backup) == len(steps) - 1
    elsewhere = folder.parent / "elsewhere"
    restore(elsewhere, None, backup, replace=False)
    assert await (await opened(at=elsewhere)).read("a") == STORY


async def test_a_step_that_fails_is_undone_whole_and_those_before_it_stay(kept, opened, database, steps):
    steps += [NEW_STEP, ("DELETE FROM events", "not SQL")]
    with pytest.raises(StoreError):
        await opened(database)
    steps[-1] = ("INSERT INTO later VALUES (1)",)
    assert await (await opened(database)).read("a") == STORY


async def test_a_newer_database_is_refused_untouched(kept, opened, database, folder, steps):
    steps.append(NEW_STEP)
    await (await opened(database)).close()
    before = {file: file.read_bytes() for file in folder.rglob("*.db*")}
    steps.pop()
    with pytest.raises(StoreError, match="newer Hearthside"):
        await opened(database)
    assert {file: file.read_bytes() for file in folder.rglob("*.db*")} == before
    steps.append(NEW_STEP)
    assert await (await opened(database)).read("a") == STORY


async def test_a_second_server_on_one_sqlite_folder_is_refused_until_the_first_has_gone(opened):
    first = await opened()
    with pytest.raises(StoreError, match="Another Hearthside"):
        await opened()
    await opened(serving=False)
    await first.close()
    await opened()


async def test_a_tool_that_edits_history_and_a_server_exclude_each_other(store, opened, database):
    await store.ping()
    with pytest.raises(StoreError, match="Another Hearthside"):
        await opened(database, alone=True)
    await store.close()
    await opened(database, alone=True)
    with pytest.raises(StoreError):
        await opened(database)


@pytest.mark.parametrize("foreign", [False, True])
async def test_a_file_that_is_not_ours_is_refused_untouched(opened, folder, foreign):
    folder.mkdir()
    file = folder / "hearthside.db"
    if foreign:
        with closing(sqlite3.connect(file)) as other:
            other.execute("CREATE TABLE recipes (name)")
    else:
        file.write_bytes(b"shopping list\n" * 100)
    before = file.read_bytes()
    with pytest.raises(StoreError, match="database"):
        await opened()
    assert file.read_bytes() == before


@pytest.mark.parametrize("into", ["sqlite", "postgres"])
async def test_a_backup_restores_into_either_engine(kept, opened, database, folder, tmp_path, request, into):
    target = request.getfixturevalue("postgres").new_database() if into == "postgres" else None
    assert back_up(folder, database, tmp_path / "backup.db") == 1
    assert restore(tmp_path / "new", target, tmp_path / "backup.db", replace=False) == (1, None)
    restored = await opened(target, at=tmp_path / "new")
    assert await restored.read("a") == STORY
    assert await restored.setting("key", b"second") == b"first"
    assert await restored.next_notice_due() == 5.5


async def test_a_backup_taken_while_writing_holds_one_moment(store, opened, database, folder, tmp_path):
    await store.append("a", [Row(seq, b"x" * 200) for seq in range(1, 3001)], [OutboxRow("0", b"", 0)])
    backing_up = asyncio.create_task(asyncio.to_thread(back_up, folder, database, tmp_path / "backup.db"))
    seq = 0
    while not backing_up.done():
        seq += 1
        await store.append("b", [Row(seq, b"")], [OutboxRow(str(seq), b"", 0)])
    await backing_up
    restore(tmp_path / "new", None, tmp_path / "backup.db", replace=False)
    restored = await opened(at=tmp_path / "new")
    assert len(await restored.read("a")) == 3000
    assert len(await restored.lease_notices(now=1, lease=1, limit=10**6)) == len(await restored.read("b")) + 1


async def test_restoring_over_tables_has_to_be_asked_for_and_keeps_them(
    kept, opened, database, folder, tmp_path
):
    back_up(folder, database, tmp_path / "backup.db")
    store = await opened(database)
    await store.append("later", STORY)
    with pytest.raises(StoreError, match="Another Hearthside"):
        restore(folder, database, tmp_path / "backup.db", replace=True)
    await store.close()
    with pytest.raises(StoreError, match="--replace"):
        restore(folder, database, tmp_path / "backup.db", replace=False)
    _, former = restore(folder, database, tmp_path / "backup.db", replace=True)
    assert list(await (await opened(database)).tables()) == ["a"]
    assert restore(tmp_path / "new", None, former, replace=False) == (2, None)


@pytest.mark.parametrize("spoil", [lambda b: b[: len(b) // 2], lambda b: b"", lambda b: b"{}" * 500])
async def test_a_spoiled_backup_is_refused_before_anything_is_made(opened, folder, tmp_path, spoil):
    await (await opened()).append("a", [Row(seq, b"x" * 500) for seq in range(1, 200)])
    file = tmp_path / "backup.db"
    back_up(folder, None, file)
    file.write_bytes(spoil(file.read_bytes()))
    with pytest.raises(StoreError, match="not a whole Hearthside backup"):
        restore(tmp_path / "new", None, file, replace=True)
    assert not (tmp_path / "new").exists()


async def test_a_backup_never_overwrites_a_file_or_passes_for_a_mistyped_folder(opened, folder, tmp_path):
    with pytest.raises(StoreError, match="no Hearthside database"):
        back_up(folder, None, tmp_path / "backup.db")
    await opened()
    with pytest.raises(StoreError, match="exists already"):
        back_up(folder, None, folder / "hearthside.db")
