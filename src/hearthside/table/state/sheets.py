"""What a table's sheet of cards may hold, whether it comes from a spreadsheet, a request or a save file."""

from typing import Any

import msgspec

from hearthside.rules import Game, Refusal, Sheet, SheetGame, say, say_count
from hearthside.table import limits
from hearthside.table.validation import grouped, malformed, quoted, stored_text


def playing(game: Game[Any], sheet: Sheet | None) -> Game[Any]:
    """The game as a table with this sheet plays it."""
    if isinstance(game, SheetGame):
        return game.with_sheet(sheet or game.sheet)
    if sheet:
        raise malformed(say("{game} takes no sheet of cards.", game=say(game.title)))
    return game


def check_sheet(sheet: Sheet) -> None:
    count = len(sheet.instructions) + sum(len(deck.cards) for deck in sheet.decks)
    if not count:
        raise malformed(say("The sheet has no cards."))
    if count > limits.SHEET_CARDS:
        raise Refusal(
            "too_large",
            say_count(
                count,
                "The sheet has {count} card. The most is {most}.",
                "The sheet has {count} cards. The most is {most}.",
                most=grouped(limits.SHEET_CARDS),
            ),
        )
    if len(sheet.decks) > limits.SHEET_DECKS:
        raise Refusal(
            "too_large",
            say_count(
                len(sheet.decks),
                "The sheet has {count} deck. The most is {most}.",
                "The sheet has {count} decks. The most is {most}.",
                most=grouped(limits.SHEET_DECKS),
            ),
        )
    if len(msgspec.json.encode(sheet)) > limits.SHEET_BYTES:
        size = limits.SHEET_BYTES >> 10
        raise Refusal("too_large", say("The cards hold over {size} KiB of text. Cut some.", size=size))
    _check_line(sheet.title, say("The sheet’s title"))
    stored_text(sheet.credit, say("The credit"), limits.CREDIT, required=False)
    stored_text(sheet.blurb, say("The blurb"), limits.TEXT, required=False)
    for deck in sheet.decks:
        _check_line(deck.name, say("A deck’s name"))
        if not 1 <= deck.played <= len(deck.cards):
            raise malformed(f"The deck {quoted(deck.name)} cannot have {deck.played} of its cards played.")
    for card in (*sheet.instructions, *(card for deck in sheet.decks for card in deck.cards)):
        stored_text(card.text, say("A card’s text"), limits.TEXT)
        stored_text(card.title, say("A card’s title"), limits.CARD_TITLE, required=False)


def _check_line(text: str, label: str) -> None:
    if " ".join(stored_text(text, label, limits.TITLE).split()) != text:
        raise malformed(say("{label} is not one plain line.", label=label))
