"""One thing that happens in random play, and the mishaps that befall a real table."""

from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from hearthside.kit.inspectable_table import InspectableTable
from hearthside.kit.random_player import Json

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eun", "Femi", "Gus", "Hana")
JOIN, STAND_IN = "(joins)", "(moves as a stand-in)"

_RECENT_MOVES = 4


class Step(NamedTuple):
    seat: str
    action: str
    values: Mapping[str, Any] = {}
    prompt: Json | None = None
    dice: int = 0

    def make(self, inspectable: InspectableTable) -> object:
        inspectable.shake(self.dice)
        if self.action == JOIN:
            return inspectable.join(**self.values)
        if self.action == STAND_IN:
            return inspectable.stand_in(self.seat)
        if self.prompt is None:
            return inspectable.table_action(self.seat, self.action, **self.values)
        return inspectable.act(self.seat, self.action, prompt=self.prompt["id"], **self.values)

    def __str__(self) -> str:
        return f"{self.seat} {self.action} {dict(self.values) or ''}".strip()


def mishap(inspectable: InspectableTable, random: Random) -> Step:
    """Something other than a move. The table or the game may refuse it. One person always stays."""
    table = inspectable.table
    present = [seat.id for seat in table.seats.present()]
    seat = random.choice(present)
    vacant = random.choice([None, *[each.id for each in table.seats.all.values() if each.left] * 3])
    steps = [
        Step("someone", JOIN, {"name": f"Guest {table.seq}", "claim": vacant}),
        Step("someone", JOIN, {"name": table.seats.name(seat), "claim": seat}),
        Step(seat, "set_real_throws", {"on": not table.real_throws}),
    ]
    if others := [each.id for each in table.seats.people() if each.id != seat]:
        other = random.choice(others)
        steps += [Step(other, "leave"), *[Step(seat, "mark_away", {"seat": other})] * 2]
    for each in table.seats.playing():
        if each.away:
            steps.append(Step(each.id, "come_back"))
        elif each.companion:
            steps.append(Step(seat, "remove_seat", {"seat": each.id}))
    if not any(each.companion for each in table.seats.playing()):
        steps += [Step(seat, "add_companion", {"seat": vacant})] * (3 if vacant else 1)
    if recent := list(table.begun.moves.values())[-_RECENT_MOVES:]:
        move = random.choice(recent)
        steps += [Step(move.seat if move.seat in present else seat, "take_back", {"move": move.seq})] * 3
    if written := [entry for entry in table.journal.standing() if entry.strikable]:
        entry = random.choice(written)
        steps += [Step(seat, "strike", {"entry": entry.id})] * 2
    if table.struck:
        steps += [Step(seat, "restore_struck", {"id": random.choice(list(table.struck))})] * 2
    return random.choice(steps)


def reinforcement(inspectable: InspectableTable) -> Step:
    """Someone for a vacant seat, at a table that has too few players to go on."""
    vacant = next(seat.id for seat in inspectable.table.seats.all.values() if seat.left)
    return Step("someone", JOIN, {"name": f"Guest {inspectable.table.seq}", "claim": vacant})
