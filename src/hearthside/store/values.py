"""What goes into and comes out of the store, and its errors."""

from typing import NamedTuple

DAMAGE_ADVICE = "`hearthside backup` saves what is sound: restore that into a new folder or database."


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


class Damaged(Unavailable):
    """What was asked for lies in a damaged part of the database. Trying again will not help."""


class Misplaced(Unavailable):
    """The database's files are not where they were. What the server has open may be the only copy."""
