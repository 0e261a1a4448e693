"""A game's finished sample, on a running server."""

from functools import cache

from hearthside.kit.samples import play_sample
from hearthside.server.installed_games import installed_games
from tests.support.api import Caller, body_of


@cache
def _save_file(game):
    return play_sample(installed_games()[game]).save_file()


def imported(api, content, headers=None):
    """The seats of the table that a save file makes."""
    made = body_of(api.http.post("/api/imports", content=content, headers=headers), 201)
    return [Caller(api, made["table"], each["token"], each["seat"], each["name"]) for each in made["seats"]]


def ended(api, game, headers=None):
    return imported(api, _save_file(game), headers)


def go_on(seats, **body):
    """The same seats at their table's sequel."""
    table = body_of(seats[0].request("POST", "/sequel", json=body), 201)["table"]
    return [Caller(each.api, table, each.token, each.seat, each.name) for each in seats]
