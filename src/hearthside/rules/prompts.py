"""What a seat may do now, and its answer."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeVar

from msgspec import Struct

from hearthside.rules.pieces import Card

Value = TypeVar("Value", bound=str | int)


# Each move makes these anew for every seat. They cannot be part of a cycle, so the collector skips them.
class Option(Struct, frozen=True, gc=False):
    value: str | int
    label: str


class Field(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """One value that a prompt asks for. Make it with one of the class methods."""

    name: str
    kind: Literal["text", "number", "flag", "choice", "order"]
    label: str
    required: bool
    max_length: int | None = None
    min: int | None = None
    max: int | None = None
    options: tuple[Option, ...] | None = None
    default: str | int | bool | None = None
    """What a form starts with. For a game's options, also the value when none is given."""

    @classmethod
    def text(
        cls,
        name: str,
        label: str,
        *,
        max_length: int = 4000,
        required: bool = False,
        default: str | None = None,
    ) -> "Field":
        """Text, optional unless said otherwise. A required one cannot be blank."""
        return cls(
            name=name, kind="text", label=label, required=required, max_length=max_length, default=default
        )

    @classmethod
    def number(
        cls, name: str, label: str, min: int, max: int, *, required: bool = True, default: int | None = None
    ) -> "Field":
        """A whole number from `min` to `max`."""
        return cls(
            name=name, kind="number", label=label, required=required, min=min, max=max, default=default
        )

    @classmethod
    def flag(cls, name: str, label: str, *, required: bool = True, default: bool | None = None) -> "Field":
        """Yes or no."""
        return cls(name=name, kind="flag", label=label, required=required, default=default)

    @classmethod
    def choice(
        cls,
        name: str,
        label: str,
        options: Mapping[Value, str],
        *,
        required: bool = True,
        default: Value | None = None,
    ) -> "Field":
        """One of `options`, which maps each value to its label."""
        return cls(
            name=name, kind="choice", label=label, required=required, options=_offer(options), default=default
        )

    @classmethod
    def card(cls, name: str, label: str, cards: Iterable[Card], *, required: bool = True) -> "Field":
        """The id of one of `cards`. Where the view shows them, the player taps the card itself."""
        words = {card.id: ": ".join(filter(None, (card.title, card.text))) for card in cards}
        return cls.choice(name, label, words, required=required)

    @classmethod
    def order(cls, name: str, label: str, options: Mapping[Value, str]) -> "Field":
        """All of `options`, in an order of the player's choosing."""
        return cls(name=name, kind="order", label=label, required=True, options=_offer(options))


def _offer(options: Mapping[Value, str]) -> tuple[Option, ...]:
    return tuple([Option(value, label) for value, label in options.items()])


class Prompt(Struct, frozen=True, gc=False):
    """Something that a seat may do now."""

    action: str
    title: str
    """A button's words. They hold no player's text, as they also name the move in a take-back."""
    fields: tuple[Field, ...] = ()
    key: str = ""
    """Names this one question: the same while others act, another for the next turn or throw."""
    needed: bool = True
    """Play is waiting on this prompt, or on one of several."""
    shared: bool = False
    """Any one player answers for the group, so nobody answers it for an absent player."""
    sealed: bool = False
    """The answer, one choice, is secret until a reveal."""
    aside: bool = False
    """Housekeeping, such as dragging a card. It is never taken back and never in a take-back's way, so
    `evolve` must bear its events even when the thing that they name has been taken back."""


class Command(Struct, frozen=True):
    """An answer to a prompt. The table has checked `values` against the prompt's fields.

    An optional value that was not given is absent, and text is stripped of outer white space.
    """

    action: str
    values: dict[str, Any] = {}
    key: str = ""
    """The key of the prompt answered. It matters only where a seat has several for one action."""
    agreed: bool = False
    """The other players have agreed to the `Proposal` that this command raised."""
    was: dict[str, Any] = {}
    """For fields that several players can change: the values that this one started from, if they said."""
