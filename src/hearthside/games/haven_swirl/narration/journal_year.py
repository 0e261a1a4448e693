"""The journal's entries for the months, and for every reveal."""

from msgspec.structs import asdict

from hearthside.games.haven_swirl.narration import moments, phrases
from hearthside.games.haven_swirl.narration.phrases import quoting, say
from hearthside.games.haven_swirl.narration.verdicts import verdict
from hearthside.games.haven_swirl.rules import land, year
from hearthside.games.haven_swirl.rules.throws import BEATS, HandsRevealed
from hearthside.games.haven_swirl.state import Spot, State
from hearthside.games.haven_swirl.terms import HANDS, OUTLOOKS, RESULTS, SEASONS, TONES, way
from hearthside.rules import Entry, Event, listed


def year_entry(state: State, event: Event) -> Entry | None:
    match event:
        case year.MonthBegan(number, focus) if state.month and state.month.number == number:
            text = f"Month {number} passes from {state.player(state.month.focus)} to {state.player(focus)}."
            return Entry(kind="note", text=text, aside=True, moment=moments.shared(event.apply(state)))
        case year.SceneBegun(seat, partner, kind, want):
            sentences = phrases.GOAL_SCENES if kind == "goal" else phrases.FLAVOR_SCENES
            clause = say(
                sentences, len(state.foci), name=state.character(seat), other=state.character(partner)
            )
            text = quoting(clause, want)
            return _opening(event.apply(state), "scene", text, partner=partner, scene=kind, aim=want)
        case year.ExploreBegun():
            return _explore(state, event)
        case year.PracticeBegun(seat, goal, how):
            specialty = state.sheet(seat).specialty
            clause = say(
                phrases.PRACTICES, len(state.foci), name=state.character(seat), work=phrases.WORK[specialty]
            )
            text = quoting(clause, goal, ", with one aim:")
            return _opening(event.apply(state), "practice", text, how, specialty=specialty, aim=goal)
        case year.SceneFramed(seat, story):
            text = say(phrases.FRAMES, len(state.foci), framer=state.player(seat))
            return Entry(kind="frame", seat=seat, text=text, story=story, moment=moments.shared(state))
        case year.Concluded():
            return _conclusion(state, event)
        case year.EffectTold():
            return _effect(state, event)
        case _:
            return None


def _opening(begun: State, kind: str, text: str, story: str = "", **details: object) -> Entry:
    """The first entry of an activity. The first of a month also says where in the year it falls."""
    month = begun.playing()[0]
    if not month.done:
        last_season = SEASONS[(month.number - 2) * len(SEASONS) // begun.months] if month.number > 1 else None
        same = say(phrases.SAME_SEASON, month.number, season=begun.season)
        text = f"{same if begun.season == last_season else phrases.NEW_SEASON[begun.season]} {text}"
    details["month"] = month.number
    return Entry(
        kind=kind, seat=month.focus, text=text, story=story, moment=moments.shared(begun), details=details
    )


def _explore(state: State, event: year.ExploreBegun) -> Entry:
    spot = Spot(event.direction, event.distance)
    whose = "their own" if event.framer == event.seat else f"{state.character(event.framer)}’s"
    clause = say(
        phrases.EXPLORES,
        len(state.foci),
        name=state.character(event.seat),
        way=way(spot.direction, spot.distance),
        land=f"into {whose} land",
    )
    text = quoting(clause, event.looking_for, ", in search of")
    if earlier := [find for find in state.finds if find.spot == spot]:
        text += f" {state.character(earlier[-1].seat)} had been there in month {earlier[-1].month}."
    x, y = land.place_of(spot)
    details = {**asdict(spot), "x": x, "y": y, "framer": event.framer, "aim": event.looking_for}
    return _opening(event.apply(state), "explore", text, **details)


def _conclusion(state: State, event: year.Concluded) -> Entry:
    month, activity = state.playing()
    name, other = state.character(event.seat), state.character(activity.partner or event.seat)
    text = say(
        phrases.HOMECOMINGS if activity.spot else phrases.SCENE_ENDS, month.number, name=name, other=other
    )
    if event.found:
        text = f"{quoting('The map gained a name', event.found)} {text}"
    if activity.opponent and not activity.results:
        text = f"{phrases.NO_DOUBT} {text}"
    return Entry(
        kind="conclusion",
        seat=event.seat,
        text=text,
        story=event.story,
        moment=moments.shared(state),
        details={"result": activity.results.get(event.seat), "found": event.found},
    )


def _effect(state: State, event: year.EffectTold) -> Entry:
    month, activity = state.playing()
    result, name = activity.results[event.seat], state.character(event.seat)
    one, other = (name, "their land") if event.on == "character" else (f"{name}’s land", name)
    return Entry(
        kind="effect",
        seat=event.seat,
        text=say(phrases.EFFECTS[result], month.number + len(activity.told), one=one, other=other),
        story=event.story,
        moment=moments.shared(state),
        details={
            "on": event.on,
            "result": result,
            "verdict": verdict("practice", result, event.seat == month.focus),
        },
    )


def reveal_entry(state: State, event: HandsRevealed) -> Entry:
    single = event.purpose in ("scene", "explore")
    seat = next(iter(event.results)) if single else event.reference
    details = {
        "purpose": event.purpose,
        "reference": event.reference,
        "hands": event.hands,
        "results": event.results,
        "verdicts": {
            judged: verdict(event.purpose, result, judged == event.reference)
            for judged, result in event.results.items()
        },
        "world": event.world,
    }
    return Entry(
        kind="reveal",
        seat=seat,
        text=_single(state, event, seat) if single else _group(state, event),
        badge=RESULTS[event.results[seat]] if single else "",
        tone=TONES[event.results[seat]] if single else "plain",
        moment=moments.shared(state),
        details=details,
    )


def _single(state: State, event: HandsRevealed, seat: str) -> str:
    month, activity = state.playing()
    own, against = event.hands[seat], event.hands[event.reference]
    name = state.character(seat)
    verb = "met" if own == against else "beat" if BEATS[own] == against else "fell to"
    hands = f"{name}’s {HANDS[own]} {verb} {state.character(event.reference)}’s {HANDS[against]}."
    outcomes = phrases.SCENE_RESULTS if event.purpose == "scene" else phrases.EXPLORE_RESULTS
    other = state.character(activity.partner or event.reference)
    return f"{hands} {say(outcomes[event.results[seat]], month.number, name=name, other=other)}"


def _group(state: State, event: HandsRevealed) -> str:
    reference, hand = state.character(event.reference), HANDS[event.hands[event.reference]]
    words = OUTLOOKS if event.purpose == "outlook" else RESULTS
    thrown = [
        f"{state.character(seat)} threw {HANDS[event.hands[seat]]} ({words[result]})"
        for seat, result in event.results.items()
        if seat != event.reference
    ]
    lead = {"resources": "They took stock. ", "outlook": "Their thoughts turned to the future. "}
    text = lead.get(event.purpose, "")
    if thrown:
        text += f"Against {reference}’s {hand}, {listed(thrown)}. "
    own = event.results.get(event.reference)
    if own and event.world:
        text += f"The world threw {HANDS[event.world]} against {reference}’s {hand} ({words[own]})."
    elif event.purpose == "practice":
        text += f"The work was {reference}’s own, which counts as a Win."
    elif own:
        text += f"For {reference}, the First, it was a Tie" + (
            f" ({words[own]})." if event.purpose == "outlook" else "."
        )
    return text.strip()
