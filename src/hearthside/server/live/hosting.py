"""What a host can see of the tables and do to them, from the host page or the command line."""

import time
from collections.abc import Callable
from contextlib import suppress

from hearthside.languages import speaking
from hearthside.protocol.host import HostedTable
from hearthside.rules import Refusal, say
from hearthside.server.live.cache import TableCache
from hearthside.server.live.live_table import DICE, ServerContext, rows_of
from hearthside.server.live.loading import Games, open_table, stored_rows
from hearthside.server.live.summaries import listing, stored_summary, unreadable
from hearthside.store import Conflict, Misplaced, Store, Unavailable
from hearthside.table import Change, DeletionSet, Noted, follow_up


async def latest_tables(tables: TableCache, most: int) -> tuple[list[HostedTable], int]:
    """The most lately changed tables with who is at them, and how many there are in all."""
    context = tables.context
    last_rows = await context.store.tables()
    listed = await listing(context.store, context.games, last_rows, most=most)
    for summary in listed:
        if live := tables.live.get(summary.id):
            summary.here = tuple(sorted(live.subscribers.here()))
            if live.table and live.table.bytes >= context.room().bytes:
                summary.problem = say("It is full. Start the server with a larger --table-size to play on.")
    return [unreadable(each) if each.id in context.damaged else each for each in listed], len(last_rows)


async def trouble_of(context: ServerContext) -> str:
    """Why no table can save a move just now, if that is so, and what the host can do."""
    try:
        await context.store.ping()
    except Misplaced:
        return say(
            "The database’s files were deleted or moved. Put them back. "
            "If they are gone, download a backup now, before you stop the server."
        )
    except Unavailable as error:
        return _store_failed(error)
    if (failure := context.store.failure) and failure.disk_full:
        return say("The server’s disk is full. Make room on it, and play goes on.")
    if failure and not isinstance(failure, Misplaced):
        return _store_failed(failure)
    if context.disk_is_full():
        return say("The database has reached its --disk-limit. Start the server with a larger one.")
    return ""


def _store_failed(error: Unavailable) -> str:
    # Translators: {cause} is the database's own message, in English.
    return say("The database failed: {cause}.", cause=error)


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
