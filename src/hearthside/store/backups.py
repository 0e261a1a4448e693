"""Backups. Whichever engine it came from, a backup is one SQLite file, so it restores into either."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from hearthside.store.engine import Connection, cause
from hearthside.store.migrations import known_version, migrate
from hearthside.store.sqlite import SqliteConnection
from hearthside.store.values import StoreError


def automatic_backups(folder: Path) -> list[Path]:
    """The backups made before migrations and restores, oldest first."""
    return sorted((folder / "backups").glob("*-before-*.db"))


def back_up_before(step: str, source: Connection, folder: Path) -> Path:
    (folder / "backups").mkdir(mode=0o700, parents=True, exist_ok=True)
    stamp = time.strftime("%Y%m%dT%H%M%SZ", time.gmtime())
    file = folder / "backups" / f"{stamp}-{os.urandom(2).hex()}-before-{step}.db"
    write_backup(source, file)
    return file


def write_backup(source: Connection, file: Path) -> int:
    """Copy one moment of the database, and count its tables. The file appears whole or not at all."""
    handle, name = tempfile.mkstemp(dir=file.parent, prefix=f".{file.name}.")
    os.close(handle)
    partial = Path(name)
    try:
        with closing(SqliteConnection(partial)) as copy, source.snapshot():
            migrate(copy, up_to=source.version())
            with copy.transaction():
                for table in _sql_tables(copy):
                    _copy(table, source, copy)
            count = count_tables(copy)
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)
    return count


@contextmanager
def read_backup(file: Path) -> Iterator[SqliteConnection]:
    """A checked copy of the backup, brought to this release's schema. The file itself is only read."""
    if not file.is_file():
        raise StoreError(f"There is no file at {file}.")
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "backup.db")
        try:
            with closing(SqliteConnection(file, read_only=True)) as backup:
                if not known_version(backup, str(file)):
                    raise sqlite3.DatabaseError("it is empty")
                if backup.run("PRAGMA integrity_check(1)") != [("ok",)]:
                    raise sqlite3.DatabaseError("it is damaged")
                write_backup(backup, copy)
        except sqlite3.Error as error:
            raise StoreError(f"{file} is not a whole Hearthside backup: {cause(error)}.") from None
        with closing(SqliteConnection(copy)) as current:
            migrate(current)
            yield current


def replace_contents(target: Connection, backup: SqliteConnection) -> None:
    with target.transaction():
        for table in _sql_tables(backup):
            target.run(f"DELETE FROM {table}")
            _copy(table, backup, target)


def count_tables(connection: Connection) -> int:
    return int(connection.run("SELECT count(DISTINCT table_id) FROM events")[0][0])


def _sql_tables(connection: SqliteConnection) -> list[str]:
    return [name for (name,) in connection.run("SELECT name FROM sqlite_master WHERE type = 'table'")]


def _copy(table: str, source: Connection, target: Connection) -> None:
    rows = source.stream(f"SELECT * FROM {table}")
    if first := next(rows, None):
        insert = f"INSERT INTO {table} VALUES ({', '.join('?' * len(first))})"
        target.run(insert, first)
        target.run_many(insert, rows)
