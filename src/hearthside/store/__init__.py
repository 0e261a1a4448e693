"""The event log, on SQLite or PostgreSQL. The only SQL in Hearthside is here."""

from hearthside.store.backups import automatic_backups
from hearthside.store.opening import back_up, open_store, require_store, restore
from hearthside.store.sql_store import Store
from hearthside.store.values import (
    DAMAGE_ADVICE,
    Conflict,
    Damaged,
    LeasedRow,
    Misplaced,
    OutboxRow,
    Row,
    StoreError,
    Unavailable,
)

__all__ = [
    "DAMAGE_ADVICE",
    "Conflict",
    "Damaged",
    "LeasedRow",
    "Misplaced",
    "OutboxRow",
    "Row",
    "Store",
    "StoreError",
    "Unavailable",
    "automatic_backups",
    "back_up",
    "open_store",
    "require_store",
    "restore",
]
