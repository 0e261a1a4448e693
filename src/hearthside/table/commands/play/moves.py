"""Putting an answer to the game, and recording what it decides."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from hearthside.protocol import Drawing
from hearthside.rules import Command, Dice, Event, Pin, Prompt, Proposal, Refusal, say
from hearthside.table import limits
from hearthside.table.commands.change import Change
from hearthside.table.log import records as r
from hearthside.table.log.game_events import stored
from hearthside.table.state.table import Table
from hearthside.table.validation import checked_values, malformed
from hearthside.table.views.prompts import sealed_prompts


class _RollNeeded(Exception):
    def __init__(self, count: int, sides: int, roller: str | None) -> None:
        self.count, self.sides, self.roller = count, sides, roller


class _RealDice(Dice):
    """Gives the faces entered so far, and stops the move where it needs more."""

    def __init__(self, change: Change, faces: Sequence[int]) -> None:
        super().__init__(lambda n: change.dice.choose(range(n)))
        self.faces = list(faces)
        self._server = change.dice
        self._used = 0
        present = [seat.id for seat in change.table.seats.present()]
        self._in_the_room = [None, *present] if change.table.real_throws else []

    def roll(self, count: int = 1, *, sides: int = 6, seat: str | None = None) -> list[int]:
        if self._used + count > len(self.faces):
            if seat in self._in_the_room:
                raise _RollNeeded(count, sides, seat)
            self.faces += self._server.roll(count, sides=sides)
        self._used += count
        return self.faces[self._used - count : self._used]


def open_prompt(table: Table, seat: str, action: str, key: str | None) -> Prompt | None:
    """The game's prompt, paused or not. With no key, the seat's first for that action."""
    found = (each for each in table.begun.prompts(seat) if each.action == action and key in (None, each.key))
    return next(found, None)


def make_move(
    change: Change,
    seat: str,
    prompt: Prompt,
    values: dict[str, Any],
    role: r.Role = "move",
    *,
    before: Sequence[r.TableEvent] = (),
    faces: Sequence[int] = (),
) -> None:
    """Decide a move whose values are valid. `before` is recorded with it, unless it is refused."""
    table = change.table
    real = _RealDice(change, faces) if table.real_throws or faces else None
    answers = {field.name: values[field.name] for field in prompt.fields if field.name in values}
    was = {} if "was" in answers else values.get("was", {})
    command = Command(prompt.action, answers, prompt.key, role == "agreed", was)
    try:
        outcome = table.game.decide(table.begun.state, seat, command, real or change.dice)
    except _RollNeeded as need:
        so_far = real.faces if real else []
        wanted = (need.count, need.sides, need.roller)
        change.record(*before, r.RollAwaited(seat, prompt.action, prompt.key, values, role, so_far, *wanted))
        return
    if isinstance(outcome, Proposal):
        change.record(*before, r.QuestionRaised(prompt.action, outcome.question, seat, values, prompt.key))
        return
    longest = {
        field.name: field.max_length
        for field in prompt.fields
        if field.max_length not in (None, limits.TEXT) and field.max_length and values.get(field.name)
    }
    events = [stored(each) for each in outcome if isinstance(each, Event)]
    marks = [mark for each in outcome if isinstance(each, Pin) and (mark := _pinned(table, seat, each))]
    moved = r.Moved(
        seat, prompt.title, events, "aside" if prompt.aside or not (events or marks) else role, longest
    )
    change.record(*before, moved, *marks, seat=seat)


def _pinned(table: Table, seat: str, pin: Pin) -> r.MarkDrawn | None:
    if pin.unless_drawn and table.marks.has_drawn(seat, table.moment(seat)):
        return None
    if pin.stamp:
        drawing = Drawing(kind="stamp", stamp=pin.stamp, width=pin.width)
    else:
        drawing = Drawing(kind="label", text=pin.text[: limits.LABEL], width=pin.width)
    return r.MarkDrawn(seat, table.marks.least_crowded(drawing, pin.spots))


def unprompted_move(seat: str, events: Sequence[Event], role: r.Role) -> r.Moved:
    """A game's events that no prompt led to."""
    return r.Moved(seat, "", [stored(event) for event in events], role)


def unseal(change: Change, seat: str, *, always: bool = False) -> bool:
    """Drop what a seat has sealed, and say whether there was anything.

    With `always` it is recorded even if not, so that a take-back past this point drops the hands again.
    """
    play = change.table.play
    events = play.game.unseal(play.state, seat) if play else ()
    if events or (play and always):
        change.record(unprompted_move(seat, events, "unsealing"))
    return bool(events)


def enter_hands(change: Change, seat: str, values: dict[str, Any]) -> None:
    table = change.table
    sealed = sealed_prompts(table)
    # A hand sealed on a screen earlier would open the throw before all the real ones are in.
    for thrower in sealed:
        unseal(change, thrower)
    text = say("{name} entered the hands that were thrown for real.", name=table.seats.name(seat))
    change.record(r.Noted(text, seat))
    for thrower, was in sealed.items():
        if prompt := open_prompt(table, thrower, was.action, None):
            make_move(change, thrower, prompt, {prompt.fields[0].name: values[thrower]})


def enter_dice(change: Change, seat: str, values: dict[str, Any]) -> None:
    table, roll = change.table, change.table.roll
    assert roll is not None
    if values and len(values) < roll.count:
        raise malformed(
            say("Enter all {count} dice, or none to have the server roll them.", count=roll.count)
        )
    faces = list(values.values()) or change.dice.roll(roll.count, sides=roll.sides)
    name, shown = table.seats.name(seat), ", ".join(map(str, faces))
    text = say("{name} entered real dice: {faces}.", name=name, faces=shown)
    if roll.roller:
        other = table.seats.name(roll.roller)
        text = say("{name} entered real dice for {other}: {faces}.", name=name, other=other, faces=shown)
    go_on_rolling(change, [*roll.faces, *faces], [r.Noted(text, seat)] if values else [])


def go_on_rolling(change: Change, faces: Sequence[int], notes: Sequence[r.Noted]) -> None:
    """Decide the waiting move again, with more dice."""
    roll = change.table.roll
    assert roll is not None
    change.record(r.RollDropped(), *notes)
    make_waiting_move(change, roll.seat, Command(roll.action, roll.values, roll.key), roll.role, faces)


def make_waiting_move(
    change: Change, seat: str, command: Command, role: r.Role, faces: Sequence[int] = ()
) -> None:
    """Make a move that waited for dice or for agreement, or say that things have changed too much."""
    with suppress(Refusal):
        if prompt := open_prompt(change.table, seat, command.action, command.key):
            make_move(change, seat, prompt, checked_values(prompt.fields, command.values), role, faces=faces)
            return
    name = change.table.seats.name(seat)
    change.record(r.Noted(say("{name}’s move can no longer be made, so it was dropped.", name=name)))


def set_real_throws(change: Change, seat: str, values: dict[str, Any]) -> None:
    table = change.table
    if values["on"] == table.real_throws:
        return
    if values["on"]:
        raise_question(
            change,
            seat,
            "set_real_throws",
            say("Throw real fists and roll real dice, and type in the results?"),
        )
        return
    change.record(r.RealThrowsSet(False), r.Noted(say("Throws and rolls are made on screen again.")))
    if table.roll:
        go_on_rolling(change, table.roll.faces, [])


def raise_question(change: Change, seat: str, action: str, text: str, **values: Any) -> None:
    if any(question.about == action for question in change.table.questions.values()):
        raise Refusal("already_asked", say("The table has been asked that already. Wait for its answer."))
    change.record(r.QuestionRaised(action, text, seat, values))
