"""The save file: a table's public records as one JSON document. docs/authors/save-file.md describes it."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from hearthside.languages import speaking
from hearthside.protocol import SeatToken
from hearthside.rules import Dice, Game, Refusal, say
from hearthside.table.commands.change import Change
from hearthside.table.commands.dispatch import follow_up
from hearthside.table.commands.play.moves import unseal
from hearthside.table.log import records as r
from hearthside.table.save_file.checking import (
    check_log,
    check_outputs,
    check_plain,
    impossible_record,
    newer,
)
from hearthside.table.save_file.scrubbing import portable
from hearthside.table.state.applying import table_from
from hearthside.table.state.seats import token_hash
from hearthside.table.state.table import Table
from hearthside.table.validation import malformed, quoted

FORMAT = "hearthside-save"
VERSION = 1


class Imported(NamedTuple):
    """A table that is ready to be stored under a new id."""

    table: Table
    records: list[r.Record]
    seats: list[SeatToken]


def write(table: Table, records: Iterable[r.Record]) -> bytes:
    """The save file of the table that `records` add up to, with a line for each record."""
    lines = (r.encode(_with_values(record, _as_pairs)) for record in portable(table, records))
    head = f'{{"format":"{FORMAT}","version":{VERSION},"records":[\n'
    return head.encode() + b",\n".join(lines) + b"\n]}\n"


def read(
    content: bytes, games: Mapping[str, Game[Any]], now: int, dice: Dice, new_token: Callable[[], str]
) -> Imported:
    """Check a save file by playing it through, restart its open throws, and give each person a token."""
    records = [_record(number, each) for number, each in enumerate(_listed(_parsed(content)), start=1)]
    check_log(games, records)
    try:
        table = table_from(games, records)
        change = Change(table, now, dice)
        with speaking(table.language):
            for seat in list(table.seats.all):
                unseal(change, seat)
        seats = [SeatToken(seat.id, seat.name, new_token()) for seat in table.seats.people()]
        if seats:
            change.record(*[r.KeyIssued(each.seat, token_hash(each.token)) for each in seats])
        follow_up(change)
        check_outputs(table)
    except Exception as error:
        raise impossible_record("its end", error) from error
    return Imported(table, [*records, *change.records], seats)


def _parsed(content: bytes) -> object:
    try:
        return json.loads(content, parse_float=_number)
    except json.JSONDecodeError as error:
        raise malformed(
            say(
                "The file is empty, cut off, or not a Hearthside save file: "
                "its JSON is broken at line {line}, column {column} ({cause}). "
                "Download the .json file from the table’s storybook again.",
                line=error.lineno,
                column=error.colno,
                cause=error.msg,
            )
        ) from None
    except UnicodeDecodeError as error:
        raise malformed(
            say(
                "The file is cut off, or is not text in UTF-8 or UTF-16 (byte {byte}). "
                "Save it as UTF-8, or download it again.",
                byte=error.start,
            )
        ) from None
    except (RecursionError, ValueError):
        raise _foreign(say("its JSON is nested too deeply, or holds an endless number")) from None


def _number(written: str) -> float:
    """Some tools write 1 as 1.0."""
    number = float(written)
    return int(number) if number.is_integer() else number


def _foreign(why: str) -> Refusal:
    return malformed(
        say(
            "That is not a Hearthside save file: {why}. Choose the .json file from a table’s storybook.",
            why=why,
        )
    )


def _listed(document: object) -> list[object]:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise _foreign(say("its “format” is not “{format}”", format=FORMAT))
    version, records = document.get("version"), document.get("records")
    if type(version) is not int or version < 1:
        raise malformed(f"The save file’s “version” must be a whole number from 1, not {quoted(version)}.")
    if version > VERSION:
        raise newer(f"its format is version {quoted(version)}, and this one reads up to {VERSION}")
    if not isinstance(records, list) or not records:
        raise malformed(say("The save file has no “records”, so there is no table in it."))
    return records


def _record(number: int, plain: object) -> r.Record:
    version = plain.get("version") if isinstance(plain, dict) else None
    if isinstance(version, int) and version > r.VERSION:
        raise newer(f"record {number:,} has version {quoted(version)}")
    try:
        check_plain(plain)
        return replace(_with_values(msgspec.convert(plain, r.Record, str_keys=True), _from_pairs), receipt="")
    except (Refusal, ValueError) as error:
        raise impossible_record(f"record {number:,}", error) from None


def _with_values(record: r.Record, convert: Callable[[Any], Any]) -> r.Record:
    """The record, with `convert` applied to each field of the game's events in it."""

    def converted(moved: r.Moved) -> r.Moved:
        events = [
            replace(event, fields={name: convert(value) for name, value in event.fields.items()})
            for event in moved.events
        ]
        return replace(moved, events=events)

    return replace(record, events=[converted(e) if isinstance(e, r.Moved) else e for e in record.events])


def _as_pairs(value: Any) -> Any:
    """A game may rely on the order of a dict, which JSON tools feel free to change. They keep a list's."""
    if isinstance(value, dict):
        return {"pairs": [[key, _as_pairs(each)] for key, each in value.items()]}
    return [_as_pairs(each) for each in value] if isinstance(value, list) else value


def _from_pairs(value: Any) -> Any:
    if isinstance(value, dict):
        pairs = msgspec.convert(value.get("pairs"), list[tuple[str, Any]])
        return {key: _from_pairs(each) for key, each in pairs}
    return [_from_pairs(each) for each in value] if isinstance(value, list) else value
