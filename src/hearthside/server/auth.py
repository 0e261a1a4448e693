"""Who may do what: seat tokens, the host's key and passphrase, and the origin of a WebSocket.

There are no accounts. A table's id is its invitation, and `Table.caller` finds the seat that a token holds.
A caller's IP address proves nothing: a tunnel's requests come from 127.0.0.1, as the host's own do.
"""

import hmac
import secrets
from urllib.parse import unquote_to_bytes, urlsplit

from starlette.datastructures import Headers

from hearthside.rules import Refusal, say
from hearthside.server.settings import Settings


def new_secret() -> str:
    """A table's id or a seat's token: 128 random bits. Hex, so that it never looks like a command's flag."""
    return secrets.token_hex(16)


def bearer_token(headers: Headers) -> str | None:
    header = headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Refusal("wrong_token", "Send a seat’s token as “Authorization: Bearer TOKEN”.")
    return token.strip()


def is_host(headers: Headers, settings: Settings) -> bool:
    given = headers.get("authorization", "").encode("latin-1")
    return bool(settings.host_key) and hmac.compare_digest(given, f"Bearer {settings.host_key}".encode())


def require_host(headers: Headers, settings: Settings) -> None:
    if not is_host(headers, settings):
        raise Refusal(
            "host_only", say("That is for this server’s host. Open the link that the server printed.")
        )


def check_may_make_tables(headers: Headers, settings: Settings) -> None:
    if is_host(headers, settings):
        return
    passphrase = settings.passphrase
    if settings.sharing and not passphrase:
        raise Refusal(
            "host_only", say("Only this server’s host can make a table here. Ask them for an invitation.")
        )
    given = unquote_to_bytes(headers.get("x-hearthside-passphrase", "").encode("latin-1"))
    if passphrase and not hmac.compare_digest(given, passphrase.encode(errors="surrogateescape")):
        message = (
            say("That is not this server’s passphrase. Ask its host for it.")
            if given
            else say("Making a table here takes a passphrase. Ask its host for it.")
        )
        raise Refusal("passphrase_needed", message)


def is_own_origin(headers: Headers, public_url: str | None) -> bool:
    """Browsers name the page that opens a socket. Other programs send no Origin, and carry no risk."""
    origin = headers.get("origin")
    if origin is None:
        return True
    ours = (headers.get("host", ""), urlsplit(public_url or "").netloc)
    return _site(origin.partition("://")[2]) in {_site(each) for each in ours if each}


def _site(netloc: str) -> str:
    return netloc.lower().removesuffix(":443").removesuffix(":80")
