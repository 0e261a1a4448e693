"""The pause, the subjects to leave out, and striking. Nothing here records who asked."""

from typing import Any

from hearthside.rules import Refusal, phrase, say, say_count
from hearthside.table import limits
from hearthside.table.commands.change import Change
from hearthside.table.commands.drawing import find_mark
from hearthside.table.commands.notebook import find_card
from hearthside.table.commands.play.moves import raise_question
from hearthside.table.commands.story import find_entry
from hearthside.table.log import records as r
from hearthside.table.state.table import Table
from hearthside.table.validation import comparison_key, malformed

_MARKS = {"stroke": phrase("A stroke"), "stamp": phrase("A stamp"), "label": phrase("A label")}


def pause(change: Change, seat: str, values: dict[str, Any]) -> None:
    if not change.table.paused:
        change.record(r.PauseSet(True))


def resume(change: Change, seat: str, values: dict[str, Any]) -> None:
    if change.table.paused:
        change.record(r.PauseSet(False))


def _listed(change: Change, subject: str) -> str | None:
    return next(
        (each for each in change.table.left_out if comparison_key(each) == comparison_key(subject)), None
    )


def leave_out(change: Change, seat: str, values: dict[str, Any]) -> None:
    if _listed(change, values["subject"]):
        return
    if len(change.table.left_out) >= limits.SUBJECTS:
        raise Refusal(
            "too_large",
            say_count(
                limits.SUBJECTS,
                "The list holds {count} subject. Put several on one line.",
                "The list holds {count} subjects. Put several on one line.",
            ),
        )
    change.record(r.SubjectSet(values["subject"], True))


def allow_subject(change: Change, seat: str, values: dict[str, Any]) -> None:
    if subject := _listed(change, values["subject"]):
        change.record(
            r.SubjectSet(subject, False), r.Noted(say("A subject was taken off the list to leave out."))
        )


def strike(change: Change, seat: str, values: dict[str, Any]) -> None:
    table = change.table
    if len(values) != 1:
        raise malformed("Name one “entry”, “mark” or “card” to strike.")
    if "card" in values:
        passage = find_card(table, values["card"]).seq
        _record_strike(change, passage, say("A card in the notebook"))
        return
    if "mark" in values:
        lineage = find_mark(table, values["mark"])
        passage, what = lineage.origin, say(_MARKS[lineage.latest.kind])
        moment = table.marks.moments[lineage.latest.moment]
    else:
        entry = find_entry(table, values["entry"])
        if not entry.strikable and entry.seq not in table.spoken:
            raise Refusal(
                "nothing_to_strike",
                say("Nobody wrote that line. Strike the words where they were first written."),
            )
        passage, moment = entry.seq, entry.moment
        what = say("A line of talk") if entry.kind == "talk" else say("A passage")
    # Translators: Names what was struck. {what} is such as "A passage" or "A stamp".
    where = phrase("{what} in “{chapter}” ({step})") if moment.step else phrase("{what} in “{chapter}”")
    _record_strike(change, passage, say(where, what=what, chapter=moment.chapter, step=moment.step))


def struck_together(table: Table, passage: int) -> list[int]:
    """A passage with its other versions and its pins and, in a sequel, the other copies of its words."""

    def versions(seq: int) -> list[int]:
        return table.play.versions_of(seq) if table.play else [seq]

    found = versions(passage)
    for own in [set(table.sources[seq]) for seq in found if table.sources.get(seq)]:
        copies = [seq for seq, sources in table.sources.items() if own.issubset(sources)]
        found += [version for seq in copies for version in versions(seq)]
    found += [pin for seq in found for pin in table.cards.pins.get(f"c{seq}", ())]
    return [seq for seq in dict.fromkeys(found) if seq == passage or seq not in table.struck]


def _record_strike(change: Change, passage: int, what: str) -> None:
    first, *rest = struck_together(change.table, passage)
    # Translators: {what} is such as "A passage in “Spring”". "Struck: {what}" needs no agreement with it.
    notes = [say("{what} was struck.", what=what)]
    # Not everyone here need have a seat at the table before, so a strike does not reach back to it.
    if change.table.is_copy(first):
        notes.append(
            say("It came from the table before this one. Strike it there too, or that book keeps it.")
        )
    change.record(r.Struck(first, what, rest), *map(r.Noted, notes))


def restore_struck(change: Change, seat: str, values: dict[str, Any]) -> None:
    what = dict(change.table.strikes()).get(values["id"])
    if what is None:
        raise Refusal("not_struck", say("That is not struck, or has been erased for good."))
    text = say("{what} was struck. Bring it back?", what=what)
    raise_question(change, seat, "restore_struck", text, passage=values["id"])
