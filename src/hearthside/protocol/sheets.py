"""Sheets of cards, for a game that is played from a spreadsheet."""

from msgspec import Struct

from hearthside.protocol.http import NewTable
from hearthside.rules import Sheet


class ReadSheet(Struct):
    sheet: Sheet
    notes: list[str] = []
    """What the file held that is not used."""
    bundled: bool = False
    """It is the game's own, translated. A table that is sent no sheet has it, in the table's language."""


class NewSheetTable(NewTable, kw_only=True):
    sheet: Sheet


class OfferedSheet(Struct):
    id: str
    """The name of its file in the host's folder."""
    title: str


class SheetList(Struct):
    sheets: list[OfferedSheet]
