"""SQLite: one file, one serving process."""

import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import chain
from pathlib import Path

from filelock import FileLock, Timeout

from hearthside.store.engine import Listener, SqlRow, T
from hearthside.store.values import Misplaced, Row, StoreError

FILE = "hearthside.db"
APPLICATION_ID = int.from_bytes(b"Hrth")
_ROWS_IN_A_STATEMENT = 128


class SqliteConnection:
    def __init__(self, path: Path | None, *, read_only: bool = False) -> None:
        """With no path, a scratch database that leaves no file behind, however the process ends."""
        address = f"{path.absolute().as_uri()}?mode={'ro' if read_only else 'rw'}" if path else ""
        self._db = sqlite3.connect(
            address,
            uri=True,
            isolation_level=None,
            timeout=10,
            cached_statements=256,
            check_same_thread=False,
        )
        try:
            self._db.execute("PRAGMA synchronous = FULL")
            self._db.execute("PRAGMA fullfsync = ON")  # On macOS a plain fsync stops at the drive's cache.
            self._db.execute("PRAGMA secure_delete = ON")
            self._db.execute(f"PRAGMA journal_size_limit = {16 << 20}")
        except sqlite3.Error:
            self._db.close()
            raise

    def run(self, sql: str, values: Sequence[object] = ()) -> list[SqlRow]:
        return self._db.execute(sql, values).fetchall()

    def run_many(self, sql: str, rows: Iterator[SqlRow]) -> None:
        self._db.executemany(sql, rows)

    def stream(self, sql: str, values: Sequence[object] = ()) -> Iterator[SqlRow]:
        return self._db.execute(sql, values)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        if self._db.in_transaction:
            yield
            return
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        self._db.execute("BEGIN")
        try:
            yield
        finally:
            self._db.rollback()  # SQLite refuses to commit once it has met a damaged page.

    def insert_events(self, rows: Sequence[SqlRow]) -> None:
        # Each step of a statement gives up the GIL and queues for it again behind the event loop,
        # so a group goes in as one statement that commits by itself.
        if len(rows) > _ROWS_IN_A_STATEMENT:
            with self.transaction():
                for start in range(0, len(rows), _ROWS_IN_A_STATEMENT):
                    self.insert_events(rows[start : start + _ROWS_IN_A_STATEMENT])
        elif rows:
            self._db.execute(_insert(len(rows)), tuple(chain.from_iterable(rows)))

    def read_events(self, table: str, after: int, most: int) -> list[Row]:
        found = self._db.execute(
            "SELECT seq, CAST(body AS BLOB) FROM events WHERE table_id = ? AND seq > ? ORDER BY seq LIMIT ?",
            (table, after, most),
        )
        return list(map(Row._make, found))

    def unless_damaged(self, read: Callable[[], T]) -> T | None:
        try:
            return read()
        except sqlite3.Error as error:
            if _is_damage(error):
                return None
            raise

    def size(self) -> int:
        ((size,),) = self.run(
            "SELECT (page_count - freelist_count) * page_size"
            " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
        return int(size)

    def interrupt(self) -> None:
        self._db.interrupt()

    def version(self) -> int:
        ((owner, version, tables),) = self.run(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        )
        if tables and owner != APPLICATION_ID:
            raise sqlite3.DatabaseError("it is another program's database")
        return int(version)

    def migrate(self, version: int, statements: Sequence[str]) -> None:
        with self.transaction():
            if self.version() < version:
                self.run(f"PRAGMA application_id = {APPLICATION_ID}")
                for statement in statements:
                    self.run(statement.format(bytes="BLOB", clustered="WITHOUT ROWID"))
                self.run(f"PRAGMA user_version = {version}")

    def scrub(self) -> None:
        try:
            self.run("VACUUM")
        finally:  # A damaged file cannot be rebuilt, but its write-ahead log can still be emptied.
            ((busy, _, _),) = self.run("PRAGMA wal_checkpoint(TRUNCATE)")
        if busy:
            raise sqlite3.OperationalError("another program is reading the database")

    def close(self) -> None:
        self._db.close()


def _is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT


def _inode(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None


@cache
def _insert(rows: int) -> str:
    return "INSERT INTO events VALUES " + ", ".join(["(?, ?, ?)"] * rows)


class Sqlite:
    failure: type[Exception] = sqlite3.Error
    collision: type[Exception] = sqlite3.IntegrityError

    def __init__(self, folder: Path, *, locked: bool) -> None:
        self.path = folder / FILE
        self._holder: SqliteConnection | None = None
        self._lending = threading.Lock()
        self._inodes: dict[Path, int | None] = {}
        # The system lets go of this lock when its process dies, however it dies.
        self._lock = FileLock(folder / "hearthside.lock", thread_local=False)
        if locked:
            try:
                self._lock.acquire(blocking=False)
            except Timeout:
                raise StoreError(
                    f"Another Hearthside is using {folder}. Stop it first. Each server needs its own --data."
                ) from None

    def is_disk_full(self, error: Exception) -> bool:
        return getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL

    def is_damage(self, error: Exception) -> bool:
        return _is_damage(error)

    def hold_files(self) -> None:
        """Note which files are the database. An idle connection keeps SQLite from replacing its own log."""
        self._holder = self.connect()
        self._holder.version()
        self._inodes = {path: _inode(path) for path in (self.path, Path(f"{self.path}-wal"))}

    def check_in_place(self) -> None:
        """The system lets a process write to a deleted file, and SQLite does not notice."""
        for path, inode in self._inodes.items():
            if _inode(path) != inode:
                raise Misplaced(
                    f"{path} was deleted, moved or replaced while it was in use. Put it back,"
                    " or download a backup from the host page before you stop the server"
                )

    @contextmanager
    def held_files(self) -> Iterator[SqliteConnection]:
        """The connection that still reads the files, wherever they have gone."""
        assert self._holder
        with self._lending:
            yield self._holder

    def connect(self) -> SqliteConnection:
        return SqliteConnection(self.path)

    def listen(self, listener: Listener) -> None:
        """No other process serves this file."""

    def signal(self, table: str, message: bytes) -> None:
        """No other process serves this file."""

    def close(self) -> None:
        if self._holder:
            self._holder.close()
        self._lock.release()
