"""The now-line: who does what, as each viewer reads it."""

from hearthside.games.haven_swirl.narration import moments
from hearthside.games.haven_swirl.narration.guide import Topic
from hearthside.games.haven_swirl.narration.lines import place
from hearthside.games.haven_swirl.rules import drawing, ending, options, seats, throws, year
from hearthside.games.haven_swirl.state import Activity, Month, State
from hearthside.games.haven_swirl.terms import ACTIVITIES, OUTLOOKS, Phase, Result, Step
from hearthside.rules import Now, listed, once_per_state, phrase, say, say_as, say_count

Line = tuple[str, str, Topic]
"""The now-line's text, its hint and its topic."""

RESOURCES: dict[Result, tuple[str, str]] = {
    "win": (phrase("Draw what you have plenty of"), phrase("Put it in or near Haven, on your own land.")),
    "tie": (phrase("Draw what limits you most"), phrase("Put it in or near Haven, on your own land.")),
    "lose": (
        phrase("Draw a sign of what you lack"),
        phrase("Or its cause. Put it on your land or in Haven."),
    ),
}
STEPS: dict[Step, Line] = {
    "character": (
        phrase("Make your character"),
        phrase("Two choices are all it takes. The rest can wait."),
        Topic.CHARACTERS,
    ),
    "encounter": (
        phrase("Who made you stay?"),
        phrase("Name one other character, earlier or later to arrive."),
        Topic.ENCOUNTERS,
    ),
    "common_room": (
        phrase("Draw the common room"),
        phrase("It goes in the very middle. No need to draw well."),
        Topic.HOUSE,
    ),
    "room": (
        phrase("Draw your own room"),
        phrase("Add it to the house, or press Done to get a label."),
        Topic.HOUSE,
    ),
    "workplace": (
        phrase("Draw where you work"),
        phrase("A new building, plot or room, or more of an old one."),
        Topic.HOUSE,
    ),
    "sector": (
        phrase("Claim an arm of the spiral"),
        phrase("You have first say in what is found there."),
        Topic.SPIRAL,
    ),
    "throw": (
        phrase("Pick a hand"),
        phrase("It settles how well supplied your specialty is."),
        Topic.RESOURCES,
    ),
    "resource": (*RESOURCES["tie"], Topic.RESOURCES),
}
STATUS: dict[Phase, str] = {
    "retrospective": phrase("looking back"),
    "outlook": phrase("epilogues"),
    "ended": phrase("finished"),
}


def now(state: State, viewer: str | None) -> Now:
    text, hint, topic = _line(state, viewer)
    return Now(text, hint, topic.id, _status(state), _doing(state))


@once_per_state
def _status(state: State) -> str:
    if state.month:
        return say("month {number} of {last}", number=len(state.foci), last=state.last_month)
    return say(STATUS[state.phase]) if state.phase in STATUS else say("setting up")


def _line(state: State, viewer: str | None) -> Line:
    if state.phase == "ended":
        return say("The year is told"), say("Your story and your map are in the storybook."), Topic.END
    if len(state.here) < state.players_needed:
        return (
            say("Haven waits for company"),
            say("The year goes on once two are playing."),
            Topic.COMING_AND_GOING,
        )
    if viewer is not None and state.settlers[viewer].standing == "waiting":
        hint = say("Listen in and draw meanwhile. The others will stop to let you settle in.")
        return say("You come in between months"), hint, Topic.COMING_AND_GOING
    if state.phase == "arrival" and not (viewer in state.here and moments.step_of(state, viewer)):
        hint = " ".join(text for text, _ in options.notes(state))
        return say("Agree who came to Haven first"), hint or say("Anyone can set the order."), Topic.ARRIVAL
    if state.unsettled:
        return _setting_up(state, viewer)
    if state.month:
        return _month(state, state.month, viewer)
    return _ending(state, viewer)


def _waiting(state: State, task: str, seats: list[str]) -> str:
    """Each has a plural, for the languages in which the verb follows the number of players."""
    count = len(seats)
    few = listed(map(state.character, seats))
    names = few if count <= 3 else say_count(count, "{count} player", "{count} players")
    match task:
        case "character":
            return say_count(
                count,
                "Waiting for {names} to make a character",
                "Waiting for {names} to make a character",
                names=names,
            )
        case "encounter":
            return say_count(
                count,
                "Waiting for {names} to give a reason for staying",
                "Waiting for {names} to give a reason for staying",
                names=names,
            )
        case "sector":
            return say_count(
                count,
                "Waiting for {names} to claim an arm",
                "Waiting for {names} to claim an arm",
                names=names,
            )
        case "throw":
            return say_count(
                count, "Waiting for {names} to pick a hand", "Waiting for {names} to pick a hand", names=names
            )
        case "drawing":
            return say_count(
                count,
                "Waiting for {names} to add to the map",
                "Waiting for {names} to add to the map",
                names=names,
            )
        case "effect":
            return say_count(
                count,
                "Waiting for {names} to tell what came of it",
                "Waiting for {names} to tell what came of it",
                names=names,
            )
        case "epilogue":
            return say_count(
                count,
                "Waiting for {names} to tell an epilogue",
                "Waiting for {names} to tell an epilogue",
                names=names,
            )
        case _:
            return say_count(
                count, "Waiting for {names} to settle in", "Waiting for {names} to settle in", names=names
            )


def _clip(words: str) -> str:
    return words if len(words) <= 90 else words[:89] + "…"


def _setting_up(state: State, viewer: str | None) -> Line:
    throw = throws.open_throw(state)
    if throw:
        hint = phrase("Each is read against {name}’s, for plenty, just enough or a lack.")
        return (
            _throwing(state, throw, viewer),
            say(hint, name=state.character(throw.reference)),
            Topic.RESOURCES,
        )
    steps = {seat: step for seat in state.here if (step := moments.step_of(state, seat)) and step != "throw"}
    if viewer in steps:
        text, hint, topic = STEPS[steps[viewer]]
        if steps[viewer] == "resource":
            text, hint = RESOURCES[state.settlers[viewer].resource or "tie"]
        return say(text), say(hint), topic
    first, *later = [*steps.values()] or ["character"]
    alike = all(_task(step) == _task(first) for step in later)
    text = _waiting(state, _task(first) if alike else "settling", list(steps))
    return text, say("The map is open to you meanwhile.") if viewer else "", STEPS[first][2]


def _task(step: Step) -> str:
    return step if step in ("character", "encounter", "sector") else "drawing"


def _throwing(state: State, throw: throws.Throw, viewer: str | None) -> str:
    awaited = [seat for seat in throw.throwers if seat not in state.hands]
    if viewer in awaited:
        return say("Everyone picks a hand") if len(throw.throwers) == len(state.here) else say("Pick a hand")
    return _waiting(state, "throw", awaited)


def _month(state: State, month: Month, viewer: str | None) -> Line:
    name, activity = state.character(month.focus), month.activity
    if activity is None:
        done = [activity.kind for activity in month.done]
        left = [say(words) for kind, words in ACTIVITIES.items() if kind not in done]
        hint = (
            phrase("Still to play: {steps}, in any order.")
            if len(left) > 1
            else phrase("Still to play: {steps}.")
        )
        text = (
            phrase("It’s your month. What next?")
            if viewer == month.focus
            else phrase("{name} chooses what to do next")
        )
        return say(text, name=name), say(hint, steps=listed(left)), Topic.MONTH
    if activity.kind == "practice":
        return _practice(state, month, viewer)
    other = activity.opponent or activity.partner or month.focus
    hint = _aim(state, month.focus, activity)
    if not activity.framed and activity.framer:
        other, text = activity.framer, phrase("{other} sets the scene")
        if viewer == other:
            own = viewer == month.focus
            text = (
                phrase("Set the scene: what do you come upon?")
                if own
                else phrase("Set the scene: what does {name} come upon?")
            )
    elif activity.results:
        text = (
            phrase("Tell how it turned out")
            if viewer == month.focus
            else phrase("{name} tells how it turned out")
        )
        hint = say("Draw the find on the map, if you like.") if activity.spot else hint
    elif activity.opponent is None:
        text = phrase("{name} and {other} play a scene")
    elif month.focus in state.hands:
        text = (
            phrase("It’s in doubt: pick a hand")
            if viewer == other
            else phrase("It’s in doubt: {other} picks a hand")
        )
    elif viewer in (month.focus, other):
        text = phrase("Play until it could go either way")
    else:
        text = phrase("{name} and {other} play the scene")
    return (
        say(text, name=name, other=state.character(other)),
        hint,
        Topic.EXPLORE if activity.spot else Topic.SCENE,
    )


def _aim(state: State, focus: str, activity: Activity) -> str:
    """Who is in a Scene or an Explore, where, and after what."""
    spot, other = activity.spot, activity.framer or activity.partner or focus
    if spot and other == focus:
        plain = phrase("{place}: {name} explores home ground.")
        aimed = phrase("{place}: {name} explores home ground, after “{aim}”.")
    elif spot:
        plain = phrase("{place}: {name} explores {other}’s land.")
        aimed = phrase("{place}: {name} explores {other}’s land, after “{aim}”.")
    elif activity.opponent:
        plain, aimed = (
            phrase("{name} wants something from {other}."),
            phrase("{name} wants “{aim}” from {other}."),
        )
    else:
        plain = aimed = phrase("No throw. {name} ends it when it has run its course.")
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
        hint = (
            phrase("{name}’s goal: {aim}")
            if aim
            else phrase("{name}’s work touches everyone, for good or ill.")
        )
    elif tellers := year.yet_to_tell(state):
        waiting = _waiting(state, "effect", tellers)
        text = say("Tell your part") if viewer in tellers else waiting
        hint = phrase("What did {name}’s work do to each character, or to the land?")
    else:
        text = (
            say("Draw how it turned out")
            if viewer == month.focus
            else say("{name} draws how it turned out", name=name)
        )
        hint = phrase("Anything goes. A stamp or a label counts too.")
    return text, say(hint, name=name, aim=_clip(aim)), Topic.PRACTICE


def _ending(state: State, viewer: str | None) -> Line:
    if state.phase == "retrospective":
        seat = ending.next_to_reminisce(state) or state.first
        text = phrase("Share a memory of the year") if viewer == seat else phrase("{name} shares a memory")
        return (
            say(text, name=state.character(seat)),
            say("Each in turn recalls one thing that happened."),
            Topic.END,
        )
    if throw := throws.open_throw(state):
        hint = phrase("Each is read against {name}’s: Rosy, Cautious or Pessimistic.")
        return _throwing(state, throw, viewer), say(hint, name=state.character(throw.reference)), Topic.END
    tellers = ending.owe_epilogues(state)
    if viewer in tellers:
        outlook = say(OUTLOOKS[state.settlers[viewer].outlook or "tie"])
        hint = say("Your outlook is {outlook}. How does the coming year go?", outlook=outlook)
        return say("Tell your epilogue"), hint, Topic.END
    return _waiting(state, "epilogue", tellers), "", Topic.END


@once_per_state
def _doing(state: State) -> dict[str, str]:
    doing = dict.fromkeys(seats.waiting(state), say_as("doing", "at the gate"))
    if state.phase == "ended" or len(state.here) < state.players_needed:
        return doing
    if state.unsettled:
        for seat in state.here:
            step = moments.step_of(state, seat)
            if step and step != "throw":
                doing[seat] = _doing_at(step)
    elif state.month:
        doing |= _doing_in(state, state.month)
    elif state.phase == "retrospective":
        doing[ending.next_to_reminisce(state) or state.first] = say_as("doing", "remembering")
    else:
        doing |= dict.fromkeys(ending.owe_epilogues(state), say_as("doing", "telling"))
    if throw := throws.open_throw(state):
        for seat in throw.throwers:
            if seat in state.hands:
                doing[seat] = say_as("doing", "sealed")
            elif throws.is_needed(state, throw, seat) and (state.hands or seat not in doing):
                doing[seat] = say_as("doing", "choosing")
    return doing


def _doing_in(state: State, month: Month) -> dict[str, str]:
    activity = month.activity
    if activity is None:
        return {month.focus: say_as("doing", "choosing")}
    if activity.kind == "practice":
        if drawing.subject_of(state, month.focus):
            return {month.focus: say_as("doing", "drawing")}
        return dict.fromkeys(year.yet_to_tell(state), say_as("doing", "telling"))
    if activity.results:
        return {month.focus: say_as("doing", "telling")}
    if activity.partner:
        return dict.fromkeys(
            (month.focus, activity.opponent or activity.partner), say_as("doing", "in a scene")
        )
    return {
        month.focus: say_as("doing", "exploring"),
        activity.framer or month.focus: say_as("doing", "speaking")
        if activity.framed
        else say_as("doing", "framing"),
    }


def _doing_at(step: Step) -> str:
    match step:
        case "character":
            return say_as("doing", "creating")
        case "encounter":
            return say_as("doing", "choosing")
        case "sector":
            return say_as("doing", "claiming")
        case _:
            return say_as("doing", "drawing")
