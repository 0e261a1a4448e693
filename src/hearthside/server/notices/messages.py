"""A notice's words. They are made as it is sent, from names, the table's title and a prompt's title."""

from collections.abc import Sequence
from typing import NamedTuple

from hearthside.rules import listed, say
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
            sentences.append(
                say(
                    "Turn notices are on. One will come here when the table waits for {name}.", name=seat.name
                )
                if seat
                else say("Turn notices are on. One will come here when the table waits for someone.")
            )
        elif seat is None or seat.left:
            continue
        elif notice.about == "nudge":
            sentences.append(say("{name}, you have been nudged.", name=seat.name))
        elif notice.about == "away" and seat.away:
            sentences.append(
                say(
                    "{name}, you were marked away. The table answers for you until you return.",
                    name=seat.name,
                )
            )
        elif notice.about == "wait" and still_awaited(offers, seat.id, notice.prompts):
            waiting[seat.id] = seat.name
    if waiting and personal:
        ((whose, name),) = waiting.items()
        first, *others = offers[whose]
        if others:
            sentences.append(say("Your move, {name}.", name=name))
        elif not first.of_game and first.prompt.action == "answer":
            # A question's title can quote what players wrote.
            sentences.append(say("Your move, {name}: The table has a question for you.", name=name))
        else:
            sentences.append(
                say("Your move, {name}: {move}.", name=name, move=first.prompt.title.rstrip("."))
            )
    elif waiting:
        names = listed(waiting[seat] for seat in seats if seat in waiting)
        sentences.append(say("The table is waiting for {names}.", names=names))
    if not sentences:
        return None
    return Message(table.title or say(table.game.title), " ".join(dict.fromkeys(sentences)), f"t/{id}")
