"""Holding the records of a save file, which anyone may have written, to what a real table could record."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from hearthside.rules import Game, Refusal, phrase, say, say_count
from hearthside.table import limits
from hearthside.table.commands.drawing import check_drawing
from hearthside.table.commands.seats.joining import free_name
from hearthside.table.log import records as r
from hearthside.table.log.game_events import loaded
from hearthside.table.log.marked_texts import TEXTS, written
from hearthside.table.state.applying import apply
from hearthside.table.state.seats import Caller
from hearthside.table.state.sheets import check_sheet
from hearthside.table.state.table import Table
from hearthside.table.validation import checked_line, checked_values, malformed, quoted, stored_text
from hearthside.table.views.snapshots import Snapshots, journal_since, marks_since

_LAST_SEQ = 10**9
_LAST_SECOND = 10**11
_SAFE_NUMBER = 2**53
"""The largest whole number that the page reads exactly."""
_DEEPEST = 48
_LONGEST_STRING = 128 * 1024
_LONGEST_TITLE = 400
"""For a moment or a move, whose titles may name several seats."""
_MOST_RECORDS = limits.RECORDS + 10_000
"""A full table can still be paused, struck from and left."""
_MOST_SHOWN = 4_000_000
"""Bytes of views, enough for every move of a usual game. A view grows with the game, so showing each move
of a huge one would cost the square of its length. Later moves get `Game.check`, and the last is shown."""

_encode = msgspec.json.Encoder().encode


def impossible_record(where: str, error: Exception) -> Refusal:
    explained = isinstance(error, Refusal | ValueError)
    cause = str(error) if explained else f"the game cannot go on from there ({type(error).__name__})"
    # Translators: {where} and {cause} are technical details, in English.
    sentence = phrase("The save file describes an impossible game, at {where}: {cause}.")
    return malformed(say(sentence, where=where, cause=cause[:300].rstrip(".")))


def newer(why: str) -> Refusal:
    # Translators: {why} is a technical detail, in English.
    sentence = phrase("The save file comes from a newer version: {why}. Update this server, and try again.")
    return malformed(say(sentence, why=why))


def check_plain(value: object, depth: int = 0) -> None:
    """Every string is text, and every number is one that JSON, the store and the page agree on."""
    _require(depth < _DEEPEST, "it is nested too deeply")
    if isinstance(value, str):
        stored_text(value, "a text", _LONGEST_STRING, required=False)
    elif isinstance(value, int | float):
        _require(abs(value) <= _SAFE_NUMBER, "a number is out of range")
    elif isinstance(value, list | dict):
        for each in [*value, *value.values()] if isinstance(value, dict) else value:
            if type(each) is not int or abs(each) > _SAFE_NUMBER:
                check_plain(each, depth + 1)


def check_log(games: Mapping[str, Game[Any]], records: Sequence[r.Record]) -> None:
    """Play the records through, and refuse at the first that no table could have made."""
    table = Table(_game_of(games, records[0]))
    _check_versions(table.game, records)
    if len(records) > _MOST_RECORDS:
        raise Refusal(
            "too_large",
            say_count(
                limits.RECORDS,
                "The save file has more than a table’s {count} change.",
                "The save file has more than a table’s {count} changes.",
            ),
        )
    shown = 0
    for number, record in enumerate(records, start=1):
        try:
            _check_record(table, record)
            for event in record.events:
                _check_event(table, event)
                apply(table, replace(record, events=[event]))
                if table.play and isinstance(event, r.Moved | r.Started):
                    table.game.check(table.begun.state)
                    shown += _show(table) if shown < _MOST_SHOWN else 0
        except Exception as error:
            raise impossible_record(f"record {number:,} (seq {record.seq})", error) from error


def check_outputs(table: Table) -> None:
    """Raise what reading the table would raise."""
    table.raise_game_error()
    snapshots = Snapshots(table)
    _encode([snapshots.of(Caller(seat)) for seat in (None, *(each.id for each in table.seats.playing()))])
    _encode([journal_since(table, None), marks_since(table, None)])


def _require(truth: object, fault: str) -> None:
    if not truth:
        raise ValueError(fault)


def _game_of(games: Mapping[str, Game[Any]], first: r.Record) -> Game[Any]:
    made = first.events[0] if first.events else None
    if not isinstance(made, r.TableMade):
        raise impossible_record("record 1", ValueError("it does not begin with the making of a table"))
    if made.game not in games:
        raise malformed(
            say(
                "The save file is of the game {game}, which is not installed on this server. "
                "It has: {games}.",
                game=quoted(made.game),
                games=", ".join(games),
            )
        )
    return games[made.game]


def _check_versions(game: Game[Any], records: Sequence[r.Record]) -> None:
    known = {kind.__struct_config__.tag: kind.version for kind in game.events}
    moves = (event for record in records for event in record.events if isinstance(event, r.Moved))
    for event in (event for move in moves for event in move.events):
        if event.version > known.get(event.name, event.version):
            raise newer(f"this server’s {game.title} does not know that form of {quoted(event.name)}")


def _check_record(table: Table, record: r.Record) -> None:
    _require(record.version >= 1, "its version is below 1")
    _require(table.seq < record.seq <= _LAST_SEQ, f"seqs must rise, from 1 to at most {_LAST_SEQ:,}")
    _require(0 <= record.at <= _LAST_SECOND, "its time is no date")
    _require(record.events, "it has no events")
    for title in msgspec.structs.astuple(record.moment):
        stored_text(title, "its moment", _LONGEST_TITLE, required=False)
    # A seq names the passage that is struck, edited or taken back.
    passages = sum(isinstance(event, r.Moved | r.Spoken | r.CardWritten) for event in record.events)
    _require(passages <= 1, "it holds more than one move, line or card")
    if table.play:
        told = {each.seat for each in record.events if isinstance(each, r.Moved) and each.role == "seating"}
        changed = {each.seat for each in record.events if isinstance(each, r.SeatTaken | r.SeatLeft)}
        _require(changed <= told, "a seat is taken or left, which the game does not know of")


def _check_event(table: Table, event: r.TableEvent) -> None:
    seats, game = table.seats, table.game
    match event:
        case r.MarkDrawn():
            _check_seat(table, event.seat)
            check_drawing(event.drawing)
            _require(
                event.drawing.replaces in table.marks.lineages or event.drawing.replaces is None, _NO_MARK
            )
            _require(len(table.marks.lineages) < limits.MARKS + 10_000, "the map has too many marks")
        case r.MarkErased():
            _check_seat(table, event.by)
            _require(event.mark in table.marks.lineages, _NO_MARK)
        case r.Spoken():
            _check_seat(table, event.seat)
            stored_text(event.text, "a line", limits.SUMMARY if event.summary else limits.TEXT)
            filed = event.kind == "narration" and 0 < event.about <= table.seq
            _require(filed or not (event.about or event.summary), "a line is filed under no earlier step")
            _require(len(table.spoken) < limits.ENTRIES, "the table has too many lines")
            stored_text(event.speaker, "a speaker", limits.COMMAND_ID, required=False)
        case r.CardWritten():
            _check_seat(table, event.seat)
            _require(checked_line(event.name, "a card’s name", limits.CARD_NAME) == event.name, _CARD_NAME)
            stored_text(event.text, "a card’s text", limits.CARD_TEXT, required=False)
            _require(len(table.cards.all) < limits.CARDS_EVER, "the notebook has too many cards")
        case r.CardTicked() | r.CardRemoved() | r.CardAdopted() | r.CardPinned():
            _require(event.card in table.cards.all, "it names a card that was never written")
            if isinstance(event, r.CardAdopted) and event.seat is not None:
                _check_seat(table, event.seat)
        case r.Moved():
            _check_move(table, event)
        case r.Noted():
            stored_text(event.text, "a note", limits.TEXT)
            _require(
                len(_encode([event.seat, event.details])) <= limits.TEXT, "a note’s details are too long"
            )
        case r.TableMade():
            _require(table.seq == 0, "the table is made twice")
            if event.sheet:
                check_sheet(event.sheet)
            _check_title(event.title)
            checked_values(game.options, event.options)
            _require(None not in event.options.values(), "an option has no value")
        case r.Continued():
            _check_sequel(table, event)
        case r.EveningSet():
            _require(event.at is None or 0 <= event.at <= _LAST_SECOND, "the next evening is no date")
        case r.Retitled():
            _check_title(event.title)
        case r.OptionsSet():
            _require(table.play is None, "the options change after the start")
            checked_values(game.options, event.options)
            _require(None not in event.options.values(), "an option has no value")
        case r.Started():
            _require(table.play is None, "the game starts twice")
            _require(len(seats.playing()) >= game.min_seats, "the game starts with too few players")
        case r.SeatTaken():
            _check_arrival(table, event)
        case r.SeatsReordered():
            _require(table.play is None, "the seats are reordered after the start")
            _require(sorted(event.order) == sorted(seats.all), "an order does not name each seat once")
        case r.SeatLeft() | r.AwaySet():
            _check_seat(table, event.seat)
        case r.SubjectSet():
            stored_text(event.subject, "a subject", limits.SUBJECT)
            _require(len(table.left_out) < limits.SUBJECTS or not event.left_out, "too many subjects")
        case r.PauseSet() | r.RealThrowsSet() | r.LanguageSet():
            pass
        case _:
            raise ValueError(f"“{event.__struct_config__.tag}” never leaves the server where it happened")


_CARD_NAME = "a card’s name is not one plain line"
_NO_MARK = "it names a mark that was never drawn"


def _check_seat(table: Table, seat: str) -> None:
    """What a sequel copied may be by someone who has gone."""
    known = table.seats.since if table.is_copy(table.seq) else table.seats.all
    _require(seat in known, f"nobody has the seat {quoted(seat)}")


def _check_sequel(table: Table, event: r.Continued) -> None:
    _require(table.seq == 1 and not (table.continued or table.seats.since), "it becomes a sequel too late")
    _check_title(event.title)
    _require(event.unasked == 0 and len(event.sources) <= _MOST_RECORDS, "its copies are miscounted")
    _require(event.part >= 2 and len(event.former) <= event.seats <= limits.SEATS, "a count is out of range")
    for seat in event.former:
        _require(checked_line(seat.name, "a name", limits.NAME) == seat.name, "a name is not one plain line")


def _check_title(title: str) -> None:
    _require(checked_line(title, "the title", limits.TITLE) == title, "the title is not one plain line")


def _check_arrival(table: Table, event: r.SeatTaken) -> None:
    seats = table.seats
    _require(free_name(table, event.name, event.seat) == event.name, "a name is not one plain line")
    if held := seats.all.get(event.seat):
        _require(held.left or table.play is None, f"{held.name}’s seat is taken while they sit in it")
    else:
        kept = table.is_copy(table.seq) and event.seat in seats.since
        _require(kept or event.seat == seats.next_id, f"the next new seat is {seats.next_id}")
        _require(len(seats.all) < table.game.max_seats, f"there are more than {table.game.max_seats} seats")


def _check_move(table: Table, move: r.Moved) -> None:
    _require(
        table.play or (table.is_copy(table.seq) and move.role == "aside"), "a move comes before the start"
    )
    _check_seat(table, move.seat)
    stored_text(move.title, "a move’s title", _LONGEST_TITLE, required=False)
    _require(all(0 < limit <= _LONGEST_STRING for limit in move.longest.values()), "a limit is out of range")
    for stored in move.events:
        _require(stored.version >= 1, "an event’s version is below 1")
        for name, text in written(loaded(table.game, stored), TEXTS).items():
            stored_text(text, f"“{name}”", max([limits.TEXT, *move.longest.values()]), required=False)


def _show(table: Table) -> int:
    """A take-back or the replay may return to any move, so each must leave a game that can be shown."""
    play = table.begun
    return len(_encode([play.public_view(play.state), table.game.now(play.state, None)]))
