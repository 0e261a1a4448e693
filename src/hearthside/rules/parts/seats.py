"""Who is playing: joining and leaving, turn order, and what each seat has sealed."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from msgspec import Struct

from hearthside.rules.events import Secret
from hearthside.rules.game import Player
from hearthside.rules.parts.state import GameEvent


class StandardState(Struct, kw_only=True, dict=True):
    """A base for a game's state, which the events here work on."""

    players: dict[str, Player]
    """Everyone who ever had a seat, in seating order."""
    left: set[str] = set()
    choices: dict[str, str] = {}
    """What each seat has sealed. The event that reveals them empties this."""

    @property
    def present(self) -> list[str]:
        return [seat for seat in self.players if seat not in self.left]

    def name(self, seat: str) -> str:
        return self.players[seat].name


Seated = TypeVar("Seated", bound=StandardState)
Choice = TypeVar("Choice", bound=str)


class PlayerJoined(GameEvent[Seated], frozen=True, tag="player_joined"):
    seat: str
    name: str
    colour: str
    companion: bool = False

    def apply(self, state: Seated) -> None:
        state.players[self.seat] = Player(self.seat, self.name, self.colour, self.companion)
        state.left.discard(self.seat)


class PlayerLeft(GameEvent[Seated], frozen=True, tag="player_left"):
    seat: str

    def apply(self, state: Seated) -> None:
        state.left.add(self.seat)


class Chose(GameEvent[StandardState], frozen=True, tag="chose"):
    seat: str
    choice: Secret

    def apply(self, state: StandardState) -> None:
        state.choices = with_choice(state.choices, self.seat, self.choice)


def with_choice(choices: Mapping[str, Choice], seat: str, choice: Choice) -> dict[str, Choice]:
    """Sealed choices with this one added. A blank, as a save file leaves, drops the seat's instead."""
    return {each: value for each, value in {**choices, seat: choice}.items() if value}


def seats_after(order: Sequence[str], seat: str) -> list[str]:
    """Once round the turn order, from the seat after this one back to it."""
    after = order.index(seat) + 1
    return [*order[after:], *order[:after]]
