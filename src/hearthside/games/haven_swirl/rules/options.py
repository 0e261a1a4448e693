"""The length of the year and the house rule for the First. The defaults are the rulebook's."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from hearthside.games.haven_swirl.state import State
from hearthside.rules import Action, Dice, Field, GameEvent, Outcome, Prompt, Proposal, phrase, say, say_count

FEWEST_MONTHS, MOST_MONTHS = 2, 24

Offers = dict[str, dict[str, int | bool]]
"""Values for `set_options`, by the words of their button."""


class OptionsSet(GameEvent[State], tag="options_set", frozen=True):
    seat: str
    months: int
    first_throws_against_world: bool

    def apply(self, state: State) -> State:
        return replace(state, months=self.months, first_throws_against_world=self.first_throws_against_world)


class YearCutShort(GameEvent[State], tag="year_cut_short", frozen=True):
    seat: str
    last_month: int

    def apply(self, state: State) -> State:
        return replace(state, cut_short=self.last_month)


@cache
def fields(months: int = 12, first_throws_against_world: bool = False) -> tuple[Field, ...]:
    return (
        Field.number(
            "months", phrase("Months in the year"), FEWEST_MONTHS, MOST_MONTHS, required=False, default=months
        ),
        Field.flag(
            "first_throws_against_world",
            phrase("House rule: the First throws against the world"),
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
            say_count(even, "An even year: {count} month", "An even year: {count} months"): {"months": even},
            say_count(players, "One evening: {count} month", "One evening: {count} months"): {
                "months": players
            },
        }
        text = say_count(
            state.months,
            "{count} month does not divide evenly among {players} players.",
            "{count} months do not divide evenly among {players} players.",
            players=players,
        )
        found.append((text, offers))
    if not state.first_throws_against_world:
        text = say("Whoever is First gets middling luck: just enough supplies, and a Cautious ending.")
        found.append(
            (text, {say("Let the First throw against the world"): {"first_throws_against_world": True}})
        )
    return found


class SetOptions(Action[State], tag="set_options"):
    months: int | None = None
    first_throws_against_world: bool | None = None

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if not state.reached("year"):
            current = [
                replace(it, label=say(it.label))
                for it in fields(state.months, state.first_throws_against_world)
            ]
            yield cls.prompt(say("Change the options"), *current, needed=False)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        given = self.first_throws_against_world
        against_world = state.first_throws_against_world if given is None else given
        return [OptionsSet(seat, self.months or state.months, against_world)]


class EndYear(Action[State], tag="end_year"):
    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if state.month and state.month.number < state.last_month:
            yield cls.prompt(say("End the year after this month"), key=state.month.number, needed=False)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        month = len(state.foci)
        if not self.agreed:
            return Proposal(
                say(
                    "End the year after month {number}, instead of month {last}?",
                    number=month,
                    last=state.months,
                )
            )
        return [YearCutShort(seat, month)]
