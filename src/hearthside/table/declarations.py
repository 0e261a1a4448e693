"""What a game's class must declare before any table can play it."""

from typing import Any

from hearthside.rules import Event, Game, listed


def checked_game(game: object) -> Game[Any]:
    if not isinstance(game, Game):
        raise TypeError("it is not a subclass of hearthside.rules.Game")
    if missing := [name for name in ("id", "title", "events") if not hasattr(game, name)]:
        raise ValueError(f"its class must set {listed(missing)}")
    if not (game.id and game.title and 1 <= game.min_seats <= game.max_seats <= 8):
        raise ValueError("it needs an id, a title, and from 1 to 8 seats")
    tags = [issubclass(event, Event) and event.__struct_config__.tag for event in game.events]
    if not all(isinstance(tag, str) for tag in tags) or len(set(tags)) < len(tags):
        raise ValueError("each of its events needs a tag of its own")
    if any(option.required or option.default is None for option in game.options):
        raise ValueError("each of its options needs required=False and a default")
    return game
