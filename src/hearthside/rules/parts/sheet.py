"""A game whose cards come from a designer's spreadsheet, and are stored with each table."""

from copy import copy
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from hearthside.rules.game import State
from hearthside.rules.parts.game import StandardGame
from hearthside.rules.sentences import say


class SheetCard(Struct, frozen=True, omit_defaults=True):
    text: str
    title: str = ""


class SheetDeck(Struct, frozen=True):
    name: str
    """As in the sheet's `deck` column: a name, or a number's digits."""
    cards: tuple[SheetCard, ...]
    played: int
    """How many of its cards are answered before the next deck."""


class Sheet(Struct, frozen=True, kw_only=True):
    """A spreadsheet as it was read. Every string is plain text. These fields are stored for good."""

    title: str
    credit: str = ""
    blurb: str = ""
    map: bool = True
    instructions: tuple[SheetCard, ...] = ()
    """Deck 0."""
    decks: tuple[SheetDeck, ...] = ()
    """In the order of play."""


class SheetGame(StandardGame[State]):
    """Each table has an instance of its own, with the `sheet` that the table was made with."""

    sheet: Sheet
    """On the class: the one for a table that is given none."""

    def with_sheet(self, sheet: Sheet) -> Self:
        game = copy(self)
        vars(game).update(sheet=sheet, title=sheet.title, credit=sheet.credit, blurb=sheet.blurb)
        return game

    def said_sheet(self) -> Sheet:
        """The sheet as players read it. The class's own is translated, and a designer's never is."""
        sheet = self.sheet
        if sheet != type(self).sheet:
            return sheet
        return replace(
            sheet,
            title=say(sheet.title),
            credit=say(sheet.credit),
            blurb=say(sheet.blurb),
            instructions=_said(sheet.instructions),
            decks=tuple(SheetDeck(say(deck.name), _said(deck.cards), deck.played) for deck in sheet.decks),
        )


def _said(cards: tuple[SheetCard, ...]) -> tuple[SheetCard, ...]:
    return tuple(SheetCard(say(card.text), say(card.title)) for card in cards)
