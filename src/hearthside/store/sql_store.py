"""The store, on either engine. It keeps bytes and knows nothing of games."""

import asyncio
from collections.abc import Sequence

from hearthside.store.db_thread import DbThread
from hearthside.store.engine import Connection, Engine, Listener, SqlRow
from hearthside.store.group_commit import GroupCommit
from hearthside.store.values import LeasedRow, OutboxRow, Row


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        # Opening a long table never holds up a commit.
        self._writer = DbThread(engine, "store-writer")
        self._reader = DbThread(engine, "store-reader")
        self._commits = GroupCommit(engine, self._writer)

    async def append(self, table: str, rows: Sequence[Row], notices: Sequence[OutboxRow] = ()) -> None:
        """Write all of it durably, or nothing. Commits are grouped across tables."""
        await self._commits.add((table, rows, notices))

    async def read(self, table: str, after: int = 0) -> list[Row]:
        """The table's rows past seq `after`, in order. A table that does not exist has none."""
        return await self._reader.run(lambda connection: connection.read_events(table, after))

    async def ping(self) -> None:
        """Raise `Unavailable` unless the store answers."""
        await self._select("SELECT 1 FROM events LIMIT 1")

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

    async def tables(self) -> dict[str, Row]:
        """Every table's id, with its last row."""
        # Hops from id to id along the key, so the cost follows the tables and not their events.
        found = await self._select(
            """WITH RECURSIVE ids (id) AS (
                SELECT min(table_id) FROM events
                UNION ALL
                SELECT (SELECT min(table_id) FROM events WHERE table_id > id) FROM ids WHERE id IS NOT NULL
            )
            SELECT id, seq, body FROM ids CROSS JOIN events
            WHERE table_id = id AND seq = (SELECT max(seq) FROM events WHERE table_id = id)"""
        )
        return {table: Row(seq, body) for table, seq, body in found}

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
                connection.run("DELETE FROM events WHERE table_id = ?", [table])
                connection.run("DELETE FROM outbox WHERE table_id = ?", [table])
                return True

        return await self._writer.run(job)

    async def scrub(self) -> None:
        """Rebuild the database's files, so that what was rewritten or erased is not in them."""
        await self._writer.run(lambda connection: connection.scrub())

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()
        await asyncio.to_thread(self._engine.close)

    async def _select(self, sql: str, *values: object) -> list[SqlRow]:
        return await self._reader.run(lambda connection: connection.run(sql, values))

    async def _change(self, sql: str, *values: object) -> list[SqlRow]:
        return await self._writer.run(lambda connection: connection.run(sql, values))
