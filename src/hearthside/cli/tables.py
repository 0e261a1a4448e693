"""`hearthside tables`: list the tables, issue a seat link, bring a deleted table back."""

import asyncio
import time
from pathlib import Path
from typing import Annotated

import typer

from hearthside.cli.listening import checked_public_url
from hearthside.cli.options import (
    Data,
    Database,
    Port,
    PublicUrl,
    data_folder,
    existing_store,
    fail,
    printable,
    tables_named,
)
from hearthside.protocol.host import HostedTable
from hearthside.rules import Refusal
from hearthside.server.auth import new_secret
from hearthside.server.installed_games import installed_games
from hearthside.server.live import hosting
from hearthside.server.live.summaries import listing
from hearthside.server.log_setup import set_up_logs, table_tag
from hearthside.table import Change, comparison_key, issue_link


def tables(
    table: Annotated[str | None, typer.Argument(help="A table's id or link, or its tag in the logs.")] = None,
    seat: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Issue a new link for this seat, and revoke its others."),
    ] = None,
    undelete: Annotated[bool, typer.Option("--undelete", help="Bring the deleted table back.")] = False,
    check: Annotated[bool, typer.Option("--check", help="Read every log whole, to find damage.")] = False,
    data: Data = None,
    database: Database = None,
    public_url: PublicUrl = None,
    port: Port = 8420,
) -> None:
    """List the tables, issue a seat link, or bring a deleted table back. Safe while serving."""
    if table is None and (seat or undelete):
        fail("Name the table too, as in: hearthside tables TABLE --seat NAME")
    address = checked_public_url(public_url) or f"http://127.0.0.1:{port}"
    set_up_logs()
    asyncio.run(_tables(data_folder(data), database, address, table, seat, undelete, check))
    if (seat or undelete) and not public_url:
        typer.echo("That address is this machine's own. Put the one that players use in its place.", err=True)


async def _tables(
    folder: Path,
    database: str | None,
    address: str,
    wanted: str | None,
    seat: str | None,
    undelete: bool,
    check: bool,
) -> None:
    games = installed_games()
    async with existing_store(folder, database) as store:
        last_rows = await store.tables()
        ids = tables_named(wanted, last_rows)
        if undelete:
            await hosting.change_stored(store, games, ids[0], hosting.undelete)
            typer.echo(f"The table is back at {address}/t/{ids[0]}")
        if seat:
            token = new_secret()
            await hosting.change_stored(store, games, ids[0], lambda change: _issue(change, seat, token))
            typer.echo(f"Give this link to that player alone: {address}/t/{ids[0]}#seat={token}")
        if not (seat or undelete):
            listed = await listing(
                store, games, {id: last_rows[id] for id in ids}, check=check or bool(wanted)
            )
            lines = [f"{each.id}  {table_tag(each.id)}  {_described(each)}" for each in listed]
            typer.echo("\n".join(map(printable, lines)) or "There are no tables yet.")
            if check and any(each.problem for each in listed):
                raise SystemExit(1)


def _described(table: HostedTable) -> str:
    if table.problem:
        return f"“{table.title}”: {table.problem}" if table.title else table.problem
    stage = f"deleted, kept until {_day(table.kept_until)}" if table.kept_until else table.stage
    names = ", ".join(seat.name for seat in table.seats) or "nobody"
    return f"{_day(table.changed_at)}  {table.game}  “{table.title}” ({stage}): {names}"


def _day(at: int) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(at))


def _issue(change: Change, name: str, token: str) -> None:
    if change.table.deleted_at is not None:
        raise Refusal("table_deleted", "That table is deleted. Add --undelete to bring it back.")
    seats = sorted(change.table.seats.all.values(), key=lambda seat: seat.left)
    for seat in seats:
        if name == seat.id or comparison_key(name) == comparison_key(seat.name):
            return issue_link(change, seat.id, token)
    names = ", ".join(repr(seat.name) for seat in seats) or "none"
    raise Refusal("no_such_seat", f"No seat there is called {name!r}. Its seats: {names}.")
