"""What routes read from a request, and how they reply."""

import asyncio
import hmac
from typing import TypeVar
from urllib.parse import unquote_to_bytes

import msgspec
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response

from hearthside.rules import Refusal
from hearthside.server import limits
from hearthside.server.live.cache import Tables
from hearthside.server.live.live_table import LiveTable
from hearthside.server.rate_limits import Rates, household
from hearthside.server.refusals import parsed
from hearthside.server.settings import Settings
from hearthside.table import Caller, malformed

T = TypeVar("T")


def tables_of(connection: HTTPConnection) -> Tables:
    tables: Tables = connection.state.tables
    return tables


def settings_of(connection: HTTPConnection) -> Settings:
    settings: Settings = connection.state.settings
    return settings


def rates_of(connection: HTTPConnection) -> Rates:
    rates: Rates = connection.state.rates
    return rates


def address_of(request: HTTPConnection) -> str:
    """uvicorn has already put the forwarded address in place, if a trusted proxy gave one."""
    return household(request.client.host) if request.client else ""


def reader_of(connection: HTTPConnection, caller: Caller) -> tuple[str, str]:
    """Whose allowance a read comes out of. A crowd of spectators cannot use up a player's."""
    return connection.path_params["table"], caller.seat or address_of(connection)


def allow_new_table(request: Request) -> None:
    """For making and importing. The rate comes first, so that it also slows guessing."""
    rates_of(request).new_tables.spend(address_of(request))
    passphrase = settings_of(request).passphrase
    given = unquote_to_bytes(request.headers.get("x-hearthside-passphrase", "").encode("latin-1"))
    if passphrase and not hmac.compare_digest(given, passphrase.encode(errors="surrogateescape")):
        what = "That is not this server’s passphrase" if given else "Making a table here takes a passphrase"
        raise Refusal("passphrase_needed", f"{what}. Ask its host for it.")


def table_of(connection: HTTPConnection) -> LiveTable:
    return tables_of(connection)[connection.path_params["table"]]


def token_of(request: Request) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Refusal("wrong_token", "Send a seat’s token as “Authorization: Bearer TOKEN”.")
    return token.strip()


def number_of(request: Request, name: str) -> int | None:
    value = request.query_params.get(name)
    if value is not None and not (value.isascii() and value.isdigit() and len(value) < 18):
        raise malformed(f"“{name}” must be a whole number, 0 or more.")
    return None if value is None else int(value)


async def bytes_of(request: Request, most: int = limits.BODY_BYTES) -> bytes:
    if int(request.headers.get("content-length", 0)) > most:
        raise _too_large(most)
    body, chunks = bytearray(), request.stream()
    try:
        while True:
            async with asyncio.timeout(limits.SILENCE_SECONDS):
                chunk = await anext(chunks, None)
            if chunk is None:
                return bytes(body)
            if len(body) + len(chunk) > most:
                raise _too_large(most)
            body += chunk
    except (TimeoutError, ClientDisconnect):
        raise Refusal("too_slow", "The request stopped before its end. Send it again.") from None


def _too_large(most: int) -> Refusal:
    size = f"{most >> 20} MiB" if most >> 20 else f"{most >> 10} KiB"
    return Refusal("too_large", f"The request is larger than {size}, the most that this server takes.")


async def body_of(request: Request, shape: type[T]) -> T:
    return parsed(await bytes_of(request), shape)


def reply(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, {"cache-control": "no-store"}, "application/json")
