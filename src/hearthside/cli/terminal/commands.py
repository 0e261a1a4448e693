"""What can be typed at any time, each beginning with a slash."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from hearthside.cli.terminal.forms import Cancelled, ask, read
from hearthside.cli.terminal.guide import explained, fetch_guide
from hearthside.cli.terminal.outline import outline
from hearthside.cli.terminal.session import Sitting
from hearthside.client import Unreachable
from hearthside.rules import Field, Refusal

_STRIKABLE = 12


class Command(NamedTuple):
    takes: str
    does: str
    run: Callable[[Sitting, str], None]


def _value(sitting: Sitting, field: Field, typed: str) -> Any:
    """What followed the command, or else the answer to asking."""
    if field.options == ():
        raise Refusal("not_offered", "There is nothing to choose from.")
    try:
        return read(field, typed) if typed else ask(sitting.screen, field)
    except ValueError as error:
        raise Refusal("malformed", str(error)) from None


def _plainly(action: str) -> Callable[[Sitting, str], None]:
    return lambda sitting, typed: sitting.act(action)


def _with_words(action: str, name: str, label: str) -> Callable[[Sitting, str], None]:
    field = Field.text(name, label, required=True)
    return lambda sitting, typed: sitting.act(action, **{name: _value(sitting, field, typed)})


def _player(sitting: Sitting, typed: str) -> str:
    people = {
        seat.id: seat.name for seat in sitting.story.snapshot.seats if not (seat.left or seat.companion)
    }
    return str(_value(sitting, Field.choice("seat", "Who", people), typed))


def _away(sitting: Sitting, typed: str) -> None:
    sitting.act("mark_away", seat=_player(sitting, typed) if typed else sitting.story.snapshot.you or "")


def _nudge(sitting: Sitting, typed: str) -> None:
    sitting.act("nudge", seat=_player(sitting, typed))


def _undo(sitting: Sitting, typed: str) -> None:
    if (move := sitting.story.snapshot.last_move) is None:
        raise Refusal("no_such_move", "You have no move that can be taken back.")
    sitting.act("take_back", move=move.move)


def _strike(sitting: Sitting, typed: str) -> None:
    with sitting.telling:
        written = [
            e for e in sitting.story.entries.values() if e.strikable or e.kind in ("talk", "narration")
        ]
    passages = {entry.id: entry.text[:100] for entry in written[-_STRIKABLE:]}
    sitting.act("strike", entry=_value(sitting, Field.choice("entry", "Which passage", passages), ""))


def _leave(sitting: Sitting, typed: str) -> None:
    if _value(sitting, Field.flag("sure", "Give up your seat for good?", default=False), typed):
        with sitting.telling:
            sitting.table.act("leave")
            sitting.over = True
        sitting.screen.show("You have left the table.")


def _look(sitting: Sitting, typed: str) -> None:
    with sitting.telling:
        for line in outline(sitting.story.snapshot):
            sitting.screen.show(line)


def _rules(sitting: Sitting, typed: str) -> None:
    snapshot = sitting.story.snapshot
    guide = fetch_guide(sitting.table.invitation, snapshot.game)
    with sitting.telling:
        for text, style in explained(guide, typed or snapshot.topic):
            sitting.screen.show(text, style)


def _story(sitting: Sitting, typed: str) -> None:
    with sitting.telling:
        sitting.story.retell()
        sitting.story.show_now()


def _stuck(sitting: Sitting, typed: str) -> None:
    for spark in sitting.table.sparks()[:3] or ["This step has no questions to offer."]:
        sitting.screen.show(spark, "italic")


def _links(sitting: Sitting, typed: str) -> None:
    table = sitting.table
    sitting.screen.show(f"To invite, or to see the map and the rules: {table.invitation}")
    if table.link != table.invitation:
        sitting.screen.show(f"Your own seat, on any device (keep it private): {table.link}")


def _help(sitting: Sitting, typed: str) -> None:
    sitting.screen.show("Type a move’s number to make it, or just Enter to see the moves again.")
    for name, command in COMMANDS.items():
        sitting.screen.show(f"  {f'/{name} {command.takes}':<20}{command.does}")


def _quit(sitting: Sitting, typed: str) -> None:
    sitting.over = True


COMMANDS: Mapping[str, Command] = {
    "say": Command("TEXT", "Talk to the table", _with_words("say", "text", "Say")),
    "narrate": Command("TEXT", "Add to the story", _with_words("narrate", "text", "Narrate")),
    "look": Command("", "Show the seats and the state of the game", _look),
    "story": Command("", "Show the whole story so far", _story),
    "rules": Command("[TOPIC]", "Read the rules for this step, or on a topic", _rules),
    "stuck": Command("", "Get a question to spark from", _stuck),
    "undo": Command("", "Take back your last move, asking the table if need be", _undo),
    "pause": Command("", "Pause the game; nobody is told who did", _plainly("pause")),
    "resume": Command("", "Go on after a pause", _plainly("resume")),
    "avoid": Command(
        "SUBJECT", "List a subject to leave out", _with_words("leave_out", "subject", "Subject")
    ),
    "strike": Command("", "Strike a passage from the story", _strike),
    "nudge": Command("NAME", "Remind a player", _nudge),
    "away": Command("[NAME]", "Have the table answer for you, or for another", _away),
    "back": Command("", "End your absence", _plainly("come_back")),
    "companion": Command("", "Seat a stand-in", _plainly("add_companion")),
    "link": Command("", "Show the invitation and your seat’s link", _links),
    "reclaim": Command("", "Take back your seat from someone who was let into it", _plainly("reclaim_seat")),
    "leave": Command("", "Give up your seat for good", _leave),
    "quit": Command("", "Go, keeping your seat", _quit),
    "help": Command("", "Show this list", _help),
}


def obey(sitting: Sitting, line: str) -> None:
    name, _, typed = line.removeprefix("/").partition(" ")
    try:
        if not line:
            with sitting.telling:
                sitting.story.show_now()
        elif not line.startswith("/"):
            sitting.answer(line)
        elif command := COMMANDS.get(name.lower()):
            command.run(sitting, typed.strip())
        else:
            sitting.screen.show(f"There is no /{name}. Type /help for the list.", "yellow")
    except Cancelled:
        sitting.screen.show("Cancelled.", "dim")
    except (Refusal, Unreachable) as error:
        sitting.screen.show(str(error), "yellow")
