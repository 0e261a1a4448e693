"""Making a table and arranging it before the start."""

from collections.abc import Mapping
from typing import Any

from hearthside.rules import Field, Game, Refusal, SheetGame
from hearthside.table import limits
from hearthside.table.commands.change import Change
from hearthside.table.commands.joining import free_colour, free_name
from hearthside.table.log import records as r
from hearthside.table.state.sheets import check_sheet
from hearthside.table.validation import checked_line, checked_values, only


def new_table_event(
    game: Game[Any], title: str | None, options: Mapping[str, Any], *, trial: bool = False
) -> r.TableMade:
    """The first event of a new table."""
    defaults = {option.name: option.default for option in game.options}
    chosen = checked_values(game.options, {**game.trial_options, **options} if trial else options)
    if sheet := game.sheet if isinstance(game, SheetGame) else None:
        check_sheet(sheet)
    named = (
        checked_line(title, "The title", limits.TITLE) if title and title.strip() else (sheet or game).title
    )
    return r.TableMade(game.id, named, defaults | chosen, sheet=sheet)


def _before_the_start(change: Change, what: str) -> None:
    if change.table.play:
        raise Refusal("already_started", f"{what} can only be changed before the game begins.")


def start(change: Change, seat: str, values: dict[str, Any]) -> None:
    change.record(r.Started())


def set_options(change: Change, seat: str, values: dict[str, Any]) -> None:
    table = change.table
    changed = [
        f"{option.label}: {_option_text(option, values[option.name])}"
        for option in table.game.options
        if values.get(option.name, table.options.get(option.name)) != table.options.get(option.name)
    ]
    if changed:
        note = r.Noted(f"{table.seats.name(seat)} changed the options. {'. '.join(changed)}.", seat)
        change.record(r.OptionsSet(table.options | values), note)


def _option_text(option: Field, value: object) -> str:
    if option.kind == "flag":
        return "on" if value else "off"
    # A text is not repeated, since a note cannot be struck.
    labels = (each.label for each in option.options or () if each.value == value)
    return next(labels, str(value) if option.kind == "number" else "changed")


def retitle(change: Change, seat: str, values: dict[str, Any]) -> None:
    change.record(r.Retitled(checked_line(values["title"], "The title", limits.TITLE)))


def rename(change: Change, seat: str, values: dict[str, Any]) -> None:
    _before_the_start(change, "Names and colours")
    table, was = change.table, change.table.seats.all[seat]
    name = free_name(table, values.get("name", was.name), seat)
    colour = free_colour(table, values.get("colour", was.colour), seat)
    if colour != values.get("colour", colour):
        raise Refusal("colour_taken", "Another player has that colour. Choose a free one.")
    change.record(r.SeatTaken(seat, name, colour))


def reorder_seats(change: Change, seat: str, values: dict[str, Any]) -> None:
    _before_the_start(change, "The seating order")
    only(values, "order")
    circle = Field.order(
        "order", "The seating order", {each.id: each.name for each in change.table.seats.playing()}
    )
    change.record(r.SeatsReordered(checked_values([circle], values)["order"]))
