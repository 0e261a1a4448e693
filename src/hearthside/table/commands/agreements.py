"""Asking the table to agree, and acting on its answer."""

from itertools import takewhile
from typing import Any

from hearthside.protocol import QuestionFailedNote
from hearthside.rules import Command, Refusal, say
from hearthside.table.commands.change import Change
from hearthside.table.commands.play.moves import make_waiting_move, open_prompt, raise_question
from hearthside.table.commands.play.take_backs import undo
from hearthside.table.commands.seats.joining import admit
from hearthside.table.log import records as r
from hearthside.table.state.table import Question, Table
from hearthside.table.views.prompts import SEAT_REQUEST_ACTIONS, awaited_by, in_play


def answer(change: Change, seat: str, question: Question, agree: bool) -> None:
    if not agree:
        # A "no" names nobody, so that it is as easy to give as a "yes".
        if question.about in SEAT_REQUEST_ACTIONS:
            note = r.Noted(say("Someone at the door was not let in."))
        else:
            text = say("The table said no: {question}", question=question.raised.text)
            note = r.Noted.of(QuestionFailedNote(question.id), text)
        change.record(r.QuestionClosed(question.id), note)
    elif question.about in SEAT_REQUEST_ACTIONS:
        admit(change, seat, question)
    else:
        change.record(r.QuestionAgreed(question.id, seat))


def withdraw_question(change: Change, seat: str, values: dict[str, Any]) -> None:
    question = change.table.questions.get(values["question"])
    if question is None or question.raised.asker != seat:
        raise Refusal(
            "no_such_question", say("That question is settled already, or is not yours to withdraw.")
        )
    change.record(r.QuestionClosed(question.id))


def delete_table(change: Change, seat: str, values: dict[str, Any]) -> None:
    raise_question(
        change, seat, "delete_table", say("Delete this table, with its story and its map, for everyone?")
    )


def settle_question(change: Change) -> bool:
    """Close one question that has lapsed or that all have agreed to, if there is one."""
    table = change.table
    for question in table.questions.values():
        raised = question.raised
        if _lapsed(table, question):
            text = say("Things changed, so this was dropped: {question}", question=raised.text)
            notes = (
                []
                if question.about in SEAT_REQUEST_ACTIONS
                else [r.Noted.of(QuestionFailedNote(question.id), text)]
            )
            change.record(r.QuestionClosed(question.id), *notes)
            return True
        held = (
            not in_play(table)
            if question.about == "proposal"
            else question.about == "take_back" and table.paused
        )
        if question.about not in SEAT_REQUEST_ACTIONS and not held and not awaited_by(table, question):
            change.record(r.QuestionClosed(question.id))
            _carry_out(change, raised)
            return True
    return False


def _lapsed(table: Table, question: Question) -> bool:
    raised = question.raised
    about = raised.values["seat"] if question.about == "claim" else raised.asker
    if about is not None and (about not in table.seats.all or table.seats.all[about].left):
        return True
    if raised.prompt is not None:
        return table.epoch > question.seq or not open_prompt(table, about or "", raised.action, raised.prompt)
    if question.about == "take_back":
        since = takewhile(lambda move: move.seq > question.seq, reversed(table.begun.moves.values()))
        return table.epoch > question.seq or any(move.role not in ("aside", *r.UPKEEP) for move in since)
    return question.about == "restore_struck" and raised.values["passage"] not in table.struck


def _carry_out(change: Change, raised: r.QuestionRaised) -> None:
    if raised.prompt is not None:
        assert raised.asker is not None
        make_waiting_move(
            change, raised.asker, Command(raised.action, raised.values, raised.prompt), "agreed"
        )
        return
    match raised.action:
        case "take_back":
            undo(change, raised.values["move"])
        case "restore_struck":
            change.record(
                r.StrikeLifted(raised.values["passage"]), r.Noted(say("The table restored what was struck."))
            )
        case "set_real_throws":
            change.record(
                r.RealThrowsSet(True), r.Noted(say("From here on, real fists and dice can be entered."))
            )
        case "delete_table":
            change.record(r.DeletionSet(True))
