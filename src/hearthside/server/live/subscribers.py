"""The sockets at one table, and what each has been told."""

import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from msgspec import Raw

from hearthside.protocol import Snapshot
from hearthside.rules import Refusal
from hearthside.server import limits
from hearthside.server.live.presence import Presence
from hearthside.server.live.updates import changed_keys, first_update, frame, streams_since
from hearthside.table import Caller, Snapshots, Table

_PROCESS = secrets.token_hex(6)


class Line(Protocol):
    def send(self, text: bytes) -> None:
        """Send a frame, without waiting."""

    def hang_up(self, refusal: Refusal) -> None: ...


@dataclass(slots=True, eq=False)
class Viewer:
    line: Line
    token: str | None
    also: Sequence[str]
    """The tokens of the other seats at this device."""
    caller: Caller
    snapshot: Snapshot
    seats: Sequence[str] = ()
    """The seats that it makes present."""


def gone() -> Refusal:
    return Refusal(
        "table_deleted", "Its players deleted this table. For 30 days the server’s host can bring it back."
    )


class Audience:
    def __init__(self, signal: Callable[[bytes], None]) -> None:
        self.viewers: list[Viewer] = []
        self.told = 0
        """Every viewer knows the table up to this seq."""
        self.presence = Presence(_PROCESS)
        self._signal = signal

    def here(self) -> frozenset[str]:
        return self.presence.here

    def admit(
        self, table: Table, line: Line, token: str | None, also: Sequence[str], after: int | None
    ) -> tuple[Viewer, int]:
        """Send a new socket its first update. Gives its viewer, and that update's size."""
        caller = table.caller(token, int(time.time()))
        self._make_room(token if caller.seat else None)
        viewer = Viewer(line, token, also, caller, Snapshots(table).of(caller))
        viewer.seats = _seats_of(table, viewer)
        line.send(first := frame(first_update(table, viewer.snapshot, after)))
        self.viewers.append(viewer)
        if not self.tell_presence():
            line.send(self._presence())
        return viewer, len(first)

    def dismiss(self, viewer: Viewer, refusal: Refusal | None = None) -> None:
        if viewer in self.viewers:
            self.viewers.remove(viewer)
            self.tell_presence()
        if refusal:
            viewer.line.hang_up(refusal)

    def dismiss_all(self, refusal: Refusal) -> None:
        for viewer in list(self.viewers):
            self.dismiss(viewer, refusal)

    def pass_on(self, text: bytes, but: Viewer | None = None) -> None:
        for viewer in self.viewers:
            if viewer is not but:
                viewer.line.send(text)

    def share(self, text: bytes, sender: Viewer) -> None:
        """Pass a live frame to everyone else, at whichever process they are."""
        self.pass_on(text, but=sender)
        self._signal(text)

    def tell(self, table: Table) -> None:
        """Send each viewer what has been committed since they were last told."""
        after, self.told = self.told, table.seq
        if after == table.seq or not self.viewers:
            return
        streams = streams_since(table, after)
        if table.revised <= after:
            self.pass_on(frame(streams))
            return
        if table.deleted_at is not None:
            self.dismiss_all(gone())
            return
        moved = table.rearranged > after and self._reseat(table)
        snapshots = Snapshots(table)
        if "entries" in streams:
            streams["entries"] = Raw(frame(streams["entries"]))
        for viewer in self.viewers:
            snapshot = snapshots.of(viewer.caller)
            viewer.line.send(frame(streams | changed_keys(viewer.snapshot, snapshot)))
            viewer.snapshot = snapshot
        if moved:
            self.tell_presence()

    def _reseat(self, table: Table) -> bool:
        """Work out anew who each viewer is, and say whether that changes who is here."""
        now, moved = int(time.time()), False
        for viewer in list(self.viewers):
            try:
                viewer.caller = table.caller(viewer.token, now)
            except Refusal as refusal:
                self.dismiss(viewer, refusal)
                continue
            if (seats := _seats_of(table, viewer)) != viewer.seats:
                viewer.seats, moved = seats, True
        return moved

    def tell_presence(self, *, again: bool = False) -> bool:
        """Say who is here, if that has changed. `again` repeats it to the other processes regardless."""
        presence = self.presence
        own, before = presence.own, (presence.here, presence.watching)
        watching = sum(viewer.snapshot.you is None for viewer in self.viewers)
        presence.count((seat for viewer in self.viewers for seat in viewer.seats), watching)
        if presence.own != own or (again and presence.own):
            self._signal(frame(presence.own))
        if changed := (presence.here, presence.watching) != before:
            self.pass_on(self._presence())
        return changed

    def _presence(self) -> bytes:
        return frame({"type": "presence", "here": sorted(self.here()), "watching": self.presence.watching})

    def _make_room(self, token: str | None) -> None:
        """A crowd of spectators never keeps a player out, and nor do a player's own dead sockets."""
        if token is None:
            if self.presence.own.watching >= limits.SPECTATORS:
                raise Refusal("too_crowded", f"{limits.SPECTATORS} people are watching already. Try later.")
            return
        own = [viewer for viewer in self.viewers if viewer.token == token]
        if len(own) >= limits.SOCKETS_OF_A_SEAT:
            self.dismiss(own[0], Refusal("too_crowded", "This seat is open in too many places. Close some."))


def _seats_of(table: Table, viewer: Viewer) -> list[str]:
    return [seat for seat in (viewer.caller.seat, *map(table.seats.held_by, viewer.also)) if seat]
