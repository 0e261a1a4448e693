"""Listing, adding and removing the addresses of a seat and of its table."""

import time
from hashlib import sha256

from starlette.requests import Request
from starlette.responses import Response

from hearthside.protocol import ListedAddress, NewAddress, Notices
from hearthside.protocol.notices import Renewal
from hearthside.rules import Refusal, say
from hearthside.server.auth import bearer_token
from hearthside.server.http.requests import body_of, reply
from hearthside.server.http.routing import route
from hearthside.server.notices import pending
from hearthside.server.notices.address import Address
from hearthside.server.notices.allowlist import tidied
from hearthside.server.notices.push import check_keys
from hearthside.server.services import client_of, services_of, table_of
from hearthside.store import OutboxRow
from hearthside.table import Change, Table, add_address, malformed, remove_address, renew_address


def _seat(table: Table, token: str | None) -> str:
    seat = table.caller(token, int(time.time())).seat
    if seat is None:
        raise Refusal("no_token", say("Turn notices are for the players. Take a seat first."))
    return seat


def _id(owner: str | None, url: str) -> str:
    """The page finds its own subscription in the list by this digest."""
    return f"{owner or 'table'}-{sha256(url.encode()).hexdigest()[:16]}"


@route("GET", "/api/tables/{table}/notices")
async def listing(request: Request) -> Response:
    token, listed = bearer_token(request.headers), []
    async with table_of(request).reading(token) as (table, _):
        seat = _seat(table, token)
        for id, added in table.addresses.items():
            if added.seat in (seat, None):
                address = Address.of(added)
                listed.append(
                    ListedAddress(id, address.service, address.url[-4:], added.seat is None, address.refused)
                )
    dispatcher = services_of(request).notices
    return reply(Notices(dispatcher.allowed.services, dispatcher.push.public_key, listed))


@route("POST", "/api/tables/{table}/notices")
async def add(request: Request) -> Response:
    live, token, dispatcher = table_of(request), bearer_token(request.headers), services_of(request).notices
    services_of(request).rates.addresses.spend(client_of(request))
    new = await body_of(request, NewAddress)
    url = new.url.strip() if new.keys else tidied(new.url)

    def decide(change: Change) -> OutboxRow | None:
        seat = _seat(change.table, token)
        address = Address(dispatcher.allowed.service_of(url, push=new.keys is not None), url, new.keys)
        if new.keys:
            check_keys(new.keys)
            if new.everyone:
                raise malformed("A browser’s notices are for one seat. Leave out “everyone”.")
        owner = None if new.everyone else seat
        id = _id(owner, url)
        if id in change.table.addresses and Address.of(change.table.addresses[id]) == address:
            return None
        add_address(change, id, owner, address.stored())
        return pending.welcome(live.id, change.table.addresses[id], change.table.seq, time.time())

    if welcome := await live.change(decide):
        await services_of(request).tables.context.store.append(live.id, [], [welcome])
        dispatcher.committed()
    return await listing(request)


@route("POST", "/api/tables/{table}/notices/renewal")
async def renew(request: Request) -> Response:
    """Takes no token, as a service worker has none. Only the browser and this server know the old URL."""
    services = services_of(request)
    services.rates.addresses.spend(client_of(request))
    new = await body_of(request, Renewal)
    address = Address(services.notices.allowed.service_of(new.url, push=True), new.url, new.keys)
    check_keys(new.keys)

    def decide(change: Change) -> None:
        for added in list(change.table.addresses.values()):
            if (old := Address.of(added)).keys and old.url == new.old and old != address:
                renew_address(change, added, _id(added.seat, new.url), address.stored())

    await table_of(request).change(decide)
    return Response(status_code=204)


@route("DELETE", "/api/tables/{table}/notices/{address}")
async def remove(request: Request) -> Response:
    token = bearer_token(request.headers)

    def decide(change: Change) -> None:
        seat = _seat(change.table, token)
        added = change.table.addresses.get(request.path_params["address"])
        if added and added.seat in (seat, None):
            remove_address(change, added.id)

    await table_of(request).change(decide)
    return await listing(request)
