"""Reading a table's link."""

import re
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

_TABLE = re.compile(r"(.*)/t/([A-Za-z0-9_-]+)\W*")
_TOKEN = re.compile(r"[!-~]+")
_PUNCTUATED = re.compile(r"(#seat=[0-9a-f]{32})\W+$")
"""Only a token of the usual form is known not to end in punctuation of its own."""


class Link(NamedTuple):
    server: str
    """With any path prefix, and no slash at the end."""
    table: str
    token: str | None


def server_of(address: str) -> str:
    parts = urlsplit(address.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("A server’s address begins with http:// or https://, and then names a host.")
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}"


def read_link(link: str) -> Link:
    link = _PUNCTUATED.sub(r"\1", link.strip().lstrip("<("))
    found = _TABLE.fullmatch(server_of(link))
    if not found or not urlsplit(found[1]).hostname:
        raise ValueError("That is not a table’s link, which ends in /t/ and the table’s id. Copy all of it.")
    fragment = urlsplit(link).fragment.replace("+", "%2B")
    token = parse_qs(fragment).get("seat", [None])[0]
    if token is not None and not _TOKEN.fullmatch(token):
        raise ValueError("What follows #seat= in that link is not a token. Copy the link again.")
    return Link(found[1], found[2], token)
