"""Carrying out a command: check for a retry, the seat, the prompt and the values, decide, follow up."""

from typing import Any

from hearthside import protocol
from hearthside.languages import speaking
from hearthside.rules import Command, Refusal, say
from hearthside.table.commands import agreements
from hearthside.table.commands.actions import ALWAYS_OPEN, ANONYMOUS, PROMPTED, WHEN_FULL
from hearthside.table.commands.change import Change
from hearthside.table.commands.play import moves
from hearthside.table.commands.play.dealing import deal
from hearthside.table.commands.receipts import Receipts
from hearthside.table.commands.seats import absence, joining
from hearthside.table.log import records as r
from hearthside.table.state.seats import Caller
from hearthside.table.state.table import Offer, Table
from hearthside.table.validation import NotOffered, checked_values, malformed, only, quoted
from hearthside.table.views.prompts import is_game_prompt, offers
from hearthside.table.views.snapshots import now_line

_MAX_FOLLOW_UPS = 2000
_SIGNED_BY_TOKEN = (*ANONYMOUS, "leave", "remove_seat", "reclaim_seat")
"""Their receipts are keyed by token, so they name no seat and still match once the seat is gone."""


def perform(change: Change, token: str | None, command: protocol.Command) -> int:
    """Carry out a client's command and give the seq to acknowledge. A retry makes no record."""
    table, values = change.table, command.values or {}
    # Looked up before the caller, so that a retried `leave` succeeds though its token is gone.
    receipts = Receipts(table, token, command)
    if (seq := receipts.earlier_seq()) is not None:
        return seq
    table_action = None if is_game_prompt(command.prompt, command.action) else command.action
    change.needs = WHEN_FULL.get(table_action, "room")
    # A seat's token has been hashed and looked up already.
    caller = Caller(receipts.seat) if receipts.seat else table.caller(token, change.now)
    if table_action == "reclaim_seat" and token is not None and (caller.displaced or caller.seat):
        only(values)
        if caller.displaced:
            joining.reclaim_seat(change, token)
    elif table_action == "leave" and token is not None and caller.pending:
        only(values)
        joining.withdraw_seat_request(change, token)
    else:
        seat = joining.seat_of(caller)
        act(change, seat, command.action, values, command.prompt)
    if change.applied:
        follow_up(change)
    return change.sign(receipts.to_store(by_token=table_action in _SIGNED_BY_TOKEN))


def act(change: Change, seat: str, action: str, values: dict[str, Any], prompt: str | None) -> None:
    if action in ALWAYS_OPEN and not is_game_prompt(prompt, action):
        handler, fields = ALWAYS_OPEN[action]
        handler(change, seat, values if fields is None else checked_values(fields, values))
        return
    offer = _answered(change.table, seat, action, prompt)
    try:
        checked = checked_values(offer.prompt.fields, values)
    except NotOffered as refusal:
        play, command = change.table.play, Command(action, values, offer.prompt.key)
        why = play.game.why_not_offered(play.state, seat, command) if play and offer.of_game else ""
        raise Refusal(refusal.code, why or refusal.message) from None
    if offer.of_game:
        moves.make_move(change, seat, offer.prompt, checked, before=absence.returning(change.table, seat))
    elif action == "answer":
        agreements.answer(change, seat, change.table.questions[offer.id], checked["agree"])
    else:
        PROMPTED[action](change, seat, checked)


def follow_up(change: Change) -> None:
    """Record what now happens by itself: cards are dealt, questions close, the absent are answered for.

    Raises what the game does if the change's moves leave a state that it cannot show, so none is stored.
    """
    with speaking(change.table.language):  # The command may have changed it.
        for _ in range(_MAX_FOLLOW_UPS):
            if not (deal(change) or agreements.settle_question(change) or absence.answer_for_absent(change)):
                break
    events = [event for record in change.records for event in record.events]
    moved = any(
        isinstance(e, r.Started) or (isinstance(e, r.Moved) and e.role not in r.UPKEEP) for e in events
    )
    # Taking back and leaving are the ways out of such a state, so they always go through.
    if moved and not any(isinstance(event, r.TakenBack | r.SeatLeft) for event in events):
        change.table.raise_game_error()


def _answered(table: Table, seat: str, action: str, prompt: str | None) -> Offer:
    """The open prompt that a command answers. Refuses if there is none."""
    open_now = offers(table, seat)
    offer = next((offer for offer in open_now if offer.id == prompt), None)
    if offer is not None and offer.prompt.action == action:
        return offer
    if offer is not None:
        raise malformed(
            f"That prompt is answered with the action “{offer.prompt.action}”, not {quoted(action)}."
        )
    if table.paused:
        raise Refusal("paused", say("The table is paused, so the game takes no moves. Anyone can resume."))
    now = now_line(table, seat).text
    if prompt is not None:
        raise Refusal("stale_prompt", say("That step is not open to you any more.") + f" {now}")
    if any(offer.prompt.action == action for offer in open_now):
        raise malformed(f"{quoted(action)} answers a prompt. Give that prompt’s id as “prompt”.")
    # A player can only be late with one of the game's actions. Any other name is a program's mistake.
    if not any(each.__struct_config__.tag == action for each in getattr(table.game, "actions", ())):
        raise Refusal("not_open", f"{quoted(action)} is not an action that is open to you now. {now}")
    raise Refusal("not_open", say("That is not open to you now.") + f" {now}")
