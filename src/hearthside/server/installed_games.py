"""Finding the installed games."""

import logging
from importlib.metadata import entry_points
from typing import Any

from hearthside.rules import Game
from hearthside.table import checked_game

log = logging.getLogger(__name__)


def installed_games() -> dict[str, Game[Any]]:
    """Each game of the `hearthside.games` entry point, by id. A broken one is reported and left out."""
    games: dict[str, Game[Any]] = {}
    for point in sorted(entry_points(group="hearthside.games"), key=lambda point: point.name):
        try:
            game = checked_game(point.load()())
            if game.id in games:
                raise ValueError(f"another game has the id {game.id!r}")
        except (Exception, SystemExit) as error:
            log.warning("The game plug-in %r (%s) is left out: %r", point.name, point.value, error)
        else:
            games[game.id] = game
    return games
