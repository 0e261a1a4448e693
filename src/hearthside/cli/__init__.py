"""The `hearthside` command."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from hearthside.cli.backup import backup
from hearthside.cli.deck import deck
from hearthside.cli.demo import demo
from hearthside.cli.export import export
from hearthside.cli.import_ import import_
from hearthside.cli.join import join
from hearthside.cli.options import fail
from hearthside.cli.purge import purge
from hearthside.cli.restore import restore
from hearthside.cli.serve import serve
from hearthside.cli.tables import tables
from hearthside.rules import Refusal
from hearthside.store import StoreError, Unavailable

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command()(demo)
app.command()(join)
app.command()(tables)
app.command()(export)
app.command("import")(import_)
app.command()(deck)
app.command()(purge)
app.command()(backup)
app.command()(restore)


def _say_version(asked: bool) -> None:
    if asked:
        typer.echo(f"Hearthside {version('hearthside')}")
        raise typer.Exit


@app.callback()
def _about(
    _: Annotated[
        bool, typer.Option("--version", callback=_say_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """An online table for storytelling games that have no game master. With no command, it serves."""


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("--help", "--version")):
        arguments = ["serve", *arguments]
    try:
        app(arguments, prog_name="hearthside")
    except (Refusal, StoreError) as error:
        fail(error)
    except Unavailable as error:
        fail(f"The store failed: {error}.")
