"""Stand-ins' moves. The server calls for one at a time, at a pace that people can read."""

from hearthside.rules import Command
from hearthside.table.commands.actions import ALWAYS_OPEN
from hearthside.table.commands.change import Change
from hearthside.table.commands.dispatch import act, follow_up
from hearthside.table.commands.seats.absence import automatic_moves_allowed
from hearthside.table.state.table import Table
from hearthside.table.views.prompts import game_prompts, offers


def stand_ins_may_move(table: Table) -> bool:
    stand_ins = [seat.id for seat in table.seats.playing() if seat.companion]
    return (
        bool(stand_ins)
        and automatic_moves_allowed(table)
        and any(game_prompts(table, seat) for seat in stand_ins)
    )


def move_a_stand_in(change: Change) -> bool:
    """Let the first stand-in that wants to move do so. Says whether one did."""
    table = change.table
    return stand_ins_may_move(table) and any(
        move_as_stand_in(change, seat.id) for seat in table.seats.playing() if seat.companion
    )


def move_as_stand_in(change: Change, seat: str) -> bool:
    """Make a stand-in's next move for this seat, through the same checks as a player's."""
    table = change.table
    prompts = game_prompts(table, seat)
    commands = table.game.companion(table.begun.state, seat, prompts, change.dice) if prompts else ()
    for command in commands:
        act(change, seat, command.action, command.values, _prompt_for(table, seat, command))
        change.release()
    follow_up(change)
    return bool(commands)


def _prompt_for(table: Table, seat: str, command: Command) -> str | None:
    """The game's prompt that it answers. The values tell the table's `draw` from a game's of that name."""
    for offer in offers(table, seat):
        prompt = offer.prompt
        if offer.of_game and prompt.action == command.action and command.key in ("", prompt.key):
            fits = command.values.keys() <= {field.name for field in prompt.fields}
            return offer.id if fits or command.action not in ALWAYS_OPEN else None
    return None
