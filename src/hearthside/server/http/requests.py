"""What routes read from a request, and how they reply."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from typing import Any, TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from hearthside.rules import Refusal, say
from hearthside.server import limits
from hearthside.server.auth import bearer_token, check_may_make_tables
from hearthside.server.live.updates import encode_paced
from hearthside.server.refusals import parsed
from hearthside.server.services import client_of, reader_of, services_of, table_of
from hearthside.table import Caller, Table, malformed

T = TypeVar("T")

_PACE_BYTES = 64 * 1024


def allow_new_table(request: Request) -> None:
    """For making and importing. The rate limit comes first, so that it also slows guessing the passphrase."""
    services = services_of(request)
    services.rates.new_tables.spend(client_of(request))
    check_may_make_tables(request.headers, services.settings)


@asynccontextmanager
async def reading(request: Request) -> AsyncIterator[tuple[Table, Caller]]:
    """The table in the path and who is asking. It counts as a read."""
    async with table_of(request).reading(bearer_token(request.headers)) as (table, caller):
        services_of(request).rates.reads.spend(reader_of(request, caller))
        yield table, caller


def number_of(request: Request, name: str) -> int | None:
    value = request.query_params.get(name)
    if value is not None and not (value.isascii() and value.isdigit() and len(value) < 18):
        raise malformed(f"“{name}” must be a whole number, 0 or more.")
    return None if value is None else int(value)


async def bytes_of(request: Request) -> bytes:
    return b"".join([part async for part in parts_of(request, limits.BODY_BYTES)])


async def parts_of(request: Request, most: int) -> AsyncIterator[bytes]:
    """The body as it arrives. It must keep a pace, so that a trickle cannot last for ever."""
    if int(request.headers.get("content-length", 0)) > most:
        raise _too_large(most)
    size, chunks, ended = 0, request.stream(), False
    while not ended:
        part = bytearray()
        try:
            async with asyncio.timeout(limits.SILENCE_SECONDS):
                while len(part) < _PACE_BYTES and not ended:
                    part += (chunk := await anext(chunks, b""))
                    ended = not chunk
                    if (size := size + len(chunk)) > most:
                        raise _too_large(most)
        except (TimeoutError, ClientDisconnect):
            raise _cut_short() from None
        yield bytes(part)


async def unless_abandoned(request: Request, work: Coroutine[Any, Any, T]) -> T:
    """Cancel the work if the caller hangs up. Any body must have been read."""

    async def hung_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, watching = asyncio.create_task(work), asyncio.create_task(hung_up())
    try:
        await asyncio.wait([working, watching], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise _cut_short()
        return working.result()
    finally:
        working.cancel()
        watching.cancel()


def _cut_short() -> Refusal:
    return Refusal("too_slow", say("The request stopped before its end. Send it again."))


def _too_large(most: int) -> Refusal:
    size = f"{most >> 20} MiB" if most >> 20 else f"{most >> 10} KiB"
    return Refusal(
        "too_large", say("The request is larger than {size}, the most that this server takes.", size=size)
    )


async def body_of(request: Request, shape: type[T]) -> T:
    return parsed(await bytes_of(request), shape)


def reply(content: object, status: int = 200) -> Response:
    return _json_reply(msgspec.json.encode(content), status)


async def metered_reply(request: Request, caller: Caller, content: msgspec.Struct) -> Response:
    """For a read that can be large: its size counts against the reader's quota."""
    body = await encode_paced(content)
    services_of(request).rates.sent(reader_of(request, caller), len(body))
    return _json_reply(body, 200)


def _json_reply(body: bytes, status: int) -> Response:
    return Response(body, status, {"cache-control": "no-store"}, "application/json")
