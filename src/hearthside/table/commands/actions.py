"""The table's own actions. A game may use any of these names: its commands give their prompt's id."""

from collections.abc import Callable
from typing import Any

from hearthside.rules import Field, phrase
from hearthside.table import limits
from hearthside.table.commands import agreements, drawing, evening, lobby, notebook, safety, story
from hearthside.table.commands.change import Change
from hearthside.table.commands.play import moves, take_backs
from hearthside.table.commands.room import Need
from hearthside.table.commands.seats import absence, joining
from hearthside.table.validation import OwnField

Action = Callable[[Change, str, dict[str, Any]], None]


def _id(name: str, *, required: bool = True) -> Field:
    return Field.text(name, f"The {name}", max_length=limits.COMMAND_ID, required=required)


def _seq(name: str) -> Field:
    return Field.number(name, f"The {name}", 0, 2**53)


# Translators: Something that the table leaves out of its story.
_SUBJECT = OwnField.text("subject", phrase("The subject"), max_length=limits.SUBJECT, required=True)

ALWAYS_OPEN: dict[str, tuple[Action, tuple[Field, ...] | None]] = {
    "draw": (drawing.draw, None),
    "erase": (drawing.erase, None),
    "restore_mark": (drawing.restore_mark, None),
    "narrate": (story.narrate, None),
    "say": (story.talk, None),
    "edit_prose": (
        story.edit_prose,
        (
            _id("entry"),
            OwnField.text("text", phrase("The new text"), required=True),
            _id("field", required=False),
        ),
    ),
    "write_card": (notebook.write_card, notebook.WRITING),
    "tick_card": (notebook.tick_card, (notebook.CARD, Field.flag("done", "Done", required=False))),
    "remove_card": (notebook.remove_card, (notebook.CARD,)),
    "restore_card": (notebook.restore_card, (notebook.CARD,)),
    "adopt_card": (notebook.adopt_card, (notebook.CARD, Field.flag("adopted", "Adopted", required=False))),
    "pin_card": (notebook.pin_card, notebook.PINNING),
    "pause": (safety.pause, ()),
    "resume": (safety.resume, ()),
    "leave_out": (safety.leave_out, (_SUBJECT,)),
    "allow_subject": (safety.allow_subject, (_SUBJECT,)),
    "strike": (safety.strike, tuple(_id(name, required=False) for name in ("entry", "mark", "card"))),
    "restore_struck": (safety.restore_struck, (_seq("id"),)),
    "take_back": (take_backs.take_back, (_seq("move"),)),
    "withdraw_question": (agreements.withdraw_question, (_id("question"),)),
    "rename": (lobby.rename, (OwnField.text("name", phrase("The name")), _id("colour", required=False))),
    "reorder_seats": (lobby.reorder_seats, None),
    "remove_seat": (absence.remove_seat, (_id("seat"),)),
    "retitle": (lobby.retitle, (OwnField.text("title", phrase("The title"), required=True),)),
    "set_language": (lobby.set_language, (_id("language"),)),
    "set_next_evening": (evening.set_next_evening, None),
    "add_companion": (joining.add_companion, (_id("seat", required=False),)),
    "nudge": (absence.nudge, (_id("seat"),)),
    "mark_away": (absence.mark_away, (_id("seat"),)),
    "come_back": (absence.come_back, ()),
    "leave": (absence.leave, ()),
    "set_real_throws": (moves.set_real_throws, (Field.flag("on", "Real throws"),)),
    "delete_table": (agreements.delete_table, ()),
}
"""The actions that need no prompt, each with its fields, or None if it checks its own values."""

PROMPTED: dict[str, Action] = {
    "start": lobby.start,
    "set_options": lobby.set_options,
    "enter_hands": moves.enter_hands,
    "enter_dice": moves.enter_dice,
}
ANONYMOUS = ("pause", "resume", "leave_out", "allow_subject", "strike", "answer")
WHEN_FULL: dict[str | None, Need] = {
    **dict.fromkeys(("pause", "leave_out", "strike", "leave", "remove_seat"), "nothing"),
    **dict.fromkeys(("answer", "withdraw_question"), "nothing"),
    **dict.fromkeys(("resume", "allow_subject", "restore_struck", "delete_table"), "reserve"),
    **dict.fromkeys(("reclaim_seat", "mark_away", "come_back"), "reserve"),
}
"""The actions that a full table still takes: the safety tools, leaving, and what those lead to."""
