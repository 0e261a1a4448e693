"""Where a table's turn notices go. Addresses are in no snapshot, journal or save file."""

from typing import Any

from hearthside.rules import Refusal, say_count
from hearthside.table import limits
from hearthside.table.commands.change import Change
from hearthside.table.log import records as r


def add_address(change: Change, id: str, seat: str | None, address: dict[str, Any]) -> None:
    """Add or replace an address that the server has checked: one seat's, or with None the whole table's."""
    addresses = change.table.addresses
    if id not in addresses and len(addresses) >= limits.ADDRESSES:
        raise Refusal(
            "too_large",
            say_count(
                limits.ADDRESSES,
                "A table sends notices to {count} address at most. Remove one first.",
                "A table sends notices to {count} addresses at most. Remove one first.",
            ),
        )
    change.record(r.AddressAdded(id, seat, address))


def remove_address(change: Change, id: str) -> None:
    change.needs = "nothing"
    if id in change.table.addresses:
        change.record(r.AddressRemoved(id))


def renew_address(change: Change, old: r.AddressAdded, id: str, address: dict[str, Any]) -> None:
    """Put an address in the place of another. It can be repeated, so a full table takes only so many."""
    change.needs = "reserve"
    change.record(r.AddressRemoved(old.id), r.AddressAdded(id, old.seat, address))
