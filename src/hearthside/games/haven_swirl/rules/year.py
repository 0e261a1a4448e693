"""H12 to H16: the months, each with a Scene, an Explore and a Practice."""

from typing import Literal

from msgspec.structs import replace

from hearthside.games.haven_swirl.narration.terms import (
    ACTIVITIES,
    DIRECTIONS,
    DISTANCES,
    Direction,
    Distance,
    Result,
)
from hearthside.games.haven_swirl.rules import land
from hearthside.games.haven_swirl.rules.characters import others
from hearthside.games.haven_swirl.state import Activity, Find, Happening, Month, Spot, State
from hearthside.rules import Command, Field, Prompt, Prose

SCENE_KINDS = {"flavor": "Flavor: just time together", "goal": "Goal: you want something"}
SCENE_FIELDS = (
    Field.choice("kind", "Kind of scene", SCENE_KINDS),
    Field.text("want", "What you want", max_length=500),
)
EXPLORE_FIELDS = (
    Field.choice("direction", "Direction", DIRECTIONS),
    Field.choice("distance", "How far", DISTANCES),
    Field.text("looking_for", "What you are looking for", max_length=500),
)
PRACTICE_FIELDS = (
    Field.text("goal", "Your goal this month", max_length=500),
    Field.text("how", "How you go about it"),
)
FRAME_FIELDS = (Field.text("story", "What they come upon"),)
CONCLUDE_FIELDS = (Field.text("story", "How it turned out"),)
FOUND_FIELD = Field.text("found", "A name for the find, to pin on the map", max_length=80)
EFFECTS: dict[Result, str] = {
    "win": "What gains",
    "tie": "What gains, while the other suffers",
    "lose": "What suffers",
}
EFFECT_FIELDS = {
    result: (
        Field.choice("on", label, {"character": "Your character", "sector": "Your land"}),
        Field.text("story", "What happened"),
    )
    for result, label in EFFECTS.items()
}


class MonthBegan(Happening, tag="month_began", frozen=True):
    """With the number of the month under way, that month passes to another player."""

    number: int
    focus: str

    def apply(self, state: State) -> State:
        passes = state.month.passes + 1 if state.month and state.month.number == self.number else 0
        month = Month(number=self.number, focus=self.focus, passes=passes)
        foci = (*state.foci[: self.number - 1], self.focus)
        return replace(state.with_hands_dropped(), phase="year", month=month, foci=foci)


class SceneBegun(Happening, tag="scene_begun", frozen=True):
    seat: str
    partner: str
    kind: Literal["flavor", "goal"]
    want: Prose

    def apply(self, state: State) -> State:
        opponent = self.partner if self.kind == "goal" else None
        return _begin(state, Activity(kind="scene", aim=self.want, partner=self.partner, opponent=opponent))


class ExploreBegun(Happening, tag="explore_begun", frozen=True):
    seat: str
    direction: Direction
    distance: Distance
    framer: str
    opponent: str
    looking_for: Prose

    def apply(self, state: State) -> State:
        spot = Spot(self.direction, self.distance)
        sector = land.sector_of(spot, land.arms(state))
        activity = Activity(
            kind="explore",
            aim=self.looking_for,
            spot=spot,
            framer=self.framer,
            framed=False,
            opponent=self.opponent,
        )
        framings = {**state.framings, sector: state.framings.get(sector, 0) + 1}
        return _begin(replace(state, framings=framings), activity)


class SceneFramed(Happening, tag="scene_framed", frozen=True):
    seat: str
    story: Prose

    def apply(self, state: State) -> State:
        return state.with_activity(framed=True)


class Concluded(Happening, tag="concluded", frozen=True):
    seat: str
    story: Prose
    found: Prose

    def apply(self, state: State) -> State:
        find = self.find(state)
        return finish_activity(replace(state, finds=(*state.finds, find)) if find else state)

    def find(self, state: State) -> Find | None:
        month, activity = state.playing()
        if activity.spot is None:
            return None
        return Find(
            spot=activity.spot,
            month=month.number,
            seat=self.seat,
            looking_for=activity.aim,
            found=self.found,
            result=activity.results.get(self.seat),
        )


class PracticeBegun(Happening, tag="practice_begun", frozen=True):
    seat: str
    goal: Prose
    how: Prose

    def apply(self, state: State) -> State:
        return _begin(state, Activity(kind="practice", aim=self.goal))


class EffectTold(Happening, tag="effect_told", frozen=True):
    seat: str
    on: Literal["character", "sector"]
    story: Prose

    def apply(self, state: State) -> State:
        return state.with_activity(told=(*state.playing()[1].told, self.seat))


def _begin(state: State, activity: Activity) -> State:
    if state.month is None:
        raise ValueError("an activity began outside the year")
    return replace(state.with_hands_dropped(), month=replace(state.month, activity=activity))


def finish_activity(state: State) -> State:
    month, activity = state.playing()
    month = replace(month, done=(*month.done, activity), activity=None)
    return replace(state.with_hands_dropped(), month=month)


def is_over(month: Month) -> bool:
    return len(month.done) == len(ACTIVITIES)


def yet_to_tell(state: State) -> list[str]:
    """Who has still to tell what the Practice did for them."""
    activity = state.playing()[1]
    return [seat for seat in state.here if seat in activity.results and seat not in activity.told]


def framer_of(state: State, spot: Spot) -> str:
    sector = land.sector_of(spot, land.arms(state))
    owners = land.owners(state, sector)
    return owners[state.framings.get(sector, 0) % len(owners)]


def prompts(state: State, seat: str) -> list[Prompt]:
    month = state.month
    if month is None:
        return []
    key = f"{month.number}-{month.passes}"
    activity = month.activity
    if activity is None:
        return _choices(state, month, key) if seat == month.focus else []
    if activity.kind == "practice":
        if seat not in activity.results or seat in activity.told:
            return []
        return [Prompt("tell_effect", "Tell your part", EFFECT_FIELDS[activity.results[seat]], key)]
    if not activity.framed:
        return [Prompt("frame", "Set the scene", FRAME_FIELDS, key)] if seat == activity.framer else []
    if seat != month.focus:
        return []
    settled = activity.opponent is None or bool(activity.results)
    title = "End the scene" if activity.kind == "scene" else "Head home"
    fields = CONCLUDE_FIELDS if activity.kind == "scene" else (*CONCLUDE_FIELDS, FOUND_FIELD)
    return [Prompt("conclude", title, fields, f"{key}-{activity.kind}", needed=settled)]


def _choices(state: State, month: Month, key: str) -> list[Prompt]:
    done = [activity.kind for activity in month.done]
    company = others(state, month.focus)
    choices = []
    if "scene" not in done:
        fields = (Field.choice("with", "Who with", company), *SCENE_FIELDS)
        choices.append(Prompt("begin_scene", "Begin a scene", fields, key))
    if "explore" not in done:
        opponent = Field.choice(
            "opponent",
            "On your own land, who throws for the world",
            company,
            required=False,
            default=state.after(month.focus),
        )
        choices.append(Prompt("explore", "Go exploring", (*EXPLORE_FIELDS, opponent), key))
    if "practice" not in done:
        choices.append(Prompt("practice", "Practice your specialty", PRACTICE_FIELDS, key))
    return choices


def begin_scene(state: State, seat: str, command: Command) -> list[Happening]:
    values = command.values
    return [SceneBegun(seat, values["with"], values["kind"], values.get("want", ""))]


def explore(state: State, seat: str, command: Command) -> list[Happening]:
    values = command.values
    spot = Spot(values["direction"], values["distance"])
    framer = framer_of(state, spot)
    opponent = values.get("opponent", state.after(seat)) if framer == seat else framer
    return [
        ExploreBegun(seat, spot.direction, spot.distance, framer, opponent, values.get("looking_for", ""))
    ]


def frame(state: State, seat: str, command: Command) -> list[Happening]:
    return [SceneFramed(seat, command.values.get("story", ""))]


def conclude(state: State, seat: str, command: Command) -> list[Happening]:
    return [Concluded(seat, command.values.get("story", ""), command.values.get("found", ""))]


def practice(state: State, seat: str, command: Command) -> list[Happening]:
    return [PracticeBegun(seat, command.values.get("goal", ""), command.values.get("how", ""))]


def tell_effect(state: State, seat: str, command: Command) -> list[Happening]:
    return [EffectTold(seat, command.values["on"], command.values.get("story", ""))]
