"""Finding the stored tables, also in a database that has damaged pages."""

import string
from functools import partial

from hearthside.store.engine import Connection
from hearthside.store.values import Row

UNFINISHED = 0
"""The seq of a row that hides a table while it is added or erased in steps. Its body is a time."""

# Hops from id to id along the key, so the cost follows the tables and not their events.
IDS = """WITH RECURSIVE ids (id) AS (
    SELECT min(table_id) FROM events
    UNION ALL
    SELECT (SELECT min(table_id) FROM events WHERE table_id > id) FROM ids WHERE id IS NOT NULL
)"""
_LAST_ROWS = f"""{IDS} SELECT id, seq, body FROM ids CROSS JOIN events
WHERE table_id = id AND seq = (SELECT max(seq) FROM events WHERE table_id = id)
AND (SELECT min(seq) FROM events WHERE table_id = id) > {UNFINISHED}"""
_HOPS = (
    "SELECT min(table_id) FROM events WHERE table_id > ?",
    "SELECT max(table_id) FROM events WHERE table_id < ?",
)
_LAST_ROW = "SELECT seq, body FROM events WHERE table_id = ? ORDER BY seq DESC LIMIT 1"
_FIRST_SEQ = "SELECT min(seq) FROM events WHERE table_id = ?"


def last_rows(connection: Connection) -> dict[str, Row | None]:
    """Every table's id, with its last row, or None if damage hides that."""
    if (whole := connection.unless_damaged(partial(connection.run, _LAST_ROWS))) is not None:
        return {table: Row(seq, body) for table, seq, body in whole}
    found: dict[str, Row | None] = {}
    for table in sorted(_around_damage(connection)):
        if connection.unless_damaged(partial(connection.run, _FIRST_SEQ, [table])) != [(UNFINISHED,)]:
            last = connection.unless_damaged(partial(connection.run, _LAST_ROW, [table]))
            found[table] = Row(*last[0]) if last else None
    return found


def _around_damage(connection: Connection) -> set[str]:
    """A damaged page ends a walk along the key, so this walks both ways from many places."""
    summarised = partial(connection.run, "SELECT table_id FROM summaries")
    known = connection.unless_damaged(summarised) if connection.version() > 1 else None
    found = {table for (table,) in known or ()}
    for start in [*found, "", *string.digits, *string.ascii_letters, "~"]:
        for hop in _HOPS:
            at = start
            while step := connection.unless_damaged(partial(connection.run, hop, [at])):
                ((at,),) = step
                if at is None or at in found:
                    break
                found.add(at)
    return found
