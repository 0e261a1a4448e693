"""Tables in memory and on disk, as time passes."""

import asyncio
import time

from hearthside.rules import Sheet, SheetCard, SheetDeck
from hearthside.server import limits
from hearthside.server.installed_games import installed_games
from hearthside.server.live.cache import TableCache
from hearthside.server.live.expiry import erase_expired
from hearthside.server.live.live_table import ServerContext
from hearthside.server.live.sequels import make_sequel, sequels_of, standing
from hearthside.store import Row, open_store
from hearthside.table.commands.lobby import new_table_event
from hearthside.table.limits import GRACE_SECONDS
from hearthside.table.log.records import (
    CardWritten,
    DeletionSet,
    Moved,
    Retitled,
    SeatTaken,
    Started,
    StoredEvent,
    Struck,
)

DAY = 24 * 3600


def with_tables(folder, scenario):
    async def run():
        store = await open_store(folder)
        tables = TableCache(ServerContext(store, installed_games()))
        try:
            await scenario(
                tables, lambda: tables.make(new_table_event(tables.context.games["haze"], None, {}), None)
            )
        finally:
            await store.close()

    asyncio.run(run())


def test_an_idle_table_leaves_memory_and_comes_back_as_it_was(tmp_path):
    async def scenario(tables, make):
        idle, followed = await make(), await make()
        await tables[idle].change(lambda change: change.record(Retitled("Kept")))
        await tables[followed].change(lambda change: change.record(Retitled("Followed")))
        waiting = asyncio.create_task(tables[followed].wait_past(None, 2, 60))
        await asyncio.sleep(0)
        tables["never-made".ljust(32, "x")]
        tables.sweep(time.monotonic() + 10)
        assert set(tables.live) == {idle, followed}
        tables.sweep(time.monotonic() + limits.IDLE_SECONDS + 1)
        assert set(tables.live) == {followed}
        async with tables[idle].reading() as (table, _):
            assert table.title == "Kept"
        waiting.cancel()

    with_tables(tmp_path, scenario)


def test_only_a_table_deleted_thirty_days_ago_is_erased(tmp_path):
    async def scenario(tables, make):
        store = tables.context.store
        deleted, back, old = await make(), await make(), await make()
        await store.append("damaged", [Row(1, b"{")])
        await tables[deleted].change(lambda change: change.record(DeletionSet(True)))
        await tables[back].change(lambda change: change.record(DeletionSet(True), DeletionSet(False)))
        now = time.time()
        for days in range(0, 30, 7):
            assert await erase_expired(store, now + days * DAY) == []
        assert await erase_expired(store, now + GRACE_SECONDS - 3600) == []
        assert await erase_expired(store, now + GRACE_SECONDS + 1) == [deleted]
        assert set(await store.tables()) == {back, old, "damaged"}

    with_tables(tmp_path, scenario)


def test_a_deleted_sequel_takes_strikes_without_being_read_again_and_is_still_erased(tmp_path):
    def ended(change):
        change.record(SeatTaken("s1", "Mara", "rust"), Started())
        change.record(Moved("s1", "", [StoredEvent("moved_on", 1, {"seat": "s1"})]))
        for number in range(70):
            change.record(CardWritten("s1", "thing", f"Thing {number}"))

    def strike_all(change):
        for card in change.table.cards.standing():
            change.record(Struck(card.seq, "A card"))

    async def scenario(tables, make):
        context, loads = tables.context, []
        sheet = Sheet(title="One", decks=(SheetDeck("1", (SheetCard("Why?"),), 1),))
        game = context.games["questions"].with_sheet(sheet)
        first = tables[await tables.make(new_table_event(game, None, {}), None)]
        await first.change(ended)
        sequel = tables[await make_sequel(tables, first, await sequels_of(tables, first), game, asked=True)]
        await sequel.change(lambda change: change.record(DeletionSet(True)))
        await first.change(strike_all)
        read = context.store.read
        context.store.read = lambda id, after=0: loads.append((id, after)) or read(id, after)
        assert standing(await sequels_of(tables, first)) is None
        assert (sequel.id, 0) not in loads and not sequel.table.cards.standing()
        now = time.time()
        erased = [await erase_expired(context.store, now + days * DAY) for days in (9, 18, 27, 31)]
        assert erased == [[], [], [], [sequel.id]]

    with_tables(tmp_path, scenario)


def test_a_clock_that_is_wrong_now_and_then_erases_nothing_early(tmp_path):
    async def scenario(tables, make):
        store, deleted, now = tables.context.store, await make(), time.time()
        await tables[deleted].change(lambda change: change.record(DeletionSet(True)))
        for days in (31, 31.1, 0, 3650, 1, 31, 2, 9, 16, 23):
            assert await erase_expired(store, now + days * DAY) == []
        assert await erase_expired(store, now + 31 * DAY) == [deleted]

    with_tables(tmp_path, scenario)
