"""Taking moves back."""

from collections import deque
from typing import Any

from hearthside.protocol import TakenBackNote
from hearthside.rules import Refusal, say, say_count
from hearthside.table.commands.change import Change
from hearthside.table.commands.play.dealing import deal
from hearthside.table.commands.play.moves import raise_question, unseal
from hearthside.table.commands.play.seat_changes import seat_changes_stand, standing_without
from hearthside.table.log import records as r
from hearthside.table.views.last_moves import needs_no_agreement
from hearthside.table.views.prompts import prompt_name


def take_back(change: Change, seat: str, values: dict[str, Any]) -> None:
    table, play = change.table, change.table.begun
    if table.paused:
        raise Refusal("paused", say("The table is paused, so no move is taken back. Anyone can resume."))
    move = play.moves.get(values["move"])
    if move is None or move.role not in ("move", "agreed", "for_absent"):
        raise Refusal("no_such_move", say("That is not a move, or it has been taken back already."))
    if not seat_changes_stand(table, move.seq):
        raise Refusal(
            "seats_changed",
            say("Someone has joined or left since, and the game built on that move, so it stands."),
        )
    undone = play.undone_from(move.seq)
    same_player = move.seq > table.seats.since[move.seat]
    if move.seat == seat and same_player and move.role == "move" and needs_no_agreement(table, seat, undone):
        undo(change, move.seq, alone=seat)
        return
    later = sum(each.role not in r.UPKEEP for each in undone) - 1
    text = _question(table.seats.name(move.seat) if same_player else None, move.title, later)
    if any(each.role in ("dealing", "redealing") for each in undone):
        text += " " + say("Cards that were dealt since go back into the deck.")
    if any(each.final and each.role not in r.UPKEEP for each in undone):
        text += " " + say("This undoes a reveal or a roll.")
    raise_question(change, seat, "take_back", text, move=move.seq)


def _question(name: str | None, move: str, later: int) -> str:
    """Without a name, the move is by someone who had the seat before."""
    if name and later:
        return say_count(
            later,
            "Take back {name}’s move (“{move}”) and the move after it?",
            "Take back {name}’s move (“{move}”) and the {count} moves after it?",
            name=name,
            move=move,
        )
    if later:
        return say_count(
            later,
            "Take back an earlier player’s move (“{move}”) and the move after it?",
            "Take back an earlier player’s move (“{move}”) and the {count} moves after it?",
            move=move,
        )
    if name:
        return say("Take back {name}’s move (“{move}”)?", name=name, move=move)
    return say("Take back an earlier player’s move (“{move}”)?", move=move)


def undo(change: Change, seq: int, *, alone: str | None = None) -> None:
    """`alone` is the seat that takes back its own move, where the table was not asked."""
    table, play = change.table, change.table.begun
    undone = play.undone_from(seq)
    seats = [seat.id for seat in table.seats.playing()]
    last = deque(play.history(standing_without(play, seq)), maxlen=1)
    state = last[0][1] if last else play.first_state()
    before = {prompt_name(seat, each): each.fields for seat in seats for each in play.prompts(seat)}
    after = {
        prompt_name(seat, each): each.fields for seat in seats for each in play.game.prompts(state, seat)
    }
    kept = [name for name, fields in before.items() if after.get(name) == fields]
    # Includes later seat changes, which stay but may have fewer entries after the replay.
    entries = [id for move in play.moves.values() if move.seq >= seq for id in move.entries]
    pins = [lineage.latest.id for move in undone for lineage in table.marks.born_at(move.seq)]
    struck = [move.seq for move in undone if move.seq in table.struck]
    title = undone[0].title
    text = (
        say("{name} took back their move (“{move}”).", name=table.seats.name(alone), move=title)
        if alone
        else say("The table agreed to go back to before a move (“{move}”).", move=title)
    )
    change.record(r.TakenBack(seq, entries, pins, kept), r.Noted.of(TakenBackNote(seq, struck), text))
    # Hands that were shown, or dropped for a reason, must not come back sealed.
    if any(move.final or move.role == "unsealing" for move in undone):
        for seat in table.seats.all:
            unseal(change, seat)
    for seat in dict.fromkeys(move.seat for move in undone if move.role == "redealing"):
        deal(change, afresh=seat)
