"""Sheets of cards: reading a spreadsheet, the host's folder, the template, and a table's own."""

import asyncio
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response

from hearthside.languages import language, speaking, spoken
from hearthside.protocol import CreatedTable
from hearthside.protocol.sheets import NewSheetTable, OfferedSheet, ReadSheet, SheetList
from hearthside.rules import Game, Refusal, Sheet, SheetGame, say
from hearthside.server.auth import is_host
from hearthside.server.exports import jobs
from hearthside.server.http.requests import allow_new_table, parts_of, reading, reply, unless_abandoned
from hearthside.server.http.routing import route
from hearthside.server.limits import BODY_BYTES
from hearthside.server.refusals import parsed
from hearthside.server.services import client_of, services_of
from hearthside.spreadsheets import writing
from hearthside.storybook.formats.file_names import file_name
from hearthside.table import SHEET_BYTES, new_table_event, playing, seat_of

_SHEETS = "sheets"
"""Their key in the queue. It is too short to be a table's id."""


@route("POST", "/api/sheets")
async def read_spreadsheet(request: Request) -> Response:
    """Nothing is kept: the caller makes a table with the reply."""
    allow_new_table(request)
    queue, client, parts = services_of(request).exports, client_of(request), list[bytes]()

    async def read() -> ReadSheet:
        async with queue.turn(client, _SHEETS):
            return await jobs.read_sheet(parts, request.query_params.get("name", ""))

    with queue.uploads.holding(client) as take:
        async for part in parts_of(request, jobs.SPREADSHEET_BYTES):
            take(len(part))
            parts.append(part)
        return reply(await unless_abandoned(request, read()))


@route("POST", "/api/sheet-tables")
async def make_table(request: Request) -> Response:
    allow_new_table(request)
    parts = [part async for part in parts_of(request, BODY_BYTES + SHEET_BYTES)]
    tables, new = services_of(request).tables, parsed(b"".join(parts), NewSheetTable)
    game = playing(tables.context.game(new.game, "malformed"), new.sheet)
    made = new_table_event(game, new.title, new.options or {}, trial=new.trial, language=new.language)
    return reply(CreatedTable(await tables.make(made, new.id)), 201)


@route("GET", "/api/sheets")
async def offered(request: Request) -> Response:
    sheets = await _on_offer(request)
    return reply(SheetList([OfferedSheet(id, sheet.title) for id, sheet in sheets.items()]))


@route("GET", "/api/sheets/{id}")
async def offered_sheet(request: Request) -> Response:
    sheet = (await _on_offer(request)).get(request.path_params["id"])
    if sheet is None:
        raise Refusal("no_such_sheet", say("The host does not offer that deck any more. Choose another."))
    return await _sent(request, ReadSheet(sheet))


@route("GET", "/api/games/{game}/sheet")
async def template(request: Request) -> Response:
    game = services_of(request).tables.context.game(request.path_params["game"], "no_such_game")
    with speaking(language(spoken().code, game)):
        return await _sent(request, _sheet_of(game))


@route("GET", "/api/tables/{table}/sheet")
async def table_sheet(request: Request) -> Response:
    async with reading(request) as (table, caller):
        seat_of(caller)
        sheet = _sheet_of(table.game)
    return await _sent(request, sheet)


async def _on_offer(request: Request) -> Mapping[str, Sheet]:
    """Whoever shares a laptop has not published its decks, which may be bought or private ones."""
    services = services_of(request)
    if services.settings.sharing and not is_host(request.headers, services.settings):
        return {}
    return await services.sheets.sheets()


def _sheet_of(game: Game[Any]) -> ReadSheet:
    if not isinstance(game, SheetGame):
        raise Refusal("no_such_sheet", say("{game} is not played from a spreadsheet.", game=say(game.title)))
    return ReadSheet(game.said_sheet(), bundled=game.sheet == type(game).sheet)


async def _sent(request: Request, read: ReadSheet) -> Response:
    rates, client, sheet = services_of(request).rates, client_of(request), read.sheet
    if request.query_params.get("format") == "xlsx":
        rates.exports.spend(client)
        content = await asyncio.to_thread(writing.workbook, list(writing.rows_of(sheet)))
        saved_as = f"attachment; filename*=UTF-8''{quote(file_name(sheet.title, 'xlsx'))}"
        headers = {"cache-control": "no-store", "content-disposition": saved_as}
        return Response(content, 200, headers, writing.MEDIA_TYPE)
    rates.reads.spend((_SHEETS, client))
    response = reply(read)
    rates.sent((_SHEETS, client), len(response.body))
    return response
