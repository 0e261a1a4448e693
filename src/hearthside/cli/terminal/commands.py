"""What can be typed at any time, each beginning with a slash."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from hearthside.cli.terminal.forms import Cancelled, ask, read
from hearthside.cli.terminal.guide import explained, fetch_guide
from hearthside.cli.terminal.outline import outline
from hearthside.cli.terminal.session import TerminalSession
from hearthside.client import Unreachable
from hearthside.rules import Field, Refusal

_STRIKABLE = 12


class SlashCommand(NamedTuple):
    takes: str
    does: str
    run: Callable[[TerminalSession, str], None]


def _value(session: TerminalSession, field: Field, typed: str) -> Any:
    """What followed the command, or else the answer to asking."""
    if field.options == ():
        raise Refusal("not_offered", "There is nothing to choose from.")
    try:
        return read(field, typed) if typed else ask(session.screen, field)
    except ValueError as error:
        raise Refusal("malformed", str(error)) from None


def _without_values(action: str) -> Callable[[TerminalSession, str], None]:
    return lambda session, typed: session.act(action)


def _with_text(action: str, name: str, label: str) -> Callable[[TerminalSession, str], None]:
    field = Field.text(name, label, required=True)
    return lambda session, typed: session.act(action, **{name: _value(session, field, typed)})


def _player(session: TerminalSession, typed: str) -> str:
    people = {
        seat.id: seat.name for seat in session.story.snapshot.seats if not (seat.left or seat.companion)
    }
    return str(_value(session, Field.choice("seat", "Who", people), typed))


def _away(session: TerminalSession, typed: str) -> None:
    session.act("mark_away", seat=_player(session, typed) if typed else session.story.snapshot.you or "")


def _nudge(session: TerminalSession, typed: str) -> None:
    session.act("nudge", seat=_player(session, typed))


def _undo(session: TerminalSession, typed: str) -> None:
    if (move := session.story.snapshot.last_move) is None:
        raise Refusal("no_such_move", "You have no move that can be taken back.")
    session.act("take_back", move=move.move)


def _strike(session: TerminalSession, typed: str) -> None:
    with session.story_lock:
        written = [
            e for e in session.story.entries.values() if e.strikable or e.kind in ("talk", "narration")
        ]
    passages = {entry.id: entry.text[:100] for entry in written[-_STRIKABLE:]}
    session.act("strike", entry=_value(session, Field.choice("entry", "Which passage", passages), ""))


def _leave(session: TerminalSession, typed: str) -> None:
    if _value(session, Field.flag("sure", "Give up your seat for good?", default=False), typed):
        with session.story_lock:
            session.table.table_action("leave")
            session.over = True
        session.screen.show("You have left the table.")


def _look(session: TerminalSession, typed: str) -> None:
    with session.story_lock:
        for line in outline(session.story.snapshot):
            session.screen.show(line)


def _rules(session: TerminalSession, typed: str) -> None:
    snapshot = session.story.snapshot
    guide = fetch_guide(session.table.invitation, snapshot.game)
    with session.story_lock:
        for text, style in explained(guide, typed or snapshot.topic):
            session.screen.show(text, style)


def _story(session: TerminalSession, typed: str) -> None:
    with session.story_lock:
        session.story.retell()
        session.story.show_now()


def _stuck(session: TerminalSession, typed: str) -> None:
    for spark in session.table.sparks()[:3] or ["This step has no questions to offer."]:
        session.screen.show(spark, "italic")


def _links(session: TerminalSession, typed: str) -> None:
    table = session.table
    session.screen.show(f"To invite, or to see the map and the rules: {table.invitation}")
    if table.link != table.invitation:
        session.screen.show(f"Your own seat, on any device (keep it private): {table.link}")


def _help(session: TerminalSession, typed: str) -> None:
    session.screen.show("Type a move’s number to make it, or just Enter to see the moves again.")
    for name, command in COMMANDS.items():
        session.screen.show(f"  {f'/{name} {command.takes}':<20}{command.does}")


def _quit(session: TerminalSession, typed: str) -> None:
    session.over = True


COMMANDS: Mapping[str, SlashCommand] = {
    "say": SlashCommand("TEXT", "Talk to the table", _with_text("say", "text", "Say")),
    "narrate": SlashCommand("TEXT", "Add to the story", _with_text("narrate", "text", "Narrate")),
    "look": SlashCommand("", "Show the seats and the state of the game", _look),
    "story": SlashCommand("", "Show the whole story so far", _story),
    "rules": SlashCommand("[TOPIC]", "Read the rules for this step, or on a topic", _rules),
    "stuck": SlashCommand("", "Get a question to spark from", _stuck),
    "undo": SlashCommand("", "Take back your last move, asking the table if need be", _undo),
    "pause": SlashCommand("", "Pause the game; nobody is told who did", _without_values("pause")),
    "resume": SlashCommand("", "Go on after a pause", _without_values("resume")),
    "avoid": SlashCommand(
        "SUBJECT", "List a subject to leave out", _with_text("leave_out", "subject", "Subject")
    ),
    "strike": SlashCommand("", "Strike a passage from the story", _strike),
    "nudge": SlashCommand("NAME", "Remind a player", _nudge),
    "away": SlashCommand("[NAME]", "Have the table answer for you, or for another", _away),
    "back": SlashCommand("", "End your absence", _without_values("come_back")),
    "companion": SlashCommand("", "Seat a stand-in", _without_values("add_companion")),
    "link": SlashCommand("", "Show the invitation and your seat’s link", _links),
    "reclaim": SlashCommand(
        "", "Take back your seat from someone who was let into it", _without_values("reclaim_seat")
    ),
    "leave": SlashCommand("", "Give up your seat for good", _leave),
    "quit": SlashCommand("", "Go, keeping your seat", _quit),
    "help": SlashCommand("", "Show this list", _help),
}


def run_line(session: TerminalSession, line: str) -> None:
    name, _, typed = line.removeprefix("/").partition(" ")
    try:
        if not line:
            with session.story_lock:
                session.story.show_now()
        elif not line.startswith("/"):
            session.answer(line)
        elif command := COMMANDS.get(name.lower()):
            command.run(session, typed.strip())
        else:
            session.screen.show(f"There is no /{name}. Type /help for the list.", "yellow")
    except Cancelled:
        session.screen.show("Cancelled.", "dim")
    except (Refusal, Unreachable) as error:
        session.screen.show(str(error), "yellow")
