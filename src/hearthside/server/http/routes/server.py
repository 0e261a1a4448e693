"""The server itself: its health, its metrics and its games."""

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.requests import Request
from starlette.responses import Response

from hearthside import protocol
from hearthside.languages import Language, codes, language, speaking, spoken
from hearthside.protocol.http import OfferedLanguage
from hearthside.server.auth import is_host, require_host
from hearthside.server.http.requests import reply
from hearthside.server.http.routing import route
from hearthside.server.services import services_of
from hearthside.table import card_of, guide_of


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
    offered = [OfferedLanguage(code, Language(code).name) for code in codes()]
    return reply(
        protocol.ServerInfo(
            settings.address, settings.reach, passphrase, samples, bool(settings.sharing), host, offered
        )
    )


@route("GET", "/api/games")
async def games(request: Request) -> Response:
    cards = []
    for game in services_of(request).tables.context.games.values():
        with speaking(language(spoken().code, game)):
            cards.append(card_of(game))
    return reply(protocol.GameList(cards))


@route("GET", "/api/games/{game}")
async def guide(request: Request) -> Response:
    game = services_of(request).tables.context.game(request.path_params["game"], "no_such_game")
    with speaking(language(spoken().code, game)):
        return reply(guide_of(game))
