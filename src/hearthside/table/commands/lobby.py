"""Making a table and arranging it before the start."""

from collections.abc import Mapping
from typing import Any

from hearthside import languages
from hearthside.rules import Field, Game, Refusal, SheetGame, say
from hearthside.table import limits
from hearthside.table.commands.change import Change
from hearthside.table.commands.seats.joining import free_colour, free_name
from hearthside.table.log import records as r
from hearthside.table.state.sheets import check_sheet
from hearthside.table.validation import checked_line, checked_values, malformed, only, quoted
from hearthside.table.views.descriptions import options_of


def new_table_event(
    game: Game[Any],
    title: str | None,
    options: Mapping[str, Any],
    *,
    trial: bool = False,
    language: str | None = None,
) -> r.TableMade:
    """The first event of a new table."""
    defaults = {option.name: option.default for option in game.options}
    chosen = checked_values(options_of(game), {**game.trial_options, **options} if trial else options)
    code, named, sheet = _offered(language or languages.ENGLISH), game.title, None
    if isinstance(game, SheetGame):
        check_sheet(sheet := game.sheet)
        with languages.speaking(languages.language(code, game)):
            named = game.said_sheet().title
    if title and title.strip():
        named = checked_line(title, say("The title"), limits.TITLE)
    return r.TableMade(game.id, named, defaults | chosen, sheet, code)


def _offered(tag: str) -> str:
    if code := languages.negotiated([tag]):
        return code
    tags = ", ".join(languages.codes())
    raise malformed(say("This server lacks the language {tag}. It has: {tags}.", tag=quoted(tag), tags=tags))


def set_language(change: Change, seat: str, values: dict[str, Any]) -> None:
    table, code = change.table, _offered(values["language"])
    if code != table.language.code:
        earlier = table.language_set_at
        if len(earlier) == earlier.maxlen and change.now - earlier[0] < limits.DAY:
            raise Refusal("too_large", say("The language has been changed too often today. Try tomorrow."))
        change.record(r.LanguageSet(code))
        with languages.speaking(table.language):
            name, own = table.seats.name(seat), table.language.name
            note = say("{name} changed the table’s language: {language}.", name=name, language=own)
            change.record(r.Noted(note, seat))


def _before_the_start(change: Change, otherwise: str) -> None:
    if change.table.play:
        raise Refusal("already_started", otherwise)


def start(change: Change, seat: str, values: dict[str, Any]) -> None:
    change.record(r.Started())


def set_options(change: Change, seat: str, values: dict[str, Any]) -> None:
    table = change.table
    changed = [
        f"{option.label}: {_option_text(option, values[option.name])}"
        for option in options_of(table.game)
        if values.get(option.name, table.options.get(option.name)) != table.options.get(option.name)
    ]
    if changed:
        said = say("{name} changed the options.", name=table.seats.name(seat))
        note = r.Noted(f"{said} {'. '.join(changed)}.", seat)
        change.record(r.OptionsSet(table.options | values), note)


def _option_text(option: Field, value: object) -> str:
    if option.kind == "flag":
        return say("on") if value else say("off")
    # A text is not repeated, since a note cannot be struck.
    labels = (each.label for each in option.options or () if each.value == value)
    return next(labels, str(value) if option.kind == "number" else say("changed"))


def retitle(change: Change, seat: str, values: dict[str, Any]) -> None:
    change.record(r.Retitled(checked_line(values["title"], say("The title"), limits.TITLE)))


def rename(change: Change, seat: str, values: dict[str, Any]) -> None:
    _before_the_start(change, say("Names and colours can only be changed before the game begins."))
    table, was = change.table, change.table.seats.all[seat]
    name = free_name(table, values.get("name", was.name), seat)
    colour = free_colour(table, values.get("colour", was.colour), seat)
    if colour != values.get("colour", colour):
        raise Refusal("colour_taken", say("Another player has that colour. Choose a free one."))
    change.record(r.SeatTaken(seat, name, colour))


def reorder_seats(change: Change, seat: str, values: dict[str, Any]) -> None:
    _before_the_start(change, say("The seating order can only be changed before the game begins."))
    only(values, "order")
    circle = Field.order(
        "order", say("The seating order"), {each.id: each.name for each in change.table.seats.playing()}
    )
    change.record(r.SeatsReordered(checked_values([circle], values)["order"]))
