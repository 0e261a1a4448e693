"""Which notices are due, and to which addresses. The outbox stores these shapes: ids, and no text."""

from collections.abc import Iterator
from hashlib import sha256
from typing import Literal

import msgspec
from msgspec import Struct

from hearthside.protocol import AwayNote
from hearthside.store import OutboxRow
from hearthside.table import Change, Offer, Table, prompts
from hearthside.table import records as r


class Wait(Struct, tag="wait"):
    """The table has begun to wait for a seat. If it still does after a delay, notices are queued."""

    seat: str
    prompts: list[str]


class QueuedNotice(Struct, tag="letter"):
    """One notice for one address."""

    address: str
    about: Literal["wait", "nudge", "away", "welcome"]
    seat: str | None
    written: float
    prompts: list[str] = []


def awaited(table: Table) -> dict[str, list[Offer]]:
    """The people whom the table waits for. The table itself plays for those who are away."""
    seats = table.seats.all
    offers = {
        seat: [offer for offer in needed if not (offer.of_game and seats[seat].away)]
        for seat, needed in prompts.awaited(table).items()
        if not seats[seat].companion
    }
    return {seat: needed for seat, needed in offers.items() if needed}


def still_awaited(offers: dict[str, list[Offer]], seat: str | None, prompts: list[str]) -> bool:
    return any(offer.id in prompts for offer in offers.get(seat or "", ()))


def notices_of(
    id: str, change: Change, before: dict[str, list[Offer]], now: float, delay: float
) -> list[OutboxRow]:
    """What to commit with a change, given who was awaited before it."""
    table = change.table
    found = []
    for seat, needed in awaited(table).items():
        prompts = sorted(offer.id for offer in needed)
        if not still_awaited(before, seat, prompts) and any(_addresses(table, seat)):
            found.append(_outbox_row(Wait(seat, prompts), now + delay, id, seat, table.seq))
    for record in change.records:
        for event in record.events:
            for notice in _caused_by(table, event, now):
                found.append(_outbox_row(notice, now, id, notice.address, notice.about, record.seq))
    return found


def notices_for_wait(id: str, table: Table, wait: Wait, now: float) -> list[OutboxRow]:
    """Their ids come from the prompt, so a wait that resumes after a pause sends no second notice."""
    return [
        _outbox_row(
            QueuedNotice(to, "wait", wait.seat, now, wait.prompts), now, id, to, wait.seat, wait.prompts[0]
        )
        for to in _addresses(table, wait.seat)
    ]


def welcome(id: str, added: r.AddressAdded, seq: int, now: float) -> OutboxRow:
    return _outbox_row(QueuedNotice(added.id, "welcome", added.seat, now), now, id, added.id, "welcome", seq)


def _caused_by(table: Table, event: r.TableEvent, now: float) -> list[QueuedNotice]:
    match event:
        case r.Nudged():
            return [QueuedNotice(to, "nudge", event.seat, now) for to in _addresses(table, event.seat)]
        # The note says who did it. Those who mark themselves away get no notice.
        case r.Noted(note=AwayNote(seat)) if seat != event.seat:
            return [QueuedNotice(to, "away", seat, now) for to in _addresses(table, seat)]
        case _:
            return []


def _addresses(table: Table, seat: str) -> Iterator[str]:
    return (id for id, added in table.addresses.items() if added.seat in (seat, None))


def _outbox_row(body: Wait | QueuedNotice, due: float, *name: str | int) -> OutboxRow:
    return OutboxRow(sha256(msgspec.json.encode(name)).hexdigest()[:32], msgspec.json.encode(body), due)
