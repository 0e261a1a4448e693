"""What a game puts in the table's notebook unasked. All of it is public."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from hearthside.rules.journal import Entry

CardKind = Literal["person", "place", "thing", "promise"]


class KnownCard(Struct, frozen=True, kw_only=True):
    """A player's card of the same kind and name is joined to it."""

    id: str
    """The same at every reading. For a seat's character, that seat's id. Never "c" and a number."""
    kind: CardKind
    name: str
    lines: Sequence[Entry] = ()
    """Each is shown as its `badge`, in its `tone`, and then its `text` and `story`."""
    at: tuple[int, int] | None = None
    """Where it is on the map."""


class Knowledge(Struct, frozen=True, kw_only=True):
    cards: Sequence[KnownCard] = ()
    facts: Mapping[str, str] = {}
    """Statements that hold now, by id. A card lists those that name it."""
