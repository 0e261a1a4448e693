"""A game's events: to and from their stored form, and the players' texts in them."""

from functools import cache
from typing import Any, get_args, get_type_hints

import msgspec

from hearthside.rules import Event, Game, Prose, Secret, Wording
from hearthside.table.log.records import StoredEvent

PROSE = (Prose,)
TEXTS = (Prose, Wording)
SECRETS = (Secret,)


def stored(event: Event) -> StoredEvent:
    # Through JSON, so that a table in memory sees exactly what a table read from disk will.
    fields = msgspec.json.decode(msgspec.json.encode(event))
    return StoredEvent(fields.pop("type"), event.version, fields)


def loaded(game: Game[Any], event: StoredEvent) -> Event:
    kind = _by_name(game.events).get(event.name)
    if kind is None:
        raise ValueError(f"{game.title} has no event called {event.name!r}")
    if event.version > kind.version:
        raise ValueError(f"the event {event.name!r} comes from a newer version of {game.title}")
    fields = (
        event.fields if event.version == kind.version else kind.upgrade(event.version, dict(event.fields))
    )
    return msgspec.convert(fields, kind)


@cache
def _by_name(events: tuple[type[Event], ...]) -> dict[object, type[Event]]:
    return {kind.__struct_config__.tag: kind for kind in events}


@cache
def _fields(kind: type, markers: tuple[object, ...]) -> tuple[str, ...]:
    hints = get_type_hints(kind, include_extras=True)
    return tuple(
        name for name, hint in hints.items() if any(each in markers for each in (hint, *get_args(hint)))
    )


def fields_of(event: Event, markers: tuple[object, ...]) -> tuple[str, ...]:
    """The names of the event's fields that are typed as one of `markers`."""
    kind: type = type(event)
    return _fields(kind, markers)


def written(event: Event, markers: tuple[object, ...]) -> dict[str, Any]:
    """Those of them that hold something."""
    return {name: value for name in fields_of(event, markers) if (value := getattr(event, name))}


def blanked(event: Event, markers: tuple[object, ...]) -> Event:
    return msgspec.structs.replace(event, **{name: _blank(v) for name, v in written(event, markers).items()})


def _blank(value: object) -> object:
    if isinstance(value, dict):
        return dict.fromkeys(value, "")
    if isinstance(value, list | tuple):
        return type(value)("" for _ in value)
    return ""
