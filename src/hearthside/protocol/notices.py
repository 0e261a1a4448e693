"""The addresses to which turn notices go."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Service = Literal["discord", "slack", "ntfy", "push"]


class PushKeys(Struct):
    p256dh: str
    auth: str


class NewAddress(Struct, forbid_unknown_fields=True, omit_defaults=True):
    url: Annotated[str, Meta(max_length=2000)]
    keys: PushKeys | None = None
    everyone: bool = False


class Renewal(Struct, forbid_unknown_fields=True):
    """A push subscription, and the URL of the one that it replaces."""

    old: Annotated[str, Meta(max_length=2000)]
    url: Annotated[str, Meta(max_length=2000)]
    keys: PushKeys


class ListedAddress(Struct):
    """Whoever has a whole address can post to it, so only its ending leaves the server."""

    id: str
    service: Service
    ending: str
    everyone: bool
    refused: int | None


class Notices(Struct):
    services: list[Service]
    push_key: str
    addresses: list[ListedAddress]
