"""Finding and making a table's sequel, and passing strikes on to it."""

import time
from contextlib import suppress
from functools import partial
from typing import Any

from hearthside.rules import Game, Refusal, say
from hearthside.server.live.cache import TableCache
from hearthside.server.live.hosting import change_stored
from hearthside.server.live.live_table import LiveTable, rows_of
from hearthside.server.live.loading import open_table
from hearthside.server.live.summaries import stored_summary
from hearthside.store import Conflict
from hearthside.table import sequel_ids, sequel_records, strike_copies

_ABSENT, _DELETED = "no_such_table", "table_deleted"


async def sequels_of(tables: TableCache, first: LiveTable) -> dict[str, str | None]:
    """Each id that its sequel may have, with None if that table stands, or the code that says why not.

    Each look also passes on the first table's strikes, so one that a crash held up gets there later.
    """
    async with first.reading() as (table, _):
        ids, strike = sequel_ids(first.id, table), partial(strike_copies, struck=set(table.struck))
    found: dict[str, str | None] = {}
    for id in ids:
        try:
            await tables[id].change(strike)
            found[id] = None
        except Refusal as refusal:
            if refusal.code not in (_ABSENT, _DELETED):
                raise
            if refusal.code == _DELETED:  # Its host may bring it back.
                await change_stored(tables.context.store, tables.context.games, id, strike)
            found[id] = refusal.code
    return found


def standing(sequels: dict[str, str | None]) -> str | None:
    return next((id for id, why_not in sequels.items() if why_not is None), None)


async def make_sequel(tables: TableCache, first: LiveTable, game: Game[Any], *, asked: bool) -> str:
    """`asked`: the caller has the right to make tables. If another makes it first, theirs is the sequel."""
    context = tables.context
    context.require_disk()
    sequels = await sequels_of(tables, first)
    if id := standing(sequels):
        return id
    async with first.reading() as (table, _):
        id = next((id for id, why_not in sequels.items() if why_not == _ABSENT), None)
        if id is None:
            raise Refusal(
                "too_large", say("This table’s sequel has been deleted too often. Make a new table.")
            )
        rows = rows_of(sequel_records(table, game, int(time.time()), asked=asked))
    summary = stored_summary(await open_table(context.games, id, rows))
    with suppress(Conflict):
        await context.store.append(id, rows, (), summary)
    # Something may have been struck meanwhile.
    await sequels_of(tables, first)
    return id
