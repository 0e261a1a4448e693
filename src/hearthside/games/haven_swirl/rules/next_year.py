"""Our house rule for a further year: the same land and people, from the resource throw on."""

from collections.abc import Iterator

from msgspec.structs import replace

from hearthside.games.haven_swirl.rules import land
from hearthside.games.haven_swirl.state import Find, Progress, Sheet, Spot, State
from hearthside.games.haven_swirl.terms import Direction, Distance, Result, Seeking, Specialty
from hearthside.rules import Event, GameEvent, Wording


class YearFollowed(GameEvent[State], tag="year_followed", frozen=True):
    year: int
    arrival: tuple[str, ...]
    arms: int

    def apply(self, state: State) -> State:
        """Newcomers arrive last."""
        order = tuple(seat for seat in dict.fromkeys((*self.arrival, *state.arrival)) if seat in state.here)
        return replace(
            state,
            year=self.year,
            arrival=order,
            here=order,
            phase="resources",
            common_room=True,
            claims=((),) * self.arms,
        )


class CharacterKept(GameEvent[State], tag="character_kept", frozen=True):
    """If the seat's player stays away, only the name is kept, and their land is free."""

    seat: str
    player: str
    specialty: Specialty
    seeking: Seeking
    name: Wording
    wandering: Wording
    pronouns: Wording
    met: str | None
    sector: int

    def apply(self, state: State) -> State:
        if self.seat not in state.settlers:
            return replace(state, absent={**state.absent, self.seat: self.name or self.player})
        claims = list(state.claims)
        claims[self.sector] += (self.seat,)
        return replace(state, claims=tuple(claims)).with_settler(
            self.seat,
            sheet=Sheet(self.specialty, self.seeking, self.name, self.wandering, self.pronouns),
            met=self.met if self.met in state.settlers else None,
            progress=Progress.THROW,
        )


class EpilogueKept(GameEvent[State], tag="epilogue_kept", frozen=True):
    seat: str
    outlook: Result
    story: Wording


class FindKept(GameEvent[State], tag="find_kept", frozen=True):
    direction: Direction
    distance: Distance
    year: int
    month: int
    seat: str
    looking_for: Wording
    found: Wording
    result: Result | None

    def apply(self, state: State) -> State:
        spot = Spot(self.direction, self.distance)
        find = Find(
            spot=spot,
            month=self.month,
            seat=self.seat,
            looking_for=self.looking_for,
            found=self.found,
            result=self.result,
            named_before=any(each.label for each in state.finds if each.spot == spot),
            earlier_year=self.year,
        )
        return replace(state, finds=(*state.finds, find))


EVENTS = (YearFollowed, CharacterKept, EpilogueKept, FindKept)


def carry_over(state: State) -> list[Event]:
    followed = YearFollowed(state.year + 1, state.arrival, len(state.claims))
    return [followed, *_people(state), *(_kept(find, state.year) for find in state.finds)]


def _people(state: State) -> Iterator[Event]:
    """Someone who never settled begins again, as a newcomer."""
    for seat in state.arrival:
        settler, sector = state.settlers[seat], land.claimed_by(state, seat)
        if (it := settler.sheet) and sector is not None:
            texts = it.name, it.wandering, it.pronouns
            yield CharacterKept(seat, settler.name, it.specialty, it.seeking, *texts, settler.met, sector)
            if settler.outlook:
                yield EpilogueKept(seat, settler.outlook, settler.epilogue)


def _kept(find: Find, year: int) -> FindKept:
    where, when = (find.spot.direction, find.spot.distance), (find.earlier_year or year, find.month)
    return FindKept(*where, *when, find.seat, find.looking_for, find.found, find.result)
