"""The store's contract, on both engines."""

import asyncio

import pytest

from hearthside.store import Conflict, LeasedRow, OutboxRow, Row, Unavailable

pytestmark = pytest.mark.anyio


def rows(*seqs):
    return [Row(seq, b"row %d" % seq) for seq in seqs]


async def test_rows_come_back_in_order_from_their_own_table(store):
    await store.append("a", rows(10, 2))
    await store.append("b", rows(1))
    await store.append("a", rows(11))
    assert await store.read("a") == rows(2, 10, 11)
    assert await store.read("a", after=2) == rows(10, 11)
    assert await store.read("a", after=11) == []
    assert await store.read("nowhere") == []


async def test_any_bytes_come_back_unchanged(store):
    odd = [Row(1, bytes(range(256))), Row(2, b""), Row(3, "雪 %s ?".encode()), Row(2**53, b"x" * 2_000_000)]
    await store.append("a", odd)
    assert await store.read("a") == odd


async def test_rows_outlast_the_store_being_closed(store, opened, database):
    await store.append("a", rows(1))
    await store.close()
    with pytest.raises(Unavailable):
        await store.append("a", rows(2))
    assert await (await opened(database)).read("a") == rows(1)


@pytest.mark.parametrize("size", [2, 1000])
async def test_a_taken_seq_is_a_conflict_that_writes_nothing(store, size):
    await store.append("a", rows(size))
    with pytest.raises(Conflict):
        await store.append("a", rows(*range(1, size + 1)), [OutboxRow("n", b"", 0)])
    assert await store.read("a") == rows(size)
    assert await store.next_notice_due() is None


async def test_one_tables_conflict_never_fails_the_others_in_its_group(store):
    taken = {3, 17, 18, 39}
    for table in taken:
        await store.append(str(table), [Row(1, b"first")])
    appends = [store.append(str(table), rows(1)) for table in range(40)]
    outcomes = await asyncio.gather(*appends, return_exceptions=True)
    assert [type(each) for each in outcomes] == [Conflict if n in taken else type(None) for n in range(40)]
    for table in range(40):
        assert await store.read(str(table)) == ([Row(1, b"first")] if table in taken else rows(1))


async def test_of_two_appends_at_one_seq_exactly_one_is_kept(store):
    bodies = [b"left", b"right"]
    outcomes = await asyncio.gather(*(store.append("a", [Row(1, b)]) for b in bodies), return_exceptions=True)
    assert outcomes.count(None) == 1
    assert await store.read("a") == [Row(1, bodies[outcomes.index(None)])]


async def test_a_caller_who_gives_up_does_not_hold_up_the_group(store):
    impatient = asyncio.create_task(store.append("a", rows(1)))
    patient = asyncio.create_task(store.append("b", rows(1)))
    await asyncio.sleep(0)
    impatient.cancel()
    await patient
    assert await store.read("b") == rows(1)


async def test_tables_are_listed_with_their_last_row(store):
    assert await store.tables() == {}
    await store.append("b", rows(1, 2, 9))
    await store.append("a", rows(1))
    assert await store.tables() == {"a": rows(1)[0], "b": rows(9)[0]}


async def test_a_table_added_in_steps_is_unlisted_until_whole_and_others_commit_meanwhile(store):
    def batches():
        for start in range(1, 2500, 100):
            yield rows(*range(start, start + 100))

    adding = asyncio.create_task(store.add_table("long", batches(), b"summary"))
    await store.append("a", rows(1))
    assert (list(await store.tables()), adding.done()) == (["a"], False)
    await adding
    assert await store.read("long") == rows(*range(1, 2501))
    assert await store.summaries() == {"long": (b"summary", rows(1)[0].body)}
    assert await store.erase("long", last=2500)
    assert (await store.read("long"), await store.summaries()) == ([], {})


async def test_what_an_import_that_was_cut_short_leaves_is_erased(store):
    def batches():
        yield rows(1, 2)
        raise KeyError

    with pytest.raises(KeyError):
        await store.add_table("half", batches(), None)
    await store.erase_unfinished(before=1)
    assert (await store.tables(), await store.read("half")) == ({}, rows(1, 2))
    await store.erase_unfinished(before=float("inf"))
    assert await store.read("half") == []


async def test_a_notice_is_leased_until_it_is_finished(store):
    await store.append("a", rows(1), [OutboxRow("n", b"your move", due=100)])
    assert await store.lease_notices(now=99, lease=30) == []
    assert await store.lease_notices(now=100, lease=30) == [LeasedRow("n", "a", b"your move", 1)]
    assert await store.lease_notices(now=129, lease=30) == []
    assert await store.lease_notices(now=130, lease=30) == [LeasedRow("n", "a", b"your move", 2)]
    await store.retry_notice("n", due=1_800_000_000.5)
    assert await store.next_notice_due() == 1_800_000_000.5
    await store.finish_notice("n")
    await store.retry_notice("n", due=0)
    await store.append("a", [], [OutboxRow("n", b"again", due=0)])
    assert await store.lease_notices(now=2e9, lease=30) == []
    assert await store.next_notice_due() is None


async def test_two_processes_never_claim_the_same_notice(store, opened, database):
    other = await opened(database, serving=False)
    await store.append("a", rows(1), [OutboxRow(str(n), b"", due=n) for n in range(200)])
    claimed = []

    async def drain(claimer):
        while await claimer.next_notice_due() < 1000:
            claimed.extend(await claimer.lease_notices(now=1000, lease=60, limit=3))

    await asyncio.gather(drain(store), drain(other))
    assert sorted(int(each.id) for each in claimed) == list(range(200))


async def test_a_setting_keeps_its_first_value_for_everyone(store, opened, database):
    other = await opened(database, serving=False)
    first, second = await asyncio.gather(store.setting("key", b"one"), other.setting("key", b"two"))
    assert first == second == await store.setting("key", b"three")
    assert first in (b"one", b"two")


async def test_rewriting_changes_only_the_rows_named(store):
    await store.append("a", rows(1, 2))
    await store.append("b", rows(2))
    await store.rewrite("a", [Row(2, b"blank")])
    assert await store.read("a") == [*rows(1), Row(2, b"blank")]
    assert await store.read("b") == rows(2)


async def test_a_table_is_erased_with_its_notices_unless_it_has_moved_on(store):
    await store.append("a", rows(1, 2), [OutboxRow("n", b"", 0)])
    await store.append("b", rows(1))
    assert not await store.erase("a", last=1)
    assert await store.read("a") == rows(1, 2)
    assert await store.erase("a", last=2)
    assert list(await store.tables()) == ["b"]
    assert await store.next_notice_due() is None


async def test_what_was_rewritten_or_erased_leaves_the_sqlite_files(opened, folder):
    def on_disk():
        return b"".join(file.read_bytes() for file in folder.iterdir())

    store = await opened()
    for seq in range(1, 60):
        await store.append("a", [Row(seq, b"regretted " * seq * 20)])
    await store.append("b", [Row(1, b"deleted")])
    assert b"regretted" in on_disk()
    await store.rewrite("a", rows(*range(1, 60)))
    await store.erase("b", last=1)
    await store.scrub()
    assert b"regretted" not in on_disk()
    assert b"deleted" not in on_disk()


@pytest.mark.parametrize(("pragma", "full"), [("max_page_count = 1", True), ("query_only = ON", False)])
async def test_a_full_disk_is_told_apart_from_other_failures(opened, pragma, full):
    store = await opened()
    await store._writer.run(lambda connection: connection.run(f"PRAGMA {pragma}"))
    with pytest.raises(Unavailable) as failure:
        await store.append("a", [Row(1, bytes(100_000))])
    assert failure.value.disk_full is full
