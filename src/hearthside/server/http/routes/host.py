"""The host page's calls. Each takes the host's key as its bearer token."""

import asyncio
from collections.abc import Callable

from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import FileResponse, Response

from hearthside.protocol import Committed, Joined
from hearthside.protocol.host import HostOverview, TunnelStatus
from hearthside.rules import Refusal, say
from hearthside.server.auth import new_secret, require_host
from hearthside.server.http.requests import number_of, reply
from hearthside.server.http.routing import Handler, route
from hearthside.server.live.hosting import change_stored, latest_tables, undelete
from hearthside.server.services import services_of, table_of
from hearthside.store import StoreError, back_up
from hearthside.table import Change, admit_for_host, follow_up, issue_link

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
    tables, total = await latest_tables(services.tables, number_of(request, "most") or _AT_FIRST)
    return reply(HostOverview(sharing.status if sharing else None, tables, total))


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


@host_route("POST", "/tables/{table}/undelete")
async def bring_back(request: Request) -> Response:
    context = services_of(request).tables.context
    await change_stored(context.store, context.games, table_of(request).id, undelete)
    return await overview(request)


@host_route("GET", "/backup")
async def backup(request: Request) -> Response:
    settings = services_of(request).settings
    # Among the automatic backups, where a purge finds it if the server is killed meanwhile.
    file = settings.data / "backups" / f"{new_secret()[:8]}-before-download.db"
    try:
        await asyncio.to_thread(back_up, settings.data, settings.database, file)
    except StoreError as error:
        damaged = file.exists()
        file.unlink(missing_ok=True)
        message = (
            say(
                "Part of the database is damaged. `hearthside backup` saves what is sound: "
                "restore that into a new folder or database."
            )
            if damaged
            # Translators: {cause} is the command line's message, in English.
            else say("No backup was made. {cause}", cause=error)
        )
        raise Refusal("unavailable", message) from None
    headers = {"cache-control": "no-store"}
    return FileResponse(file, 200, headers, "application/vnd.sqlite3", BackgroundTask(file.unlink, True))
