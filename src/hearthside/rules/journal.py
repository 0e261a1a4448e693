"""The story, as a game tells it."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

from hearthside.rules.pieces import Card, Track

Tone = Literal["plain", "good", "mixed", "bad"]


class Moment(Struct, frozen=True, gc=False, omit_defaults=True):
    """What is being played. Entries, narration and marks are filed under it.

    Its titles are stored with those, so they hold no player's text beyond the names of seats.
    """

    id: str
    """Short, and the same whenever this step is meant: it travels with every stroke."""
    chapter: str
    """Such as "Month 5"."""
    step: str
    """Such as "Explore". A run of entries with one id is a row of the story so far."""
    chapter_id: str = ""
    """Such as "month-5". A run of entries with one chapter id is a chapter, however its title is worded."""
    seat: str = ""
    """Whose chapter it is. Its title is shown with the name that this seat's character has now."""

    @property
    def chapter_key(self) -> str:
        """What chapters are grouped by: the id or, in a game that gives none, the title."""
        return self.chapter_id or self.chapter


class Entry(Struct, frozen=True, kw_only=True):
    """A line of the journal."""

    kind: str
    text: str
    """What happened, in a plain, whole sentence. It may be empty if `story` tells it."""
    seat: str | None = None
    story: str = ""
    """The player's own prose, told after `text`."""
    badge: str = ""
    """The outcome in a word or two, such as "Win" or "2 → 3"."""
    tone: Tone = "plain"
    """The badge's colour."""
    aside: bool = False
    """Housekeeping: shown small, and left out of the book."""
    moment: Moment | None = None
    """Where to file it, if not under the moment just before the event."""
    details: dict[str, Any] = {}
    """Public facts for the game's own screens and book, as JSON."""
    pieces: Sequence[Card | Track] = ()
    """Drawn between `text` and `story`, in the story so far and in the book."""
