"""The length of the year and the house rule for the First. The defaults are the rulebook's."""

from functools import cache

from msgspec.structs import replace

from hearthside.games.haven_swirl.state import Happening, State, once_per_state
from hearthside.rules import Command, Field, Prompt, Proposal

FEWEST_MONTHS, MOST_MONTHS = 2, 24

Offers = dict[str, dict[str, int | bool]]
"""Values for `set_options`, by the words of their button."""


class OptionsSet(Happening, tag="options_set", frozen=True):
    seat: str
    months: int
    first_throws_against_world: bool

    def apply(self, state: State) -> State:
        return replace(state, months=self.months, first_throws_against_world=self.first_throws_against_world)


class YearCutShort(Happening, tag="year_cut_short", frozen=True):
    seat: str
    last_month: int

    def apply(self, state: State) -> State:
        return replace(state, cut_short=self.last_month)


@cache
def fields(months: int = 12, first_throws_against_world: bool = False) -> tuple[Field, ...]:
    return (
        Field.number(
            "months", "Months in the year", FEWEST_MONTHS, MOST_MONTHS, required=False, default=months
        ),
        Field.flag(
            "first_throws_against_world",
            "House rule: the First throws against the world",
            required=False,
            default=first_throws_against_world,
        ),
    )


def even_year(players: int) -> int:
    """The year nearest to twelve months that all share equally, and is longer than one month each."""
    return min(range(2 * players, MOST_MONTHS + 1, players), key=lambda months: abs(months - 12))


def notes(state: State) -> list[tuple[str, Offers]]:
    """What to point out before the year: each note, and the ways to mend it."""
    found: list[tuple[str, Offers]] = []
    players = len(state.here)
    if players > 1 and state.months % players:
        even = even_year(players)
        offers: Offers = {
            f"An even year: {even} months": {"months": even},
            f"One evening: {players} months": {"months": players},
        }
        found.append((f"{state.months} months do not divide evenly among {players} players.", offers))
    if not state.first_throws_against_world:
        text = "Whoever is First gets middling luck: just enough supplies, and a Cautious ending."
        found.append((text, {"Let the First throw against the world": {"first_throws_against_world": True}}))
    return found


@once_per_state
def prompts(state: State) -> list[Prompt]:
    if not state.reached("year"):
        current = fields(state.months, state.first_throws_against_world)
        return [Prompt("set_options", "Change the options", current, needed=False)]
    if state.month and state.month.number < state.last_month:
        key = str(state.month.number)
        return [Prompt("end_year", "End the year after this month", key=key, needed=False)]
    return []


def set_options(state: State, seat: str, command: Command) -> list[Happening]:
    months = command.values.get("months", state.months)
    against_world = command.values.get("first_throws_against_world", state.first_throws_against_world)
    return [OptionsSet(seat, months, against_world)]


def end_year(state: State, seat: str, command: Command) -> list[Happening] | Proposal:
    month = len(state.foci)
    if not command.agreed:
        return Proposal(f"End the year after month {month}, instead of month {state.months}?")
    return [YearCutShort(seat, month)]
