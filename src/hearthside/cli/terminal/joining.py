"""From a link to a seat, and play until the player goes."""

from contextlib import suppress
from pathlib import Path

from hearthside.cli.options import fail
from hearthside.cli.terminal.commands import run_line
from hearthside.cli.terminal.forms import Cancelled, ask
from hearthside.cli.terminal.screen import Screen, sanitised
from hearthside.cli.terminal.seat_tokens import SavedSeats
from hearthside.cli.terminal.session import TerminalSession
from hearthside.client import Table, Unreachable
from hearthside.rules import Field, Refusal
from hearthside.table import NAME, comparison_key

_PATIENCE = 5.0
_NAME = Field.text("name", "Your name", max_length=NAME, required=True)


def join_table(link: str, name: str | None, watch: bool, data: Path) -> None:
    screen = Screen()
    try:
        table = Table(link, patience=_PATIENCE)
        if watch:
            table = Table(table.invitation, patience=_PATIENCE)
        table.snapshot()
        if not watch:
            kept = SavedSeats(data, table.invitation)
            if table.link == table.invitation:
                table = _saved_seat(kept, name) or _new_seat(table, screen, name)
            kept.keep(table.link)
        with screen.shared(), suppress(EOFError, KeyboardInterrupt):
            _play(TerminalSession(table, screen))
    except (ValueError, OSError, Refusal, Unreachable) as error:
        fail(sanitised(str(error)))
    except (EOFError, Cancelled):
        fail("No seat was taken. Give a name with --name, or add --watch.")


def _play(session: TerminalSession) -> None:
    while not session.over:
        line = session.screen.ask(">")
        if not session.over:
            run_line(session, line)


def _saved_seat(kept: SavedSeats, name: str | None) -> Table | None:
    for link in kept.links():
        try:
            table = Table(link, patience=_PATIENCE)
            snapshot = table.snapshot()
        except ValueError:
            continue
        except Refusal as refusal:
            if refusal.code != "wrong_token":
                raise
            kept.forget(link)
            continue
        seat = snapshot.displaced.seat if snapshot.displaced else snapshot.you
        names = [comparison_key(each.name) for each in snapshot.seats if each.id == seat]
        if name is None or snapshot.pending or comparison_key(name) in names:
            return table
    return None


def _new_seat(table: Table, screen: Screen, name: str | None) -> Table:
    while True:
        name = name or str(ask(screen, _NAME))
        seats = table.snapshot().seats
        held = next(
            (seat for seat in seats if comparison_key(seat.name) == comparison_key(name) and not seat.left),
            None,
        )
        if held is None:
            return table.join(name, claim=next((seat.id for seat in seats if seat.left), None))
        if ask(screen, Field.flag("claim", f"{held.name} has a seat already. Is that you?")):
            return table.join(name, claim=held.id)
        name = None
