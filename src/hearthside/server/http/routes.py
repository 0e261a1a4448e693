"""The HTTP calls that make, join, read and play a table."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from msgspec import Struct
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hearthside import protocol
from hearthside.rules import Game, Refusal
from hearthside.server.http.requests import (
    address_of,
    allow_new_table,
    body_of,
    bytes_of,
    number_of,
    rates_of,
    reader_of,
    reply,
    settings_of,
    table_of,
    tables_of,
    token_of,
)
from hearthside.server.live.cache import new_secret
from hearthside.server.live.updates import first_update
from hearthside.server.refusals import parsed, unavailable
from hearthside.store import Unavailable
from hearthside.table import (
    Caller,
    Snapshots,
    Table,
    join,
    journal_since,
    making,
    marks_since,
    perform,
    quoted,
)

_LONGEST_WAIT = 25


class NewTable(Struct):
    game: str
    title: str | None = None
    options: dict[str, Any] | None = None
    id: str | None = None
    trial: bool = False


class NewSeat(Struct):
    name: str
    colour: str | None = None
    token: str | None = None
    claim: str | None = None


async def health(request: Request) -> Response:
    try:
        await tables_of(request).house.store.ping()
    except Unavailable as error:
        raise unavailable(error) from error
    return reply({"ok": True})


async def metrics(request: Request) -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


async def server(request: Request) -> Response:
    settings = settings_of(request)
    return reply(
        {
            "address": settings.address,
            "reach": settings.reach,
            "passphrase": bool(settings.passphrase),
            "samples": settings.samples,
        }
    )


def _game(request: Request, id: str, code: str) -> Game[Any]:
    games = tables_of(request).house.games
    if id not in games:
        raise Refusal(code, f"This server has no game {quoted(id)}. It has: {', '.join(games)}.")
    return games[id]


def _card(game: Game[Any]) -> dict[str, Any]:
    return {name: getattr(game, name) for name in protocol.GameCard.__struct_fields__}


async def games(request: Request) -> Response:
    return reply(
        {"games": [protocol.GameCard(**_card(game)) for game in tables_of(request).house.games.values()]}
    )


async def guide(request: Request) -> Response:
    game = _game(request, request.path_params["game"], "no_such_game")
    return reply(protocol.GameGuide(**_card(game), guide=game.guide))


async def make_table(request: Request) -> Response:
    allow_new_table(request)
    new = await body_of(request, NewTable)
    made = making(_game(request, new.game, "malformed"), new.title, new.options or {}, trial=new.trial)
    return reply({"table": await tables_of(request).make(made, new.id)}, 201)


async def take_seat(request: Request) -> Response:
    rates_of(request).joins.spend(address_of(request))
    new = await body_of(request, NewSeat)
    token = new_secret() if new.token is None else new.token
    caller = await table_of(request).change(
        lambda change: join(change, token, new.name, new.colour, new.claim)
    )
    return (
        reply({"token": token}, 202) if caller.pending else reply({"seat": caller.seat, "token": token}, 201)
    )


@asynccontextmanager
async def _reading(request: Request) -> AsyncIterator[tuple[Table, Caller]]:
    async with table_of(request).reading(token_of(request)) as (table, caller):
        rates_of(request).reads.spend(reader_of(request, caller))
        yield table, caller


def _read(request: Request, caller: Caller, content: object) -> Response:
    response = reply(content)
    rates_of(request).sent(reader_of(request, caller), len(response.body))
    return response


async def snapshot(request: Request) -> Response:
    async with _reading(request) as (table, caller):
        return _read(request, caller, Snapshots(table).of(caller))


async def command(request: Request) -> Response:
    token, body = token_of(request), await bytes_of(request)
    rates_of(request).command(token, len(body))
    live, sent = table_of(request), parsed(body, protocol.Command)
    return reply({"seq": await live.change(lambda change: perform(change, token, sent), token)})


async def journal(request: Request) -> Response:
    async with _reading(request) as (table, caller):
        return _read(request, caller, journal_since(table, number_of(request, "after")))


async def marks(request: Request) -> Response:
    async with _reading(request) as (table, caller):
        return _read(request, caller, marks_since(table, number_of(request, "after")))


async def updates(request: Request) -> Response:
    live, token, after = table_of(request), token_of(request), number_of(request, "after")
    async with _reading(request) as (table, caller):
        if caller.seat:
            live.audience.presence.polled(caller.seat)
            live.audience.tell_presence()
    if after is not None:
        await live.wait_past(after, min(number_of(request, "wait") or 0, _LONGEST_WAIT))
    async with live.reading(token) as (table, caller):
        update = first_update(table, Snapshots(table).of(caller), after)
        return _read(request, caller, update | {"here": sorted(live.audience.here())})


async def sparks(request: Request) -> Response:
    async with _reading(request) as (table, caller):
        found = table.game.sparks(table.play.state, caller.seat) if table.play and caller.seat else ()
        return reply({"sparks": list(found)})


ROUTES = [
    Route("/healthz", health),
    Route("/metrics", metrics),
    Route("/api/server", server),
    Route("/api/games", games),
    Route("/api/games/{game}", guide),
    Route("/api/tables", make_table, methods=["POST"]),
    Route("/api/tables/{table}", snapshot),
    Route("/api/tables/{table}/seats", take_seat, methods=["POST"]),
    Route("/api/tables/{table}/commands", command, methods=["POST"]),
    Route("/api/tables/{table}/journal", journal),
    Route("/api/tables/{table}/marks", marks),
    Route("/api/tables/{table}/updates", updates),
    Route("/api/tables/{table}/sparks", sparks),
]
