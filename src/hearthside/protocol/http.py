"""The bodies of HTTP requests and replies that have no file of their own."""

from typing import Any, Literal

from msgspec import Struct

Reach = Literal["machine", "network", "anyone"]


class Problem(Struct):
    """The body of every refusal."""

    code: str
    message: str


class Health(Struct):
    ok: bool


class Sample(Struct):
    table: str
    game: str
    title: str


class OfferedLanguage(Struct):
    code: str
    name: str
    """In that language."""


class PageCatalogue(Struct):
    """The page's sentences by their English. A plural has a form for each of CLDR's categories."""

    code: str
    messages: dict[str, str | dict[str, str]]


class ServerInfo(Struct):
    address: str | None
    reach: Reach
    passphrase: bool
    samples: list[Sample]
    shared: bool = False
    """It runs with `--share`: making a table takes the host's key, or the passphrase if there is one."""
    host: bool = False
    """The caller sent the host's key."""
    languages: list[OfferedLanguage] = []


class NewTable(Struct, omit_defaults=True):
    game: str
    title: str | None = None
    options: dict[str, Any] | None = None
    id: str | None = None
    trial: bool = False
    language: str | None = None


class CreatedTable(Struct):
    table: str


class NewSequel(Struct, omit_defaults=True):
    game: str | None = None


class Sequel(Struct):
    table: str | None


class SeatToken(Struct):
    seat: str
    name: str
    token: str


class ImportedTable(CreatedTable):
    seats: list[SeatToken]


class NewSeat(Struct, omit_defaults=True):
    name: str
    colour: str | None = None
    token: str | None = None
    claim: str | None = None


class Joined(Struct, omit_defaults=True):
    token: str
    seat: str | None = None
    """Absent until a player admits the newcomer."""


class Command(Struct, omit_defaults=True):
    id: str
    action: str
    prompt: str | None = None
    values: dict[str, Any] | None = None


class Committed(Struct):
    seq: int


class Sparks(Struct):
    sparks: list[str]
