"""Who may do what: seat tokens, the host's passphrase, and the origin of a WebSocket.

There are no accounts. A table's id is its invitation, and `Table.caller` finds the seat that a token holds.
"""

import hmac
import secrets
from urllib.parse import unquote_to_bytes, urlsplit

from starlette.datastructures import Headers

from hearthside.rules import Refusal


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


def check_passphrase(headers: Headers, passphrase: str | None) -> None:
    given = unquote_to_bytes(headers.get("x-hearthside-passphrase", "").encode("latin-1"))
    if passphrase and not hmac.compare_digest(given, passphrase.encode(errors="surrogateescape")):
        what = "That is not this server’s passphrase" if given else "Making a table here takes a passphrase"
        raise Refusal("passphrase_needed", f"{what}. Ask its host for it.")


def is_own_origin(headers: Headers, public_url: str | None) -> bool:
    """Browsers name the page that opens a socket. Other programs send no Origin, and carry no risk."""
    origin = headers.get("origin")
    if origin is None:
        return True
    ours = (headers.get("host", ""), urlsplit(public_url or "").netloc)
    return _site(origin.partition("://")[2]) in {_site(each) for each in ours if each}


def _site(netloc: str) -> str:
    return netloc.lower().removesuffix(":443").removesuffix(":80")
