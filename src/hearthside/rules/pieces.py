"""Pieces that draw themselves wherever they stand: in a view, or with a journal entry."""

from typing import Any

from msgspec import Struct, convert


class Card(Struct, frozen=True, tag_field="piece", tag="card"):
    """A card, face up. Its words are plain text, and keep their line breaks."""

    text: str
    title: str = ""
    id: str = ""
    """What events call it. A `Deck` names a card that has none after its place in the list."""


class Track(Struct, tag_field="piece", tag="track"):
    """A row of `size` spaces, of which the first `at` are filled."""

    title: str
    size: int
    at: int = 0
    labels: tuple[str, ...] = ()
    """A name for each space, if they have any."""

    def move(self, by: int = 1) -> None:
        """Fill more spaces, or fewer. It stops at either end."""
        self.at = max(0, min(self.size, self.at + by))

    @property
    def full(self) -> bool:
        return self.at >= self.size


def pieces_of(sent: list[dict[str, Any]]) -> list[Card | Track]:
    """An entry's pieces, back from the form in which clients get them."""
    return convert(sent, list[Card | Track]) if sent else []
