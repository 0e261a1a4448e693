"""`hearthside purge`."""

import asyncio
import math
import time
from pathlib import Path
from typing import Annotated

import typer

from hearthside.cli.options import Data, Database, counted, data_folder, existing_store, fail, tables_named
from hearthside.rules import Refusal
from hearthside.server.installed_games import installed_games
from hearthside.server.live.expiry import erase_expired
from hearthside.server.live.live_table import rows_of
from hearthside.server.live.loading import Games, load_table, stored_rows
from hearthside.server.live.summaries import unreadable
from hearthside.server.log_setup import set_up_logs
from hearthside.store import DAMAGE_ADVICE, Damaged, Store, automatic_backups
from hearthside.table import purged, records


def purge(
    table: Annotated[str | None, typer.Argument(help="One table's id, tag or link; otherwise all.")] = None,
    backups: Annotated[
        bool, typer.Option("--backups", help="Also delete automatic and unfinished backups.")
    ] = False,
    data: Data = None,
    database: Database = None,
) -> None:
    """Erase from the disk what was struck, edited away or taken back. Stop the server first."""
    set_up_logs()
    folder = data_folder(data)
    skipped = asyncio.run(_purge(folder, database, table))
    for file in automatic_backups(folder):
        if backups:
            file.unlink()
            typer.echo(f"Deleted {file}.")
        else:
            typer.echo(f"{file} may still hold what was purged. Add --backups to delete that too.")
    typer.echo("Backups and exports made earlier still hold whatever they held.")
    if skipped:
        fail("\n".join(skipped))


async def _purge(folder: Path, database: str | None, wanted: str | None) -> list[str]:
    games, changed, skipped = installed_games(), 0, []
    async with existing_store(folder, database, alone=True) as store:
        await store.erase_unfinished(math.inf)
        await erase_expired(store, time.time())
        ids = tables_named(wanted, await store.tables())
        for id in ids:
            try:
                changed += await _purge_table(store, games, id)
            except Refusal as refusal:
                skipped.append(f"Table {id} was not purged. {unreadable(None, refusal).problem}")
        try:
            await store.scrub()
        except Damaged:
            skipped.append(f"The database is damaged, so its files were not rebuilt. {DAMAGE_ADVICE}")
    typer.echo(f"Found something to erase in {counted(changed, 'table')}, of {len(ids):,} looked at.")
    return skipped


async def _purge_table(store: Store, games: Games, id: str) -> bool:
    before = await stored_rows(store, id)
    table = load_table(games, id, before)
    after = rows_of(list(purged(table, (records.decode(row.body) for row in before))))
    changed = [new for old, new in zip(before, after, strict=True) if new != old]
    if changed:
        load_table(games, id, after)  # Never trade a log that opens for one that does not.
        await store.rewrite(id, changed)
    return bool(changed)
