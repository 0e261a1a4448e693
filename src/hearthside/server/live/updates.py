"""Update frames: what a subscriber has not been sent yet."""

import msgspec
from msgspec import UNSET
from msgspec.structs import asdict, astuple, replace

from hearthside.protocol import Snapshot, Update
from hearthside.table import Table

encode = msgspec.json.Encoder().encode


def streams_since(table: Table, after: int) -> Update:
    """An update with the changes to the three streams. They are the same for every subscriber."""
    entries, struck = table.journal.since(after)
    marks, erased = table.marks.stream.since(after)
    cards, gone = table.cards.stream.since(after)
    return Update(
        seq=table.seq,
        entries=entries or UNSET,
        marks=marks or UNSET,
        cards=cards or UNSET,
        removed=struck + erased + gone or UNSET,
        moments=table.marks.moments_since(after) or UNSET,
    )


def with_changed_keys(update: Update, before: Snapshot, snapshot: Snapshot) -> Update:
    keys = zip(Snapshot.__struct_fields__, astuple(before), astuple(snapshot))  # noqa: B905
    return replace(update, **{key: new for key, old, new in keys if old != new})


def first_update(table: Table, snapshot: Snapshot, after: int | None) -> Update:
    """The whole snapshot and, if `after` is given, each stream since then, even an empty one."""
    if after is None:
        return Update(**asdict(snapshot))
    it = streams_since(table, after)
    return replace(
        it, entries=it.entries or [], marks=it.marks or [], removed=it.removed or [], **asdict(snapshot)
    )
