"""Questions for a player who is stuck."""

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
        "Where does a theme hurt the most?",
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
