"""Turning stored rows into a table. Whatever goes wrong with one table is a refusal for that table alone."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from hearthside.rules import Game, Refusal, say
from hearthside.server.live.pacing import paced
from hearthside.server.log_setup import table_tag
from hearthside.server.refusals import table_damaged
from hearthside.store import Damaged, Row, Store
from hearthside.table import Table, apply, loading, records, table_from

Games = Mapping[str, Game[Any]]

log = logging.getLogger(__name__)


def no_such_table() -> Refusal:
    return Refusal(
        "no_such_table", say("There is no such table on this server. Check that the link is whole.")
    )


async def stored_rows(store: Store, id: str) -> list[Row]:
    """A table's whole log."""
    try:
        rows = await store.read(id)
    except Damaged:
        raise table_damaged() from None
    if not rows:
        raise no_such_table()
    return rows


def load_table(games: Games, id: str, rows: Sequence[Row]) -> Table:
    with _damage_contained(id):
        return table_from(games, _records(rows))


async def open_table(games: Games, id: str, rows: Sequence[Row]) -> Table:
    """As `load_table`, but pausing often so that other tables can move."""
    with _damage_contained(id):
        async for table in paced(loading(games, _records(rows))):  # noqa: B007
            pass
    return table


def extend_table(table: Table, id: str, rows: Sequence[Row]) -> None:
    with _damage_contained(id):
        for record in _records(rows):
            apply(table, record)


def _records(rows: Sequence[Row]) -> Iterator[records.Record]:
    for row in rows:
        record = records.decode(row.body)
        if record.seq != row.seq:
            raise ValueError("a record is stored under another's seq")
        yield record


@contextmanager
def _damage_contained(id: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if isinstance(error, Refusal) and error.code == "no_such_game":
            raise
        log.exception("A table's log cannot be read", extra={"table": table_tag(id)})
        raise table_damaged() from None
