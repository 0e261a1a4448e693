"""A command's way: seen this id? > seat? > prompt open, values valid? > decide > what follows from it."""

from binascii import b2a_base64
from collections.abc import Callable
from hashlib import blake2b
from typing import Any

import msgspec

from hearthside import protocol
from hearthside.rules import Field, Refusal
from hearthside.table import limits
from hearthside.table.commands import (
    absence,
    agreements,
    drawing,
    joining,
    lobby,
    moves,
    safety,
    story,
    take_backs,
)
from hearthside.table.commands.change import Change
from hearthside.table.state.table import RECEIPT_KEY, Offer, Table
from hearthside.table.state.validation import checked_values, malformed, only, quoted
from hearthside.table.views.prompts import offers
from hearthside.table.views.snapshots import now_line

Action = Callable[[Change, str, dict[str, Any]], None]

_MOST_CONSEQUENCES = 2000
_canonical = msgspec.json.Encoder(order="sorted").encode


def _id(name: str, *, required: bool = True) -> Field:
    return Field.text(name, f"The {name}", max_length=limits.COMMAND_ID, required=required)


def _seq(name: str) -> Field:
    return Field.number(name, f"The {name}", 0, 2**53)


_SUBJECT = Field.text("subject", "The subject", max_length=limits.SUBJECT, required=True)

ALWAYS_OPEN: dict[str, tuple[Action, tuple[Field, ...] | None]] = {
    "draw": (drawing.draw, None),
    "erase": (drawing.erase, None),
    "restore_mark": (drawing.restore_mark, None),
    "narrate": (story.narrate, None),
    "say": (story.say, None),
    "edit_prose": (
        story.edit_prose,
        (_id("entry"), Field.text("text", "The new text", required=True), _id("field", required=False)),
    ),
    "pause": (safety.pause, ()),
    "resume": (safety.resume, ()),
    "leave_out": (safety.leave_out, (_SUBJECT,)),
    "allow_subject": (safety.allow_subject, (_SUBJECT,)),
    "strike": (safety.strike, (_id("entry", required=False), _id("mark", required=False))),
    "restore_struck": (safety.restore_struck, (_seq("id"),)),
    "take_back": (take_backs.take_back, (_seq("move"),)),
    "withdraw_question": (agreements.withdraw_question, (_id("question"),)),
    "rename": (lobby.rename, (Field.text("name", "The name"), _id("colour", required=False))),
    "reorder_seats": (lobby.reorder_seats, None),
    "remove_seat": (absence.remove_seat, (_id("seat"),)),
    "retitle": (lobby.retitle, (Field.text("title", "The title", required=True),)),
    "add_companion": (joining.add_companion, (_id("seat", required=False),)),
    "nudge": (absence.nudge, (_id("seat"),)),
    "mark_away": (absence.mark_away, (_id("seat"),)),
    "come_back": (absence.come_back, ()),
    "leave": (absence.leave, ()),
    "set_real_throws": (moves.set_real_throws, (Field.flag("on", "Real throws"),)),
    "delete_table": (agreements.delete_table, ()),
}
"""The actions that need no prompt, each with its fields, or None if it checks its own values."""

_PROMPTED: dict[str, Action] = {
    "start": lobby.start,
    "set_options": lobby.set_options,
    "enter_hands": moves.enter_hands,
    "enter_dice": moves.enter_dice,
}
_ANONYMOUS = ("pause", "resume", "leave_out", "allow_subject", "strike", "answer")
_SIGNED_BY_TOKEN = (*_ANONYMOUS, "leave", "remove_seat", "reclaim_seat")
"""Only a token's hash is stored, so these receipts point to no seat, and they outlast the seat."""
_EVEN_WHEN_FULL = ("pause", "resume", "strike", "delete_table", "answer")


def perform(change: Change, token: str | None, command: protocol.Command) -> int:
    """Carry out a client's command and give the seq to acknowledge. A retry makes no record."""
    table, values = change.table, command.values or {}
    if not 0 < len(command.id) <= limits.COMMAND_ID:
        raise malformed(f"A command’s “id” must have 1 to {limits.COMMAND_ID} characters.")
    content = _content(command)
    # Looked up before the caller, so that a retried `leave` succeeds though its token is gone.
    names = _receipt_names(table, token, command)
    for name in names:
        if seen := table.receipts.get(name):
            if seen[0] != _digest(name.encode() + content, 9):
                raise Refusal(
                    "id_reused", "That id was used for a different command. Make up a new one for each."
                )
            return seen[1]
    caller = table.caller(token, change.now)
    if command.action == "reclaim_seat" and token is not None and (caller.displaced or caller.seat):
        only(values)
        if caller.displaced:
            joining.reclaim_seat(change, token)
    elif command.action == "leave" and token is not None and caller.pending:
        only(values)
        joining.leave_the_door(change, token)
    else:
        seat = joining.seat_of(caller)
        if table.size >= limits.RECORDS and command.action not in _EVEN_WHEN_FULL:
            raise Refusal(
                "too_large",
                f"This table has had its {limits.RECORDS:,} changes. Its story can still be saved.",
            )
        act(change, seat, command.action, values, command.prompt)
    if change.applied:
        follow_up(change)
    name = names[0 if command.action in _SIGNED_BY_TOKEN else -1]
    return change.sign(name + _digest(name.encode() + content, 9))


def act(change: Change, seat: str, action: str, values: dict[str, Any], prompt: str | None) -> None:
    offer = _offer(change, seat, action, prompt)
    if offer is None:
        handler, fields = ALWAYS_OPEN[action]
        handler(change, seat, values if fields is None else checked_values(fields, values))
        return
    checked = checked_values(offer.prompt.fields, values)
    if offer.of_game:
        moves.make_move(change, seat, offer.prompt, checked, before=absence.returning(change.table, seat))
    elif action == "answer":
        agreements.answer(change, seat, change.table.questions[offer.id], checked["agree"])
    else:
        _PROMPTED[action](change, seat, checked)


def follow_up(change: Change) -> None:
    """Record whatever now happens by itself: questions close, and the absent are answered for."""
    for _ in range(_MOST_CONSEQUENCES):
        if not (agreements.settle_question(change) or absence.answer_for_absent(change)):
            return


def _offer(change: Change, seat: str, action: str, prompt: str | None) -> Offer | None:
    """The prompt that a command answers, or None for an action that needs none."""
    table = change.table
    if prompt is None and action in ALWAYS_OPEN:
        return None
    open_now = offers(table, seat)
    offer = next((offer for offer in open_now if offer.id == prompt), None)
    if offer is not None and offer.prompt.action == action:
        return offer
    # A game may use one of the table's names. A late answer to it is not the table's action.
    if action in ALWAYS_OPEN and not (prompt or "").startswith(f"{action}:"):
        return None
    if offer is not None:
        raise malformed(
            f"That prompt is answered with the action “{offer.prompt.action}”, not {quoted(action)}."
        )
    if table.paused:
        raise Refusal("paused", "The table is paused, so the game takes no moves. Anyone can resume.")
    now = now_line(table, seat).text
    if prompt is not None:
        raise Refusal("stale_prompt", f"That step is not open to you any more. {now}")
    if any(offer.prompt.action == action for offer in open_now):
        raise malformed(f"{quoted(action)} answers a prompt. Give that prompt’s id as “prompt”.")
    raise Refusal("not_open", f"{quoted(action)} is not an action that is open to you now. {now}")


def _receipt_names(table: Table, token: str | None, command: protocol.Command) -> list[str]:
    """What a command's receipt may be called: after its token and, if that holds one, after its seat."""
    seat = table.seats.held_by(token) if token else None
    senders = [f"token {token}", f"seat {seat} {table.seats.since[seat]}"] if seat else [f"token {token}"]
    return [_digest(f"{each}\n{command.id}".encode(errors="replace"), 16)[:RECEIPT_KEY] for each in senders]


def _content(command: protocol.Command) -> bytes:
    try:
        return _canonical((command.id, command.action, command.prompt, command.values or {}))
    except (UnicodeError, OverflowError, RecursionError) as error:
        what = (
            "a lone surrogate, which is not text"
            if isinstance(error, UnicodeError)
            else "something too large"
        )
        raise malformed(f"The command holds {what}. Take it out and try again.") from None


def _digest(content: bytes, size: int) -> str:
    return b2a_base64(blake2b(content, digest_size=size).digest(), newline=False).decode()
