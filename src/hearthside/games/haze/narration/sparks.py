"""Questions for a player who is stuck."""

from itertools import zip_longest

from hearthside.games.haze.state import State
from hearthside.rules import phrase, say

SPARKS = {
    "concept": (
        phrase("Which place would you love to be lost in?"),
        phrase("Take two stories that you all know. What if they shared a world?"),
        phrase("Who has the most to lose here?"),
        phrase("What is about to change for good?"),
        phrase("Which single word should the story keep coming back to?"),
        phrase("What would have to be in it for you to go all in?"),
    ),
    "play": (
        phrase("What does everyone here know, and nobody say?"),
        phrase("Who gains from the strongest Fact, and who pays for it?"),
        phrase("What is forbidden, and who does it anyway?"),
        phrase("What would a visitor notice first?"),
        phrase("Give someone a name. What do they want by tomorrow?"),
        phrase("What is scarce here?"),
        phrase("Which two Facts might have the same cause?"),
        phrase("Which Fact would the story be better without?"),
    ),
    "challenge": (
        phrase("Who was there to see it happen?"),
        phrase("What did winning cost?"),
        phrase("What can never go back to how it was?"),
    ),
    "epilogue": (
        phrase("What is still true in a hundred years?"),
        phrase("Who got what they wanted, and was it enough?"),
        phrase("What is the last thing we see?"),
    ),
}
ON_A_THEME = {
    "play": (
        phrase("Where does “{theme}” hurt the most?"),
        phrase("Who would give up everything for “{theme}”?"),
        phrase("What does the latest move have to do with “{theme}”?"),
    ),
    "challenge": (phrase("What does this change about “{theme}”?"),),
    "epilogue": (phrase("What has become of “{theme}”?"),),
}


def sparks(state: State, seat: str) -> list[str]:
    """Every other question is about a theme, for as long as there are such questions."""
    step = "challenge" if state.telling else state.phase
    themes = [theme.name for theme in state.themes.values() if theme.name]
    themed = [say(question, theme=theme) for question in ON_A_THEME.get(step, ()) for theme in themes]
    general = map(say, SPARKS.get(step, ()))
    return [question for pair in zip_longest(themed, general) for question in pair if question]
