"""`hearthside join`."""

from typing import Annotated

import typer

from hearthside.cli.options import Data, data_folder


def join(
    link: Annotated[str, typer.Argument(help="A table's invitation, or your seat's private link.")],
    name: Annotated[str | None, typer.Option(help="Your name at the table.")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Follow the story without a seat.")] = False,
    data: Data = None,
) -> None:
    """Play at a table from this terminal."""
    # Imported here, so that a server does not load a line editor.
    from hearthside.cli.terminal.joining import join_table

    join_table(link, name, watch, data_folder(data))
