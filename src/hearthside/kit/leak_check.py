"""Finding leaks: two games that differ in one secret must look alike to all who do not know it."""

from collections.abc import Iterator, Sequence
from typing import Any

from hearthside.kit.fault import Fault, Promise, difference
from hearthside.kit.inspectable_table import InspectableTable
from hearthside.kit.random_player import RandomPlayer
from hearthside.kit.steps import Step
from hearthside.rules import Event, Refusal, listed
from hearthside.table import SECRETS, Move, blanked, stored, written

_OTHER_DICE = 3


def _events(moves: Sequence[Move]) -> list[Event]:
    return [event for move in moves for event in move.events]


def _in_the_open(events: Sequence[Event]) -> list[Event]:
    return [blanked(event, SECRETS) for event in events]


def _values(fields: object) -> list[object]:
    """The value of every field in some JSON, at any depth."""
    if isinstance(fields, dict):
        return [*fields.values(), *_values([*fields.values()])]
    return [value for each in fields for value in _values(each)] if isinstance(fields, list) else []


def hides_something(step: Step, moves: Sequence[Move]) -> bool:
    if step.prompt is None or not moves or any(move.final for move in moves):
        return False
    return step.prompt.get("sealed", False) or any(written(event, SECRETS) for event in _events(moves))


class LeakCheck:
    """Follows a game move for move, with one other secret, until a reveal."""

    def __init__(self, inspectable: InspectableTable, start: int, knowers: set[str]) -> None:
        self._table = inspectable
        self._start = start
        self._knowers = knowers

    @classmethod
    def of(
        cls, inspectable: InspectableTable, step: Step, start: int, moves: Sequence[Move]
    ) -> "LeakCheck | None":
        """The game in which `step`, made after `start` records, hid something else."""
        assert step.prompt is not None
        events = _events(moves)
        told = [
            value for event in events if written(event, SECRETS) for value in _values(stored(event).fields)
        ]
        knowers = {step.seat, *(seat for seat in inspectable.table.seats.all if seat in told)}
        for other in _variations(step):
            twin = inspectable.fork(start)
            seq = twin.table.seq
            try:
                other.make(twin)
            except Refusal:
                continue
            theirs = _events(twin.moves_after(seq))
            only_the_secret_differs = theirs != events and _in_the_open(theirs) == _in_the_open(events)
            if step.prompt.get("sealed") or only_the_secret_differs:
                return None if any(event.final for event in theirs) else cls(twin, start, knowers)
        return None

    def follow(self, step: Step, moves: Sequence[Move]) -> bool:
        """Make the step that gave those moves in the first game. Says whether the secret still is one."""
        seq = self._table.table.seq
        try:
            step.make(self._table)
        except Refusal as refusal:
            if step.seat in self._knowers:
                return False
            raise Fault(Promise.SECRETS, f"With another secret, this is refused: {refusal}") from None
        return not any(move.final for move in (*moves, *self._table.moves_after(seq)))

    def compare(self, inspectable: InspectableTable) -> None:
        if found := difference(self._seen(inspectable), self._seen(self._table)):
            raise Fault(
                Promise.SECRETS,
                f"Two games differ only in a secret of {listed(sorted(self._knowers))}, yet {found}. "
                "Type a sealed value as `Secret`, and set `final` on the event that reveals it.",
            )

    def _seen(self, inspectable: InspectableTable) -> dict[str, Any]:
        outputs = inspectable.outputs(self._start)
        for part in ("snapshot", "sparks"):
            outputs[part] = {who: seen for who, seen in outputs[part].items() if who not in self._knowers}
        return outputs


def _variations(step: Step) -> Iterator[Step]:
    """The step with one other value, or with other dice."""
    assert step.prompt is not None
    player = RandomPlayer(step.dice)
    for field in step.prompt["fields"]:
        name = field["name"]
        if others := [value for value in player.choices(field) if value not in (None, step.values.get(name))]:
            yield step._replace(values={**step.values, name: others[0]})
    for more in range(1, _OTHER_DICE + 1):
        yield step._replace(dice=step.dice + more)
