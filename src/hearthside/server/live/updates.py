"""Update frames: what a viewer has yet to be told."""

from itertools import compress
from operator import ne
from typing import Any

import msgspec
from msgspec.structs import asdict, astuple

from hearthside.protocol import Snapshot
from hearthside.table import Table

frame = msgspec.json.Encoder().encode


def streams_since(table: Table, after: int) -> dict[str, Any]:
    """An update with the journal's and the map's changes. They are the same for every viewer."""
    update: dict[str, Any] = {"type": "update", "seq": table.seq}
    entries, struck = table.journal.since(after)
    marks, erased = table.marks.stream.since(after)
    if entries:
        update["entries"] = entries
    if marks:
        update["marks"] = marks
    if struck or erased:
        update["removed"] = struck + erased
    if moments := table.marks.moments_since(after):
        update["moments"] = moments
    return update


def changed_keys(before: Snapshot | None, snapshot: Snapshot) -> dict[str, Any]:
    if before is None:
        return asdict(snapshot)
    new = astuple(snapshot)
    return dict(compress(zip(Snapshot.__struct_fields__, new, strict=True), map(ne, astuple(before), new)))


def first_update(table: Table, snapshot: Snapshot, after: int | None) -> dict[str, Any]:
    update = {"type": "update", **changed_keys(None, snapshot)}
    if after is None:
        return update
    return {**update, "entries": [], "marks": [], "removed": [], **streams_since(table, after)}
