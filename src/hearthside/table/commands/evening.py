"""Setting the date on which the table meets again."""

from typing import Any

from hearthside.rules import Refusal, phrase, say
from hearthside.table import limits
from hearthside.table.commands.change import Change
from hearthside.table.log import records as r
from hearthside.table.validation import malformed, only

_FURTHEST = 10 * 366 * limits.DAY


def set_next_evening(change: Change, seat: str, values: dict[str, Any]) -> None:
    only(values, "at")
    at = values.get("at")
    if "at" not in values or not (at is None or type(at) is int):
        raise malformed("“at” must be a whole number of seconds since 1970, or null for no date.")
    # A day's slack allows for a command that waited offline, and for a wrong clock.
    if at is not None and at < change.now - limits.DAY:
        raise Refusal("date_passed", say("That date has passed. Choose one that is still to come."))
    if at is not None and at > change.now + _FURTHEST:
        raise malformed(
            say("That is over ten years away. Check the year: “at” is in seconds, not milliseconds.")
        )
    if at != change.table.next_evening:
        sentence = (
            phrase("{name} set the next evening’s date.")
            if at
            else phrase("{name} called off the next evening.")
        )
        change.record(r.EveningSet(at), r.Noted(say(sentence, name=change.table.seats.name(seat)), seat))
