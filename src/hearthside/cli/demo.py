"""`hearthside demo`."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from hearthside.cli.options import Host, Lan, Port
from hearthside.cli.serve import run
from hearthside.protocol import Sample
from hearthside.rules import listed
from hearthside.server.auth import new_secret
from hearthside.server.installed_games import installed_games
from hearthside.server.live.live_table import DICE, rows_of
from hearthside.server.settings import Settings
from hearthside.store import open_store
from hearthside.table import Change, KeyIssued, token_hash


def demo(host: Host = "127.0.0.1", port: Port = 8420, lan: Lan = False) -> None:
    """Serve a finished sample of each game, to browse, replay and export. Nothing is kept."""
    with TemporaryDirectory(prefix="hearthside-demo-") as folder:
        token = new_secret()
        samples = asyncio.run(_store_samples(Path(folder), token))
        typer.echo(f"On the home page: {listed(sample.title for sample in samples) or 'no samples'}.")
        typer.echo("Tables that you make here go when the demo stops.")

        def show_seats(url: str) -> None:
            for sample in samples:
                link = f"{url}/t/{sample.table}#seat={token}"
                typer.echo(f"A seat at {sample.title}, which can also take its save file: {link}")

        run(Settings(Path(folder), host=host, port=port, lan=lan, samples=samples), also_say=show_seats)


async def _store_samples(folder: Path, token: str) -> list[Sample]:
    # Imported here, so that a server does not load the kit.
    from hearthside.kit.samples import play_sample

    samples: list[Sample] = []
    store = await open_store(folder, None)
    try:
        for game in installed_games().values():
            try:
                played = play_sample(game)
            except Exception as error:
                typer.echo(f"The sample of {game.title} is left out: {error}", err=True)
                continue
            if played:
                id = new_secret()
                change = Change(played.table, played.table.changed_at, DICE)
                change.record(KeyIssued(played.table.seats.people()[0].id, token_hash(token)))
                await store.append(id, rows_of([*played.saved(), *change.records]))
                samples.append(Sample(id, game.id, played.table.title))
    finally:
        await store.close()
    return samples
