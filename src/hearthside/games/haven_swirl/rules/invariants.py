"""What is true of every game after a whole move. An imported save file must satisfy it."""

from hearthside.games.haven_swirl.rules import options, throws
from hearthside.games.haven_swirl.rules.transitions import SETTING_UP
from hearthside.games.haven_swirl.state import Month, Progress, Reveal, State
from hearthside.games.haven_swirl.terms import HANDS
from hearthside.rules import require


def check(state: State) -> None:
    require(
        sorted(state.arrival) == sorted(state.settlers), "the order of arrival does not name each seat once"
    )
    in_play = tuple(seat for seat in state.arrival if state.settlers[seat].standing == "here")
    require(state.here == in_play, "a player who has left is still in play")
    require(options.FEWEST_MONTHS <= state.months <= options.MOST_MONTHS, f"a year has {state.months} months")
    require(len(state.foci) <= state.last_month <= state.months, "more months were played than the year has")
    require(all(seat in state.settlers for seat in state.foci), "a month belongs to nobody")
    require(len(state.claims) <= 8 and len(state.claims) != 1, "the spiral has not 2 to 8 arms")
    require(bool(state.claims) or not state.reached("resources"), "the spiral has no sectors")
    require(state.common_room or not state.reached("spiral"), "the house has no common room")
    require((state.month is not None) == (state.phase == "year"), "a month lies outside the year")
    if state.reached("retrospective"):
        require(len(state.foci) == state.last_month, "the year ended before its last month")
    _check_settlers(state)
    throw = throws.open_throw(state)
    throwers = throw.throwers if throw else ()
    for seat, hand in state.hands.items():
        require(seat in throwers and hand in HANDS, "a sealed hand belongs to no throw")
    if state.month:
        _check_month(state, state.month)
    if state.reveal:
        _check_reveal(state, state.reveal)


def _check_settlers(state: State) -> None:
    claimed = [seat for seats in state.claims for seat in seats]
    require(all(seat in state.settlers for seat in claimed), "a sector was claimed by nobody")
    furthest = SETTING_UP.get(state.phase, (Progress.SETTLED,))[0]
    for seat, settler in state.settlers.items():
        name, progress = settler.name, settler.progress
        require(progress <= furthest, f"{name} is ahead of the phase")
        require((settler.sheet is not None) == (progress > Progress.CHARACTER), f"{name} has no character")
        if progress > Progress.ENCOUNTER and (settler.met or state.year == 1):
            require(settler.met in state.settlers and settler.met != seat, f"{name} met no other character")
        require(claimed.count(seat) == (progress > Progress.SECTOR), f"{name} has not exactly one sector")
        require(
            (settler.resource is not None) == (progress > Progress.THROW), f"{name} made no resource throw"
        )
        require(settler.outlook is not None or not settler.told_epilogue, f"{name}’s epilogue has no outlook")


def _check_month(state: State, month: Month) -> None:
    require(month.number == len(state.foci), f"month {month.number} is out of order")
    require(state.settlers[month.focus].sheet is not None, f"month {month.number} has no character")
    activities = [*month.done, *([month.activity] if month.activity else [])]
    kinds = [activity.kind for activity in activities]
    require(len(set(kinds)) == len(kinds), f"month {month.number} has the same activity twice")
    for activity in activities:
        cast = [seat for seat in (activity.partner, activity.opponent, activity.framer) if seat is not None]
        require(all(seat in state.settlers for seat in cast), "an activity names a seat that is not there")
        require(month.focus not in (activity.partner, activity.opponent), "a player plays against themselves")
        require(set(activity.told) <= set(activity.results), "an effect was told with no result")


def _check_reveal(state: State, reveal: Reveal) -> None:
    require(all(seat in state.settlers for seat in reveal.hands), "a revealed hand is nobody’s")
    require(reveal.reference in reveal.hands, "a reveal lacks the reference player’s hand")
    results = throws.judge(reveal.purpose, reveal.reference, reveal.hands, reveal.world)
    require(
        bool(reveal.results) and reveal.results.items() <= results.items(),
        "a result does not follow from the hands",
    )
