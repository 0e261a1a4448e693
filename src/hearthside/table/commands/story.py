"""Narration, chapters' summaries, table talk, and editing what you wrote."""

from typing import Any

from msgspec.structs import replace

from hearthside import protocol
from hearthside.rules import Field, Moment, Refusal, phrase, say, say_count
from hearthside.table import limits
from hearthside.table.commands.change import Change
from hearthside.table.commands.drawing import reworded_pins
from hearthside.table.commands.notebook import checked_speaker
from hearthside.table.log import records as r
from hearthside.table.state.story import place, told
from hearthside.table.state.table import Table
from hearthside.table.validation import OwnField, checked_line, checked_text, checked_values, malformed, only

_SPEAKER = Field.text("speaker", "The speaker", max_length=limits.COMMAND_ID)
_NARRATION = (
    OwnField.text("text", phrase("The text"), max_length=limits.TEXT, required=True),
    Field.text("entry", "The entry", max_length=limits.COMMAND_ID),
    Field.flag("summary", "Summary", required=False),
    _SPEAKER,
)


def narrate(change: Change, seat: str, values: dict[str, Any]) -> None:
    table, values = change.table, checked_values(_NARRATION, values)
    spoken = r.Spoken(seat, "narration", values["text"], summary=values.get("summary", False))
    spoken.speaker = _speaker(table, values)
    if "entry" not in values and not spoken.summary:
        _speak(change, spoken)
        return
    if "entry" not in values:
        raise malformed("A summary needs an “entry” of the chapter that it sums up.")
    entry = find_entry(table, values["entry"])
    spoken.about = place(entry)
    if spoken.summary:
        spoken.text = checked_summary(spoken.text)
        _check_summary_seen(table, entry)
    _speak(change, spoken, entry.moment)


def checked_summary(text: str) -> str:
    return checked_line(text, say("A chapter’s title"), limits.SUMMARY)


def _check_summary_seen(table: Table, entry: protocol.Entry) -> None:
    """Only a summary that names a chapter's title takes its place, so that none is replaced unseen."""
    unseen = replace(entry, id="", about=place(entry), summary=True, aside=False, kind="narration")
    for chapter in told([*table.journal.standing(), unseen]):
        if unseen in chapter.summaries[1:] and (title := chapter.summaries[-2]).id != entry.id:
            raise Refusal(
                "already_summed_up",
                say("This chapter has just been given a title: “{title}”.", title=title.text),
            )


def talk(change: Change, seat: str, values: dict[str, Any]) -> None:
    only(values, "text", "speaker")
    text = values.get("text")
    text = checked_text(text, say("The text") if isinstance(text, str) else "“text”", limits.TEXT)
    _speak(change, r.Spoken(seat, "talk", text, speaker=_speaker(change.table, values)))


def _speaker(table: Table, values: dict[str, Any]) -> str:
    id = checked_values((_SPEAKER,), {"speaker": values.get("speaker")}).get("speaker")
    return checked_speaker(table, id) if id else ""


def _speak(change: Change, spoken: r.Spoken, moment: Moment | None = None) -> None:
    if len(change.table.spoken) >= limits.ENTRIES:
        raise Refusal(
            "too_large",
            say_count(
                limits.ENTRIES,
                "This table has had its {count} line, and takes no more.",
                "This table has had its {count} lines, and takes no more.",
            ),
        )
    change.hold(spoken, seat=spoken.seat, moment=moment)


def find_entry(table: Table, id: str) -> protocol.Entry:
    if id not in table.journal.items:
        raise Refusal("no_such_entry", say("That passage is not in the story, or not any more."))
    return table.journal.items[id]


def edit_prose(change: Change, seat: str, values: dict[str, Any]) -> None:
    table = change.table
    entry = find_entry(table, values["entry"])
    spoken = entry.seq in table.spoken
    if seat != (entry.seat if spoken else entry.author) or entry.seq < table.seats.since[seat]:
        raise Refusal("not_your_prose", say("Only prose that you wrote yourself can be edited."))
    if spoken:
        text = checked_summary(values["text"]) if entry.summary else values["text"]
        change.record(r.ProseEdited(entry.seq, text))
        return
    field = values.get("field") or next(
        (name for name in entry.prose if name == "story"), next(iter(entry.prose))
    )
    if field not in entry.prose:
        raise Refusal("not_offered", f"This passage’s texts are: {', '.join(entry.prose)}.")
    longest = table.begun.moves[entry.seq].longest.get(field.rpartition(".")[2], limits.TEXT)
    text = checked_text(values["text"], say("The new text"), longest)
    change.record(r.ProseEdited(entry.seq, text, int(entry.id.split(".")[1]), field))
    if pins := reworded_pins(table, entry.seq, entry.prose[field], text):
        change.record(*pins)
