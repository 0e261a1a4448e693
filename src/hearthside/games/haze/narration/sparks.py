"""Questions for a player who is stuck."""

from itertools import zip_longest

from hearthside.games.haze.state import State
from hearthside.rules import say

SPARKS = {
    "concept": (
        "Which place would you love to be lost in?",
        "Take two stories that you all know. What if they shared a world?",
        "Who has the most to lose here?",
        "What is about to change for good?",
        "Which single word should the story keep coming back to?",
        "What would have to be in it for you to go all in?",
    ),
    "play": (
        "What does everyone here know, and nobody say?",
        "Who gains from the strongest Fact, and who pays for it?",
        "What is forbidden, and who does it anyway?",
        "What would a visitor notice first?",
        "Give someone a name. What do they want by tomorrow?",
        "What is scarce here?",
        "Which two Facts might have the same cause?",
        "Which Fact would the story be better without?",
    ),
    "challenge": (
        "Who was there to see it happen?",
        "What did winning cost?",
        "What can never go back to how it was?",
    ),
    "epilogue": (
        "What is still true in a hundred years?",
        "Who got what they wanted, and was it enough?",
        "What is the last thing we see?",
    ),
}
ON_A_THEME = {
    "play": (
        "Where does “{theme}” hurt the most?",
        "Who would give up everything for “{theme}”?",
        "What does the latest move have to do with “{theme}”?",
    ),
    "challenge": ("What does this change about “{theme}”?",),
    "epilogue": ("What has become of “{theme}”?",),
}


def sparks(state: State, seat: str) -> list[str]:
    """Every other question is about a theme, for as long as there are such questions."""
    step = "challenge" if state.telling else state.phase
    themes = [theme.name for theme in state.themes.values() if theme.name]
    themed = [say(question, theme=theme) for question in ON_A_THEME.get(step, ()) for theme in themes]
    return [question for pair in zip_longest(themed, SPARKS.get(step, ())) for question in pair if question]
