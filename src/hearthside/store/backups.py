"""Backups. Whichever engine it came from, a backup is one SQLite file, so it restores into either."""

import logging
import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hearthside.store.engine import Connection, Engine, cause
from hearthside.store.migrations import known_version, migrate
from hearthside.store.sqlite import Sqlite, SqliteConnection
from hearthside.store.table_ids import last_rows
from hearthside.store.values import Misplaced, StoreError

log = logging.getLogger(__name__)
_PARTIAL = ".partial"
_POINTER = ".where"


class Copied(NamedTuple):
    tables: int
    damaged: list[str]
    """The ids of the tables that it lacks."""
    incomplete: list[str]
    """The other SQL tables that it has only a part of."""

    @property
    def left_out(self) -> list[str]:
        """What was damaged, each named for the host."""
        others = [f"some of the server's {holder}" for holder in self.incomplete]
        return others + [f"table {table}" for table in self.damaged]


def automatic_backups(folder: Path) -> list[Path]:
    """The backups made before migrations and restores, and what killed backups left, wherever that is."""
    found = set((folder / "backups").glob("*-before-*.db*"))
    for pointer in (folder / "backups").glob(f"*{_POINTER}"):
        left = Path(os.fsdecode(pointer.read_bytes()))
        if left.name == f".{pointer.stem}{_PARTIAL}" and left.exists():
            found.add(left)
    return sorted(found)


def back_up_before(step: str, source: Connection, folder: Path) -> Path:
    (folder / "backups").mkdir(mode=0o700, parents=True, exist_ok=True)
    stamp = time.strftime("%Y%m%dT%H%M%SZ", time.gmtime())
    file = folder / "backups" / f"{stamp}-{os.urandom(2).hex()}-before-{step}.db"
    if left_out := write_backup(source, file, folder).left_out:
        log.warning("%s lacks %s, which the database's damage hides", file, ", ".join(left_out))
    return file


def back_up_served(engine: Engine, folder: Path) -> tuple[Path, Copied]:
    """A running server's own backup, in a file that the caller deletes."""
    name = f"hearthside-{os.urandom(8).hex()}-before-download.db"
    try:
        try:
            engine.check_in_place()
        except Misplaced:
            assert isinstance(engine, Sqlite)
            # Making the data folder again would keep the host from moving the old one back.
            file = Path(tempfile.gettempdir(), name)
            with engine.held_files() as held:
                return file, write_backup(held, file, None)
        # Among the automatic backups, where a purge finds it if the server is killed meanwhile.
        file = folder / "backups" / name
        with closing(engine.connect()) as source:
            return file, write_backup(source, file, folder)
    except (engine.failure, sqlite3.Error, OSError) as error:
        raise StoreError(f"{cause(error)}.") from None


def write_backup(source: Connection, file: Path, folder: Path | None) -> Copied:
    """Copy one moment of the database. The file appears whole or not at all."""
    with _partial_file(file, folder) as path, closing(SqliteConnection(path)) as copy:
        copy.run("PRAGMA journal_mode = MEMORY")  # A journal would be one more file to leave behind.
        return _copy_all(source, copy)


@contextmanager
def _partial_file(file: Path, folder: Path | None) -> Iterator[Path]:
    """A new file that becomes `file`. Until then the data folder says where it is, for a purge to find."""
    name = f"hearthside-{os.urandom(6).hex()}"
    path = file.absolute().with_name(f".{name}{_PARTIAL}")
    pointer = folder and folder / "backups" / f"{name}{_POINTER}"
    if pointer:
        with suppress(OSError):  # A full disk is a reason to back up, and must not prevent it.
            pointer.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            pointer.write_bytes(os.fsencode(path))
    try:
        path.touch(mode=0o600, exist_ok=False)
        yield path
        path.replace(file)
    finally:
        with suppress(OSError):
            path.unlink(missing_ok=True)
            if pointer:
                pointer.unlink()


def _copy_all(source: Connection, copy: SqliteConnection) -> Copied:
    """Table by table, so that a damaged page costs only the tables that it holds."""
    damaged, incomplete = [], []
    with source.snapshot():
        migrate(copy, up_to=source.version())
        with copy.transaction():
            holders = _sql_tables(copy)
            for holder in holders:
                if holder != "events" and not source.unless_damaged(partial(_copy, holder, source, copy)):
                    incomplete.append(holder)
            for table, last in last_rows(source).items():
                if not (last and source.unless_damaged(partial(_copy_log, table, source, copy))):
                    copy.run("DELETE FROM events WHERE table_id = ?", [table])
                    damaged.append(table)
            for holder in {"summaries"}.intersection(holders):
                copy.run(f"DELETE FROM {holder} WHERE table_id NOT IN (SELECT table_id FROM events)")
    return Copied(count_tables(copy), damaged, incomplete)


def _copy_log(table: str, source: Connection, copy: SqliteConnection) -> bool:
    rows = source.stream("SELECT * FROM events WHERE table_id = ?", [table])
    copy.run_many("INSERT INTO events VALUES (?, ?, ?)", rows)
    # SQLite reads a zeroed page at the end of a long row without complaint, and JSON holds no zero byte.
    zeroed = "SELECT 1 FROM events WHERE table_id = ? AND instr(CAST(body AS BLOB), x'00')"
    return not copy.run(zeroed, [table])


@contextmanager
def read_backup(file: Path) -> Iterator[SqliteConnection]:
    """A checked copy of the backup, brought to this release's schema. The file itself is only read."""
    if not file.is_file():
        raise StoreError(f"There is no file at {file}.")
    with closing(SqliteConnection(None)) as copy:
        try:
            with closing(SqliteConnection(file, read_only=True)) as backup:
                if not known_version(backup, str(file)):
                    raise sqlite3.DatabaseError("it is empty")
                if backup.run("PRAGMA integrity_check(1)") != [("ok",)]:
                    raise sqlite3.DatabaseError("it is damaged")
                if _copy_all(backup, copy).left_out:
                    raise sqlite3.DatabaseError("it is damaged")
        except sqlite3.Error as error:
            raise StoreError(f"{file} is not a whole Hearthside backup: {cause(error)}.") from None
        migrate(copy)
        yield copy


def replace_contents(target: Connection, backup: SqliteConnection) -> None:
    with target.transaction():
        for table in _sql_tables(backup):
            target.run(f"DELETE FROM {table}")
            _copy(table, backup, target)


def count_tables(connection: Connection) -> int:
    return int(connection.run("SELECT count(DISTINCT table_id) FROM events")[0][0])


def _sql_tables(connection: SqliteConnection) -> list[str]:
    return [name for (name,) in connection.run("SELECT name FROM sqlite_master WHERE type = 'table'")]


def _copy(table: str, source: Connection, target: Connection) -> bool:
    rows = source.stream(f"SELECT * FROM {table}")
    if first := next(rows, None):
        insert = f"INSERT INTO {table} VALUES ({', '.join('?' * len(first))})"
        target.run(insert, first)
        target.run_many(insert, rows)
    return True
