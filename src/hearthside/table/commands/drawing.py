"""Drawing, erasing and putting back."""

import re
from itertools import accumulate
from typing import Any

import msgspec

from hearthside.protocol import Drawing, MarkErasedNote
from hearthside.rules import Refusal, phrase, say, say_count
from hearthside.table import limits
from hearthside.table.commands.change import Change
from hearthside.table.log import records as r
from hearthside.table.state.marks import Lineage, points_of
from hearthside.table.state.table import Table
from hearthside.table.validation import checked_text, malformed, only

_STAMP = re.compile(r"[a-z0-9_-]{1,40}")
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}|[a-z]{1,20}")
_NEEDS = {"stroke": ("points",), "stamp": ("stamp", "x", "y"), "label": ("text", "x", "y")}
_FOREIGN = {
    "stroke": ("stamp", "text", "x", "y"),
    "stamp": ("points", "pressure", "text"),
    "label": ("points", "pressure", "stamp"),
}
_ERASED = {
    "stroke": phrase("{name} erased a stroke by {author}, who can put it back."),
    "stamp": phrase("{name} erased a stamp by {author}, who can put it back."),
    "label": phrase("{name} erased a label by {author}, who can put it back."),
}
_ERASED_AFTER_LEAVING = {
    "stroke": phrase("{name} erased a stroke by {author}, who has left."),
    "stamp": phrase("{name} erased a stamp by {author}, who has left."),
    "label": phrase("{name} erased a label by {author}, who has left."),
}


def check_drawing(drawing: Drawing) -> None:
    for name in _NEEDS[drawing.kind]:
        if getattr(drawing, name) is None:
            raise malformed(f"A {drawing.kind} needs “{name}”.")
    for name in _FOREIGN[drawing.kind]:
        if getattr(drawing, name) is not None:
            raise malformed(f"A {drawing.kind} has no “{name}”.")
    points = [drawing.x or 0, drawing.y or 0] if drawing.points is None else drawing.points
    if not points or len(points) % 2:
        raise malformed("“points” must be pairs: the first point’s x and y, then the step to each next one.")
    if len(points) > 2 * limits.POINTS:
        raise Refusal(
            "too_large",
            say_count(
                limits.POINTS,
                "A stroke has at most {count} point. Draw it in parts.",
                "A stroke has at most {count} points. Draw it in parts.",
            ),
        )
    if _off_the_paper(points):
        raise Refusal(
            "too_large",
            say_count(
                limits.COORDINATE,
                "That is off the paper, which ends {count} unit from its centre.",
                "That is off the paper, which ends {count} units from its centre.",
            ),
        )
    if (pressure := drawing.pressure) is not None and (
        2 * len(pressure) != len(points) or min(pressure) < 0 or max(pressure) > 100
    ):
        raise malformed("“pressure” must hold a number from 0 to 100 for each point.")
    if drawing.width is not None and not 1 <= drawing.width <= limits.WIDTH:
        raise malformed(f"“width” must be from 1 to {limits.WIDTH:,} map units.")
    if drawing.colour is not None and not _COLOUR.fullmatch(drawing.colour):
        raise malformed("“colour” must be #rrggbb or the name of an ink.")
    if drawing.stamp is not None and not _STAMP.fullmatch(drawing.stamp):
        raise malformed("“stamp” must be a stamp’s name: small letters, digits, - and _.")
    if drawing.text is not None:
        checked_text(drawing.text, say("The label"), limits.LABEL)


def _off_the_paper(points: list[int]) -> bool:
    # No point is further out than all the steps together, which settles it for nearly every stroke.
    if sum(map(abs, points)) <= limits.COORDINATE:
        return False
    return max(map(abs, [*accumulate(points[::2]), *accumulate(points[1::2])])) > limits.COORDINATE


def draw(change: Change, seat: str, values: dict[str, Any]) -> None:
    if change.table.play and not change.table.play.outputs.has_map:
        raise Refusal("not_open", say("This game has no map to draw on."))
    try:
        drawing = msgspec.convert(values, Drawing)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise malformed(f"That is not a mark: {error}.") from None
    check_drawing(drawing)
    if drawing.text is not None:
        drawing.text = checked_text(drawing.text, say("The label"), limits.LABEL)
    if drawing.replaces is not None:
        lineage = find_mark(change.table, drawing.replaces)
        putting_back = lineage.erased_by == seat and drawing == _again(lineage, drawing.replaces)
        if lineage.latest.seat != seat and not putting_back:
            sentence = phrase(
                "That was drawn by {author}, and is not yours to move or change. Ask them first."
            )
            raise _not_yours(change.table, lineage, sentence)
    _add(change, seat, drawing)


def erase(change: Change, seat: str, values: dict[str, Any]) -> None:
    table = change.table
    only(values, "mark")
    lineage = find_mark(table, values.get("mark"))
    mark = lineage.latest
    if not lineage.stands:
        raise Refusal("no_such_mark", say("That mark has been erased already."))
    if mark.seat == seat:
        change.hold(r.MarkErased(mark.id, seat))
    elif _has_say_over(table, seat, mark):
        name, author = table.seats.name(seat), table.seats.player_at(mark.seat, lineage.origin)
        if author:
            sentences = _ERASED_AFTER_LEAVING if lineage.origin < table.seats.since[mark.seat] else _ERASED
            text = say(sentences[mark.kind], name=name, author=author.name)
        else:
            text = say("{name} erased a mark by someone who has left.", name=name)
        # The id that its moves cite, so that it is still known by that id when it has been put back.
        note = MarkErasedNote(mark.replaces or mark.id, mark.seat)
        change.hold(r.MarkErased(mark.id, seat), r.Noted.of(note, text, seat))
    else:
        sentence = phrase("That was drawn by {author}, and is not yours to erase. Ask them first.")
        raise _not_yours(table, lineage, sentence)


def restore_mark(change: Change, seat: str, values: dict[str, Any]) -> None:
    only(values, "mark")
    lineage = find_mark(change.table, values.get("mark"))
    if lineage.stands:
        raise Refusal("mark_stands", say("That mark is on the map already."))
    if seat not in (lineage.latest.seat, lineage.erased_by):
        sentence = phrase("That was drawn by {author}, and is not yours to put back. Ask them first.")
        raise _not_yours(change.table, lineage, sentence)
    _add(change, seat, _again(lineage, values["mark"]))


def reworded_pins(table: Table, move: int, old: str, new: str) -> list[r.MarkDrawn | r.MarkErased]:
    """What keeps the labels that a move pinned in step with an edit of the words that they show."""
    return [
        r.MarkDrawn(mark.seat, msgspec.structs.replace(_again(lineage, mark.replaces or mark.id), text=text))
        if (text := new[: limits.LABEL])
        else r.MarkErased(mark.id, mark.seat)
        for lineage in table.marks.born_at(move)
        if lineage.stands and (mark := lineage.latest).text == old[: limits.LABEL]
    ]


def find_mark(table: Table, id: object) -> Lineage:
    """Any id that a mark has had names it, so that undo and redo can be queued offline."""
    if not isinstance(id, str):
        raise malformed("“mark” must be a mark’s id, a string.")
    lineage = table.marks.lineages.get(id)
    if lineage is None or lineage.hidden:
        raise Refusal("no_such_mark", say("There is no such mark on this map."))
    return lineage


def check_room_for_mark(table: Table) -> None:
    if len(table.marks.lineages) >= limits.MARKS:
        raise Refusal(
            "too_large",
            say_count(
                limits.MARKS,
                "This map has had its {count} mark, and takes no more.",
                "This map has had its {count} marks, and takes no more.",
            ),
        )


def _add(change: Change, seat: str, drawing: Drawing) -> None:
    check_room_for_mark(change.table)
    change.hold(r.MarkDrawn(seat, drawing), seat=seat)


def _again(lineage: Lineage, replaces: str) -> Drawing:
    values = {name: getattr(lineage.latest, name) for name in Drawing.__struct_fields__}
    return msgspec.structs.replace(Drawing(**values), replaces=replaces)


def _has_say_over(table: Table, seat: str, mark: Drawing) -> bool:
    """Whether most of the mark lies where the game lets this seat erase."""
    if table.play is None:
        return False
    points = points_of(mark)
    sample = points[:: 1 + len(points) // 16]
    return 2 * sum(table.game.may_erase(table.play.state, seat, x, y) for x, y in sample) > len(sample)


def _not_yours(table: Table, lineage: Lineage, sentence: str) -> Refusal:
    if author := table.seats.player_at(lineage.latest.seat, lineage.origin):
        return Refusal("not_your_mark", say(sentence, author=author.name))
    return Refusal(
        "not_your_mark", say("That was drawn by someone who has left, and is not yours to change.")
    )
