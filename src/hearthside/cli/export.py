"""`hearthside export`: a table's book, board or save file."""

import asyncio
import re
import sys
from pathlib import Path
from typing import Annotated
from urllib.parse import unquote

import typer

from hearthside.cli.import_ import call_server, read_file
from hearthside.cli.options import Data, Database, data_folder, existing_store, fail, printable
from hearthside.client.links import read_link
from hearthside.server.exports.jobs import MEDIA_TYPES, check_save_file, export_rows
from hearthside.server.exports.messages import Exported
from hearthside.server.live.loading import no_such_table, stored_rows
from hearthside.server.log_setup import table_tag
from hearthside.storybook.formats.file_names import file_name

_ID_OR_TAG = re.compile(r"[\w-]+", re.ASCII)
_FORMATS = ", ".join(MEDIA_TYPES)


def export(
    table: Annotated[
        str, typer.Argument(help="A table's id in the data folder, its link on any server, or a save file.")
    ],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Where to write; - is standard output."),
    ] = None,
    format: Annotated[
        str | None, typer.Option("--format", "-f", help=f"{_FORMATS}. Else the output's ending, or pdf.")
    ] = None,
    data: Data = None,
    database: Database = None,
) -> None:
    """Write a table's storybook, board or save file. Safe while serving."""
    ending = (format or (output.suffix[1:] if output else "") or "pdf").lower()
    if ending not in MEDIA_TYPES:
        fail(f"There is no format “{ending}”. Give --format one of: {_FORMATS}.")
    if table.startswith(("http://", "https://")):
        made = _download(table, ending)
    else:
        folder = data_folder(data)
        bodies = asyncio.run(_bodies(table, folder, database))
        made = asyncio.run(export_rows(bodies, ending, folder))
    if made.warning:
        typer.echo(made.warning, err=True)
    if str(output) == "-":
        sys.stdout.buffer.write(made.content)
    else:
        typer.echo(f"Wrote {_write(made, output)}")


async def _bodies(table: str, folder: Path, database: str | None) -> list[bytes]:
    if not _ID_OR_TAG.fullmatch(table):
        checked = await check_save_file([read_file(Path(table))])
        return [row.body for batch in checked.batches() for row in batch]
    async with existing_store(folder, database) as store:
        id = next((id for id in await store.tables() if table in (id, table_tag(id))), None)
        if id is None:
            raise no_such_table()
        return [row.body for row in await stored_rows(store, id)]


def _download(link: str, ending: str) -> Exported:
    try:
        server, table, token = read_link(link)
    except ValueError as error:
        fail(error)
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    reply = call_server("GET", f"{server}/api/tables/{table}/export.{ending}", headers)
    # The name comes from another server, so it is sanitised again.
    title = unquote(reply.headers.get("content-disposition", "").partition("UTF-8''")[2]).rpartition(".")[0]
    warning = printable(unquote(reply.headers.get("x-hearthside-warning", "")))
    return Exported(reply.content, file_name(title, ending), warning)


def _write(made: Exported, output: Path | None) -> Path:
    """A file is replaced only if it was named."""
    named = output is not None and not output.is_dir()
    path = output if output and named else (output or Path()) / made.name
    try:
        with path.open("wb" if named else "xb") as file:
            file.write(made.content)
    except FileExistsError:
        fail(f"{path} exists already. Name it with --output to replace it.")
    except OSError as error:
        fail(f"Cannot write {path}: {error.strerror}.")
    return path
