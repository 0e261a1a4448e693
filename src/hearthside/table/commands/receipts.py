"""Recognising a command that is sent again, so that it is carried out once."""

from binascii import b2a_base64
from hashlib import blake2b

import msgspec

from hearthside import protocol
from hearthside.rules import Refusal, say
from hearthside.table import limits
from hearthside.table.state.table import RECEIPT_KEY, Table
from hearthside.table.validation import malformed

_canonical = msgspec.json.Encoder(order="sorted").encode


class Receipts:
    """A command's possible receipts: one made from its token and, if that holds a seat, one from the seat."""

    def __init__(self, table: Table, token: str | None, command: protocol.Command) -> None:
        if not 0 < len(command.id) <= limits.COMMAND_ID:
            raise malformed(f"A command’s “id” must have 1 to {limits.COMMAND_ID} characters.")
        try:
            self._content = _canonical((command.id, command.action, command.prompt, command.values or {}))
        except UnicodeError:
            raise malformed(
                say("The command holds a lone surrogate, which is not text. Take it out and try again.")
            ) from None
        except (OverflowError, RecursionError):
            raise malformed("The command holds something too large. Take it out and try again.") from None
        self.seat = seat = table.seats.held_by(token) if token else None
        senders = [f"token {token}", *([f"seat {seat} {table.seats.since[seat]}"] if seat else [])]
        self._table = table
        self._names = [
            _digest(f"{each}\n{command.id}".encode(errors="replace"), 16)[:RECEIPT_KEY] for each in senders
        ]

    def earlier_seq(self) -> int | None:
        """The seq that was acknowledged, if the command has been carried out already."""
        for name in self._names:
            if seen := self._table.receipts.get(name):
                if seen[0] != _digest(name.encode() + self._content, 9):
                    raise Refusal(
                        "id_reused", "That id was used for a different command. Make up a new one for each."
                    )
                return seen[1]
        return None

    def to_store(self, *, by_token: bool) -> str:
        name = self._names[0 if by_token else -1]
        return name + _digest(name.encode() + self._content, 9)


def _digest(content: bytes, size: int) -> str:
    return b2a_base64(blake2b(content, digest_size=size).digest(), newline=False).decode()
