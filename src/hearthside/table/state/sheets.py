"""What a table's sheet of cards may hold, whether it comes from a spreadsheet, a request or a save file."""

from typing import Any

import msgspec

from hearthside.rules import Game, Refusal, Sheet, SheetGame
from hearthside.table import limits
from hearthside.table.validation import malformed, quoted, stored_text


def playing(game: Game[Any], sheet: Sheet | None) -> Game[Any]:
    """The game as a table with this sheet plays it."""
    if isinstance(game, SheetGame):
        return game.with_sheet(sheet or game.sheet)
    if sheet:
        raise malformed(f"{game.title} takes no sheet of cards.")
    return game


def check_sheet(sheet: Sheet) -> None:
    count = len(sheet.instructions) + sum(len(deck.cards) for deck in sheet.decks)
    if not count:
        raise malformed("The sheet has no cards.")
    for found, most, what in (
        (count, limits.SHEET_CARDS, "cards"),
        (len(sheet.decks), limits.SHEET_DECKS, "decks"),
    ):
        if found > most:
            raise Refusal("too_large", f"The sheet has {found:,} {what}. The most is {most:,}.")
    if len(msgspec.json.encode(sheet)) > limits.SHEET_BYTES:
        raise Refusal("too_large", f"The cards hold over {limits.SHEET_BYTES >> 10} KiB of text. Cut some.")
    _check_line(sheet.title, "The sheet’s title")
    stored_text(sheet.credit, "The credit", limits.CREDIT, required=False)
    stored_text(sheet.blurb, "The blurb", limits.TEXT, required=False)
    for deck in sheet.decks:
        _check_line(deck.name, "A deck’s name")
        if not 1 <= deck.played <= len(deck.cards):
            raise malformed(f"The deck {quoted(deck.name)} cannot have {deck.played} of its cards played.")
    for card in (*sheet.instructions, *(card for deck in sheet.decks for card in deck.cards)):
        stored_text(card.text, "A card’s text", limits.TEXT)
        stored_text(card.title, "A card’s title", limits.CARD_TITLE, required=False)


def _check_line(text: str, label: str) -> None:
    if " ".join(stored_text(text, label, limits.TITLE).split()) != text:
        raise malformed(f"{label} is not one plain line.")
