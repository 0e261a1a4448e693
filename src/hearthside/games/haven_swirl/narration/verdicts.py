"""What a reveal means, in words."""

from hearthside.games.haven_swirl.terms import RESULTS, Purpose, Result
from hearthside.rules import phrase, say

MEANINGS: dict[Purpose, dict[Result, tuple[str, str]]] = {
    "resources": {
        "win": (
            phrase("Something for your specialty is plentiful."),
            phrase("Something for {name}’s specialty is plentiful."),
        ),
        "tie": (
            phrase("One thing holds your specialty back."),
            phrase("One thing holds {name}’s specialty back."),
        ),
        "lose": (
            phrase("Something for your specialty is lacking."),
            phrase("Something for {name}’s specialty is lacking."),
        ),
    },
    "scene": {
        "win": (phrase("It goes your way."), phrase("It goes {name}’s way.")),
        "tie": (
            phrase("It goes your way in part, or at a price."),
            phrase("It goes {name}’s way in part, or at a price."),
        ),
        "lose": (
            phrase("It does not go your way, and there is a price to pay."),
            phrase("It does not go {name}’s way, and there is a price to pay."),
        ),
    },
    "explore": {
        "win": (phrase("The search goes your way."), phrase("The search goes {name}’s way.")),
        "tie": (
            phrase("The search goes your way in part, or at a price."),
            phrase("The search goes {name}’s way in part, or at a price."),
        ),
        "lose": (
            phrase("The search does not go your way, and there is a price to pay."),
            phrase("The search does not go {name}’s way, and there is a price to pay."),
        ),
    },
    "practice": {
        "win": (
            phrase("Some good comes to your character or land."),
            phrase("Some good comes to {name} or the land."),
        ),
        "tie": (
            phrase("Of your character and land, one gains, one pays."),
            phrase("Of {name} and the land, one gains, one pays."),
        ),
        "lose": (
            phrase("Some harm comes to your character or land."),
            phrase("Some harm comes to {name} or the land."),
        ),
    },
    "outlook": {
        "win": (phrase("Hope colours your epilogue."), phrase("Hope colours {name}’s epilogue.")),
        "tie": (phrase("Wariness colours your epilogue."), phrase("Wariness colours {name}’s epilogue.")),
        "lose": (phrase("Gloom colours your epilogue."), phrase("Gloom colours {name}’s epilogue.")),
    },
}
"""As the thrower reads it, and as everyone else does."""
VERDICTS: dict[Purpose, dict[Result, str]] = {
    "outlook": {
        "win": phrase("Win: Rosy"),
        "tie": phrase("Tie: Cautious"),
        "lose": phrase("Lose: Pessimistic"),
    },
    "resources": {
        "win": phrase("Win: surplus"),
        "tie": phrase("Tie: just enough"),
        "lose": phrase("Lose: lack"),
    },
}


def meaning(purpose: Purpose, result: Result, name: str | None) -> str:
    """What the result means for the character of that name, or with None for the reader's own."""
    own, others = MEANINGS[purpose][result]
    return say(own) if name is None else say(others, name=name)


def verdict(purpose: Purpose, result: Result, is_reference: bool) -> str:
    """The result in a few words, for a chip."""
    if purpose == "practice" and is_reference:
        return say("Tie, counts as a Win")
    return say(VERDICTS.get(purpose, RESULTS)[result])
