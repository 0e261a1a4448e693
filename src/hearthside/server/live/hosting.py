"""What a host can see of the tables and do to them, from the host page or the command line."""

import time
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from hearthside.protocol.host import HostedTable, SeatRequest
from hearthside.rules import Refusal
from hearthside.server.live.cache import TableCache
from hearthside.server.live.live_table import DICE, rows_of
from hearthside.server.live.loading import Games, no_such_table, open_table
from hearthside.store import Conflict, Row, Store
from hearthside.table import GRACE_SECONDS, Change, DeletionSet, Noted, Table, follow_up, records


def summary_of(id: str, table: Table) -> HostedTable:
    """Built without the game's view, so it can hold no secret of a seat."""
    summary = HostedTable(id, table.changed_at, "gathering", table.game.id, table.title)
    summary.seats = tuple(table.seats.playing())
    if table.deleted_at is not None:
        return replace(summary, stage="deleted", kept_until=table.deleted_at + GRACE_SECONDS)
    if table.play:
        summary.stage = "finished" if table.game.ended(table.play.state) else "playing"
    for question in table.questions.values():
        values = question.raised.values
        if question.about == "claim":
            summary.requests += (SeatRequest(question.id, table.seats.name(values["seat"]), values["seat"]),)
        elif question.about == "join":
            summary.requests += (SeatRequest(question.id, values["name"], None),)
    return summary


class TableList:
    """The host page asks every few seconds, so a table is read again only when it has changed."""

    def __init__(self, tables: TableCache) -> None:
        self._tables = tables
        self._known: dict[str, tuple[int, HostedTable]] = {}

    async def latest(self, most: int) -> tuple[list[HostedTable], int]:
        """The summaries, and how many tables there are in all."""
        last = await self._tables.context.store.tables()
        self._known = {id: known for id, known in self._known.items() if id in last}
        ids = sorted(last, key=lambda id: _time_of(last[id]), reverse=True)
        return [await self._summary(id, last[id]) for id in ids[:most]], len(ids)

    async def _summary(self, id: str, last: Row) -> HostedTable:
        context, live = self._tables.context, self._tables.live.get(id)
        seq, summary = self._known.get(id, (None, None))
        if summary is None or seq != last.seq:
            try:
                if live and live.table and live.table.seq >= last.seq:
                    summary = summary_of(id, live.table)
                else:
                    summary = summary_of(
                        id, await open_table(context.games, id, await context.store.read(id))
                    )
            except Refusal as refusal:
                summary = HostedTable(id, _time_of(last), "unreadable", problem=refusal.message)
            self._known[id] = last.seq, summary
        return replace(summary, here=tuple(sorted(live.subscribers.here()))) if live else summary


def _time_of(row: Row) -> int:
    with suppress(ValueError):
        return records.decode(row.body).at
    return 0


async def change_stored(store: Store, games: Games, id: str, decide: Callable[[Change], None]) -> None:
    """Append as any process would, also to a deleted table. If another gets there first, decide again."""
    while True:
        if not (rows := await store.read(id)):
            raise no_such_table()
        change = Change(await open_table(games, id, rows), int(time.time()), DICE)
        decide(change)
        follow_up(change)
        with suppress(Conflict):
            return await store.append(id, rows_of(change.records))


def undelete(change: Change) -> None:
    deleted = change.table.deleted_at
    if deleted is None:
        raise Refusal("not_deleted", "That table is not deleted.")
    if change.now >= deleted + GRACE_SECONDS:
        raise Refusal("expired", "That table was deleted more than 30 days ago. Only a backup still has it.")
    change.record(DeletionSet(False), Noted("The server’s host brought the table back."))
