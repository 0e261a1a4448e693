"""Nudging, being away, and leaving for good."""

from typing import Any

from hearthside.protocol import AwayNote, ForAbsentNote, NudgeNote, Seat
from hearthside.rules import Refusal, phrase, say
from hearthside.table import limits
from hearthside.table.commands.change import Change
from hearthside.table.commands.play.moves import make_move, open_prompt
from hearthside.table.commands.seats.joining import vacate
from hearthside.table.log import records as r
from hearthside.table.state.table import Table
from hearthside.table.validation import checked_values
from hearthside.table.views.prompts import in_play


def _person(table: Table, id: str) -> Seat:
    seat = table.seats.find(id)
    if seat.left or seat.companion:
        sentence = phrase("{name} has left the game.") if seat.left else phrase("{name} is a stand-in.")
        raise Refusal("no_such_seat", say(sentence, name=seat.name))
    return seat


def nudge(change: Change, seat: str, values: dict[str, Any]) -> None:
    seats, other = change.table.seats, _person(change.table, values["seat"])
    if other.id == seat:
        raise Refusal("not_offered", say("Choose another player to nudge."))
    if other.id in seats.nudged and change.now - seats.nudged[other.id] < limits.NUDGE_SECONDS:
        raise Refusal(
            "just_nudged", say("{name} was nudged a moment ago. Give them a few minutes.", name=other.name)
        )
    text = say("{name} nudged {other}.", name=seats.name(seat), other=other.name)
    note = r.Noted.of(NudgeNote(other.id), text, seat)
    change.record(r.Nudged(other.id, seat), note)


def mark_away(change: Change, seat: str, values: dict[str, Any]) -> None:
    table, other = change.table, _person(change.table, values["seat"])
    if table.play is None:
        raise Refusal(
            "not_started", say("Nobody is waited for before the start. Remove the seat, or just begin.")
        )
    if other.away:
        return
    sentence = (
        phrase("{name} stepped away. The table answers for them until they return.")
        if other.id == seat
        else phrase("{name} marked {other} away. The table answers for them until they return.")
    )
    note = r.Noted.of(AwayNote(other.id), say(sentence, name=table.seats.name(seat), other=other.name), seat)
    unwilling = other.id != seat and other.id in change.here
    away = r.AwaySet(other.id, True, change.now + limits.STILL_ASKED_SECONDS if unwilling else 0)
    change.record(*returning(table, seat), away, note)


def returning(table: Table, seat: str) -> list[r.TableEvent]:
    """Whoever makes a move is not away."""
    if not table.seats.all[seat].away:
        return []
    return [r.AwaySet(seat, False), r.Noted(say("{name} is back.", name=table.seats.name(seat)), seat)]


def come_back(change: Change, seat: str, values: dict[str, Any]) -> None:
    change.record(*returning(change.table, seat))


def leave(change: Change, seat: str, values: dict[str, Any]) -> None:
    vacate(change, seat, say("{name} left the table.", name=change.table.seats.name(seat)))


def remove_seat(change: Change, seat: str, values: dict[str, Any]) -> None:
    table, other = change.table, change.table.seats.find(values["seat"])
    if other.left:
        raise Refusal("no_such_seat", say("{name} has left already.", name=other.name))
    if table.play and not other.companion:
        raise Refusal(
            "already_started",
            say("Once play has begun only {name} can give up that seat. Mark them away.", name=other.name),
        )
    text = say("{name} removed {other}’s seat.", name=table.seats.name(seat), other=other.name)
    vacate(change, other.id, text)


def automatic_moves_allowed(table: Table) -> bool:
    """Stand-ins and absent seats wait while no player is present, and during a vote on a take-back."""
    take_back_pending = any(question.about == "take_back" for question in table.questions.values())
    return in_play(table) and bool(table.seats.present()) and not take_back_pending


def answer_for_absent(change: Change) -> bool:
    """Give one absent player's least committal answer, if play waits for any."""
    table = change.table
    absent = [seat for seat in table.seats.all.values() if seat.away or seat.left]
    if not absent or not automatic_moves_allowed(table):
        return False
    play = table.begun
    for seat in absent:
        needed = [prompt for prompt in play.prompts(seat.id) if prompt.needed and not prompt.shared]
        answer = play.game.default_answer(play.state, seat.id, needed, change.dice) if needed else None
        prompt = answer and open_prompt(table, seat.id, answer.action, answer.key or None)
        if answer and prompt:
            text = (
                say("{name} has left, so the table answered for them.", name=seat.name)
                if seat.left
                else say("{name} is away, so the table answered for them.", name=seat.name)
            )
            note = r.Noted.of(ForAbsentNote(seat.id), text, seat.id)
            try:
                values = checked_values(prompt.fields, answer.values)
                make_move(change, seat.id, prompt, values, "for_absent", before=[note])
            except Refusal:
                continue
            return True
    return False
