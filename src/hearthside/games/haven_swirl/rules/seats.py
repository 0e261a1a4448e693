"""Latecomers, newcomers and leavers."""

from msgspec.structs import replace

from hearthside.games.haven_swirl.rules import throws, year
from hearthside.games.haven_swirl.state import Progress, Settler, State
from hearthside.rules import GameEvent, Player, Refusal, say


class Joined(GameEvent[State], tag="joined", frozen=True):
    """Someone took a new seat or a vacant one. In a vacant seat they play on with its character."""

    seat: str
    name: str
    colour: str
    waits: bool

    def apply(self, state: State) -> State:
        joined = state
        if self.seat not in state.settlers:
            settlers = {**state.settlers, self.seat: Settler(name=self.name, colour=self.colour)}
            joined = replace(state, settlers=settlers, arrival=(*state.arrival, self.seat))
        standing = "waiting" if self.waits else "here"
        return _regroup(
            state, joined.with_settler(self.seat, name=self.name, colour=self.colour, standing=standing)
        )


class Welcomed(GameEvent[State], tag="welcomed", frozen=True):
    seat: str

    def apply(self, state: State) -> State:
        return _regroup(state, state.with_settler(self.seat, standing="here"))


class Left(GameEvent[State], tag="left", frozen=True):
    seat: str

    def apply(self, state: State) -> State:
        return _regroup(state, state.with_settler(self.seat, standing="left"))


class PartTakenOver(GameEvent[State], tag="part_taken_over", frozen=True):
    """Others frame and throw in place of a player who left in the middle of a Scene or an Explore."""

    opponent: str
    framer: str | None

    def apply(self, state: State) -> State:
        return _regroup(state, state.with_activity(opponent=self.opponent, framer=self.framer))


def _regroup(before: State, state: State) -> State:
    """Count who is in play, and keep only the sealed hands that still belong to the same throw."""
    state = replace(state, here=tuple(s for s in state.arrival if state.settlers[s].standing == "here"))
    old, new = throws.open_throw(before), throws.open_throw(state)
    if old and new and old.purpose == new.purpose:
        kept = {
            seat: hand for seat, hand in state.hands.items() if seat in new.throwers and seat in state.here
        }
        return replace(state, hands=kept)
    return state.with_hands_dropped() if old or new else state


def join(state: State, player: Player) -> Joined:
    known = state.settlers.get(player.seat)
    if known is None and state.reached("retrospective"):
        raise Refusal(
            "year_over",
            say("The year at Haven is over, so no new character can arrive. You can still watch."),
        )
    if known is None:
        waits = bool(state.claims)
    else:
        level = Progress.SETTLED if state.reached("year") else Progress.THROW
        waits = state.reached("resources") and known.progress < level
    return Joined(player.seat, player.name, player.colour, waits)


def waiting(state: State) -> list[str]:
    return [seat for seat, settler in state.settlers.items() if settler.standing == "waiting"]


def between_months(state: State) -> bool:
    """Whether a newcomer would interrupt nothing. A month in which nothing has begun counts."""
    month = state.month
    if month is None:
        return state.reached("retrospective") or not state.unsettled
    return year.is_over(month) or not (month.done or month.activity)


def takeover(state: State) -> PartTakenOver | None:
    """Who takes over, if the activity under way still needs someone who has left."""
    month, activity = state.playing()
    if activity.opponent is None or activity.results:
        return None
    unframed = not activity.framed and activity.framer not in state.here
    if activity.opponent in state.here and not unframed:
        return None
    framer = activity.framer
    if activity.spot and framer not in state.here:
        framer = year.framer_of(state, activity.spot)
    if framer is not None and framer != month.focus:
        return PartTakenOver(framer, framer)
    return PartTakenOver(state.after(activity.opponent, but=month.focus), framer)
