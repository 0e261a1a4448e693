"""The host page's calls. Each takes the host's key as its bearer token."""

from collections.abc import Callable
from urllib.parse import quote

from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import FileResponse, Response

from hearthside.protocol import Committed, Joined
from hearthside.protocol.host import HostOverview, TunnelStatus
from hearthside.rules import Refusal, say
from hearthside.server.auth import new_secret, require_host
from hearthside.server.http.requests import number_of, reply
from hearthside.server.http.routing import Handler, route
from hearthside.server.live.hosting import change_stored, latest_tables, trouble_of, undelete
from hearthside.server.services import services_of, table_of
from hearthside.store import StoreError, Unavailable
from hearthside.table import Change, admit_for_host, follow_up, issue_link, turn_away_for_host

_AT_FIRST = 20


def host_route(method: str, path: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        async def guarded(request: Request) -> Response:
            require_host(request.headers, services_of(request).settings)
            return await handler(request)

        return route(method, f"/api/host{path}")(guarded)

    return register


@host_route("GET", "")
async def overview(request: Request) -> Response:
    services = services_of(request)
    sharing = services.settings.sharing
    trouble = await trouble_of(services.tables.context)
    try:
        tables, total = await latest_tables(services.tables, number_of(request, "most") or _AT_FIRST)
    except Unavailable:
        if not trouble:
            raise
        tables, total = [], 0
    return reply(HostOverview(sharing.status if sharing else None, tables, total, trouble))


@host_route("POST", "/tunnel")
async def retry_tunnel(request: Request) -> Response:
    sharing = services_of(request).settings.sharing
    if sharing and sharing.status.state == "failed":
        sharing.status = TunnelStatus("starting")
        sharing.retry.set()
    return await overview(request)


async def _change(request: Request, decide: Callable[[Change], None]) -> int:
    def whole(change: Change) -> int:
        decide(change)
        follow_up(change)
        return change.table.seq

    return await table_of(request).change(whole)


@host_route("POST", "/tables/{table}/seats/{seat}/link")
async def new_seat_link(request: Request) -> Response:
    seat, token = request.path_params["seat"], new_secret()
    await _change(request, lambda change: issue_link(change, seat, token))
    return reply(Joined(token, seat))


@host_route("POST", "/tables/{table}/requests/{question}/admit")
async def admit(request: Request) -> Response:
    question = request.path_params["question"]
    return reply(Committed(await _change(request, lambda change: admit_for_host(change, question))))


@host_route("POST", "/tables/{table}/requests/{question}/turn-away")
async def turn_away(request: Request) -> Response:
    question = request.path_params["question"]
    return reply(Committed(await _change(request, lambda change: turn_away_for_host(change, question))))


@host_route("POST", "/tables/{table}/undelete")
async def bring_back(request: Request) -> Response:
    context = services_of(request).tables.context
    await change_stored(context.store, context.games, table_of(request).id, undelete)
    return await overview(request)


@host_route("GET", "/backup")
async def backup(request: Request) -> Response:
    services = services_of(request)
    context = services.tables.context
    try:
        file, copied = await context.store.back_up(services.settings.data)
    except StoreError as error:
        # Translators: {cause} is the command line's message, in English.
        raise Refusal("unavailable", say("No backup was made. {cause}", cause=error)) from None
    headers = {"cache-control": "no-store"}
    if copied.left_out:
        context.damaged.update(copied.damaged)
        headers["x-hearthside-warning"] = quote(
            say(
                "Part of the database is damaged. This backup holds all that is sound: "
                "restore it into a new folder or database."
            )
        )
    return FileResponse(file, 200, headers, "application/vnd.sqlite3", BackgroundTask(file.unlink, True))
