"""`hearthside import`: a save file becomes a new table."""

import asyncio
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import httpx
import msgspec
import typer

from hearthside.cli.listening import checked_public_url
from hearthside.cli.options import Data, Database, Port, PublicUrl, data_folder, fail, printable
from hearthside.protocol import ImportedTable, Problem
from hearthside.server.exports.jobs import check_save_file, store_import
from hearthside.store import open_store

_PATIENCE_SECONDS = 600


def import_(
    file: Annotated[Path, typer.Argument(help="A save file: a table's export.json.")],
    server: Annotated[
        str | None, typer.Option(metavar="URL", help="Send it to this server, not to the data folder.")
    ] = None,
    passphrase: Annotated[
        str | None, typer.Option(envvar="HEARTHSIDE_PASSPHRASE", help="That server's, if it has one.")
    ] = None,
    data: Data = None,
    database: Database = None,
    public_url: PublicUrl = None,
    port: Port = 8420,
) -> None:
    """Make a new table of a save file, and print each player's seat link. Safe while serving."""
    content = read_file(file)
    if server:
        address = server.rstrip("/")
        headers = {"X-Hearthside-Passphrase": quote(passphrase)} if passphrase else {}
        reply = call_server("POST", f"{address}/api/imports", headers, content)
        try:
            made = msgspec.json.decode(reply.content, type=ImportedTable)
        except msgspec.DecodeError:
            fail(f"{address} did not answer as a Hearthside server does.")
    else:
        address = checked_public_url(public_url) or f"http://127.0.0.1:{port}"
        made = asyncio.run(_import(content, data_folder(data), database))
    link = f"{address}/t/{made.table}"
    lines = [f"The table is at {link}", "Give each link to that player alone:"]
    for line in lines + [f"  {seat.name}: {link}#seat={seat.token}" for seat in made.seats]:
        typer.echo(printable(line))


async def _import(content: bytes, folder: Path, database: str | None) -> ImportedTable:
    imported = await check_save_file([content])
    store = await open_store(folder, database, serving=False)
    try:
        return await store_import(store, imported)
    finally:
        await store.close()


def read_file(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")


def call_server(method: str, url: str, headers: dict[str, str], body: bytes | None = None) -> httpx.Response:
    try:
        reply = httpx.request(method, url, headers=headers, content=body, timeout=_PATIENCE_SECONDS)
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        fail(f"The server cannot be reached: {error}")
    if reply.is_success:
        return reply
    try:
        fail(printable(msgspec.json.decode(reply.content, type=Problem).message))
    except msgspec.DecodeError:
        fail(f"The server answered with status {reply.status_code}. Check its address.")
