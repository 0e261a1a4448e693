"""Exporting a table, its replay, and importing a save file."""

import re
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from hearthside.server import limits
from hearthside.server.auth import bearer_token
from hearthside.server.exports import jobs
from hearthside.server.exports.jobs import MEDIA_TYPES
from hearthside.server.exports.messages import Exported
from hearthside.server.http.requests import allow_new_table, parts_of, reply, unless_abandoned
from hearthside.server.http.routing import route
from hearthside.server.services import client_of, services_of, table_of
from hearthside.table import seat_of

_SELF_CONTAINED = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; frame-ancestors 'none'"
_IMPORTS = "imports"
"""Their key in the queue. It is too short to be a table's id."""


async def _made(request: Request, format: str) -> Exported:
    services = services_of(request)
    services.rates.exports.spend(client_of(request))
    live, settings = table_of(request), services.settings
    async with live.reading(bearer_token(request.headers)) as (_, caller):
        if format == "json":
            seat_of(caller)

    async def make() -> Exported:
        async with services.exports.turn(client_of(request), live.id):
            bodies = [row.body for row in await services.tables.context.store.read(live.id)]
            return await jobs.export_rows(bodies, format, settings.data, settings.capacity.export_mib)

    return await unless_abandoned(request, make())


@route("GET", "/api/tables/{table}/export.{format}")
async def export(request: Request) -> Response:
    format = request.path_params["format"]
    if format not in MEDIA_TYPES:
        raise HTTPException(404)
    made = await _made(request, format)
    plain_name = re.sub(r"[^A-Za-z0-9 ._-]", "_", made.name)
    how = "attachment" if format == "json" else "inline"
    headers = {
        "cache-control": "no-store",
        "content-disposition": f"{how}; filename=\"{plain_name}\"; filename*=UTF-8''{quote(made.name)}",
    }
    if format in ("html", "svg"):
        headers["content-security-policy"] = _SELF_CONTAINED
    if made.warning:
        headers["x-hearthside-warning"] = quote(made.warning, safe=" ,:+()")
    return Response(made.content, 200, headers, MEDIA_TYPES[format])


@route("GET", "/api/tables/{table}/replay")
async def replay(request: Request) -> Response:
    made = await _made(request, "steps" if request.query_params.get("by") == "steps" else "replay")
    return Response(made.content, 200, {"cache-control": "no-store"}, MEDIA_TYPES["json"])


@route("POST", "/api/imports")
async def import_table(request: Request) -> Response:
    allow_new_table(request)
    services, client, parts = services_of(request), client_of(request), list[bytes]()

    async def check() -> jobs.CheckedFile:
        async with services.exports.turn(client, _IMPORTS):
            return await jobs.check_save_file(parts, services.settings.capacity.export_mib)

    services.tables.context.require_disk()
    with services.exports.uploads.holding(client) as take:
        async for part in parts_of(request, limits.SAVE_FILE_BYTES):
            take(len(part))
            parts.append(part)
        checked = await unless_abandoned(request, check())
        parts.clear()
        services.tables.context.require_disk(sum(map(len, checked.parts)))
        return reply(await jobs.store_import(services.tables.context.store, checked), 201)
