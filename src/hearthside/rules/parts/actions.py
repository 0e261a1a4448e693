"""An action keeps a prompt, the typed values of its answer and its rule together."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, Generic, TypeAlias

from msgspec import Struct

from hearthside.rules.dice import Dice
from hearthside.rules.events import Event, Pin, Proposal
from hearthside.rules.game import State
from hearthside.rules.prompts import Field, Prompt

Outcome: TypeAlias = Sequence[Event | Pin] | Proposal


@cache
def name_of(action: type[Struct]) -> str:
    return str(action.__struct_config__.tag)


class Action(Struct, Generic[State], kw_only=True, tag_field="@action"):
    """Something that a seat can do, named by its tag. Its fields are the values that its prompt asks for.

    Give an optional value a default. No value is named `key`, `agreed` or `was`: those are the `Command`'s.
    """

    key: str = ""
    agreed: bool = False
    was: dict[str, Any] = {}

    @classmethod
    def prompt(cls, title: str, *fields: Field, key: object = "", **flags: bool) -> Prompt:
        """A `Prompt` for this action. The flags are `needed`, `shared`, `sealed` and `aside`."""
        return Prompt(name_of(cls), title, fields, str(key), **flags)

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterable[Prompt]:
        """Yield the prompt if this seat may take the action now."""
        raise NotImplementedError

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        """What comes of these values. Raise `Refusal` if they break a rule."""
        raise NotImplementedError
