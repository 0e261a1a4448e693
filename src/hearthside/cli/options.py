"""What the commands share: their options, and how they fail."""

import atexit
import os
import re
import sys
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Annotated, NoReturn

import typer
from platformdirs import user_data_path

from hearthside.server.log_setup import table_tag
from hearthside.store import Store, open_store, require_store

_OUR_FILES = ("hearthside.*", "backups", "backups/*-before-*.db", "fonts", "fonts/**/*")

Host = Annotated[str, typer.Option(envvar="HEARTHSIDE_HOST", help="The address to listen on.")]
Port = Annotated[
    int, typer.Option(envvar="HEARTHSIDE_PORT", min=0, max=65535, help="The port; 0 picks a free one.")
]
Lan = Annotated[bool, typer.Option("--lan", envvar="HEARTHSIDE_LAN", help="Let phones on this network join.")]
Data = Annotated[
    Path | None,
    typer.Option(envvar="HEARTHSIDE_DATA", metavar="DIR", help="The data folder, if not your user's own."),
]
Database = Annotated[
    str | None,
    typer.Option(envvar="HEARTHSIDE_DATABASE", metavar="URL", help="PostgreSQL, in place of SQLite."),
]
PublicUrl = Annotated[
    str | None,
    typer.Option(envvar="HEARTHSIDE_PUBLIC_URL", metavar="URL", help="Where players reach this server."),
]


def data_folder(data: Path | None) -> Path:
    folder = (data or user_data_path("hearthside")).expanduser().absolute()
    atexit.register(_give_to_owner, folder)
    return folder


def _give_to_owner(folder: Path) -> None:
    """What a command made under sudo must stay usable by the service that owns the folder."""
    if sys.platform != "win32" and os.geteuid() == 0:
        with suppress(OSError):
            owner = folder.stat()
            ours = [path for pattern in _OUR_FILES for path in folder.glob(pattern)] if owner.st_uid else []
            for path in ours:
                # The service could have left a link to a file that is not its own.
                direct = path.resolve() == folder.resolve() / path.relative_to(folder)
                if direct and path.stat().st_uid == 0 and (path.is_dir() or path.stat().st_nlink == 1):
                    os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def fail(message: object) -> NoReturn:
    typer.echo(str(message), err=True)
    raise SystemExit(1)


def printable(text: str) -> str:
    """Players' and other servers' text must not send control codes to the terminal."""
    return "".join(each if each.isprintable() else "\ufffd" for each in text)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def tables_named(wanted: str | None, ids: Iterable[str]) -> list[str]:
    """The table with this id, tag or link, or with none given all."""
    name = wanted and re.split("[#?]", wanted)[0].rstrip("/").rpartition("/")[2]
    found = [id for id in ids if name in (None, id, table_tag(id))]
    if wanted and not found:
        fail("There is no such table here. `hearthside tables` lists those that there are.")
    return found


@asynccontextmanager
async def existing_store(folder: Path, database: str | None, *, alone: bool = False) -> AsyncIterator[Store]:
    require_store(folder, database)
    store = await open_store(folder, database, serving=False, alone=alone)
    try:
        yield store
    finally:
        await store.close()
