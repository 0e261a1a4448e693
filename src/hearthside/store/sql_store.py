"""The store, on either engine. It keeps bytes and knows nothing of games."""

import asyncio
import time
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from hearthside.store.backups import Copied, back_up_served
from hearthside.store.db_thread import DbThread
from hearthside.store.engine import Connection, Engine, Listener, SqlRow
from hearthside.store.group_commit import GroupCommit
from hearthside.store.table_ids import IDS, UNFINISHED, last_rows
from hearthside.store.values import LeasedRow, OutboxRow, Row, Unavailable

_PAGE = 1000
"""Rows read or erased in one job, so that none holds up other tables or nears the deadline."""
_HIDE = "INSERT INTO events VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
_ERASING = Row(UNFINISHED, b"0")
"""It began so long ago that `erase_unfinished` always takes it up."""


class Store:
    def __init__(self, engine: Engine, deadline: float | None = None) -> None:
        self.used = 0
        """Bytes of disk: what `measure` last found, and what this process has added since."""
        self.failure: Unavailable | None = None
        """Why the latest commit failed. A full disk shows only here, as it still answers a `ping`."""
        self._engine = engine
        # Opening a long table never holds up a commit.
        self._writer = DbThread(engine, "store-writer", deadline, writes=True)
        self._reader = DbThread(engine, "store-reader", deadline)
        self._commits = GroupCommit(engine, self._writer)

    async def append(
        self, table: str, rows: Sequence[Row], notices: Sequence[OutboxRow] = (), summary: bytes | None = None
    ) -> None:
        """Write all of it durably, or nothing. Commits are grouped across tables."""
        try:
            await self._commits.add((table, rows, notices, summary))
        except Unavailable as error:
            self.failure = error
            raise
        self.failure = None
        for row in rows:
            self.used += len(row.body)

    async def add_table(self, table: str, batches: Iterable[Sequence[Row]], summary: bytes | None) -> None:
        """Write a long log under an id that nobody knows yet, with other tables' commits in between.

        It is listed and backed up only once it is whole. `erase_unfinished` removes what a failure leaves.
        """
        await self.append(table, [Row(UNFINISHED, b"%d" % time.time())], summary=summary)
        for batch in batches:
            await self.append(table, batch)
        # Only a row that `_erase_rows` has not claimed.
        reveal = f"DELETE FROM events WHERE table_id = ? AND seq = {UNFINISHED} AND body <> ? RETURNING seq"
        if not await self._change(reveal, table, _ERASING.body):
            await self._erase_rows(table)
            raise Unavailable("a new table took so long to write that it was given up")

    async def read(self, table: str, after: int = 0) -> list[Row]:
        """The table's rows past seq `after`, in order. A table that does not exist has none."""
        rows: list[Row] = []

        def next_page(connection: Connection) -> list[Row]:
            return connection.read_events(table, rows[-1].seq if rows else max(after, UNFINISHED), _PAGE)

        while True:
            rows += (page := await self._reader.run(next_page))
            if len(page) < _PAGE:
                return rows

    async def ping(self) -> None:
        """Raise `Unavailable` unless the store could take a move and answer a read."""
        await self._change("SELECT 1")
        await self._select("SELECT 1 FROM settings LIMIT 1")

    async def back_up(self, folder: Path) -> tuple[Path, Copied]:
        """Copy what is sound into a file that the caller deletes, also if the database's files are gone."""
        return await asyncio.to_thread(back_up_served, self._engine, folder)

    async def measure(self) -> None:
        self.used = await self._reader.run(lambda connection: connection.size())

    def signal(self, table: str, message: bytes) -> None:
        """Send a transient message (live ink, presence) to the other processes. It may be lost."""
        self._engine.signal(table, message)

    def listen(self, listener: Listener) -> None:
        """Have `listener` called on the event loop for what other processes do.

        `listener(table, None)`: it has new rows. `listener(table, message)`: a signal.
        `listener(None, None)`: notifications may have been missed, so reread every table in use.
        """
        self._engine.listen(listener)

    async def lease_notices(self, now: float, lease: float, limit: int = 50) -> list[LeasedRow]:
        """Take due notices. Each falls due again after `lease` seconds unless it is finished first."""
        # PostgreSQL tests the outer `due` again after waiting for another's lease, and so skips that row.
        leased = await self._change(
            "UPDATE outbox SET due = ?, attempts = attempts + 1"
            " WHERE due <= ? AND id IN (SELECT id FROM outbox WHERE due <= ? ORDER BY due LIMIT ?)"
            " RETURNING id, table_id, body, attempts",
            *(now + lease, now, now, limit),
        )
        return list(map(LeasedRow._make, leased))

    async def finish_notice(self, notice: str) -> None:
        """Never hand this notice out again. Its body is dropped and its id stays taken."""
        await self._change("UPDATE outbox SET due = NULL, body = ? WHERE id = ?", b"", notice)

    async def retry_notice(self, notice: str, due: float) -> None:
        await self._change("UPDATE outbox SET due = ? WHERE id = ? AND due IS NOT NULL", due, notice)

    async def next_notice_due(self) -> float | None:
        """When the earliest unfinished notice falls due."""
        ((due,),) = await self._select("SELECT min(due) FROM outbox WHERE due IS NOT NULL")
        return None if due is None else float(due)

    async def setting(self, name: str, first: bytes) -> bytes:
        """The value that all processes share under `name`: `first`, unless one was set before."""
        find = "SELECT value FROM settings WHERE name = ?"
        if not (found := await self._select(find, name)):
            await self._change("INSERT INTO settings VALUES (?, ?) ON CONFLICT DO NOTHING", name, first)
            found = await self._select(find, name)
        return bytes(found[0][0])

    async def replace_setting(self, name: str, value: bytes) -> None:
        upsert = "INSERT INTO settings VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
        await self._change(upsert, name, value)

    async def tables(self) -> dict[str, Row | None]:
        """Every table's id, with its last row, or None if that is in a damaged part of the database."""
        return await self._reader.run(last_rows)

    async def summaries(self) -> dict[str, tuple[bytes, bytes]]:
        """Each table's summary and its first row's body. There are none if damage is in the way."""
        query = """SELECT s.table_id, s.body, e.body FROM summaries AS s CROSS JOIN events AS e
            WHERE e.table_id = s.table_id
            AND seq = (SELECT min(seq) FROM events WHERE table_id = s.table_id)"""
        found = await self._reader.run(lambda db: db.unless_damaged(partial(db.run, query)))
        return {table: (summary, first) for table, summary, first in found or ()}

    async def add_summary(self, table: str, summary: bytes) -> None:
        """For a table that has none. One that a commit has written meanwhile is newer, and stays."""
        await self._change("INSERT INTO summaries VALUES (?, ?) ON CONFLICT DO NOTHING", table, summary)

    async def rewrite(self, table: str, rows: Sequence[Row]) -> None:
        """Replace the bodies of these rows, all or none. No server may hold the table meanwhile."""

        def job(connection: Connection) -> None:
            with connection.transaction():
                connection.run_many(
                    "UPDATE events SET body = ? WHERE table_id = ? AND seq = ?",
                    ((row.body, table, row.seq) for row in rows),
                )

        await self._writer.run(job)

    async def erase(self, table: str, last: int) -> bool:
        """Remove a table and its notices, unless it has moved on from seq `last`."""

        def job(connection: Connection) -> bool:
            with connection.transaction():
                if connection.run("SELECT max(seq) FROM events WHERE table_id = ?", [table]) != [(last,)]:
                    return False
                connection.run(_HIDE, [table, *_ERASING])
                return True

        if hidden := await self._writer.run(job):
            await self._erase_rows(table)
        return hidden

    async def erase_unfinished(self, before: float) -> None:
        """Remove what is left of tables whose erasing was cut short, or whose adding began by then."""
        query = f"{IDS} SELECT id, body FROM ids CROSS JOIN events WHERE table_id = id AND seq = {UNFINISHED}"
        claim = f"UPDATE events SET body = ? WHERE table_id = ? AND seq = {UNFINISHED} RETURNING seq"
        found = await self._reader.run(lambda db: db.unless_damaged(partial(db.run, query)))
        for table, began in found or ():
            if float(began) < before and await self._change(claim, _ERASING.body, table):
                await self._erase_rows(table)

    async def _erase_rows(self, table: str) -> None:
        """Oldest first, so that what is left never opens as an earlier state of the table."""
        page = f"SELECT seq FROM events WHERE table_id = ? AND seq > {UNFINISHED} ORDER BY seq LIMIT {_PAGE}"
        erase = f"DELETE FROM events WHERE table_id = ? AND seq IN ({page}) RETURNING seq"
        while await self._change(erase, table, table):
            pass
        for holder in ("outbox", "summaries", "events"):
            await self._change(f"DELETE FROM {holder} WHERE table_id = ?", table)

    async def scrub(self) -> None:
        """Rebuild the database's files, so that what was rewritten or erased is not in them."""
        await self._writer.run(lambda connection: connection.scrub())

    async def close(self) -> None:
        await asyncio.gather(self._reader.close(), self._writer.close())
        await asyncio.to_thread(self._engine.close)

    async def _select(self, sql: str, *values: object) -> list[SqlRow]:
        return await self._reader.run(lambda connection: connection.run(sql, values))

    async def _change(self, sql: str, *values: object) -> list[SqlRow]:
        return await self._writer.run(lambda connection: connection.run(sql, values))
