"""Questions for a player who is stuck."""

from hearthside.games.haven_swirl.narration import moments
from hearthside.games.haven_swirl.stand_in import ideas
from hearthside.games.haven_swirl.state import State
from hearthside.games.haven_swirl.terms import Result, Seeking, Step
from hearthside.rules import say

SETTING_UP: dict[Step, tuple[str, ...]] = {
    "character": (
        "What do you carry that is of no use at all?",
        "Who taught you your craft, and where are they now?",
        "Did you leave your last home, or did it leave you?",
    ),
    "encounter": (
        "What small kindness caught you off guard?",
        "Who saw you at your worst, and what did they do?",
        "What did someone need that only you could do?",
    ),
    "common_room": (
        "What does everyone gather round?",
        "What was left here by people whom nobody remembers?",
    ),
    "room": ("What was your room before it was a bedroom?", "What do you see first when you wake?"),
    "workplace": ("What did you build it out of?", "What does it smell or sound like from the house?"),
    "sector": (
        "Is your land wet, wooded, stony or built over?",
        "What of the old world is still standing there?",
    ),
}
RESOURCES: dict[Result, str] = {
    "win": "What is there so much of that you have stopped counting it?",
    "tie": "What do you measure out most carefully?",
    "lose": "What is gone, and what took it?",
}
OUTCOMES: dict[Result, tuple[str, ...]] = {
    "win": ("What went better than you dared hope?", "Who else is glad of it?"),
    "tie": ("What did it cost: time, a tool, a promise, some pride?", "Which half did you get?"),
    "lose": ("What did you lose besides?", "Who is the first to hear of it, and from whom?"),
}
ASKING: dict[Seeking, str] = {
    "protection": "Who could make you feel safe here?",
    "redemption": "Whose trust would you like to earn?",
    "respect": "Who has yet to take you seriously?",
    "belonging": "Who could teach you the songs of the house?",
    "knowledge": "Who knows something that you long to know?",
    "love": "Whose company do you look forward to?",
}
SCENE = (
    "What are your hands busy with while you talk?",
    "What has gone unsaid between you?",
    "Why might the answer be no?",
)
FRAMING = (
    "Who got there first?",
    "It is here, but what makes it hard to take?",
    "What did this place use to be?",
)
LOOKING_BACK = (
    "Which mark on the map means the most to you?",
    "When did someone surprise you?",
    "What would you do differently?",
)
EPILOGUE = (
    "Did you find what you were seeking?",
    "Who arrives next year, and who goes?",
    "What do you plant?",
)


def sparks(state: State, seat: str) -> tuple[str, ...]:
    settler = state.settlers[seat]
    step = moments.step_of(state, seat) if seat in state.here else "character"
    if step == "resource":
        result = settler.resource or "tie"
        example = ideas.RESOURCES[state.sheet(seat).specialty][result].label
        return RESOURCES[result], say("Might it be something like “{example}”?", example=example)
    if step in SETTING_UP:
        return SETTING_UP[step]
    if state.reached("retrospective"):
        return LOOKING_BACK if state.phase == "retrospective" else EPILOGUE
    if state.month is None or settler.sheet is None:
        return SETTING_UP["character"]
    activity, season, specialty = state.month.activity, state.season, settler.sheet.specialty
    if activity is None:
        return (
            ASKING[settler.sheet.seeking],
            *(
                say("Where might you look for “{thing}”?", thing=thing.label)
                for thing in ideas.SEARCHES[specialty]
            ),
            say("Might this month’s work be “{goal}”?", goal=ideas.WORKS[specialty][season].goal),
        )
    if activity.results:
        return OUTCOMES[activity.results.get(seat) or activity.results[state.month.focus]]
    if activity.kind == "explore":
        return (
            *FRAMING,
            *(say("{sentence} What then?", sentence=sight.scene) for sight in ideas.SIGHTS[season]),
        )
    if activity.kind == "scene":
        return SCENE
    return "How does the weather get in the way?", "Whose help does the work need?"
