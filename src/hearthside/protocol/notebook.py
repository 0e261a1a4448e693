"""The notebook: cards for the people, places, things and promises of a story."""

from msgspec import Struct

from hearthside.rules import CardKind, Tone


class Card(Struct, omit_defaults=True, kw_only=True, gc=False):
    id: str
    seq: int
    """Where it was first written. 0 for one that only the game knows."""
    kind: CardKind
    name: str
    text: str
    seat: str | None = None
    """Who first wrote it."""
    done: bool = False
    """It is ticked off."""
    removed: bool = False
    """It is out of the notebook and can be put back. Lines that were spoken as it keep its name."""
    played_by: str | None = None


class KnownLine(Struct, omit_defaults=True):
    """Something that the game knows of a card, such as a gain or a loss."""

    text: str
    label: str = ""
    tone: Tone = "plain"


class NotebookCard(Card, kw_only=True):
    """A card with all that is known of it."""

    mentions: list[str]
    """The ids of the entries that name it or are spoken as it, oldest first."""
    facts: list[str]
    """The keys of the notebook's `facts` that name it."""
    known: list[KnownLine]
    at: tuple[int, int] | None = None
    """Where it is on the map."""


class Notebook(Struct):
    seq: int
    cards: list[NotebookCard]
    """The game's, and then the players', oldest first. None is `removed`."""
    facts: dict[str, str]
    """What the game holds true now, by id."""
