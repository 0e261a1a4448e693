"""A test table with its insides open to the checks."""

from collections.abc import Iterable
from copy import copy
from itertools import count
from typing import Any

from hearthside.kit.table import LoadedDice, TestTable, plain
from hearthside.storybook.formats.markdown import markdown
from hearthside.storybook.manuscript import compose
from hearthside.table import (
    Caller,
    Move,
    Snapshots,
    Table,
    offers,
    portable,
    write_save_file,
)
from hearthside.table import records as r

SPECTATOR = "a spectator"


class InspectableTable(TestTable):
    @property
    def table(self) -> Table:
        return self._table

    @property
    def state(self) -> Any:
        return self._table.begun.state

    @property
    def log(self) -> list[bytes]:
        """The stored records."""
        return self._log

    def shake(self, seed: int) -> None:
        """Fresh dice, so that a twin rolls the same whatever either has rolled before."""
        self._dice = LoadedDice(seed)

    def fork(self, length: int | None = None, more: Iterable[r.Record] = ()) -> "InspectableTable":
        """A table of its own, from the first `length` records and then `more`."""
        twin = copy(self)
        twin._log = [*self._log[:length], *map(r.encode, more)]
        twin._tokens, twin._ids = dict(self._tokens), count(next(self._ids))
        twin.reload()
        return twin

    def moves_after(self, seq: int) -> list[Move]:
        return [move for move in self._table.begun.moves.values() if move.seq > seq]

    def offered(self) -> dict[str, list[Any]]:
        """The prompts of each person who is present, without the cost of their views."""
        return {
            seat.id: [{**plain(offer.prompt), "id": offer.id} for offer in offers(self._table, seat.id)]
            for seat in self._table.seats.present()
        }

    def snapshots(self) -> dict[str, Any]:
        """Each seat's snapshot, and a spectator's."""
        snapshots = Snapshots(self._table)
        callers = {SPECTATOR: Caller(), **{seat: Caller(seat) for seat in self.seats}}
        return {viewer: plain(snapshots.of(caller)) for viewer, caller in callers.items()}

    def saved(self, start: int = 0) -> list[r.Record]:
        """What a save file holds of the log, from that record on."""
        return list(portable(self._table, map(r.decode, self._log[start:])))

    def save_file(self) -> bytes:
        return write_save_file(self._table, map(r.decode, self._log))

    def storybook(self) -> str:
        return markdown(compose(self._table).text)

    def outputs(self, start: int = 0) -> dict[str, Any]:
        """All that leaves the table, as JSON. The streams and the save begin at record `start`."""
        table, game = self._table, self._table.game
        table.raise_game_error()
        book = game.book(self.state)
        after = r.decode(self._log[start - 1]).seq if start else 0
        return {
            "snapshot": self.snapshots(),
            "sparks": {seat: list(game.sparks(self.state, seat)) for seat in self.seats},
            "journal": plain([entry for entry in table.journal.standing() if entry.seq > after]),
            "marks": plain([mark for mark in table.marks.stream.standing() if mark.seq > after]),
            "board": plain(game.board(self.state)),
            "cover": [book.kicker, book.subtitle],
            "save": plain(self.saved(start)),
        }
