"""Listing, adding and removing the addresses of a seat and of its table."""

import time
from hashlib import sha256
from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hearthside.rules import Refusal
from hearthside.server.http.requests import (
    address_of,
    body_of,
    rates_of,
    reply,
    table_of,
    tables_of,
    token_of,
)
from hearthside.server.notices import pending
from hearthside.server.notices.address import Address, PushKeys
from hearthside.server.notices.allowlist import Service
from hearthside.server.notices.dispatcher import Courier
from hearthside.server.notices.push import check_keys
from hearthside.server.refusals import unavailable
from hearthside.store import Notice, Unavailable
from hearthside.table import Change, Table, add_address, malformed, remove_address


class NewAddress(Struct, forbid_unknown_fields=True):
    url: Annotated[str, Meta(max_length=2000)]
    keys: PushKeys | None = None
    everyone: bool = False


class ListedAddress(Struct):
    """Whoever has a whole address can post to it, so it never leaves the server."""

    id: str
    service: Service
    ending: str
    everyone: bool
    refused: int | None


class Notices(Struct):
    services: list[Service]
    push_key: str
    addresses: list[ListedAddress]


def _courier(request: Request) -> Courier:
    courier: Courier = request.state.courier
    return courier


def _seat(table: Table, token: str | None) -> str:
    seat = table.caller(token, int(time.time())).seat
    if seat is None:
        raise Refusal("no_token", "Turn notices are for the players. Take a seat first.")
    return seat


async def listing(request: Request) -> Response:
    token, listed = token_of(request), []
    async with table_of(request).reading(token) as (table, _):
        seat = _seat(table, token)
        for id, added in table.addresses.items():
            if added.seat in (seat, None):
                address = Address.of(added)
                listed.append(
                    ListedAddress(id, address.service, address.url[-4:], added.seat is None, address.refused)
                )
    courier = _courier(request)
    return reply(Notices(courier.allowed.services, courier.push.public_key, listed))


async def add(request: Request) -> Response:
    live, token, courier = table_of(request), token_of(request), _courier(request)
    rates_of(request).addresses.spend(address_of(request))
    new = await body_of(request, NewAddress)
    url = new.url.strip()

    def decide(change: Change) -> Notice | None:
        seat = _seat(change.table, token)
        address = Address(courier.allowed.service_of(url, push=new.keys is not None), url, new.keys)
        if new.keys:
            check_keys(new.keys)
            if new.everyone:
                raise malformed("A browser’s notices are for one seat. Leave out “everyone”.")
        owner = None if new.everyone else seat
        # The page finds its own subscription in the list by this digest.
        id = f"{owner or 'table'}-{sha256(url.encode()).hexdigest()[:16]}"
        if id in change.table.addresses and Address.of(change.table.addresses[id]) == address:
            return None
        add_address(change, id, owner, address.stored())
        return pending.welcome(live.id, change.table.addresses[id], change.table.seq, time.time())

    if welcome := await live.change(decide, token):
        try:
            await tables_of(request).house.store.append(live.id, [], [welcome])
        except Unavailable as error:
            raise unavailable(error) from error
        courier.committed()
    return await listing(request)


async def remove(request: Request) -> Response:
    token = token_of(request)

    def decide(change: Change) -> None:
        seat = _seat(change.table, token)
        added = change.table.addresses.get(request.path_params["address"])
        if added and added.seat in (seat, None):
            remove_address(change, added.id)

    await table_of(request).change(decide, token)
    return await listing(request)


ROUTES = [
    Route("/api/tables/{table}/notices", listing),
    Route("/api/tables/{table}/notices", add, methods=["POST"]),
    Route("/api/tables/{table}/notices/{address}", remove, methods=["DELETE"]),
]
