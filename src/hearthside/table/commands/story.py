"""Narration, table talk, and editing what you wrote."""

from typing import Any, Literal

from hearthside import protocol
from hearthside.rules import Refusal
from hearthside.table import limits
from hearthside.table.commands.change import Change
from hearthside.table.commands.drawing import reworded_pins
from hearthside.table.log import records as r
from hearthside.table.state.table import Table
from hearthside.table.validation import checked_text, only


def narrate(change: Change, seat: str, values: dict[str, Any]) -> None:
    _speak(change, seat, values, "narration")


def say(change: Change, seat: str, values: dict[str, Any]) -> None:
    _speak(change, seat, values, "talk")


def _speak(change: Change, seat: str, values: dict[str, Any], kind: Literal["narration", "talk"]) -> None:
    only(values, "text")
    text = checked_text(values.get("text"), "“text”", limits.TEXT)
    if len(change.table.spoken) >= limits.ENTRIES:
        raise Refusal("too_large", f"This table has had its {limits.ENTRIES:,} lines, and takes no more.")
    change.hold(r.Spoken(seat, kind, text), seat=seat)


def find_entry(table: Table, id: str) -> protocol.Entry:
    if id not in table.journal.items:
        raise Refusal("no_such_entry", "That passage is not in the story, or not any more.")
    return table.journal.items[id]


def edit_prose(change: Change, seat: str, values: dict[str, Any]) -> None:
    table = change.table
    entry = find_entry(table, values["entry"])
    spoken = entry.seq in table.spoken
    if seat != (entry.seat if spoken else entry.author) or entry.seq < table.seats.since[seat]:
        raise Refusal("not_your_prose", "Only prose that you wrote yourself can be edited.")
    if spoken:
        change.record(r.ProseEdited(entry.seq, values["text"]))
        return
    field = values.get("field") or next(
        (name for name in entry.prose if name == "story"), next(iter(entry.prose))
    )
    if field not in entry.prose:
        raise Refusal("not_offered", f"This passage’s texts are: {', '.join(entry.prose)}.")
    longest = table.begun.moves[entry.seq].longest.get(field.rpartition(".")[2], limits.TEXT)
    text = checked_text(values["text"], "The new text", longest)
    change.record(r.ProseEdited(entry.seq, text, int(entry.id.split(".")[1]), field))
    if pins := reworded_pins(table, entry.seq, entry.prose[field], text):
        change.record(*pins)
