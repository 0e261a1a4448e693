"""How much the server takes from its callers. A table's own limits are in `table/limits.py`."""

from typing import NamedTuple

HEAD_BYTES = 32 * 1024
BODY_BYTES = 128 * 1024
SAVE_FILE_BYTES = 64 * 1024 * 1024
UPLOAD_BYTES = 4 * SAVE_FILE_BYTES
"""Of the save files that have arrived and are not stored yet. One address may hold half."""
WAITING_JOBS = 32
"""Exports and imports. One address may have half."""
LIVE_BYTES = 4 * 1024
NESTING = 32
INFLATED_BYTES = 4 * 1024 * 1024
"""What the compressed frames of one read from a socket may grow to."""
BACKLOG_BYTES = 1024 * 1024
SPECTATORS = 200
SOCKETS_OF_A_SEAT = 20
WAITING_POLLS = 400
"""At a table: for its spectators together, and for each seat."""
SEQUELS_UNASKED = 10
"""In a row, that seated players can make without the right to make tables."""
LOADS_AT_ONCE = 3
SILENCE_SECONDS = 30
"""How long a request's head, each next 64 KiB of its body, or a socket's hello may take."""
IDLE_SECONDS = 120


class Quota(NamedTuple):
    burst: int
    per_minute: int


COMMANDS = Quota(20_000, 3000)
"""For each seat. A command counts once, and once more for each whole KiB."""
READS = Quota(40_000, 18_000)
"""For each seat, or spectators' address, at a table. Once a read, and once more for each whole 8 KiB sent."""
LIVE_FRAMES = Quota(400, 6000)
JOINS = Quota(100, 30)
NEW_TABLES = Quota(40, 2)
EXPORTS = Quota(60, 20)
