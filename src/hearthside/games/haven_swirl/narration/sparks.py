"""Questions for a player who is stuck."""

from hearthside.games.haven_swirl.narration import moments
from hearthside.games.haven_swirl.stand_in import ideas
from hearthside.games.haven_swirl.state import State
from hearthside.games.haven_swirl.terms import Result, Seeking, Step
from hearthside.rules import phrase, say

SETTING_UP: dict[Step, tuple[str, ...]] = {
    "character": (
        phrase("What do you carry that is of no use at all?"),
        phrase("Who taught you your craft, and where are they now?"),
        phrase("Did you leave your last home, or did it leave you?"),
    ),
    "encounter": (
        phrase("What small kindness caught you off guard?"),
        phrase("Who saw you at your worst, and what did they do?"),
        phrase("What did someone need that only you could do?"),
    ),
    "common_room": (
        phrase("What does everyone gather round?"),
        phrase("What was left here by people whom nobody remembers?"),
    ),
    "room": (
        phrase("What was your room before it was a bedroom?"),
        phrase("What do you see first when you wake?"),
    ),
    "workplace": (
        phrase("What did you build it out of?"),
        phrase("What does it smell or sound like from the house?"),
    ),
    "sector": (
        phrase("Is your land wet, wooded, stony or built over?"),
        phrase("What of the old world is still standing there?"),
    ),
}
RESOURCES: dict[Result, str] = {
    "win": phrase("What is there so much of that you have stopped counting it?"),
    "tie": phrase("What do you measure out most carefully?"),
    "lose": phrase("What is gone, and what took it?"),
}
OUTCOMES: dict[Result, tuple[str, ...]] = {
    "win": (phrase("What went better than you dared hope?"), phrase("Who else is glad of it?")),
    "tie": (
        phrase("What did it cost: time, a tool, a promise, some pride?"),
        phrase("Which half did you get?"),
    ),
    "lose": (phrase("What did you lose besides?"), phrase("Who is the first to hear of it, and from whom?")),
}
ASKING: dict[Seeking, str] = {
    "protection": phrase("Who could make you feel safe here?"),
    "redemption": phrase("Whose trust would you like to earn?"),
    "respect": phrase("Who has yet to take you seriously?"),
    "belonging": phrase("Who could teach you the songs of the house?"),
    "knowledge": phrase("Who knows something that you long to know?"),
    "love": phrase("Whose company do you look forward to?"),
}
SCENE = (
    phrase("What are your hands busy with while you talk?"),
    phrase("What has gone unsaid between you?"),
    phrase("Why might the answer be no?"),
)
FRAMING = (
    phrase("Who got there first?"),
    phrase("It is here, but what makes it hard to take?"),
    phrase("What did this place use to be?"),
)
LOOKING_BACK = (
    phrase("Which mark on the map means the most to you?"),
    phrase("When did someone surprise you?"),
    phrase("What would you do differently?"),
)
EPILOGUE = (
    phrase("Did you find what you were seeking?"),
    phrase("Who arrives next year, and who goes?"),
    phrase("What do you plant?"),
)


def _said(questions: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(say, questions))


def sparks(state: State, seat: str) -> tuple[str, ...]:
    settler = state.settlers[seat]
    step = moments.step_of(state, seat) if seat in state.here else "character"
    if step == "resource":
        result = settler.resource or "tie"
        example = say(ideas.RESOURCES[state.sheet(seat).specialty][result].label)
        return say(RESOURCES[result]), say("Might it be something like “{example}”?", example=example)
    if step in SETTING_UP:
        return _said(SETTING_UP[step])
    if state.reached("retrospective"):
        return _said(LOOKING_BACK if state.phase == "retrospective" else EPILOGUE)
    if state.month is None or settler.sheet is None:
        return _said(SETTING_UP["character"])
    activity, season, specialty = state.month.activity, state.season, settler.sheet.specialty
    if activity is None:
        return (
            say(ASKING[settler.sheet.seeking]),
            *(
                say("Where might you look for “{thing}”?", thing=say(thing.label))
                for thing in ideas.SEARCHES[specialty]
            ),
            say("Might this month’s work be “{goal}”?", goal=say(ideas.WORKS[specialty][season].goal)),
        )
    if activity.results:
        return _said(OUTCOMES[activity.results.get(seat) or activity.results[state.month.focus]])
    if activity.kind == "explore":
        return (
            *_said(FRAMING),
            *(say("{sentence} What then?", sentence=say(sight.scene)) for sight in ideas.SIGHTS[season]),
        )
    if activity.kind == "scene":
        return _said(SCENE)
    return say("How does the weather get in the way?"), say("Whose help does the work need?")
