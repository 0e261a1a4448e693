"""Snapshots: a table as one caller may see it."""

from msgspec.structs import replace

from hearthside import protocol
from hearthside.rules import Now, listed, say, say_count
from hearthside.table.state.seats import Caller
from hearthside.table.state.table import Offer, Question, Table
from hearthside.table.views.last_moves import last_moves
from hearthside.table.views.prompts import all_offers, awaited_by, in_play, short_of_players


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
        self._table = table
        self._offers = all_offers(table)
        self._awaited = [seat for seat, found in self._offers.items() if _waits_on(found)]
        self._seats = seats_of(table)
        self._questions = [_question(table, question) for question in table.questions.values()]
        self._struck = [protocol.Struck(id, what) for id, what in table.strikes().items()]
        self._ended = table.play is not None and table.play.outputs.ended
        self._last_moves = last_moves(table) if table.play else {}
        self._in_play = in_play(table)
        self._topic_titles = {rule.topic_id: rule.topic for rule in table.game.guide if rule.topic_id}

    def of(self, caller: Caller) -> protocol.Snapshot:
        """Shares nothing that the table will change, so it can be compared with a later one."""
        table, play, seat = self._table, self._table.play, caller.seat
        now = play.outputs.nows[seat] if play and self._in_play else now_line(table, seat)
        return protocol.Snapshot(
            seq=table.seq,
            game=table.game.id,
            title=table.title,
            you=seat,
            seats=self._seats,
            started=play is not None,
            ended=self._ended,
            paused=table.paused,
            options=table.options,
            now=now.text,
            hint=now.hint,
            topic=say(self._topic_titles.get(now.topic, now.topic)),
            topic_id=now.topic,
            status=now.status,
            moment=table.moment(seat),
            awaited=self._awaited,
            doing=dict(now.doing),
            prompts=_prompts(self._offers[seat]) if seat else [],
            questions=self._questions,
            last_move=self._last_moves.get(seat) if seat else None,
            left_out=table.left_out,
            struck=self._struck,
            former=table.seats.former,
            next_evening=table.next_evening,
            continues=table.continued.title if table.continued else "",
            language=table.language.code,
            real_throws=table.real_throws,
            pending=caller.pending,
            displaced=caller.displaced,
            view=play.outputs.views[seat] if play else None,
            has_map=play.outputs.has_map if play else True,
            board=play.outputs.board if play else None,
        )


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
