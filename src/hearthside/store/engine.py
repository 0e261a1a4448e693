"""What differs between SQLite and PostgreSQL. Everything else in the store is written once."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol, TypeVar

from hearthside.store.values import Damaged, OutboxRow, Row, Unavailable

T = TypeVar("T")
Listener = Callable[[str | None, bytes | None], None]
Append = tuple[str, Sequence[Row], Sequence[OutboxRow], bytes | None]
SqlRow = tuple[Any, ...]


class Connection(Protocol):
    """A blocking connection in autocommit mode. SQL is written with `?` for its parameters."""

    def run(self, sql: str, values: Sequence[object] = ()) -> list[SqlRow]: ...

    def run_many(self, sql: str, rows: Iterator[SqlRow]) -> None: ...

    def stream(self, sql: str, values: Sequence[object] = ()) -> Iterator[SqlRow]:
        """The rows of a query too large for memory. Only within a transaction."""

    def transaction(self) -> AbstractContextManager[object]: ...

    def snapshot(self) -> AbstractContextManager[object]:
        """A transaction that only reads, sees one moment and holds up no writer."""

    def insert_events(self, rows: Sequence[SqlRow]) -> None:
        """Insert all of these (table, seq, body) or none, and tell the other processes."""

    def read_events(self, table: str, after: int, most: int) -> list[Row]: ...

    def unless_damaged(self, read: Callable[[], T]) -> T | None:
        """None if the read meets a damaged page. A transaction around it goes on."""

    def size(self) -> int:
        """The bytes of disk that the data takes."""

    def interrupt(self) -> None:
        """From another thread: make the statement under way fail."""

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

    def is_damage(self, error: Exception) -> bool: ...

    def check_in_place(self) -> None:
        """Raise `Misplaced` if what is written now would not be there after a restart."""

    def connect(self) -> Connection: ...

    def listen(self, listener: Listener) -> None: ...

    def signal(self, table: str, message: bytes) -> None: ...

    def close(self) -> None: ...


def unavailable(engine: Engine, error: Exception) -> Unavailable:
    if engine.is_damage(error):
        return Damaged(cause(error))
    return Unavailable(cause(error), disk_full=engine.is_disk_full(error))


def cause(error: BaseException) -> str:
    """A driver's error in one line. Later lines can quote the stored values, which no log may hold."""
    return str(error).strip().partition("\n")[0] or type(error).__name__
