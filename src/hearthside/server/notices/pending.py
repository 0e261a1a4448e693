"""What there is to tell, and to which addresses. The outbox stores these shapes: ids, and no text."""

from collections.abc import Iterator
from hashlib import sha256
from typing import Literal

import msgspec
from msgspec import Struct

from hearthside.store import Notice
from hearthside.table import Change, Offer, Table, prompts
from hearthside.table import records as r


class Wait(Struct, tag="wait"):
    """A seat has come to be awaited. It is looked at again after a delay, and told of if it still stands."""

    seat: str
    prompts: list[str]


class Letter(Struct, tag="letter"):
    """One piece of news for one address."""

    address: str
    about: Literal["wait", "nudge", "away", "welcome"]
    seat: str | None
    written: float
    prompts: list[str] = []


def awaited(table: Table) -> dict[str, list[Offer]]:
    """The people who owe the table something. The table itself plays for those who are away."""
    seats = table.seats.all
    owed = {
        seat: [offer for offer in needed if not (offer.of_game and seats[seat].away)]
        for seat, needed in prompts.awaited(table).items()
        if not seats[seat].companion
    }
    return {seat: needed for seat, needed in owed.items() if needed}


def still_owed(owed: dict[str, list[Offer]], seat: str | None, prompts: list[str]) -> bool:
    return any(offer.id in prompts for offer in owed.get(seat or "", ()))


def notices_of(
    id: str, change: Change, before: dict[str, list[Offer]], now: float, delay: float
) -> list[Notice]:
    """What to commit with a change, given who was awaited before it."""
    table = change.table
    found = []
    for seat, needed in awaited(table).items():
        prompts = sorted(offer.id for offer in needed)
        if not still_owed(before, seat, prompts) and any(_addresses(table, seat)):
            found.append(_notice(Wait(seat, prompts), now + delay, id, seat, table.seq))
    for record in change.records:
        for event in record.events:
            for letter in _letters(table, event, now):
                found.append(_notice(letter, now, id, letter.address, letter.about, record.seq))
    return found


def letters_for(id: str, table: Table, wait: Wait, now: float) -> list[Notice]:
    """Their ids name the wait, so one that comes back after a pause is not told of twice."""
    return [
        _notice(Letter(to, "wait", wait.seat, now, wait.prompts), now, id, to, wait.seat, wait.prompts[0])
        for to in _addresses(table, wait.seat)
    ]


def welcome(id: str, added: r.AddressAdded, seq: int, now: float) -> Notice:
    return _notice(Letter(added.id, "welcome", added.seat, now), now, id, added.id, "welcome", seq)


def _letters(table: Table, event: r.TableEvent, now: float) -> list[Letter]:
    match event:
        case r.Nudged():
            return [Letter(to, "nudge", event.seat, now) for to in _addresses(table, event.seat)]
        # The note says who did it. Someone who steps away needs no telling.
        case r.Noted(details={"away": str(seat)}) if seat != event.seat:
            return [Letter(to, "away", seat, now) for to in _addresses(table, seat)]
        case _:
            return []


def _addresses(table: Table, seat: str) -> Iterator[str]:
    return (id for id, added in table.addresses.items() if added.seat in (seat, None))


def _notice(body: Wait | Letter, due: float, *name: str | int) -> Notice:
    return Notice(sha256(msgspec.json.encode(name)).hexdigest()[:32], msgspec.json.encode(body), due)
