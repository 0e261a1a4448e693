"""Who sits at a table, and which tokens hold the seats."""

from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from msgspec.structs import replace

from hearthside.protocol import Colour, Displaced, FormerPlayer, Seat
from hearthside.rules import Player, Refusal, say
from hearthside.table.log import records

COLOURS: dict[Colour, str] = {
    "rust": "#B4451F",
    "lake": "#1F66A8",
    "wheat": "#E8B03A",
    "jade": "#45A386",
    "plum": "#7A2F6B",
    "sky": "#9CCBF0",
    "rose": "#F6C3D5",
    "pine": "#24382F",
}


class Caller(NamedTuple):
    """What a token amounts to. With nothing set, a spectator."""

    seat: str | None = None
    pending: bool = False
    displaced: Displaced | None = None


@dataclass(slots=True)
class TokenGrant:
    seat: str
    issued: int
    """Its place among the table's tokens. A seq would not do: a sequel issues several in one record."""
    displaced_at: int | None = None
    left_as: str | None = None
    """The name that the seat had, if it was given up while this token was displaced."""


def token_hash(token: str) -> str:
    """Tokens are random and long, so a plain hash is enough to keep them off the disk."""
    return sha256(token.encode(errors="replace")).hexdigest()


def player_of(seat: Seat) -> Player:
    return Player(seat.id, seat.name, COLOURS[seat.colour], seat.companion)


class Seats:
    def __init__(self) -> None:
        self.all: dict[str, Seat] = {}
        """In seating order, vacant ones too. A `Seat` is never changed in place: snapshots share it."""
        self.keys: dict[str, TokenGrant] = {}
        self.first_key = ""
        """The hash of the first token ever issued, which is a secret that never changes."""
        self.nudged: dict[str, int] = {}
        self.since: dict[str, int] = {}
        """For each seat there has ever been, the seq at which its latest player sat down."""
        self.arrivals: dict[int, Seat] = {}
        """Whoever sat down, by seq."""
        self.former: list[FormerPlayer] = []
        """Never changed in place, since snapshots share it."""
        self._asked_until: dict[str, int] = {}
        self._issued = 0

    @property
    def next_id(self) -> str:
        return f"s{len(self.since) + 1}"

    def playing(self) -> list[Seat]:
        return [seat for seat in self.all.values() if not seat.left]

    def people(self) -> list[Seat]:
        return [seat for seat in self.playing() if not seat.companion]

    def present(self) -> list[Seat]:
        """The people who have not left and are not marked away, connected or not."""
        return [seat for seat in self.people() if not seat.away]

    def still_asked(self, now: int) -> list[Seat]:
        """Those whom another marked away while they were connected, too lately for it to silence them."""
        return [seat for seat in self.people() if seat.away and now < self._asked_until[seat.id]]

    def name(self, seat: str) -> str:
        return self.all[seat].name

    def player_at(self, seat: str, seq: int) -> Seat | None:
        """Who had the seat at that seq, to sign what it wrote or drew then."""
        earlier = (each.seat for each in self.former if each.seat.id == seat and seq < each.until)
        return next(earlier, self.all.get(seat))

    def find(self, seat: object) -> Seat:
        if not isinstance(seat, str):
            raise Refusal("malformed", "A seat is named by its id, a string from the snapshot's seats.")
        if seat not in self.all:
            raise Refusal(
                "no_such_seat", say("There is no such seat at this table. Choose one from the list.")
            )
        return self.all[seat]

    def held_by(self, token: str) -> str | None:
        key = self.keys.get(token_hash(token))
        return key.seat if key and key.displaced_at is None else None

    def take(self, event: records.SeatTaken, seq: int) -> None:
        was = self.all.get(event.seat)
        self.all[event.seat] = Seat(event.seat, event.name, event.colour, companion=event.companion)
        if was and was.left:
            self.former = [*self.former, FormerPlayer(was, seq)]
        if was is None or was.left:
            self.since[event.seat], self.arrivals[seq] = seq, self.all[event.seat]

    def inherit(self, event: records.Continued, seq: int) -> None:
        self.since = {f"s{number}": seq for number in range(1, event.seats + 1)}
        self.former = [FormerPlayer(seat, event.through) for seat in event.former]

    def reorder(self, order: list[str]) -> None:
        self.all = {seat: self.all[seat] for seat in order}

    def vacate(self, seat: str, seq: int, *, keep: bool) -> None:
        for hashed, key in list(self.keys.items()):
            if key.seat == seat and keep and key.displaced_at is not None:
                key.left_as = key.left_as or self.name(seat)
            elif key.seat == seat:
                del self.keys[hashed]
        if keep:
            self.all[seat] = replace(self.all[seat], left=True, away=False)
        else:
            self.former = [*self.former, FormerPlayer(replace(self.all.pop(seat), left=True), seq)]

    def set_away(self, event: records.AwaySet) -> None:
        self.all[event.seat] = replace(self.all[event.seat], away=event.away)
        self._asked_until[event.seat] = event.asked_until

    def issue(self, event: records.KeyIssued, at: int) -> None:
        self.first_key = self.first_key or event.key
        if event.revokes:
            self._revoke(event.seat)
        for key in self.keys.values():
            if key.seat == event.seat and key.displaced_at is None:
                key.displaced_at = at
        self._issued += 1
        self.keys[event.key] = TokenGrant(event.seat, self._issued)

    def reclaim(self, hashed: str) -> None:
        """Every token issued for the seat since then is revoked, so a thief cannot take it back in turn."""
        key = self.keys[hashed]
        key.displaced_at = key.left_as = None
        self._revoke(key.seat, after=key.issued)

    def _revoke(self, seat: str, after: int = 0) -> None:
        self.keys = {
            hashed: key for hashed, key in self.keys.items() if key.seat != seat or key.issued <= after
        }
