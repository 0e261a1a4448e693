"""`hearthside deck`: a spreadsheet of cards, as it is read."""

import asyncio
from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import indent
from typing import Annotated

import typer

from hearthside.protocol.sheets import ReadSheet
from hearthside.rules import SheetCard
from hearthside.server.exports.jobs import read_sheet_file


def deck(file: Annotated[Path, typer.Argument(help="A CSV, TSV, XLSX or ODS file.")]) -> None:
    """Print a spreadsheet's title and every card as read, or the row that is wrong and why."""
    typer.echo("\n".join(_lines(asyncio.run(read_sheet_file(file)))))


def _lines(read: ReadSheet) -> Iterator[str]:
    sheet = read.sheet
    yield from filter(None, (sheet.title, sheet.credit, sheet.blurb))
    yield "With a map." if sheet.map else "With no map."
    if sheet.instructions:
        yield "\nDeck 0: the instructions, in order"
        yield from _cards(sheet.instructions)
    for each in sheet.decks:
        yield f"\nDeck {each.name}: shuffled, {each.played} of {len(each.cards)} played"
        yield from _cards(each.cards)
    if read.notes:
        yield from ("", *read.notes)


def _cards(cards: Sequence[SheetCard]) -> Iterator[str]:
    for number, card in enumerate(cards, 1):
        words = f"[{card.title}] {card.text}" if card.title else card.text
        yield f"{number:>4}. {indent(words, ' ' * 6).lstrip()}"
