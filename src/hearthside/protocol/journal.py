"""The journal: what has been played, narrated and said."""

from typing import Any

from msgspec import Struct

from hearthside.protocol.notebook import Card
from hearthside.protocol.notes import Note
from hearthside.rules import Moment, Tone


# A server holds entries and marks by the million. None can be part of a cycle, so the collector skips them.
class Entry(Struct, omit_defaults=True, gc=False):
    id: str
    seq: int
    kind: str
    """`narration`, `talk`, `table` (the table's own notes), or one of the game's kinds."""
    text: str
    """The whole entry. It ends with `story`, if there is one."""
    moment: Moment
    seat: str | None = None
    story: str = ""
    badge: str = ""
    aside: bool = False
    details: dict[str, Any] = {}
    move: bool = False
    """Its seq is a move, which `take_back` can name."""
    author: str | None = None
    """In a move: the seat that may edit `prose`. Narration and talk are edited by their `seat`."""
    prose: dict[str, str] = {}
    """In a move: the texts that `edit_prose` can change, by field."""
    strikable: bool = False
    """In a move: it holds a player's text. Narration and talk can always be struck."""
    tone: Tone = "plain"
    """The badge's colour."""
    note: Note | None = None
    """In the table's own notes: what happened, where a client may act on it."""
    about: int = 0
    """In narration that was added to a step: a seq of that step. Show it there, and not at its own `seq`."""
    summary: bool = False
    """In such narration: it sums up the step's chapter. The latest is the chapter's title."""
    speaker: str = ""
    """In narration and talk: the card that it is spoken as, or the seat whose character speaks."""
    pieces: list[dict[str, Any]] = []
    """In a move: cards and tracks, as a view holds them. Show them before `story`."""


class Journal(Struct, omit_defaults=True):
    seq: int
    entries: list[Entry]
    removed: list[str]
    """Of entries and of cards."""
    cards: list[Card] = []
    """Those that players wrote in the notebook."""
