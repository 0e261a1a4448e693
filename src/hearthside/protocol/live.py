"""What the page puts in `live` frames, which are relayed and never stored."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct


class LiveInk(Struct, tag_field="kind", tag="ink", omit_defaults=True):
    """More of a stroke that is being drawn. With no `at`, the stroke was abandoned."""

    id: int
    at: list[int] | None = None
    colour: str | None = None
    width: int | None = None
    brush: Literal["pen", "wash"] | None = None
    fill: bool | None = None


class LivePoint(Struct, tag_field="kind", tag="point"):
    at: tuple[int, int]


class LiveTyping(Struct, tag_field="kind", tag="typing", omit_defaults=True):
    action: str
    done: bool = False


class LiveHold(Struct, tag_field="kind", tag="hold", omit_defaults=True):
    """The stand-ins make no move until `done`, while this seat is connected and goes on renewing it."""

    done: bool = False


Live = LiveInk | LivePoint | LiveTyping | LiveHold
UncheckedLive = Annotated[dict[str, Any], Meta(extra={"typescript": "Live"})]
"""Other programs may send kinds of their own, so the server relays any object and receivers check it."""
