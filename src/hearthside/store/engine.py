"""What differs between SQLite and PostgreSQL. Everything else in the store is written once."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from hearthside.store.values import OutboxRow, Row, Unavailable

Listener = Callable[[str | None, bytes | None], None]
Append = tuple[str, Sequence[Row], Sequence[OutboxRow]]
SqlRow = tuple[Any, ...]


class Connection(Protocol):
    """A blocking connection in autocommit mode. SQL is written with `?` for its parameters."""

    def run(self, sql: str, values: Sequence[object] = ()) -> list[SqlRow]: ...

    def run_many(self, sql: str, rows: Iterator[SqlRow]) -> None: ...

    def stream(self, sql: str) -> Iterator[SqlRow]:
        """The rows of a query too large for memory. Only within a transaction."""

    def transaction(self) -> AbstractContextManager[object]: ...

    def snapshot(self) -> AbstractContextManager[object]:
        """A transaction that only reads, sees one moment and holds up no writer."""

    def insert_events(self, rows: Sequence[SqlRow]) -> None:
        """Insert all of these (table, seq, body) or none, and tell the other processes."""

    def read_events(self, table: str, after: int) -> list[Row]: ...

    def version(self) -> int:
        """How many migrations the database has had."""

    def migrate(self, version: int, statements: Sequence[str]) -> None:
        """Take one step in one transaction, unless another process just has."""

    def scrub(self) -> None: ...

    def close(self) -> None: ...


class Engine(Protocol):
    failure: type[Exception]
    """The base of what its connections raise."""
    collision: type[Exception]
    """What they raise for a key that is taken."""

    def is_disk_full(self, error: Exception) -> bool: ...

    def connect(self) -> Connection: ...

    def listen(self, listener: Listener) -> None: ...

    def signal(self, table: str, message: bytes) -> None: ...

    def close(self) -> None: ...


def unavailable(engine: Engine, error: Exception) -> Unavailable:
    return Unavailable(cause(error), disk_full=engine.is_disk_full(error))


def cause(error: BaseException) -> str:
    """A driver's error in one line. Later lines can quote the stored values, which no log may hold."""
    return str(error).strip().partition("\n")[0] or type(error).__name__
