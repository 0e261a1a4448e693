"""What the commands share: their options, and how they fail."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated, NoReturn

import typer
from platformdirs import user_data_path

from hearthside.store import Store, open_store, require_store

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
    return (data or user_data_path("hearthside")).expanduser().absolute()


def fail(message: object) -> NoReturn:
    typer.echo(str(message), err=True)
    raise SystemExit(1)


def printable(text: str) -> str:
    """Players' and other servers' text must not send control codes to the terminal."""
    return "".join(each if each.isprintable() else "\ufffd" for each in text)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@asynccontextmanager
async def existing_store(folder: Path, database: str | None, *, alone: bool = False) -> AsyncIterator[Store]:
    require_store(folder, database)
    store = await open_store(folder, database, serving=False, alone=alone)
    try:
        yield store
    finally:
        await store.close()
