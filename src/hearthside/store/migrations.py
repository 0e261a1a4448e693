"""The schema, as the steps that lead to it. A released step is never changed: add another."""

from hearthside.store.engine import Connection
from hearthside.store.values import StoreError

# Each engine fills in {bytes} and {clustered}.
STEPS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE events (
            table_id TEXT NOT NULL,
            seq BIGINT NOT NULL,
            body {bytes} NOT NULL,
            PRIMARY KEY (table_id, seq)
        ) {clustered}""",
        # A finished notice keeps its id, and has no due time.
        """CREATE TABLE outbox (
            id TEXT PRIMARY KEY,
            table_id TEXT NOT NULL,
            body {bytes} NOT NULL,
            due DOUBLE PRECISION,
            attempts INTEGER NOT NULL DEFAULT 0
        )""",
        "CREATE INDEX outbox_due ON outbox (due) WHERE due IS NOT NULL",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value {bytes} NOT NULL)",
    ),
    # What a list of tables shows of each. A missing one is made again from the log.
    ("CREATE TABLE summaries (table_id TEXT PRIMARY KEY, body {bytes} NOT NULL) {clustered}",),
]


def known_version(connection: Connection, what: str) -> int:
    """The database's version, if this release can read it."""
    version = connection.version()
    if version > len(STEPS):
        raise StoreError(
            f"{what} was written by a newer Hearthside (schema {version}; this one reads up to"
            f" {len(STEPS)}). It was left untouched: upgrade Hearthside."
        )
    return version


def migrate(connection: Connection, up_to: int | None = None) -> None:
    for version in range(connection.version() + 1, (up_to or len(STEPS)) + 1):
        connection.migrate(version, STEPS[version - 1])
