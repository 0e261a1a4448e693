"""Nudging, being away, and leaving for good."""

from typing import Any

from hearthside.protocol import AwayNote, ForAbsentNote, NudgeNote, Seat
from hearthside.rules import Refusal
from hearthside.table import limits
from hearthside.table.commands.change import Change
from hearthside.table.commands.joining import vacate
from hearthside.table.commands.moves import make_move, open_prompt
from hearthside.table.log import records as r
from hearthside.table.state.table import Table
from hearthside.table.validation import checked_values
from hearthside.table.views.prompts import in_play


def _person(table: Table, id: str) -> Seat:
    seat = table.seats.find(id)
    if seat.left or seat.companion:
        raise Refusal("no_such_seat", f"{seat.name} {'has left the game' if seat.left else 'is a stand-in'}.")
    return seat


def nudge(change: Change, seat: str, values: dict[str, Any]) -> None:
    seats, other = change.table.seats, _person(change.table, values["seat"])
    if other.id == seat:
        raise Refusal("not_offered", "Choose another player to nudge.")
    if other.id in seats.nudged and change.now - seats.nudged[other.id] < limits.NUDGE_SECONDS:
        raise Refusal("just_nudged", f"{other.name} was nudged a moment ago. Give them a few minutes.")
    note = r.Noted.of(NudgeNote(other.id), f"{seats.name(seat)} nudged {other.name}.", seat)
    change.record(r.Nudged(other.id, seat), note)


def mark_away(change: Change, seat: str, values: dict[str, Any]) -> None:
    table, other = change.table, _person(change.table, values["seat"])
    if table.play is None:
        raise Refusal("not_started", "Nobody is waited for before the start. Remove the seat, or just begin.")
    if other.away:
        return
    who = (
        f"{other.name} stepped away"
        if other.id == seat
        else f"{table.seats.name(seat)} marked {other.name} away"
    )
    note = r.Noted.of(AwayNote(other.id), f"{who}. The table answers for them until they return.", seat)
    unwilling = other.id != seat and other.id in change.here
    away = r.AwaySet(other.id, True, change.now + limits.STILL_ASKED_SECONDS if unwilling else 0)
    change.record(*returning(table, seat), away, note)


def returning(table: Table, seat: str) -> list[r.TableEvent]:
    """Whoever makes a move is not away."""
    if not table.seats.all[seat].away:
        return []
    return [r.AwaySet(seat, False), r.Noted(f"{table.seats.name(seat)} is back.", seat)]


def come_back(change: Change, seat: str, values: dict[str, Any]) -> None:
    change.record(*returning(change.table, seat))


def leave(change: Change, seat: str, values: dict[str, Any]) -> None:
    vacate(change, seat, f"{change.table.seats.name(seat)} left the table.")


def remove_seat(change: Change, seat: str, values: dict[str, Any]) -> None:
    table, other = change.table, change.table.seats.find(values["seat"])
    if other.left:
        raise Refusal("no_such_seat", f"{other.name} has left already.")
    if table.play and not other.companion:
        raise Refusal(
            "already_started", f"Once play has begun only {other.name} can give up that seat. Mark them away."
        )
    vacate(change, other.id, f"{table.seats.name(seat)} removed {other.name}’s seat.")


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
            why = "has left" if seat.left else "is away"
            text = f"{seat.name} {why}, so the table answered for them."
            note = r.Noted.of(ForAbsentNote(seat.id), text, seat.id)
            try:
                values = checked_values(prompt.fields, answer.values)
                make_move(change, seat.id, prompt, values, "for_absent", before=[note])
            except Refusal:
                continue
            return True
    return False
