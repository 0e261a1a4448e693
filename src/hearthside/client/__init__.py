"""Playing at a server's tables from Python. The names exported here are public and kept for good."""

from hearthside.client.connection import Unreachable
from hearthside.client.table import Table, Update
from hearthside.protocol import Entry, Mark, Prompt, Snapshot

__all__ = ["Entry", "Mark", "Prompt", "Snapshot", "Table", "Unreachable", "Update"]
