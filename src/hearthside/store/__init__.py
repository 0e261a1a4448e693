"""The event log, on SQLite or PostgreSQL. The only SQL in Hearthside is here."""

from hearthside.store.backups import automatic_backups
from hearthside.store.interface import Conflict, LeasedRow, OutboxRow, Row, Store, StoreError, Unavailable
from hearthside.store.opening import back_up, open_store, require_store, restore

__all__ = [
    "Conflict",
    "LeasedRow",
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
