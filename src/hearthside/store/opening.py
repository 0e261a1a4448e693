"""Opening, backing up and restoring a store. Every failure here is one line for the host."""

import asyncio
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from hearthside.store import backups
from hearthside.store.engine import Connection, Engine, cause
from hearthside.store.migrations import STEPS, known_version, migrate
from hearthside.store.sql_store import Store
from hearthside.store.sqlite import FILE, Sqlite
from hearthside.store.values import DAMAGE_ADVICE, StoreError

_OVER_DAMAGE = (
    "The backup is sound. Rename the damaged folder, or name a new folder or database, and restore again."
)


async def open_store(
    folder: Path,
    database: str | None = None,
    *,
    serving: bool = True,
    alone: bool = False,
    deadline: float | None = None,
) -> Store:
    """Open the SQLite file in `folder`, or the PostgreSQL `database`, creating or migrating it as needed.

    `serving` refuses a second server on one SQLite folder. `alone` refuses to run beside any server.
    `deadline` is the seconds that the database may take over one read or commit.
    """
    return Store(await asyncio.to_thread(_ready, folder, database, serving=serving, alone=alone), deadline)


def require_store(folder: Path, database: str | None) -> None:
    """Keep a mistyped folder from passing for a server with no tables."""
    if not database and not (folder / FILE).exists():
        raise StoreError(f"There is no Hearthside database in {folder}. Name its folder with --data.")


def back_up(folder: Path, database: str | None, file: Path) -> int:
    """Write a backup, also beside a running server, and count the tables in it.

    If part of the database is damaged, the rest is written, and then an error names that part.
    """
    require_store(folder, database)
    if file.exists():
        raise StoreError(f"{file} exists already. Choose another name for the backup.")
    engine = _engine(folder, database, serving=False, alone=False)
    with closing(engine), _connected(engine, f"Cannot write the backup {file}") as connection:
        if not known_version(connection, _name(engine)):
            raise StoreError(f"{_name(engine)} holds nothing of Hearthside's to back up.")
        copied = backups.write_backup(connection, file, folder)
    if copied.left_out:
        raise StoreError(
            f"The database is damaged, so {file} lacks {', '.join(copied.left_out)}."
            f" It holds every sound table ({copied.tables:,}). Restore it into a new folder or database."
            " An earlier backup may have the rest."
        )
    return copied.tables


def restore(folder: Path, database: str | None, file: Path, *, replace: bool) -> tuple[int, Path | None]:
    """Put a backup in the store's place. Gives its count of tables, and where the former ones were kept."""
    with (
        backups.read_backup(file) as backup,
        closing(_ready(folder, database, serving=False, alone=True, advice=_OVER_DAMAGE)) as engine,
        _connected(engine, f"Cannot restore into {_name(engine)}", _OVER_DAMAGE) as connection,
    ):
        kept = None
        if backups.count_tables(connection):
            if not replace:
                raise StoreError(f"{_name(engine)} has tables already. Add --replace to replace them.")
            kept = backups.back_up_before("restore", connection, folder)
        backups.replace_contents(connection, backup)
        return backups.count_tables(backup), kept


def _ready(
    folder: Path, database: str | None, *, serving: bool, alone: bool, advice: str = DAMAGE_ADVICE
) -> Engine:
    engine = _engine(folder, database, serving=serving, alone=alone)
    with ExitStack() as on_failure:
        on_failure.callback(engine.close)
        with _connected(engine, f"{_name(engine)} cannot be opened", advice) as connection:
            version = known_version(connection, _name(engine))
            if 0 < version < len(STEPS):
                backups.back_up_before(f"schema-{version + 1}", connection, folder)
            if isinstance(engine, Sqlite):
                connection.run("PRAGMA journal_mode = WAL")
            migrate(connection)
            if isinstance(engine, Sqlite):
                engine.hold_files()
        on_failure.pop_all()
    return engine


def _engine(folder: Path, database: str | None, *, serving: bool, alone: bool) -> Engine:
    if database:
        try:
            from hearthside.store.postgres import Postgres
        except ImportError:
            raise StoreError("--database needs an extra: pip install 'hearthside[postgres]'.") from None
        return Postgres(database, serving=serving, alone=alone)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        if not (folder / FILE).exists():
            (folder / FILE).touch(mode=0o600)  # It holds sealed hands.
        return Sqlite(folder, locked=serving or alone)
    except OSError as error:
        raise StoreError(
            f"Cannot write to the data folder {folder}: {error.strerror}. Choose another with --data."
        ) from None


def _name(engine: Engine) -> str:
    return str(engine.path) if isinstance(engine, Sqlite) else "The PostgreSQL database"


@contextmanager
def _connected(engine: Engine, failing: str, on_damage: str = DAMAGE_ADVICE) -> Iterator[Connection]:
    try:
        with closing(engine.connect()) as connection:
            yield connection
    except OSError as error:
        raise StoreError(f"{failing}: {error.strerror}.") from None
    except (engine.failure, sqlite3.Error) as error:
        advice = f" {on_damage}" if engine.is_damage(error) else ""
        raise StoreError(f"{failing}: {cause(error)}.{advice}") from None
