"""Whether a take-back can reach past someone's joining or leaving, which it never undoes."""

from typing import Any, NoReturn

from hearthside.rules import Dice, Refusal
from hearthside.table.log.game_events import stored
from hearthside.table.state.play import Move, Play
from hearthside.table.state.seats import player_of
from hearthside.table.state.table import Table


def standing_without(play: Play, seq: int) -> list[Move]:
    """The moves that are left once the one at `seq` is taken back."""
    undone = {move.seq for move in play.undone_from(seq)}
    return [move for move in play.moves.values() if move.seq not in undone]


def seat_changes_stand(table: Table, seq: int) -> bool:
    """Whether, without the moves from `seq` on, the game answers each later seat change just as it did.

    If so, what is left is a game that could have been played.
    """
    play = table.begun
    if not any(move.role == "seating" and move.seq > seq for move in play.moves.values()):
        return True
    state, known = play.first_state(), {player.seat for player in play.players}
    for move in standing_without(play, seq):
        if move.role == "seating":
            if move.seq > seq and not _decided_alike(table, state, move, vacant=move.seat in known):
                return False
            known.add(move.seat)
        for event in play.events_of(move):
            state = play.game.evolve(state, event)
    return True


def _decided_alike(table: Table, state: Any, move: Move, *, vacant: bool) -> bool:
    game, dice = table.game, Dice(_no_chance)
    try:
        if arrival := table.seats.arrivals.get(move.seq):
            events = game.join(state, player_of(arrival), vacant, dice)
        else:
            events = game.leave(state, move.seat, dice)
    except Refusal:
        return False
    return not move.final and [*map(stored, events)] == [*map(stored, move.events)]


def _no_chance(sides: int) -> NoReturn:
    raise Refusal("seats_changed", "What chance decided cannot be decided again.")
