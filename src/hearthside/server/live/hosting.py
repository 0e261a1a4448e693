"""What a host can see of the tables and do to them, from the host page or the command line."""

import time
from collections.abc import Callable
from contextlib import suppress

from hearthside.languages import speaking
from hearthside.protocol.host import HostedTable
from hearthside.rules import Refusal, say
from hearthside.server.live.cache import TableCache
from hearthside.server.live.live_table import DICE, rows_of
from hearthside.server.live.loading import Games, open_table, stored_rows
from hearthside.server.live.summaries import listing, stored_summary
from hearthside.store import Conflict, Store
from hearthside.table import Change, DeletionSet, Noted, follow_up


async def latest_tables(tables: TableCache, most: int) -> tuple[list[HostedTable], int]:
    """The most lately changed tables with who is at them, and how many there are in all."""
    context = tables.context
    last_rows = await context.store.tables()
    listed = await listing(context.store, context.games, last_rows, most=most)
    for summary in listed:
        if live := tables.live.get(summary.id):
            summary.here = tuple(sorted(live.subscribers.here()))
    return listed, len(last_rows)


async def change_stored(store: Store, games: Games, id: str, decide: Callable[[Change], None]) -> None:
    """Append as any process would, also to a deleted table. If another gets there first, decide again."""
    while True:
        change = Change(await open_table(games, id, await stored_rows(store, id)), int(time.time()), DICE)
        with speaking(change.table.language):
            decide(change)
        if not change.records:
            return None
        follow_up(change)
        with suppress(Conflict):
            return await store.append(id, rows_of(change.records), summary=stored_summary(change.table))


def undelete(change: Change) -> None:
    if change.table.deleted_at is None:
        raise Refusal("not_deleted", say("That table is not deleted."))
    change.record(DeletionSet(False), Noted(say("The server’s host brought the table back.")))
