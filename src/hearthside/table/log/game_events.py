"""A game's events: to and from their stored form."""

from functools import cache
from typing import Any

import msgspec

from hearthside.rules import Event, Game
from hearthside.table.log.records import StoredEvent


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
