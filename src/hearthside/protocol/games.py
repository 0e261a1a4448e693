"""The games that a server has."""

from typing import Any

from msgspec import UNSET, Struct, UnsetType

from hearthside.rules import Field, Rule


class GameCard(Struct):
    id: str
    title: str
    blurb: str
    credit: str
    min_seats: int
    max_seats: int
    options: tuple[Field, ...]
    sheet_title: str | UnsetType = UNSET
    """Only for a game that is played from a spreadsheet: the title of the one that it comes with."""


class GameGuide(GameCard, kw_only=True):
    guide: tuple[Rule, ...]
    terms: Any = None
    """The words that the game's own screens show for the ids in its view."""


class GameList(Struct):
    games: list[GameCard]
