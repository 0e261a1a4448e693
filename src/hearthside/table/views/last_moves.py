"""Which move each player is offered to take back."""

from collections.abc import Sequence

from hearthside.protocol import LastMove
from hearthside.table.state.play import Move
from hearthside.table.state.table import Table

_LOOK_BACK = 40


def needs_no_agreement(table: Table, seat: str, undone: Sequence[Move]) -> bool:
    """Nobody else has built on it, and nothing has been revealed or rolled since, nor is being rolled."""
    for move in undone:
        if move.final or move.role == "agreed" or (move.role == "move" and move.seat != seat):
            return False
    return table.roll is None


def last_moves(table: Table) -> dict[str, LastMove]:
    """Each player's latest move, if it is recent and nobody has joined or left since."""
    found: dict[str, LastMove] = {}
    undone: list[Move] = []
    for move in reversed(table.begun.moves.values()):
        if move.role == "seating" or len(undone) == _LOOK_BACK or len(found) == len(table.seats.all):
            break
        if move.role != "aside":
            undone.append(move)
        if move.seat not in found and move.role in ("move", "agreed"):
            found[move.seat] = LastMove(move.seq, move.title, needs_no_agreement(table, move.seat, undone))
    return found
