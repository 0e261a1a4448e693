"""The cards that players have written in a table's notebook."""

from typing import Any

from msgspec.structs import replace

from hearthside.protocol import Card
from hearthside.table.log import records as r
from hearthside.table.state.stream import Stream


class Cards:
    def __init__(self) -> None:
        self.stream: Stream[Card] = Stream()
        """All but the struck."""
        self.all: dict[str, Card] = {}
        self.pins: dict[str, list[int]] = {}
        """For each card, the seqs of the labels that have pinned it on the map."""

    def apply(self, seq: int, event: r.CardEvent) -> None:
        match event:
            case r.CardWritten():
                id = f"c{seq}"
                self.all[id] = Card(
                    id=id, seq=seq, kind=event.kind, name=event.name, text=event.text, seat=event.seat
                )
                self.stream.put(self.all[id], seq)
            case r.CardEdited():
                self._change(seq, event.card, kind=event.kind, name=event.name, text=event.text)
            case r.CardTicked():
                self._change(seq, event.card, done=event.done)
            case r.CardRemoved():
                self._change(seq, event.card, removed=event.removed)
            case r.CardAdopted():
                self._change(seq, event.card, played_by=event.seat)
            case r.CardPinned():
                self.pins.setdefault(event.card, []).append(seq)

    def standing(self) -> list[Card]:
        """Those in the notebook, oldest first."""
        return [card for card in self.stream.standing() if not card.removed]

    def release(self, seq: int, seat: str) -> None:
        for card in [card for card in self.all.values() if card.played_by == seat]:
            self._change(seq, card.id, played_by=None)

    def hide(self, seq: int, origin: int, hidden: bool) -> None:
        if card := self.all.get(f"c{origin}"):
            if hidden:
                self.stream.remove(card.id, seq)
            else:
                self.stream.put(card, seq)

    def _change(self, seq: int, id: str, **changes: Any) -> None:
        self.all[id] = replace(self.all[id], **changes)
        if id in self.stream.items:
            self.stream.put(self.all[id], seq)
