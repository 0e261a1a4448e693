"""What the host page reads. These shapes are internal, and may change in any release."""

from typing import Literal

from msgspec import Struct

from hearthside.protocol.snapshot import Seat


class TunnelStatus(Struct):
    state: Literal["starting", "up", "failed"]
    program: str = ""
    message: str = ""
    """What went wrong, or what the program waits for."""
    lasting: bool = False
    """The address will be the same next time."""


class SeatRequest(Struct):
    id: str
    name: str
    claim: str | None
    """The seat of a player who asks to be let back in. None for a newcomer."""


class HostedTable(Struct):
    id: str
    changed_at: int
    stage: Literal["gathering", "playing", "finished", "deleted", "unreadable"]
    game: str = ""
    title: str = ""
    seats: tuple[Seat, ...] = ()
    here: tuple[str, ...] = ()
    requests: tuple[SeatRequest, ...] = ()
    kept_until: int | None = None
    """When a deleted table is erased."""
    problem: str = ""
    """Why it cannot be read, or takes no more moves."""


class HostOverview(Struct):
    tunnel: TunnelStatus | None
    tables: list[HostedTable]
    """The most lately changed, latest first."""
    total: int
    trouble: str = ""
    """Why no table can save a move just now, and what to do."""
