"""PostgreSQL: any number of processes. The events' key settles races, so a NOTIFY may be lost."""

import select
import socket
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from hearthside.store.engine import Listener, SqlRow, T
from hearthside.store.pg_notify import CHANNEL, PgNotify
from hearthside.store.values import Row, StoreError

# Advisory locks. Servers share the first; a purge or a restore takes it alone.
_IN_USE = int.from_bytes(b"Hrth")
_MIGRATING = _IN_USE + 1

# A database that stops answering must fail a move within seconds, not after TCP's quarter of an hour.
_DEFAULTS = {
    "application_name": "hearthside",
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}

_DAMAGE = (psycopg.errors.DataCorrupted, psycopg.errors.IndexCorrupted)

_INSERT = f"""
WITH added AS (
    INSERT INTO events SELECT * FROM unnest(%b::text[], %b::bigint[], %b::bytea[]) RETURNING table_id
)
SELECT count(pg_notify('{CHANNEL}', %s || ' ' || table_id)) FROM (SELECT DISTINCT table_id FROM added) AS t
"""


class PostgresConnection:
    def __init__(self, engine: "Postgres") -> None:
        self._engine = engine
        self._open = engine.open_connection()

    @property
    def _db(self) -> psycopg.Connection[SqlRow]:
        """The connection, reopened if the database closed it while it was idle, as in a restart."""
        idle = self._open.pgconn.transaction_status == psycopg.pq.TransactionStatus.IDLE
        if self._open.closed or (idle and _readable(self._open.fileno())):
            self._open.close()
            self._open = self._engine.open_connection()
        return self._open

    def run(self, sql: str, values: Sequence[object] = ()) -> list[SqlRow]:
        cursor = self._db.execute(sql.replace("?", "%s").encode(), values or None)
        return cursor.fetchall() if cursor.description else []

    def run_many(self, sql: str, rows: Iterator[SqlRow]) -> None:
        self._db.cursor().executemany(sql.replace("?", "%s").encode(), rows)

    def stream(self, sql: str, values: Sequence[object] = ()) -> Iterator[SqlRow]:
        with self._db.cursor("rows", binary=True) as cursor:
            yield from cursor.execute(sql.replace("?", "%s").encode(), values or None)

    def transaction(self) -> AbstractContextManager[object]:
        return self._db.transaction()

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        with self.transaction():
            self.run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield

    def insert_events(self, rows: Sequence[SqlRow]) -> None:
        if rows:
            # Every process takes keys in the same order, so two groups never deadlock.
            tables, seqs, bodies = map(list, zip(*sorted(rows), strict=True))
            self._db.execute(_INSERT, (tables, seqs, bodies, self._engine.notify.sender), prepare=True)

    def read_events(self, table: str, after: int, most: int) -> list[Row]:
        query = "SELECT seq, body FROM events WHERE table_id = %s AND seq > %s ORDER BY seq LIMIT %s"
        return list(map(Row._make, self._db.execute(query, (table, after, most), binary=True).fetchall()))

    def unless_damaged(self, read: Callable[[], T]) -> T | None:
        try:
            with self.transaction():
                return read()
        except _DAMAGE:
            return None

    def size(self) -> int:
        ((size,),) = self.run("SELECT pg_total_relation_size('events') + pg_total_relation_size('outbox')")
        return int(size)

    def interrupt(self) -> None:
        """Cuts the line, since a request to cancel needs a database that answers."""
        with socket.socket(fileno=socket.dup(self._open.fileno())) as line:
            line.shutdown(socket.SHUT_RDWR)

    def version(self) -> int:
        if self.run("SELECT to_regclass('hearthside_schema')") == [(None,)]:
            return 0
        return int(self.run("SELECT coalesce(max(version), 0) FROM hearthside_schema")[0][0])

    def migrate(self, version: int, statements: Sequence[str]) -> None:
        with self.transaction():
            self.run(f"SELECT pg_advisory_xact_lock({_MIGRATING})")
            self.run("CREATE TABLE IF NOT EXISTS hearthside_schema (version INTEGER PRIMARY KEY)")
            if self.version() < version:
                for statement in statements:
                    self.run(statement.format(bytes="BYTEA", clustered=""))
                # The planner's statistics would keep samples of players' text, beyond a purge's reach.
                self.run("ALTER TABLE events ALTER body SET STATISTICS 0")
                self.run("INSERT INTO hearthside_schema VALUES (?)", [version])

    def scrub(self) -> None:
        self.run("VACUUM FULL events, outbox, summaries")

    def close(self) -> None:
        self._open.close()


def _readable(handle: int) -> bool:
    if sys.platform == "win32":
        return bool(select.select([handle], [], [], 0)[0])
    poll = select.poll()  # Unlike select(), it takes the high descriptors of a busy server.
    poll.register(handle, select.POLLIN)
    return bool(poll.poll(0))


class Postgres:
    failure: type[Exception] = psycopg.Error
    collision: type[Exception] = psycopg.errors.UniqueViolation

    def __init__(self, url: str, *, serving: bool, alone: bool) -> None:
        try:
            self._address: dict[str, Any] = _DEFAULTS | conninfo_to_dict(url)
        except psycopg.Error:
            # The driver's message would quote the URL, password and all.
            raise StoreError("--database takes a URL such as postgresql://user:password@host/name.") from None
        self._serving = serving and not alone
        self._alone = alone
        self._lock_holder: psycopg.Connection[SqlRow] | None = None
        self.notify = PgNotify(self.open_connection)

    def open_connection(self) -> psycopg.Connection[SqlRow]:
        db = psycopg.connect(autocommit=True, **self._address)
        try:
            # An ack promises that the move is on disk, whatever the cluster's default.
            if db.execute("SHOW synchronous_commit").fetchone() == ("off",):
                db.execute("SET synchronous_commit = on")
            if self._serving and not _granted(db, "pg_try_advisory_lock_shared"):
                raise psycopg.OperationalError("a purge or a restore is under way")
        except psycopg.Error:
            db.close()
            raise
        return db

    def is_disk_full(self, error: Exception) -> bool:
        return isinstance(error, psycopg.errors.DiskFull)

    def is_damage(self, error: Exception) -> bool:
        return isinstance(error, _DAMAGE)

    def check_in_place(self) -> None:
        """The files are PostgreSQL's to watch."""

    def connect(self) -> PostgresConnection:
        if self._alone and self._lock_holder is None:
            self._lock_holder = self.open_connection()
            # A server that has just stopped holds the lock until PostgreSQL notices.
            deadline = time.monotonic() + 2
            while not _granted(self._lock_holder, "pg_try_advisory_lock"):
                if time.monotonic() > deadline:
                    raise StoreError("Another Hearthside is using this database. Stop its servers first.")
                time.sleep(0.05)
        return PostgresConnection(self)

    def listen(self, listener: Listener) -> None:
        self.notify.listen(listener)

    def signal(self, table: str, message: bytes) -> None:
        self.notify.send(table, message)

    def close(self) -> None:
        self.notify.close()
        if self._lock_holder is not None:
            self._lock_holder.close()


def _granted(db: psycopg.Connection[SqlRow], lock: str) -> bool:
    return db.execute(f"SELECT {lock}({_IN_USE})".encode()).fetchone() == (True,)
