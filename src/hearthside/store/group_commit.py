"""Group commit: all the appends that arrive while one is on its way to disk share the next flush."""

import asyncio
from collections.abc import Sequence
from functools import partial

from hearthside.store.db_thread import DbThread
from hearthside.store.engine import Append, Connection, Engine, unavailable
from hearthside.store.values import Conflict

Outcomes = list[Exception | None]


class GroupCommit:
    def __init__(self, engine: Engine, thread: DbThread) -> None:
        self._engine = engine
        self._thread = thread
        self._loop = asyncio.get_running_loop()
        self._appends: list[Append] = []
        self._waiters: list[asyncio.Future[None]] = []
        self._busy = False

    def add(self, append: Append) -> asyncio.Future[None]:
        waiter: asyncio.Future[None] = self._loop.create_future()
        self._appends.append(append)
        self._waiters.append(waiter)
        if not self._busy:
            self._busy = True
            self._loop.call_soon(self._flush)
        return waiter

    def _flush(self) -> None:
        appends, waiters = self._appends, self._waiters
        self._appends, self._waiters = [], []
        self._busy = bool(appends)
        if appends:
            self._thread.submit(partial(self._write, appends), partial(self._settle, waiters))

    def _settle(
        self, waiters: list[asyncio.Future[None]], outcomes: Outcomes | None, error: Exception | None
    ) -> None:
        self._flush()
        for waiter, outcome in zip(waiters, outcomes or [error] * len(waiters), strict=True):
            if waiter.done():
                continue
            if outcome is None:
                waiter.set_result(None)
            else:
                waiter.set_exception(outcome)

    def _write(self, appends: Sequence[Append], connection: Connection) -> Outcomes:
        """Try the whole group; after a collision, halve it until the colliding append is alone."""
        try:
            _insert(connection, appends)
        except self._engine.collision:
            if len(appends) == 1:
                return [Conflict(appends[0][0])]
        else:
            return [None] * len(appends)
        half = len(appends) // 2
        outcomes = self._write(appends[:half], connection)
        try:
            return outcomes + self._write(appends[half:], connection)
        except self._engine.failure as error:
            return outcomes + [unavailable(self._engine, error) for _ in appends[half:]]


def _insert(connection: Connection, appends: Sequence[Append]) -> None:
    events = [(table, *row) for table, rows, _, _ in appends for row in rows]
    outbox = [(n.id, table, n.body, n.due) for table, _, notices, _ in appends for n in notices]
    summaries = [(table, summary) for table, _, _, summary in appends if summary]
    if not (outbox or summaries):
        connection.insert_events(events)
        return
    with connection.transaction():
        connection.insert_events(events)
        connection.run_many(
            "INSERT INTO outbox (id, table_id, body, due) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
            iter(outbox),
        )
        connection.run_many(
            "INSERT INTO summaries VALUES (?, ?) ON CONFLICT (table_id) DO UPDATE SET body = excluded.body",
            iter(summaries),
        )
