"""A notice's words. They are made as it is sent, from names, the table's title and a prompt's title."""

from collections.abc import Sequence
from typing import NamedTuple

from hearthside.server.notices.pending import QueuedNotice, awaited, still_awaited
from hearthside.table import Table


class Message(NamedTuple):
    title: str
    text: str
    path: str
    """The invitation, below the server's address."""


def message_of(id: str, table: Table, notices: Sequence[QueuedNotice], *, personal: bool) -> Message | None:
    """One message for all of an address's notices, or None if they are out of date."""
    offers, seats = awaited(table), table.seats.all
    sentences, waiting = [], {}
    for notice in notices:
        seat = seats.get(notice.seat or "")
        if notice.about == "welcome":
            whom = seat.name if seat else "someone"
            sentences.append(f"Turn notices are on. One will come here when the table waits for {whom}.")
        elif seat is None or seat.left:
            continue
        elif notice.about == "nudge":
            sentences.append(f"{seat.name}, you have been nudged.")
        elif notice.about == "away" and seat.away:
            sentences.append(
                f"{seat.name}, you were marked away. The table answers for you until you return."
            )
        elif notice.about == "wait" and still_awaited(offers, seat.id, notice.prompts):
            waiting[seat.id] = seat.name
    if waiting and personal:
        ((whose, name),) = waiting.items()
        first, *others = offers[whose]
        # A question's title can quote what players wrote.
        question = not first.of_game and first.prompt.action == "answer"
        what = "The table has a question for you" if question else first.prompt.title
        sentences.append(f"Your move, {name}." if others else f"Your move, {name}: {what.rstrip('.')}.")
    elif waiting:
        *most, last = (waiting[seat] for seat in seats if seat in waiting)
        sentences.append(f"The table is waiting for {', '.join(most)}{' and ' if most else ''}{last}.")
    if not sentences:
        return None
    return Message(table.title or table.game.title, " ".join(dict.fromkeys(sentences)), f"t/{id}")
