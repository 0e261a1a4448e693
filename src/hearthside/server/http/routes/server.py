"""The server itself: its health, its metrics and its games."""

from typing import Any

from msgspec import UNSET
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.requests import Request
from starlette.responses import Response

from hearthside import protocol
from hearthside.rules import Game, SheetGame
from hearthside.server.auth import is_host, require_host
from hearthside.server.http.requests import reply
from hearthside.server.http.routing import route
from hearthside.server.services import services_of


@route("GET", "/healthz")
async def health(request: Request) -> Response:
    await services_of(request).tables.context.store.ping()
    return reply(protocol.Health(ok=True))


@route("GET", "/metrics")
async def metrics(request: Request) -> Response:
    settings = services_of(request).settings
    if settings.sharing:
        require_host(request.headers, settings)
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


@route("GET", "/api/server")
async def server(request: Request) -> Response:
    settings = services_of(request).settings
    host = is_host(request.headers, settings)
    passphrase, samples = bool(settings.passphrase) and not host, [*settings.samples]
    return reply(
        protocol.ServerInfo(
            settings.address, settings.reach, passphrase, samples, bool(settings.sharing), host
        )
    )


@route("GET", "/api/games")
async def games(request: Request) -> Response:
    installed = services_of(request).tables.context.games.values()
    return reply(protocol.GameList([protocol.GameCard(**_card(game)) for game in installed]))


@route("GET", "/api/games/{game}")
async def guide(request: Request) -> Response:
    game = services_of(request).tables.context.game(request.path_params["game"], "no_such_game")
    return reply(protocol.GameGuide(**_card(game), guide=game.guide, terms=game.screen_terms))


def _card(game: Game[Any]) -> dict[str, Any]:
    card = {name: getattr(game, name, UNSET) for name in protocol.GameCard.__struct_fields__}
    return card | {"sheet_title": game.sheet.title if isinstance(game, SheetGame) else UNSET}
