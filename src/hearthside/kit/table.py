"""A real table with no server, for a game's tests."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from random import Random
from typing import Any, TypeVar

import msgspec

from hearthside import protocol
from hearthside.languages import speaking
from hearthside.rules import Dice, Game
from hearthside.table import (
    Caller,
    Change,
    Snapshots,
    Table,
    follow_up,
    join,
    move_as_stand_in,
    new_table_event,
    offers,
    perform,
    records,
    table_from,
)

T = TypeVar("T")


class LoadedDice(Dice):
    def __init__(self, seed: int) -> None:
        super().__init__(Random(seed).randrange)
        self.faces: deque[int] = deque()

    def roll(self, count: int = 1, *, sides: int = 6, seat: str | None = None) -> list[int]:
        fair = super().roll(count, sides=sides)
        return [self.faces.popleft() if self.faces else face for face in fair]


def plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


class TestTable:
    """A game that has begun, with a seat for each name. What it gives is the JSON that clients get."""

    __test__ = False

    def __init__(
        self,
        game: Game[Any],
        names: Sequence[str],
        *,
        options: Mapping[str, Any] | None = None,
        seed: int = 0,
        start: bool = True,
    ) -> None:
        self._table = Table(game)
        self._dice = LoadedDice(seed)
        self._log: list[bytes] = []
        self._tokens: dict[str, str] = {}
        self._ids = count(1)
        self._now = 1_800_000_000
        self._change(lambda change: change.record(new_table_event(game, None, options or {})))
        for name in names:
            self.join(name)
        if start:
            self.table_action(self.seats[0], "start")

    @property
    def seats(self) -> list[str]:
        """The ids of the seats that have not left, in seating order."""
        return [seat.id for seat in self._table.seats.playing()]

    @property
    def state(self) -> Any:
        """The game's own state, secrets and all."""
        self._table.begun.forget_outputs()  # A test may alter the state.
        return self._table.begun.state

    def load_dice(self, *faces: int) -> None:
        """The next dice to be rolled show these faces. After them the dice follow the seed."""
        self._dice.faces.extend(faces)

    def join(self, name: str, *, claim: str | None = None) -> str:
        """Take a seat and give its id. After the start, a player lets the newcomer in."""
        token = f"token-{next(self._ids):022}"
        if self._change(lambda change: join(change, token, name, claim=claim)).pending:
            host = self._table.seats.people()[0].id
            self.act(host, "answer", prompt=next(reversed(self._table.questions)), agree=True)
        seat = self._table.caller(token, self._now).seat
        assert seat is not None
        self._tokens[seat] = token
        return seat

    def act(self, seat: str, action: str, /, *, prompt: str | None = None, **values: Any) -> int:
        """Answer the seat's open prompt for `action`, or the one that `prompt` names. Raises `Refusal`."""
        return self._send(seat, action, prompt, values, of_table=False)

    def table_action(self, seat: str, action: str, /, **values: Any) -> int:
        """As `act`, but the table's own action even if the game has one of that name."""
        return self._send(seat, action, None, values, of_table=True)

    def stand_in(self, seat: str) -> bool:
        """Make the move that a companion would make in this seat. Says whether it had one."""
        return self._change(lambda change: move_as_stand_in(change, seat))

    def snapshot(self, seat: str | None = None) -> dict[str, Any]:
        caller = Caller(seat if seat in self.seats else None)
        with speaking(self._table.language):
            snapshot: dict[str, Any] = plain(Snapshots(self._table).of(caller))
        return snapshot

    def view(self, seat: str | None = None) -> Any:
        return self.snapshot(seat)["view"]

    def prompts(self, seat: str) -> list[dict[str, Any]]:
        prompts: list[dict[str, Any]] = self.snapshot(seat)["prompts"]
        return prompts

    def journal(self) -> list[dict[str, Any]]:
        return list(plain(self._table.journal.standing()))

    def marks(self) -> list[dict[str, Any]]:
        return list(plain(self._table.marks.stream.standing()))

    def reload(self) -> None:
        """Read the table again from its stored log, as a restarted server does."""
        game = self._table.game
        self._table = table_from({game.id: game}, map(records.decode, self._log))

    def _send(
        self, seat: str, action: str, prompt: str | None, values: dict[str, Any], *, of_table: bool
    ) -> int:
        if prompt is None:
            open_now = (each for each in offers(self._table, seat) if not (of_table and each.of_game))
            prompt = next((each.id for each in open_now if each.prompt.action == action), None)
        command = protocol.Command(str(next(self._ids)), action, prompt, values)
        return self._change(lambda change: perform(change, self._tokens[seat], command))

    def _change(self, decide: Callable[[Change], T]) -> T:
        change = Change(self._table, self._now, self._dice)
        try:
            with speaking(self._table.language):
                result = decide(change)
            if change.applied:
                follow_up(change)
        except Exception:
            if change.applied:
                self.reload()
            raise
        self._log.extend(map(records.encode, change.records))
        change.release()
        return result
