"""Dealing private hands, which no player asks for."""

from hearthside.table.commands.change import Change
from hearthside.table.commands.play.moves import unprompted_move


def deal(change: Change, afresh: str | None = None) -> bool:
    """Deal what is owed, or a new hand to the seat `afresh`. Says whether there was anything to deal."""
    play = change.table.play
    events = play.game.deal_unseen(play.state, afresh, change.dice) if play else ()
    if events:
        # Only a redeal's seat matters: a take-back past it deals that seat afresh again.
        seat = afresh or next(iter(change.table.seats.all))
        change.record(unprompted_move(seat, events, "redealing" if afresh else "dealing"))
    return bool(events)
