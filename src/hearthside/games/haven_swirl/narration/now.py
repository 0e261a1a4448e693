"""The now-line: who does what, as each viewer reads it."""

from hearthside.games.haven_swirl.narration import moments
from hearthside.games.haven_swirl.narration.guide import Topic
from hearthside.games.haven_swirl.narration.lines import place
from hearthside.games.haven_swirl.rules import drawing, ending, options, seats, throws, year
from hearthside.games.haven_swirl.state import Activity, Month, State
from hearthside.games.haven_swirl.terms import ACTIVITIES, OUTLOOKS, Phase, Result, Step
from hearthside.rules import Now, listed, once_per_state, say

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
    "character": "Waiting for {names} to make a character",
    "encounter": "Waiting for {names} to give a reason for staying",
    "sector": "Waiting for {names} to claim an arm",
    "throw": "Waiting for {names} to pick a hand",
}
STATUS: dict[Phase, str] = {"retrospective": "looking back", "outlook": "epilogues", "ended": "finished"}


def now(state: State, viewer: str | None) -> Now:
    text, hint, topic = _line(state, viewer)
    return Now(text, hint, topic.id, _status(state), _doing(state))


@once_per_state
def _status(state: State) -> str:
    if state.month:
        return say("month {number} of {last}", number=len(state.foci), last=state.last_month)
    return STATUS.get(state.phase, "setting up")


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


def _waiting(state: State, sentence: str, seats: list[str]) -> str:
    few = len(seats) <= 3
    return say(
        sentence,
        names=listed(map(state.character, seats)) if few else say("{count} players", count=len(seats)),
    )


def _clip(words: str) -> str:
    return words if len(words) <= 90 else words[:89] + "…"


def _setting_up(state: State, viewer: str | None) -> Line:
    throw = throws.open_throw(state)
    if throw:
        hint = "Each is read against {name}’s, for plenty, just enough or a lack."
        return (
            _throwing(state, throw, viewer),
            say(hint, name=state.character(throw.reference)),
            Topic.RESOURCES,
        )
    steps = {seat: step for seat in state.here if (step := moments.step_of(state, seat)) and step != "throw"}
    if viewer in steps:
        if steps[viewer] == "resource":
            return *RESOURCES[state.settlers[viewer].resource or "tie"], Topic.RESOURCES
        return STEPS[steps[viewer]]
    step = next(iter(steps.values()), "character")
    alike = all(other == step or not {other, step} & WAITS.keys() for other in steps.values())
    text = (
        WAITS.get(step, "Waiting for {names} to add to the map")
        if alike
        else "Waiting for {names} to settle in"
    )
    hint = "The map is open to you meanwhile." if viewer else ""
    return _waiting(state, text, list(steps)), hint, STEPS[step][2]


def _throwing(state: State, throw: throws.Throw, viewer: str | None) -> str:
    awaited = [seat for seat in throw.throwers if seat not in state.hands]
    if viewer in awaited:
        return "Everyone picks a hand" if len(throw.throwers) == len(state.here) else "Pick a hand"
    return _waiting(state, WAITS["throw"], awaited)


def _month(state: State, month: Month, viewer: str | None) -> Line:
    name, activity = state.character(month.focus), month.activity
    if activity is None:
        done = [activity.kind for activity in month.done]
        left = [words for kind, words in ACTIVITIES.items() if kind not in done]
        hint = "Still to play: {steps}, in any order." if len(left) > 1 else "Still to play: {steps}."
        text = "It’s your month. What next?" if viewer == month.focus else "{name} chooses what to do next"
        return say(text, name=name), say(hint, steps=listed(left)), Topic.MONTH
    if activity.kind == "practice":
        return _practice(state, month, viewer)
    other = activity.opponent or activity.partner or month.focus
    hint = _aim(state, month.focus, activity)
    if not activity.framed and activity.framer:
        other, text = activity.framer, "{other} sets the scene"
        if viewer == other:
            own = viewer == month.focus
            text = (
                "Set the scene: what do you come upon?"
                if own
                else "Set the scene: what does {name} come upon?"
            )
    elif activity.results:
        text = "Tell how it turned out" if viewer == month.focus else "{name} tells how it turned out"
        hint = "Draw the find on the map, if you like." if activity.spot else hint
    elif activity.opponent is None:
        text = "{name} and {other} play a scene"
    elif month.focus in state.hands:
        text = "It’s in doubt: pick a hand" if viewer == other else "It’s in doubt: {other} picks a hand"
    elif viewer in (month.focus, other):
        text = "Play until it could go either way"
    else:
        text = "{name} and {other} play the scene"
    return (
        say(text, name=name, other=state.character(other)),
        hint,
        Topic.EXPLORE if activity.spot else Topic.SCENE,
    )


def _aim(state: State, focus: str, activity: Activity) -> str:
    """Who is in a Scene or an Explore, where, and after what."""
    spot, other = activity.spot, activity.framer or activity.partner or focus
    if spot and other == focus:
        plain = "{place}: {name} explores home ground."
        aimed = "{place}: {name} explores home ground, after “{aim}”."
    elif spot:
        plain = "{place}: {name} explores {other}’s land."
        aimed = "{place}: {name} explores {other}’s land, after “{aim}”."
    elif activity.opponent:
        plain, aimed = "{name} wants something from {other}.", "{name} wants “{aim}” from {other}."
    else:
        plain = aimed = "No throw. {name} ends it when it has run its course."
    return say(
        aimed if activity.aim else plain,
        name=state.character(focus),
        other=state.character(other),
        aim=_clip(activity.aim),
        place=place(spot.direction, spot.distance) if spot else "",
    )


def _practice(state: State, month: Month, viewer: str | None) -> Line:
    name, aim = state.character(month.focus), state.playing()[1].aim
    if throw := throws.open_throw(state):
        text = _throwing(state, throw, viewer)
        hint = "{name}’s goal: {aim}" if aim else "{name}’s work touches everyone, for good or ill."
    elif tellers := year.yet_to_tell(state):
        waiting = _waiting(state, "Waiting for {names} to tell what came of it", tellers)
        text = "Tell your part" if viewer in tellers else waiting
        hint = "What did {name}’s work do to each character, or to the land?"
    else:
        text = (
            "Draw how it turned out"
            if viewer == month.focus
            else say("{name} draws how it turned out", name=name)
        )
        hint = "Anything goes. A stamp or a label counts too."
    return text, say(hint, name=name, aim=_clip(aim)), Topic.PRACTICE


def _ending(state: State, viewer: str | None) -> Line:
    if state.phase == "retrospective":
        seat = ending.next_to_reminisce(state) or state.first
        text = "Share a memory of the year" if viewer == seat else "{name} shares a memory"
        return (
            say(text, name=state.character(seat)),
            "Each in turn recalls one thing that happened.",
            Topic.END,
        )
    if throw := throws.open_throw(state):
        hint = "Each is read against {name}’s: Rosy, Cautious or Pessimistic."
        return _throwing(state, throw, viewer), say(hint, name=state.character(throw.reference)), Topic.END
    tellers = ending.owe_epilogues(state)
    if viewer in tellers:
        outlook = OUTLOOKS[state.settlers[viewer].outlook or "tie"]
        hint = say("Your outlook is {outlook}. How does the coming year go?", outlook=outlook)
        return "Tell your epilogue", hint, Topic.END
    return _waiting(state, "Waiting for {names} to tell an epilogue", tellers), "", Topic.END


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
