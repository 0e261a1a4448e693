"""What a full table still takes. A change is refused there unless it says that it needs less than room."""

from typing import Literal, NamedTuple

from hearthside.rules import Refusal, say
from hearthside.table import limits
from hearthside.table.state.table import Table

Need = Literal["room", "reserve", "nothing"]
"""What can be repeated without end draws on the reserve. What cannot, such as a strike, needs nothing."""


class Room(NamedTuple):
    """What the server allows a table."""

    bytes: float
    disk_full: bool = False

    def lacking(self, table: Table) -> bool:
        return self.disk_full or table.bytes >= self.bytes or table.size >= limits.RECORDS

    def refusal(self) -> Refusal:
        if self.disk_full:
            return Refusal(
                "too_large",
                say("This server has no more room. Tell its host. Your story can still be saved."),
            )
        return Refusal(
            "too_large", say("This table is full, and takes no more. Its story can still be saved.")
        )
