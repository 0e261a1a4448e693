"""What the page needs to scrub through a game."""

from typing import Any

from msgspec import Struct

from hearthside.protocol.marks import Mark
from hearthside.rules import Board, Moment


class ReplayFrame(Struct):
    title: str
    lines: list[str]
    """What the story told since the frame before."""
    seq: int
    view: Any
    """A spectator's."""
    summary: str = ""
    """The title that the players gave its chapter."""
    board: Board | None = None
    """As in a snapshot."""


class ReplayLayer(Struct):
    """Marks that show in the frames from `born` up to, but not including, `gone`."""

    born: int
    gone: int
    marks: list[Mark]


class Replay(Struct):
    frames: list[ReplayFrame]
    layers: list[ReplayLayer]
    moments: dict[str, Moment]
