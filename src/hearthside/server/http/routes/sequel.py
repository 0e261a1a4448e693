"""Going on in the world of an ended table."""

from starlette.requests import Request
from starlette.responses import Response

from hearthside import protocol
from hearthside.protocol.http import NewSequel, Sequel
from hearthside.server.http.requests import allow_new_table, bytes_of, reading, reply
from hearthside.server.http.routing import route
from hearthside.server.live.sequels import make_sequel, needs_permission, sequels_of, standing
from hearthside.server.refusals import parsed
from hearthside.server.services import client_of, services_of, table_of
from hearthside.table import seat_of


@route("GET", "/api/tables/{table}/sequel")
async def sequel(request: Request) -> Response:
    """Only players learn of it, since its id is its invitation."""
    async with reading(request) as (_, caller):
        seat_of(caller)
    return reply(Sequel(standing(await sequels_of(services_of(request).tables, table_of(request)))))


@route("POST", "/api/tables/{table}/sequel")
async def go_on(request: Request) -> Response:
    services, first = services_of(request), table_of(request)
    tables, new = services.tables, parsed(await bytes_of(request) or b"{}", NewSequel)
    async with reading(request) as (table, caller):
        seat_of(caller)
        game = tables.context.game(new.game or table.game.id, "malformed")
        must_ask = needs_permission(table)
    sequels = await sequels_of(tables, first)
    if not (id := standing(sequels)):
        if must_ask:
            allow_new_table(request)
        else:
            services.rates.new_tables.spend(client_of(request))
        id = await make_sequel(tables, first, sequels, game, asked=must_ask)
    return reply(protocol.CreatedTable(id), 201)
