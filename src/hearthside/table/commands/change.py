"""One change at a table: the records that go to the store together."""

from collections.abc import Set

from hearthside.rules import Dice, Moment
from hearthside.table import limits
from hearthside.table.commands.room import Need, Room
from hearthside.table.log.records import VERSION, Record, TableEvent
from hearthside.table.state.applying import apply
from hearthside.table.state.table import Table


class Change:
    """Gathers records while a command is decided, with the facts that a pure table cannot know.

    A refusal comes before the first record. Records reach the table as they are made, since the next
    decision may rest on them, so a table whose `Change` is `applied` and not stored must be read again.
    """

    def __init__(
        self, table: Table, now: int, dice: Dice, here: Set[str] = frozenset(), room: Room | None = None
    ) -> None:
        self.table = table
        self.now = now
        self.dice = dice
        self.here = here
        """The seats that are connected."""
        self.records: list[Record] = []
        self.applied = False
        self.needs: Need = "room"
        self._no_room = room if room and room.lacking(table) else None
        self._held: Record | None = None

    def record(self, *events: TableEvent, seat: str | None = None) -> None:
        """Make a record, filed under what `seat` is playing. Anonymous ones give no seat."""
        self.hold(*events, seat=seat)
        self.release()

    def hold(self, *events: TableEvent, seat: str | None = None, moment: Moment | None = None) -> None:
        """Make a record that nothing else depends on, and keep it from the table until `release`.

        A stroke or a line that loses a race between processes then costs no reload.
        """
        if self._no_room and not self.records:
            in_reserve = self.needs == "reserve" and self.table.spare < limits.RESERVE
            if not (in_reserve or self.needs == "nothing"):
                raise self._no_room.refusal()
        self.release()
        self._held = Record(
            VERSION, self.table.seq + 1, self.now, moment or self.table.moment(seat), list(events)
        )
        self._held.spare = self._no_room is not None
        self.records.append(self._held)

    def release(self) -> None:
        """Apply the record that is held, if any. Call it once the records are stored."""
        if self._held is not None:
            held, self._held, self.applied = self._held, None, True
            apply(self.table, held)

    def sign(self, receipt: str) -> int:
        """Put a command's receipt on the last record, and give its seq."""
        if not self.records:
            if self._no_room:  # It did nothing, which is not worth room.
                return self.table.seq
            self.hold()
        last = self.records[-1]
        last.receipt = receipt
        if last is not self._held:
            self.table.keep_receipt(last)
            self.table.bytes += len(receipt) + len(',"receipt":""')
        return last.seq
