"""The HTTP calls that take a table away, and that bring one in."""

import re
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hearthside.rules import Refusal
from hearthside.server import limits
from hearthside.server.exports import jobs
from hearthside.server.exports.jobs import MEDIA_TYPES, Queue
from hearthside.server.exports.messages import Exported
from hearthside.server.http.requests import (
    address_of,
    allow_new_table,
    bytes_of,
    rates_of,
    reply,
    settings_of,
    table_of,
    tables_of,
    token_of,
)
from hearthside.server.refusals import unavailable
from hearthside.store import Unavailable
from hearthside.table import seat_of

_SELF_CONTAINED = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; frame-ancestors 'none'"
_IMPORTS = "imports"
"""Their key in the queue. It is too short to be a table's id."""


def _queue(request: Request) -> Queue:
    queue: Queue = request.state.exports
    return queue


async def _made(request: Request, format: str) -> Exported:
    rates_of(request).exports.spend(address_of(request))
    live = table_of(request)
    async with live.reading(token_of(request)) as (_, caller):
        if format == "json":
            seat_of(caller)
    async with _queue(request).turn(live.id):
        try:
            rows = await tables_of(request).house.store.read(live.id)
        except Unavailable as error:
            raise unavailable(error) from error
        return await jobs.export_rows([row.body for row in rows], format, settings_of(request).data)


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


async def replay(request: Request) -> Response:
    made = await _made(request, "replay")
    return Response(made.content, 200, {"cache-control": "no-store"}, MEDIA_TYPES["json"])


async def import_table(request: Request) -> Response:
    allow_new_table(request)
    uploads = rates_of(request).uploads
    if uploads.locked():
        raise Refusal("too_crowded", "The server is busy with other save files. Try again in a minute.")
    async with uploads:
        content = await bytes_of(request, limits.SAVE_FILE_BYTES)
        async with _queue(request).turn(_IMPORTS):
            imported = await jobs.check_save_file(content)
    try:
        return reply(await jobs.store_import(tables_of(request).house.store, imported), 201)
    except Unavailable as error:
        raise unavailable(error) from error


ROUTES = [
    Route("/api/tables/{table}/export.{format}", export),
    Route("/api/tables/{table}/replay", replay),
    Route("/api/imports", import_table, methods=["POST"]),
]
