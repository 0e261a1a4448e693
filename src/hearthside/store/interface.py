"""What the server asks of a store. A store keeps bytes and knows nothing of games."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol


class Row(NamedTuple):
    """One change at a table, as UTF-8 JSON. Seqs rise, with gaps in an imported table."""

    seq: int
    body: bytes


class OutboxRow(NamedTuple):
    """A message for the outbox, due at `due` (seconds since 1970). An id is stored once."""

    id: str
    body: bytes
    due: float


class LeasedRow(NamedTuple):
    """A notice that this process may now send. `attempt` counts from 1."""

    id: str
    table: str
    body: bytes
    attempt: int


class StoreError(Exception):
    """The store cannot be opened, backed up or restored. The message is one line for the host."""


class Conflict(Exception):
    """One of those seqs is taken, or the table exists. Nothing was written."""


class Unavailable(Exception):
    """The store failed, and whether it wrote is unknown. The message names the cause."""

    def __init__(self, message: str, *, disk_full: bool = False) -> None:
        super().__init__(message)
        self.disk_full = disk_full


class Store(Protocol):
    async def append(self, table: str, rows: Sequence[Row], notices: Sequence[OutboxRow] = ()) -> None:
        """Write all of it durably, or nothing. Commits are grouped across tables."""

    async def read(self, table: str, after: int = 0) -> list[Row]:
        """The table's rows past seq `after`, in order. A table that does not exist has none."""

    async def ping(self) -> None:
        """Raise `Unavailable` unless the store answers."""

    def signal(self, table: str, message: bytes) -> None:
        """Send a transient message (live ink, presence) to the other processes. It may be lost."""

    def listen(self, listener: Callable[[str | None, bytes | None], None]) -> None:
        """Have `listener` called on the event loop for what other processes do.

        `listener(table, None)`: it has new rows. `listener(table, message)`: a signal.
        `listener(None, None)`: notifications may have been missed, so reread every table in use.
        """

    async def lease_notices(self, now: float, lease: float, limit: int = 50) -> list[LeasedRow]:
        """Take due notices. Each falls due again after `lease` seconds unless it is finished first."""

    async def finish_notice(self, notice: str) -> None:
        """Never hand this notice out again. Its body is dropped and its id stays taken."""

    async def retry_notice(self, notice: str, due: float) -> None: ...

    async def next_notice_due(self) -> float | None:
        """When the earliest unfinished notice falls due."""

    async def setting(self, name: str, first: bytes) -> bytes:
        """The value that all processes share under `name`: `first`, unless one was set before."""

    async def tables(self) -> dict[str, Row]:
        """Every table's id, with its last row."""

    async def rewrite(self, table: str, rows: Sequence[Row]) -> None:
        """Replace the bodies of these rows, all or none. No server may hold the table meanwhile."""

    async def erase(self, table: str, last: int) -> bool:
        """Remove a table and its notices, unless it has moved on from seq `last`."""

    async def scrub(self) -> None:
        """Rebuild the database's files, so that what was rewritten or erased is not in them."""

    async def close(self) -> None: ...
