"""The sockets at one table, and what each has been sent."""

import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from msgspec import Raw

from hearthside.protocol import PresenceFrame, ServerLive, Snapshot
from hearthside.rules import Refusal, say
from hearthside.server import limits
from hearthside.server.live.holds import Holds
from hearthside.server.live.presence import Presence
from hearthside.server.live.updates import (
    encode,
    encode_paced,
    first_update,
    streams_since,
    with_changed_keys,
)
from hearthside.table import Caller, Snapshots, Table

_PROCESS = secrets.token_hex(6)


class FrameSink(Protocol):
    def send(self, text: bytes) -> None:
        """Send a frame, without waiting."""

    def close(self, refusal: Refusal) -> None: ...


@dataclass(slots=True, eq=False)
class Subscriber:
    sink: FrameSink
    token: str | None
    also: Sequence[str]
    """The tokens of the other seats at this device."""
    caller: Caller
    snapshot: Snapshot
    seats: Sequence[str] = ()
    """The seats that count as here because of it."""


def table_deleted() -> Refusal:
    return Refusal(
        "table_deleted",
        say("Its players deleted this table. For 30 days the server’s host can bring it back."),
    )


class Subscribers:
    def __init__(self, signal: Callable[[bytes], None]) -> None:
        self.all: list[Subscriber] = []
        self.published = 0
        """Every subscriber knows the table up to this seq."""
        self.presence = Presence(_PROCESS)
        self.holds = Holds()
        self._signal = signal

    def here(self) -> frozenset[str]:
        return self.presence.here

    async def add(
        self, table: Table, sink: FrameSink, token: str | None, also: Sequence[str], after: int | None
    ) -> tuple[Subscriber, int]:
        """Send a new socket its first update. Gives its subscriber, and that update's size.

        Hold the table's lock.
        """
        caller = table.caller(token, int(time.time()))
        self._make_room(token if caller.seat else None)
        subscriber = Subscriber(sink, token, also, caller, Snapshots(table).of(caller))
        subscriber.seats = _seats_of(table, subscriber)
        sink.send(first := await encode_paced(first_update(table, subscriber.snapshot, after)))
        self.all.append(subscriber)
        if not self.publish_presence():
            sink.send(self._presence())
        return subscriber, len(first)

    def remove(self, subscriber: Subscriber, refusal: Refusal | None = None) -> None:
        if subscriber in self.all:
            self.all.remove(subscriber)
            self.publish_presence()
        if refusal:
            subscriber.sink.close(refusal)

    def remove_all(self, refusal: Refusal) -> None:
        for subscriber in list(self.all):
            self.remove(subscriber, refusal)

    def broadcast(self, text: bytes, but: Subscriber | None = None) -> None:
        for subscriber in self.all:
            if subscriber is not but:
                subscriber.sink.send(text)

    def relay(self, frame: ServerLive, sender: Subscriber) -> None:
        """Send a live frame to everyone else, at whichever process they are."""
        self.holds.heard(frame)
        self.broadcast(text := encode(frame), but=sender)
        self._signal(text)

    def publish(self, table: Table) -> None:
        """Send each subscriber what has been committed since its last update."""
        after, self.published = self.published, table.seq
        if after == table.seq or not self.all:
            return
        streams = streams_since(table, after)
        if table.revised <= after:
            self.broadcast(encode(streams))
            return
        if table.deleted_at is not None:
            self.remove_all(table_deleted())
            return
        moved = table.rearranged > after and self._refresh_callers(table)
        snapshots = Snapshots(table)
        if streams.entries:  # Encoded once for all subscribers.
            streams.entries = Raw(encode(streams.entries))  # type: ignore[assignment]
        for subscriber in self.all:
            snapshot = snapshots.of(subscriber.caller)
            subscriber.sink.send(encode(with_changed_keys(streams, subscriber.snapshot, snapshot)))
            subscriber.snapshot = snapshot
        if moved:
            self.publish_presence()

    def _refresh_callers(self, table: Table) -> bool:
        """Work out anew who each subscriber is, and say whether that changes who is here."""
        now, moved = int(time.time()), False
        for subscriber in list(self.all):
            try:
                subscriber.caller = table.caller(subscriber.token, now)
            except Refusal as refusal:
                self.remove(subscriber, refusal)
                continue
            if (seats := _seats_of(table, subscriber)) != subscriber.seats:
                subscriber.seats, moved = seats, True
        return moved

    def publish_presence(self, *, again: bool = False) -> bool:
        """Send who is here, if that has changed. `again` sends it to the other processes regardless."""
        presence = self.presence
        own, before = presence.own, (presence.here, presence.watching)
        watching = sum(subscriber.snapshot.you is None for subscriber in self.all)
        presence.recount((seat for subscriber in self.all for seat in subscriber.seats), watching)
        if presence.own != own or (again and presence.own):
            self._signal(encode(presence.own))
        if changed := (presence.here, presence.watching) != before:
            self.broadcast(self._presence())
        return changed

    def _presence(self) -> bytes:
        return encode(PresenceFrame(sorted(self.here()), self.presence.watching))

    def _make_room(self, token: str | None) -> None:
        """Spectators and each seat have separate limits. At a seat's limit, its oldest socket is closed."""
        if token is None:
            if self.presence.own.watching >= limits.SPECTATORS:
                crowded = say("{count} people are watching already. Try later.", count=limits.SPECTATORS)
                raise Refusal("too_crowded", crowded)
            return
        own = [subscriber for subscriber in self.all if subscriber.token == token]
        if len(own) >= limits.SOCKETS_OF_A_SEAT:
            self.remove(
                own[0], Refusal("too_crowded", say("This seat is open in too many places. Close some."))
            )


def _seats_of(table: Table, subscriber: Subscriber) -> list[str]:
    return [seat for seat in (subscriber.caller.seat, *map(table.seats.held_by, subscriber.also)) if seat]
