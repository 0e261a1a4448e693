"""A deck, and private hands dealt from it.

Nothing is shuffled ahead: chance picks each card as it is drawn, so there is no order to store or to leak.
A hand's size is public and its cards are not. A card that is owed, or that a save file has blanked, is face
down, and the table turns it into a real one with `Dealt`.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from hearthside.rules.dice import Dice
from hearthside.rules.events import Secret
from hearthside.rules.game import Player
from hearthside.rules.parts.state import GameEvent, require
from hearthside.rules.pieces import Card

_FACE_DOWN = Card("")


class Deck:
    """Cards to draw. In a view it shows as a pile, with how many are left."""

    def __init__(self, cards: Iterable[Card | str], *, shuffled: bool = True) -> None:
        given = [Card(card) if isinstance(card, str) else card for card in cards]
        named = [card if card.id else replace(card, id=f"card-{n}") for n, card in enumerate(given, 1)]
        self.cards = {card.id: card for card in named}
        """Every card by its id, drawn or not."""
        self.shuffled = shuffled
        self._out: dict[str, None] = {}
        self._face_down = 0
        require(len(self.cards) == len(given), "two cards of a deck have the same id")

    def __len__(self) -> int:
        return len(self.cards) - len(self._out) - self._face_down

    def pick(self, dice: Dice) -> Card:
        """For `decide`: the next card. Put its id in a `final` event, which calls `take`."""
        require(len(self), "a card is picked from an empty deck: look at `len(deck)` first")
        ids = self._undrawn()
        return self.cards[dice.choose(ids) if self.shuffled else ids[0]]

    def take(self, id: str) -> Card:
        """For `apply`: remove this card from the deck."""
        require(len(self) and id in self.cards and id not in self._out, "a card is not in its deck")
        self._out[id] = None
        return self.cards[id]

    def put_back(self, id: str) -> None:
        """For `apply`: return a card that was taken or played."""
        self._out.pop(id, None)

    def _undrawn(self) -> list[str]:
        return [id for id in self.cards if id not in self._out]


class Hands:
    """Each seat's private cards, `size` to begin with. In a view, a seat sees its own and the others' backs.

    Keep it in the state as `hands`, and list `Dealt` in the game's events. The table does the dealing.
    """

    def __init__(self, deck: Deck, players: Iterable[Player], size: int) -> None:
        self.deck = deck
        self._size = size
        self._held: dict[str, list[str]] = {}
        for player in players:
            self.draw(player.seat, size)

    def of(self, seat: str) -> list[Card]:
        """The seat's hand. While a save file is read its cards are blank, and only their number holds."""
        return [self.deck.cards.get(id, _FACE_DOWN) for id in self._held.get(seat, ())]

    def draw(self, seat: str, count: int = 1) -> None:
        """For `apply`: give the seat more cards, as far as the deck lasts."""
        count = max(0, min(count, len(self.deck)))
        self._held.setdefault(seat, []).extend([""] * count)
        self.deck._face_down += count

    def play(self, seat: str, id: str) -> Card:
        """For `apply`: remove this card from the seat's hand."""
        hand = self._held.get(seat, [])
        if id and id in hand:
            hand.remove(id)
            return self.deck.cards[id]
        require("" in hand, "a card is played that is not in the hand")
        hand.remove("")
        if not id:
            return _FACE_DOWN
        self.deck._face_down -= 1
        return self.deck.take(id)

    def _replace(self, seat: str, ids: Sequence[str]) -> None:
        for id in self._held.get(seat, ()):
            self.deck.put_back(id)
            self.deck._face_down -= not id
        require(len(ids) <= len(self.deck), "more cards are dealt than the deck has")
        self._held[seat] = [id and self.deck.take(id).id for id in ids]
        self.deck._face_down += self._held[seat].count("")


class Dealt(GameEvent[Any], frozen=True, tag="dealt"):
    """A seat's whole hand after a deal. It is final, so nobody can look at a card and take the draw back."""

    final = True
    seat: str
    cards: tuple[Secret, ...]

    def apply(self, state: Any) -> None:
        state.hands._replace(self.seat, self.cards)


def next_deal(hands: Hands, seats: Iterable[str], afresh: str | None, dice: Dice) -> list[Dealt]:
    """A new hand for `afresh`, or else cards that are owed, or a first hand for one of `seats`."""
    held, undrawn = hands._held, hands.deck._undrawn()
    if afresh:
        if afresh not in held:
            return []
        seat, hand = afresh, [""] * len(held[afresh])
        undrawn += filter(None, held[afresh])
    elif owed := [seat for seat, hand in held.items() if "" in hand]:
        seat, hand = owed[0], held[owed[0]]
    elif late := [seat for seat in seats if seat not in held]:
        seat, hand = late[0], [""] * min(hands._size, len(hands.deck))
    else:
        return []
    cards = [id or undrawn.pop(dice.choose(range(len(undrawn)))) for id in hand]
    return [Dealt(seat, tuple(cards))]


def as_seen_by(viewer: str | None, piece: object) -> object:
    """What a view's JSON holds in place of a deck or of the hands."""
    if isinstance(piece, Deck):
        return {"piece": "deck", "left": len(piece)}
    if isinstance(piece, Hands):
        yours = [card for card in piece.of(viewer or "") if card.id]
        held = {seat: len(hand) for seat, hand in piece._held.items()}
        return {"piece": "hands", "yours": yours, "held": held}
    raise TypeError(f"A view cannot hold a {type(piece).__name__}, which has no JSON form")
