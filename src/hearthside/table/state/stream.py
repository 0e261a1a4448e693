"""Items that come and go beside the snapshot, and what has changed since any seq."""

from bisect import bisect_right
from operator import attrgetter, itemgetter
from typing import Generic, TypeVar

from hearthside.protocol import Card, Entry, Mark

Item = TypeVar("Item", Entry, Mark, Card)
_when = itemgetter(0)
_oldest_first = attrgetter("seq")


class Stream(Generic[Item]):
    def __init__(self) -> None:
        self.items: dict[str, Item] = {}
        self._changes: list[tuple[int, str]] = []
        self._in_order = True

    def put(self, item: Item, seq: int) -> None:
        self.items[item.id] = item
        self._changed(item.id, seq)

    def remove(self, id: str, seq: int) -> None:
        self.items.pop(id, None)
        self._changed(id, seq)

    def touch(self, ids: list[str], seq: int) -> None:
        """Count these as changed, whether they stand or not."""
        for id in ids:
            self._changed(id, seq)

    def _changed(self, id: str, seq: int) -> None:
        # Loading tells the game's part of the journal last.
        if self._changes and seq < self._changes[-1][0]:
            self._in_order = False
        self._changes.append((seq, id))

    def standing(self) -> list[Item]:
        return sorted(self.items.values(), key=_oldest_first)

    def since(self, after: int | None) -> tuple[list[Item], list[str]]:
        """What is new or changed after that seq, and the ids that are gone. With None, all that stands."""
        if after is None:
            return self.standing(), []
        if not self._in_order:
            self._changes.sort(key=_when)
            self._in_order = True
        if not self._changes or self._changes[-1][0] <= after:
            return [], []
        ids = {id: None for _, id in self._changes[bisect_right(self._changes, after, key=_when) :]}
        changed = [self.items[id] for id in ids if id in self.items]
        changed.sort(key=_oldest_first)
        return changed, [id for id in ids if id not in self.items]
