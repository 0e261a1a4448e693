"""Stand-ins' moves. The server calls for one at a time, at a pace that people can read."""

from hearthside.table.commands.absence import may_play_by_itself
from hearthside.table.commands.change import Change
from hearthside.table.commands.dispatch import act, follow_up
from hearthside.table.state.table import Table
from hearthside.table.views.prompts import game_prompts, offers


def companions_may_move(table: Table) -> bool:
    stand_ins = [seat.id for seat in table.seats.playing() if seat.companion]
    return (
        bool(stand_ins) and may_play_by_itself(table) and any(game_prompts(table, seat) for seat in stand_ins)
    )


def move_a_companion(change: Change) -> bool:
    """Let the first stand-in that wants to move do so. Says whether one did."""
    table = change.table
    return companions_may_move(table) and any(
        stand_in(change, seat.id) for seat in table.seats.playing() if seat.companion
    )


def stand_in(change: Change, seat: str) -> bool:
    """Make a companion's next move for this seat, through the same checks as a player's."""
    table = change.table
    prompts = game_prompts(table, seat)
    commands = table.game.companion(table.begun.state, seat, prompts, change.dice) if prompts else ()
    for command in commands:
        ids = (
            offer.id
            for offer in offers(table, seat)
            if offer.of_game
            and offer.prompt.action == command.action
            and command.key in ("", offer.prompt.key)
        )
        act(change, seat, command.action, command.values, next(ids, None))
        change.release()
    follow_up(change)
    return bool(commands)
