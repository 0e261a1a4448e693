"""Making, joining, reading and playing a table."""

from starlette.requests import Request
from starlette.responses import Response

from hearthside import protocol
from hearthside.server.auth import bearer_token, new_secret
from hearthside.server.http.requests import (
    allow_new_table,
    body_of,
    bytes_of,
    metered_reply,
    number_of,
    reading,
    reply,
)
from hearthside.server.http.routing import route
from hearthside.server.live.updates import first_update
from hearthside.server.refusals import parsed
from hearthside.server.services import client_of, services_of, table_of
from hearthside.table import (
    Snapshots,
    join,
    journal_since,
    marks_since,
    new_table_event,
    notebook_of,
    perform,
)

_LONGEST_WAIT = 25


@route("POST", "/api/tables")
async def make_table(request: Request) -> Response:
    allow_new_table(request)
    tables, new = services_of(request).tables, await body_of(request, protocol.NewTable)
    game = tables.context.game(new.game, "malformed")
    made = new_table_event(game, new.title, new.options or {}, trial=new.trial, language=new.language)
    return reply(protocol.CreatedTable(await tables.make(made, new.id)), 201)


@route("POST", "/api/tables/{table}/seats")
async def take_seat(request: Request) -> Response:
    services_of(request).rates.joins.spend(client_of(request))
    new = await body_of(request, protocol.NewSeat)
    token = new_secret() if new.token is None else new.token
    caller = await table_of(request).change(
        lambda change: join(change, token, new.name, new.colour, new.claim)
    )
    return reply(protocol.Joined(token, caller.seat), 202 if caller.pending else 201)


@route("POST", "/api/tables/{table}/commands")
async def command(request: Request) -> Response:
    token, body = bearer_token(request.headers), await bytes_of(request)
    services_of(request).rates.command(token, len(body))
    live, sent = table_of(request), parsed(body, protocol.Command)
    return reply(protocol.Committed(await live.change(lambda change: perform(change, token, sent))))


@route("GET", "/api/tables/{table}")
async def snapshot(request: Request) -> Response:
    async with reading(request) as (table, caller):
        return await metered_reply(request, caller, Snapshots(table).of(caller))


@route("GET", "/api/tables/{table}/journal")
async def journal(request: Request) -> Response:
    async with reading(request) as (table, caller):
        return await metered_reply(request, caller, journal_since(table, number_of(request, "after")))


@route("GET", "/api/tables/{table}/marks")
async def marks(request: Request) -> Response:
    async with reading(request) as (table, caller):
        return await metered_reply(request, caller, marks_since(table, number_of(request, "after")))


@route("GET", "/api/tables/{table}/notebook")
async def notebook(request: Request) -> Response:
    async with reading(request) as (table, caller):
        return await metered_reply(request, caller, notebook_of(table))


@route("GET", "/api/tables/{table}/updates")
async def updates(request: Request) -> Response:
    live, token, after = table_of(request), bearer_token(request.headers), number_of(request, "after")
    async with reading(request) as (table, caller):
        if caller.seat:
            live.subscribers.presence.polled(caller.seat)
            live.subscribers.publish_presence()
    if after is not None:
        await live.wait_past(caller.seat, after, min(number_of(request, "wait") or 0, _LONGEST_WAIT))
    async with live.reading(token) as (table, caller):
        update = first_update(table, Snapshots(table).of(caller), after)
        update.here = sorted(live.subscribers.here())
        return await metered_reply(request, caller, update)


@route("GET", "/api/tables/{table}/sparks")
async def sparks(request: Request) -> Response:
    async with reading(request) as (table, caller):
        found = table.game.sparks(table.play.state, caller.seat) if table.play and caller.seat else ()
        return reply(protocol.Sparks(list(found)))
