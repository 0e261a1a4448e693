"""Snapshots: a table as one caller may see it."""

from itertools import islice
from typing import Any

from msgspec.structs import replace

from hearthside import protocol
from hearthside.rules import Now, listed, say, say_count
from hearthside.table import limits
from hearthside.table.state.seats import Caller
from hearthside.table.state.table import Offer, Question, Table
from hearthside.table.views.descriptions import deck_blurb
from hearthside.table.views.last_moves import last_moves
from hearthside.table.views.prompts import all_offers, awaited_by, in_play, short_of_players

_OWN_KEYS: dict[str, Any] = dict.fromkeys(
    (
        "you",
        "now",
        "hint",
        "topic",
        "status",
        "moment",
        "doing",
        "prompts",
        "last_move",
        "pending",
        "displaced",
        "view",
    )
)
"""Left blank in what all callers share."""


def now_line(table: Table, viewer: str | None) -> Now:
    play, missing = table.play, short_of_players(table)
    now = play.outputs.nows[viewer] if play else Now("", status=say("gathering"))
    waiting = say_count(missing, "Waiting for {count} more player.", "Waiting for {count} more players.")
    if table.paused:
        text, hint = say("The table is paused."), say("Take your time. Anyone can resume.")
    elif play is None and missing:
        text = waiting
        hint = say("Send your friends the invitation.") if viewer else say("Take a seat, or stay and watch.")
    elif play is None:
        names = listed(seat.name for seat in table.seats.playing())
        text, hint = say("Begin when everyone is here."), say("At the table: {names}.", names=names)
    elif play.outputs.error:
        text, hint = say("The game’s rules ran into a fault."), say("Take back the latest move to go on.")
    elif missing:
        text, hint = waiting, say("Invite a friend, or add a stand-in, to go on.")
    elif roll := table.roll:
        text, hint = _rolling(table, roll.roller, roll.count), say("Anyone can enter what they show.")
    else:
        return now
    return replace(now, text=text, hint=hint, doing={})


def _rolling(table: Table, roller: str | None, count: int) -> str:
    if not roller:
        return say_count(count, "Someone rolls {count} real die.", "Someone rolls {count} real dice.")
    name = table.seats.name(roller)
    return say_count(count, "{name} rolls {count} real die.", "{name} rolls {count} real dice.", name=name)


def seats_of(table: Table) -> list[protocol.Seat]:
    """The seats, each with the character whom it plays."""
    play = table.play
    return [
        replace(seat, character=name) if play and (name := table.game.character(play.state, id)) else seat
        for id, seat in table.seats.all.items()
    ]


class Snapshots:
    """Snapshots of a table as it stands. What is the same for all callers is worked out once."""

    def __init__(self, table: Table) -> None:
        self._table, play = table, table.play
        self._offers = all_offers(table)
        self._last_moves = last_moves(table) if play else {}
        self._nows = play.outputs.nows if play and in_play(table) else None
        self._topic_titles = play.topic_titles if play else {}
        self._common = protocol.Snapshot(
            seq=table.seq,
            game=table.game.id,
            title=table.title,
            seats=seats_of(table),
            started=play is not None,
            ended=play is not None and play.outputs.ended,
            paused=table.paused,
            options=table.options,
            awaited=[seat for seat, found in self._offers.items() if _waits_on(found)],
            questions=[_question(table, question) for question in table.questions.values()],
            left_out=table.left_out,
            struck=_latest_strikes(table) if table.struck else [],
            former=table.seats.former,
            next_evening=table.next_evening,
            continues=table.continued.title if table.continued else "",
            blurb="" if play else deck_blurb(table.game),
            language=table.language.code,
            real_throws=table.real_throws,
            has_map=play.outputs.has_map if play else True,
            board=play.outputs.board if play else None,
            **_OWN_KEYS,
        )

    def of(self, caller: Caller) -> protocol.Snapshot:
        """Shares nothing that the table will change, so it can be compared with a later one."""
        table, seat = self._table, caller.seat
        now = self._nows[seat] if self._nows else now_line(table, seat)
        return replace(
            self._common,
            you=seat,
            now=now.text,
            hint=now.hint,
            topic=say(self._topic_titles.get(now.topic, now.topic)),
            topic_id=now.topic,
            status=now.status,
            moment=table.moment(seat),
            doing=dict(now.doing),
            prompts=_prompts(self._offers[seat]) if seat else [],
            last_move=self._last_moves.get(seat) if seat else None,
            pending=caller.pending,
            displaced=caller.displaced,
            view=table.play.outputs.views[seat] if table.play else None,
        )


def _latest_strikes(table: Table) -> list[protocol.Struck]:
    return [protocol.Struck(*each) for each in islice(table.strikes(), limits.LISTED_STRIKES)][::-1]


def _waits_on(offers: list[Offer]) -> bool:
    return True in [offer.prompt.needed for offer in offers]


def _prompts(offers: list[Offer]) -> list[protocol.Prompt]:
    return [
        protocol.Prompt(
            offer.id, it.action, it.title, it.needed, it.fields, it.sealed, it.aside, not offer.of_game
        )
        for offer in offers
        for it in (offer.prompt,)
    ]


def _question(table: Table, question: Question) -> protocol.Question:
    raised = question.raised
    if question.about == "restore_struck":
        return protocol.Question(question.id, raised.action, raised.text, raised.asker, [], [])
    agreed = [raised.asker, *question.agreed] if raised.asker else [*question.agreed]
    awaited, proposal = awaited_by(table, question), question.about == "proposal"
    return protocol.Question(question.id, raised.action, raised.text, raised.asker, agreed, awaited, proposal)


def journal_since(table: Table, after: int | None) -> protocol.Journal:
    (entries, struck), (cards, gone) = table.journal.since(after), table.cards.stream.since(after)
    return protocol.Journal(table.seq, entries, struck + gone, cards)


def marks_since(table: Table, after: int | None) -> protocol.Marks:
    return protocol.Marks(table.seq, *table.marks.stream.since(after), dict(table.marks.moments))
