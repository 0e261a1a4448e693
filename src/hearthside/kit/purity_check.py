"""A game whose every call is watched for what a table takes on trust."""

from collections import deque
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

import msgspec

from hearthside.kit.fault import Fault, Promise
from hearthside.rules import Command, Dice, Event, Game, Refusal
from hearthside.table import loaded, stored

_READERS = (
    *("prompts", "view", "chronicle", "now", "ended", "moment", "default_answer", "companion"),
    *("sparks", "may_erase", "check", "board", "book"),
)
_DECIDERS = ("decide", "join", "leave", "unseal")


def _contents(value: object) -> object:
    if isinstance(value, deque):
        return list(value)
    if callable(value):
        return repr(value)
    slots = [getattr(value, name, None) for name in getattr(value, "__slots__", ())]
    return getattr(value, "__dict__", None) or slots or repr(value)


fingerprint = msgspec.msgpack.Encoder(enc_hook=_contents).encode


class PurityChecked:
    """Stands in for a game. Whatever it does not watch, it passes on."""

    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        for name in (*_READERS, *_DECIDERS):
            setattr(self, name, self._watch(name))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._game, name)

    def _watch(self, name: str) -> Callable[..., Any]:
        method = getattr(self._game, name)

        def watched(state: object, *arguments: Any) -> Any:
            before = fingerprint(state)
            try:
                outcome = method(state, *arguments)
            except Refusal as refusal:
                if fingerprint(state) != before:
                    raise Fault(Promise.NOT_OFFERED, f"`{name}` changed the state, then refused.") from None
                if not (refusal.code and refusal.message.strip()):
                    raise Fault(Promise.OFFERED, f"`{name}` refused without giving a reason.") from None
                raise
            if fingerprint(state) != before:
                raise Fault(Promise.PURE, f"`{name}` changed the state that it was given.")
            if name in _DECIDERS and isinstance(outcome, Sequence):
                for event in outcome:
                    if isinstance(event, Event):
                        self._check_storing(event)
            if name == "decide":
                self._check_chance(state, *arguments[:2])
            return outcome

        return watched

    def _check_storing(self, event: Event) -> None:
        name = type(event).__name__
        if type(event) not in self._game.events:
            raise Fault(Promise.JSON, f"{name} is not listed in the game’s `events`.")
        try:
            again = loaded(self._game, stored(event))
        except (TypeError, ValueError, KeyError, msgspec.MsgspecError) as error:
            raise Fault(Promise.JSON, f"{name} cannot be stored and read again: {error!r}.") from error
        if again != event:
            raise Fault(Promise.JSON, f"{event!r} is read back as {again!r}.")

    def _check_chance(self, state: object, seat: str, command: Command) -> None:
        def outcome() -> object:
            try:
                return self._game.decide(state, seat, command, Dice(Random(0).randrange))
            except Refusal as refusal:
                return refusal.code

        if (first := outcome()) != (second := outcome()):
            raise Fault(Promise.REPLAY, f"With the same dice `decide` gave {first!r}, then {second!r}.")
