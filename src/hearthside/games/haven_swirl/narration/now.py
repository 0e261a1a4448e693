"""The now-line: who does what, as each viewer reads it."""

from hearthside.games.haven_swirl.narration import moments
from hearthside.games.haven_swirl.narration.guide import Topic
from hearthside.games.haven_swirl.rules import drawing, ending, options, seats, throws, year
from hearthside.games.haven_swirl.state import Month, State
from hearthside.games.haven_swirl.terms import OUTLOOKS, Phase, Result, Step, way
from hearthside.rules import Now, listed, once_per_state

Line = tuple[str, str, Topic]
"""The now-line's text, its hint and its topic."""

STEPS: dict[Step, Line] = {
    "character": (
        "Make your character",
        "Two choices are all it takes. The rest can wait.",
        Topic.CHARACTERS,
    ),
    "encounter": (
        "Who made you stay?",
        "Name one other character, earlier or later to arrive.",
        Topic.ENCOUNTERS,
    ),
    "common_room": ("Draw the common room", "It goes in the very middle. No need to draw well.", Topic.HOUSE),
    "room": ("Draw your own room", "Add it to the house, or press Done to get a label.", Topic.HOUSE),
    "workplace": ("Draw where you work", "A new building, plot or room, or more of an old one.", Topic.HOUSE),
    "sector": ("Claim an arm of the spiral", "You have first say in what is found there.", Topic.SPIRAL),
    "throw": ("Pick a hand", "It settles how well supplied your specialty is.", Topic.RESOURCES),
    "resource": ("Draw your resource", "", Topic.RESOURCES),
}
RESOURCES: dict[Result, tuple[str, str]] = {
    "win": ("Draw what you have plenty of", "Put it in or near Haven, on your own land."),
    "tie": ("Draw what limits you most", "Put it in or near Haven, on your own land."),
    "lose": ("Draw a sign of what you lack", "Or its cause. Put it on your land or in Haven."),
}
DOING: dict[Step, str] = {"character": "creating", "encounter": "choosing", "sector": "claiming"}
WAITS: dict[Step, str] = {
    "character": "to make a character",
    "encounter": "to say who made them stay",
    "sector": "to claim an arm",
    "throw": "to pick a hand",
}
STATUS: dict[Phase, str] = {"retrospective": "looking back", "outlook": "epilogues", "ended": "finished"}


def now(state: State, viewer: str | None) -> Now:
    text, hint, topic = _line(state, viewer)
    status = (
        f"month {len(state.foci)} of {state.last_month}"
        if state.month
        else STATUS.get(state.phase, "setting up")
    )
    return Now(text, hint, topic.id, status, _doing(state))


def _line(state: State, viewer: str | None) -> Line:
    if state.phase == "ended":
        return "The year is told", "Your story and your map are in the storybook.", Topic.END
    if len(state.here) < state.players_needed:
        return "Haven waits for company", "The year goes on once two are playing.", Topic.COMING_AND_GOING
    if viewer is not None and state.settlers[viewer].standing == "waiting":
        hint = "Listen in and draw meanwhile. The others will stop to let you settle in."
        return "You come in between months", hint, Topic.COMING_AND_GOING
    if state.phase == "arrival" and not (viewer in state.here and moments.step_of(state, viewer)):
        hint = " ".join(text for text, _ in options.notes(state))
        return "Agree who came to Haven first", hint or "Anyone can set the order.", Topic.ARRIVAL
    if state.unsettled:
        return _setting_up(state, viewer)
    if state.month:
        return _month(state, state.month, viewer)
    return _ending(state, viewer)


def _names(state: State, seats: list[str]) -> str:
    return listed(map(state.player, seats)) if len(seats) <= 3 else f"{len(seats)} players"


def _clip(words: str) -> str:
    return words if len(words) <= 90 else words[:89] + "…"


def _setting_up(state: State, viewer: str | None) -> Line:
    throw = throws.open_throw(state)
    if throw:
        hint = f"Each is read against {state.player(throw.reference)}’s, for plenty, just enough or a lack."
        return _throwing(state, throw, viewer), hint, Topic.RESOURCES
    steps = {seat: step for seat in state.here if (step := moments.step_of(state, seat)) and step != "throw"}
    if viewer in steps:
        if steps[viewer] == "resource":
            return *RESOURCES[state.settlers[viewer].resource or "tie"], Topic.RESOURCES
        return STEPS[steps[viewer]]
    step = next(iter(steps.values()), "character")
    alike = all(other == step or not {other, step} & WAITS.keys() for other in steps.values())
    task = WAITS.get(step, "to add to the map") if alike else "to settle in"
    hint = "The map is open to you meanwhile." if viewer else ""
    return f"Waiting for {_names(state, list(steps))} {task}", hint, STEPS[step][2]


def _throwing(state: State, throw: throws.Throw, viewer: str | None) -> str:
    awaited = [seat for seat in throw.throwers if seat not in state.hands]
    if viewer in awaited:
        return "Everyone picks a hand" if len(throw.throwers) == len(state.here) else "Pick a hand"
    return f"Waiting for {_names(state, awaited)} to pick a hand"


def _month(state: State, month: Month, viewer: str | None) -> Line:
    name, activity = state.player(month.focus), month.activity
    if activity is None:
        done = [activity.kind for activity in month.done]
        choices = {"scene": "a Scene", "explore": "an Explore", "practice": "a Practice"}
        left = [words for kind, words in choices.items() if kind not in done]
        hint = f"Still to play: {listed(left)}" + (", in any order." if len(left) > 1 else ".")
        text = "It’s your month. What next?" if viewer == month.focus else f"{name} chooses what to do next"
        return text, hint, Topic.MONTH
    if activity.kind == "practice":
        return _practice(state, month, viewer)
    topic = Topic.EXPLORE if activity.spot else Topic.SCENE
    aim = f"“{_clip(activity.aim)}”" if activity.aim else ""
    if activity.spot:
        owner = activity.framer or month.focus
        whose = "their own" if owner == month.focus else f"{state.player(owner)}’s"
        hint = f"{name} went {way(activity.spot.direction, activity.spot.distance)}"
        hint += f", into {whose} land{', after ' + aim if aim else ''}."
    elif activity.opponent:
        hint = f"{name} wants {aim or 'something'} from {state.player(activity.partner or month.focus)}."
    else:
        hint = f"No throw. {name} ends it when it has run its course."
    if not activity.framed and activity.framer:
        if viewer == activity.framer:
            own = "Set the scene: what do you come upon?"
            others = f"Set the scene: what does {name} come upon?"
            return own if viewer == month.focus else others, hint, topic
        return f"{state.player(activity.framer)} sets the scene", hint, topic
    if activity.results:
        text = "Tell how it turned out" if viewer == month.focus else f"{name} tells how it turned out"
        return text, "Draw the find on the map, if you like." if activity.spot else hint, topic
    other = activity.opponent or activity.partner or month.focus
    if activity.opponent is None:
        return f"{name} and {state.player(other)} play a scene", hint, topic
    if month.focus in state.hands:
        text = f"It’s in doubt: {state.player(other)} picks a hand"
        return "It’s in doubt: pick a hand" if viewer == other else text, hint, topic
    if viewer in (month.focus, other):
        return "Play until it could go either way", hint, topic
    return f"{name} and {state.player(other)} play the scene", hint, topic


def _practice(state: State, month: Month, viewer: str | None) -> Line:
    name, aim = state.player(month.focus), state.playing()[1].aim
    if throw := throws.open_throw(state):
        hint = f"{name}’s goal: {_clip(aim)}" if aim else f"{name}’s work touches everyone, for good or ill."
        return _throwing(state, throw, viewer), hint, Topic.PRACTICE
    if tellers := year.yet_to_tell(state):
        waiting = f"Waiting for {_names(state, tellers)} to tell their part"
        text = "Tell your part" if viewer in tellers else waiting
        return text, f"What did {name}’s work do to each character, or to their land?", Topic.PRACTICE
    text = "Draw how it turned out" if viewer == month.focus else f"{name} draws how it turned out"
    return text, "Anything goes. A stamp or a label counts too.", Topic.PRACTICE


def _ending(state: State, viewer: str | None) -> Line:
    if state.phase == "retrospective":
        seat = ending.next_to_reminisce(state) or state.first
        text = "Share a memory of the year" if viewer == seat else f"{state.player(seat)} shares a memory"
        return text, "Each in turn recalls one thing that happened.", Topic.END
    if throw := throws.open_throw(state):
        hint = f"Each is read against {state.player(throw.reference)}’s: Rosy, Cautious or Pessimistic."
        return _throwing(state, throw, viewer), hint, Topic.END
    tellers = ending.owe_epilogues(state)
    if viewer in tellers:
        outlook = OUTLOOKS[state.settlers[viewer].outlook or "tie"]
        return "Tell your epilogue", f"Your outlook is {outlook}. How does the coming year go?", Topic.END
    return f"Waiting for {_names(state, tellers)} to tell an epilogue", "", Topic.END


@once_per_state
def _doing(state: State) -> dict[str, str]:
    doing = dict.fromkeys(seats.waiting(state), "at the gate")
    if state.phase == "ended" or len(state.here) < state.players_needed:
        return doing
    if state.unsettled:
        for seat in state.here:
            step = moments.step_of(state, seat)
            if step and step != "throw":
                doing[seat] = DOING.get(step, "drawing")
    elif state.month:
        doing |= _doing_in(state, state.month)
    elif state.phase == "retrospective":
        doing[ending.next_to_reminisce(state) or state.first] = "remembering"
    else:
        doing |= dict.fromkeys(ending.owe_epilogues(state), "telling")
    if throw := throws.open_throw(state):
        for seat in throw.throwers:
            if seat in state.hands:
                doing[seat] = "sealed"
            elif throws.is_needed(state, throw, seat) and (state.hands or seat not in doing):
                doing[seat] = "choosing"
    return doing


def _doing_in(state: State, month: Month) -> dict[str, str]:
    activity = month.activity
    if activity is None:
        return {month.focus: "choosing"}
    if activity.kind == "practice":
        if drawing.subject_of(state, month.focus):
            return {month.focus: "drawing"}
        return dict.fromkeys(year.yet_to_tell(state), "telling")
    if activity.results:
        return {month.focus: "telling"}
    if activity.partner:
        return dict.fromkeys((month.focus, activity.opponent or activity.partner), "in a scene")
    return {
        month.focus: "exploring",
        activity.framer or month.focus: "speaking" if activity.framed else "framing",
    }
