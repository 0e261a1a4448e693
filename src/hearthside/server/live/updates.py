"""Update frames: what a subscriber has not been sent yet."""

from itertools import compress
from operator import ne

import msgspec
from msgspec import UNSET, Raw, Struct
from msgspec.structs import asdict, astuple, replace

from hearthside.protocol import Snapshot, Update
from hearthside.server.live.pacing import paced
from hearthside.table import Table

encode = msgspec.json.Encoder().encode
_SLICE = 50


async def encode_paced(content: Struct) -> bytes:
    """As `encode`, but other tables can move while a long list in it, such as all the marks, is encoded."""
    long = {key: it for key, it in asdict(content).items() if isinstance(it, list) and len(it) > _SLICE}
    slices: dict[str, list[Raw]] = {key: [] for key in long}
    for key, items in long.items():
        async for at in paced(range(0, len(items), _SLICE)):
            # Without their brackets, the slices join up as the items of one list.
            slices[key].append(Raw(encode(items[at : at + _SLICE])[1:-1]))
    return encode(replace(content, **slices))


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
    values = astuple(snapshot)
    keys = zip(Snapshot.__struct_fields__, values)  # noqa: B905
    return replace(update, **dict(compress(keys, map(ne, astuple(before), values))))


def first_update(table: Table, snapshot: Snapshot, after: int | None) -> Update:
    """The whole snapshot and, if `after` is given, each stream since then, even an empty one."""
    if after is None:
        return Update(**asdict(snapshot))
    it = streams_since(table, after)
    return replace(
        it, entries=it.entries or [], marks=it.marks or [], removed=it.removed or [], **asdict(snapshot)
    )
