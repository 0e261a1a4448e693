"""Finding and making a table's sequel, and passing strikes on to it."""

import time
from contextlib import suppress
from typing import Any, Literal

from hearthside.rules import Game, Refusal, say
from hearthside.server import limits
from hearthside.server.live.cache import TableCache
from hearthside.server.live.live_table import LiveTable, rows_of
from hearthside.server.live.loading import open_table
from hearthside.server.live.summaries import stored_summary
from hearthside.store import Conflict
from hearthside.table import Change, Table, sequel_ids, sequel_records, strike_copies

Sequels = dict[str, Literal["standing", "deleted", "absent"]]


async def sequels_of(tables: TableCache, first: LiveTable) -> Sequels:
    """Each id that its sequel may have, and what is there.

    Each look also passes on the first table's strikes, so one that a crash held up gets there later.
    """
    async with first.reading() as (table, _):
        ids, struck = sequel_ids(first.id, table), set(table.struck)

    def pass_on(change: Change) -> bool:
        strike_copies(change, struck)
        return change.table.deleted_at is None

    found: Sequels = {}
    for id in ids:
        try:
            # The host may bring a deleted one back.
            found[id] = "standing" if await tables[id].change(pass_on, even_if_deleted=True) else "deleted"
        except Refusal as refusal:
            if refusal.code != "no_such_table":
                raise
            found[id] = "absent"
    return found


def standing(sequels: Sequels) -> str | None:
    return next((id for id, there in sequels.items() if there == "standing"), None)


def needs_permission(table: Table) -> bool:
    """A group may go on without the right to make tables, but cannot fill the disk that way."""
    return _unasked(table) >= limits.SEQUELS_UNASKED


def _unasked(table: Table) -> int:
    return table.continued.unasked if table.continued else 0


async def make_sequel(
    tables: TableCache, first: LiveTable, sequels: Sequels, game: Game[Any], *, asked: bool
) -> str:
    """For when none of `sequels` stands. If another makes it first, theirs is the sequel.

    `asked`: the caller has the right to make tables.
    """
    context = tables.context
    context.require_disk()
    async with first.reading() as (table, _):
        id = next((id for id, there in sequels.items() if there == "absent"), None)
        if id is None:
            raise Refusal(
                "too_large", say("This table’s sequel has been deleted too often. Make a new table.")
            )
        # A replacement uses up the allowance, or each of its sequels could branch in three as well.
        unasked = limits.SEQUELS_UNASKED if "deleted" in sequels.values() else _unasked(table) + 1
        rows = rows_of(sequel_records(table, game, int(time.time()), unasked=0 if asked else unasked))
    context.require_disk(sum(len(row.body) for row in rows))
    summary = stored_summary(await open_table(context.games, id, rows))
    with suppress(Conflict):
        await context.store.append(id, rows, (), summary)
    # Something may have been struck meanwhile.
    await sequels_of(tables, first)
    return id
