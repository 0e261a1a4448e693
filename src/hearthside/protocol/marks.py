"""What players have drawn on the map."""

from typing import Literal

from msgspec import Struct

from hearthside.rules import Moment


class Drawing(Struct, omit_defaults=True, forbid_unknown_fields=True, kw_only=True, gc=False):
    """The values of `draw`."""

    kind: Literal["stroke", "stamp", "label"]
    points: list[int] | None = None
    pressure: list[int] | None = None
    """0 to 100, one for each point."""
    stamp: str | None = None
    text: str | None = None
    x: int | None = None
    y: int | None = None
    colour: str | None = None
    """#rrggbb, or the name of one of the page's inks."""
    width: int | None = None
    """In map units: a stroke's width, a stamp's size or a label's letter height."""
    brush: Literal["pen", "wash"] | None = None
    fill: bool | None = None
    replaces: str | None = None


class Mark(Drawing, kw_only=True):
    id: str
    seq: int
    seat: str
    moment: str
    """A key of `moments`."""


class Marks(Struct):
    seq: int
    marks: list[Mark]
    removed: list[str]
    moments: dict[str, Moment]
