"""An evening with a sheet of cards."""

from typing import Literal

from msgspec import Struct, field

from hearthside.rules import Card, Deck, SheetDeck, StandardState, Track, say, seats_after

Step = Literal["read", "draw", "answer", "ended"]


def deck_name(name: str, bundled: bool) -> str:
    if name.isdecimal():
        return say("Deck {number}", number=name)
    return say(name) if bundled else name


class Round(Struct):
    """One of the sheet's decks, in play."""

    deck: Deck
    track: Track
    """Its name in the sheet, and how many of its cards have been answered."""
    drawn: int = 0

    @classmethod
    def of(cls, given: SheetDeck) -> "Round":
        return cls(Deck(Card(card.text, card.title) for card in given.cards), Track(given.name, given.played))


class Evening(StandardState):
    instructions: tuple[Card, ...]
    rounds: list[Round]
    turn: str
    bundled: bool
    """The cards are ours, and so are shown in the table's language. A designer's are never translated."""
    read: int = 0
    """How many instructions have been read."""
    at: int = 0
    """The round in play."""
    card: Card | None = None
    """The latest to be drawn. It stays on the table once answered, until the next is drawn."""
    card_from: int | None = None
    """The round of the latest draw."""
    held_by: list[str] = field(default_factory=list)
    """Who has had the card, in order. Empty once it is answered or set aside."""
    answers: list[str] = field(default_factory=list)
    """The seat of each answer so far."""
    answer: str = ""
    turns: int = 0
    """Counts every move of a turn, to tell one prompt from the next."""

    @property
    def step(self) -> Step:
        if self.read < len(self.instructions):
            return "read"
        return "ended" if self.at >= len(self.rounds) else "answer" if self.held_by else "draw"

    @property
    def round(self) -> Round:
        return self.rounds[self.at]

    @property
    def active(self) -> str:
        """Who is to draw or to answer. A leaver's turn or card goes to the next seat."""
        seat = self.held_by[-1] if self.held_by else self.turn
        return seat if seat not in self.left else self.after(seat)

    def deck_name(self, at: int) -> str:
        return deck_name(self.rounds[at].track.title, self.bundled)

    def shown(self, card: Card) -> Card:
        return Card(say(card.text), say(card.title), card.id) if self.bundled else card

    def after(self, seat: str) -> str:
        return next((each for each in seats_after(list(self.players), seat) if each not in self.left), seat)

    def listeners(self, seat: str) -> list[str]:
        """The people to whom this seat can hand a card, from the next seat on."""
        others = seats_after(list(self.players), seat)[:-1]
        return [each for each in others if each not in self.left and not self.players[each].companion]
