"""The frames of a table's WebSocket, in both directions."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType, defstruct
from msgspec.structs import fields

from hearthside.protocol.http import Command
from hearthside.protocol.journal import Entry
from hearthside.protocol.live import UncheckedLive
from hearthside.protocol.marks import Mark
from hearthside.protocol.notebook import Card
from hearthside.protocol.snapshot import Snapshot
from hearthside.rules import Moment


class Hello(Struct, tag="hello", omit_defaults=True):
    token: str | None = None
    after: Annotated[int, Meta(ge=0)] | None = None
    also: list[str] = []


class CommandFrame(Command, tag="command"):
    pass


class ClientLive(Struct, tag="live"):
    live: UncheckedLive


class Ping(Struct, tag="ping"):
    pass


_SnapshotChanges: Any = defstruct(
    "SnapshotChanges", [(key.name, key.type | UnsetType, UNSET) for key in fields(Snapshot)]
)


class Update(_SnapshotChanges, tag="update", kw_only=True, gc=False):  # type: ignore[misc, call-arg]
    """Each key of the snapshot that has changed, and the changes to the journal, the marks and the cards."""

    seq: int
    entries: list[Entry] | UnsetType = UNSET
    marks: list[Mark] | UnsetType = UNSET
    cards: list[Card] | UnsetType = UNSET
    removed: list[str] | UnsetType = UNSET
    moments: dict[str, Moment] | UnsetType = UNSET
    here: list[str] | UnsetType = UNSET
    """Only in the reply to a poll. A socket gets `PresenceFrame`."""


class Ack(Struct, tag="ack"):
    id: str
    seq: int


class RefusalFrame(Struct, tag="refusal"):
    id: str | None
    code: str
    message: str


class PresenceFrame(Struct, tag="presence"):
    here: list[str]
    watching: int


class ServerLive(Struct, tag="live"):
    seat: str
    live: UncheckedLive


class Pong(Struct, tag="pong"):
    pass


ClientFrame = Hello | CommandFrame | ClientLive | Ping
ServerFrame = Update | Ack | RefusalFrame | PresenceFrame | ServerLive | Pong
