"""The months, each with a Scene, an Explore and a Practice."""

from collections.abc import Iterator

from msgspec import field
from msgspec.structs import replace

from hearthside.games.haven_swirl import terms
from hearthside.games.haven_swirl.rules import land
from hearthside.games.haven_swirl.rules.characters import others
from hearthside.games.haven_swirl.state import Activity, Find, Month, Spot, State
from hearthside.rules import Action, Dice, Field, GameEvent, Outcome, Prompt, Prose, phrase, say

SCENE_KINDS = {"flavor": phrase("Flavor: just time together"), "goal": phrase("Goal: you want something")}
AFFECTED = {"character": phrase("Your character"), "sector": phrase("Your land")}
EFFECTS: dict[terms.Result, str] = {
    "win": phrase("What gains"),
    "tie": phrase("What gains, while the other suffers"),
    "lose": phrase("What suffers"),
}


class MonthBegan(GameEvent[State], tag="month_began", frozen=True):
    """A new month or, if `number` is the current month's, that month passing to another player."""

    number: int
    focus: str

    def apply(self, state: State) -> State:
        passes = state.month.passes + 1 if state.month and state.month.number == self.number else 0
        month = Month(number=self.number, focus=self.focus, passes=passes)
        foci = (*state.foci[: self.number - 1], self.focus)
        return replace(state.with_hands_dropped(), phase="year", month=month, foci=foci)


class SceneBegun(GameEvent[State], tag="scene_begun", frozen=True):
    seat: str
    partner: str
    kind: terms.SceneKind
    want: Prose

    def apply(self, state: State) -> State:
        opponent = self.partner if self.kind == "goal" else None
        return _begin(state, Activity(kind="scene", aim=self.want, partner=self.partner, opponent=opponent))


class ExploreBegun(GameEvent[State], tag="explore_begun", frozen=True):
    seat: str
    direction: terms.Direction
    distance: terms.Distance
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


class SceneFramed(GameEvent[State], tag="scene_framed", frozen=True):
    seat: str
    story: Prose

    def apply(self, state: State) -> State:
        return state.with_activity(framed=True)


class Concluded(GameEvent[State], tag="concluded", frozen=True):
    seat: str
    story: Prose
    found: Prose

    def apply(self, state: State) -> State:
        month, activity = state.playing()
        if activity.spot is None:
            return finish_activity(state)
        find = Find(
            spot=activity.spot,
            month=month.number,
            seat=self.seat,
            looking_for=activity.aim,
            found=self.found,
            result=activity.results.get(self.seat),
            named_before=any(each.label for each in state.finds if each.spot == activity.spot),
        )
        return finish_activity(replace(state, finds=(*state.finds, find)))


class PracticeBegun(GameEvent[State], tag="practice_begun", frozen=True):
    seat: str
    goal: Prose
    how: Prose

    def apply(self, state: State) -> State:
        return _begin(state, Activity(kind="practice", aim=self.goal))


class EffectTold(GameEvent[State], tag="effect_told", frozen=True):
    seat: str
    on: terms.Affected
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
    return len(month.done) == len(terms.ACTIVITIES)


def yet_to_tell(state: State) -> list[str]:
    """Who has still to tell what the Practice did for them."""
    activity = state.playing()[1]
    return [seat for seat in state.here if seat in activity.results and seat not in activity.told]


def framer_of(state: State, spot: Spot) -> str:
    sector = land.sector_of(spot, land.arms(state))
    owners = land.owners(state, sector)
    return owners[state.framings.get(sector, 0) % len(owners)]


def _may_begin(state: State, seat: str, kind: terms.ActivityKind) -> bool:
    month = state.month
    if month is None or month.activity or seat != month.focus:
        return False
    return all(done.kind != kind for done in month.done)


def _key(state: State) -> str:
    return f"{state.month.number}-{state.month.passes}" if state.month else ""


class BeginScene(Action[State], tag="begin_scene"):
    partner: str = field(name="with")
    kind: terms.SceneKind
    want: str = ""

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if _may_begin(state, seat, "scene"):
            partner = Field.choice("with", say("Who with"), others(state, seat))
            kind = Field.choice("kind", say("Kind of scene"), terms.said(SCENE_KINDS))
            want = Field.text("want", say("What you want"), max_length=500)
            yield cls.prompt(say("Begin a scene"), partner, kind, want, key=_key(state))

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        return [SceneBegun(seat, self.partner, self.kind, self.want)]


class Explore(Action[State], tag="explore"):
    direction: terms.Direction
    distance: terms.Distance
    looking_for: str = ""
    opponent: str | None = None

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if _may_begin(state, seat, "explore"):
            direction = Field.choice("direction", say("Direction"), terms.said(terms.DIRECTIONS))
            distance = Field.choice("distance", say("How far"), terms.said(terms.DISTANCES))
            aim = Field.text("looking_for", say("What you are looking for"), max_length=500)
            label, default = say("On your own land, who throws for the world"), state.after(seat)
            opponent = Field.choice("opponent", label, others(state, seat), required=False, default=default)
            yield cls.prompt(say("Go exploring"), direction, distance, aim, opponent, key=_key(state))

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        framer = framer_of(state, Spot(self.direction, self.distance))
        opponent = (self.opponent or state.after(seat)) if framer == seat else framer
        return [ExploreBegun(seat, self.direction, self.distance, framer, opponent, self.looking_for)]


class Frame(Action[State], tag="frame"):
    story: str = ""

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if state.activity and not state.activity.framed and seat == state.activity.framer:
            yield cls.prompt(
                say("Set the scene"), Field.text("story", say("What they come upon")), key=_key(state)
            )

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        return [SceneFramed(seat, self.story)]


class Conclude(Action[State], tag="conclude"):
    story: str = ""
    found: str = ""

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        activity = state.activity
        if not activity or activity.kind == "practice" or not activity.framed or seat != state.foci[-1]:
            return
        title, fields = say("End the scene"), [Field.text("story", say("How it turned out"))]
        if activity.kind == "explore":
            title = say("Head home")
            fields.append(Field.text("found", say("A name for the find, to pin on the map"), max_length=80))
        settled = activity.opponent is None or bool(activity.results)
        yield cls.prompt(title, *fields, key=f"{_key(state)}-{activity.kind}", needed=settled)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        return [Concluded(seat, self.story, self.found)]


class Practice(Action[State], tag="practice"):
    goal: str = ""
    how: str = ""

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if _may_begin(state, seat, "practice"):
            goal = Field.text("goal", say("Your goal this month"), max_length=500)
            how = Field.text("how", say("How you go about it"))
            yield cls.prompt(say("Practice your specialty"), goal, how, key=_key(state))

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        return [PracticeBegun(seat, self.goal, self.how)]


class TellEffect(Action[State], tag="tell_effect"):
    on: terms.Affected
    story: str = ""

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if state.activity and state.activity.kind == "practice" and seat in yet_to_tell(state):
            on = Field.choice("on", say(EFFECTS[state.activity.results[seat]]), terms.said(AFFECTED))
            yield cls.prompt(
                say("Tell your part"), on, Field.text("story", say("What happened")), key=_key(state)
            )

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        return [EffectTold(seat, self.on, self.story)]
