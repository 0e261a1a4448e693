"""What a reveal means, in words."""

from hearthside.games.haven_swirl.terms import RESULTS, Purpose, Result
from hearthside.rules import say

MEANINGS: dict[Purpose, dict[Result, tuple[str, str]]] = {
    "resources": {
        "win": (
            "Something for your specialty is plentiful.",
            "Something for {name}’s specialty is plentiful.",
        ),
        "tie": ("One thing holds your specialty back.", "One thing holds {name}’s specialty back."),
        "lose": ("Something for your specialty is lacking.", "Something for {name}’s specialty is lacking."),
    },
    "scene": {
        "win": ("It goes your way.", "It goes {name}’s way."),
        "tie": ("It goes your way in part, or at a price.", "It goes {name}’s way in part, or at a price."),
        "lose": (
            "It does not go your way, and there is a price to pay.",
            "It does not go {name}’s way, and there is a price to pay.",
        ),
    },
    "explore": {
        "win": ("The search goes your way.", "The search goes {name}’s way."),
        "tie": (
            "The search goes your way in part, or at a price.",
            "The search goes {name}’s way in part, or at a price.",
        ),
        "lose": (
            "The search does not go your way, and there is a price to pay.",
            "The search does not go {name}’s way, and there is a price to pay.",
        ),
    },
    "practice": {
        "win": ("Some good comes to your character or land.", "Some good comes to {name} or the land."),
        "tie": (
            "Of your character and land, one gains, one pays.",
            "Of {name} and the land, one gains, one pays.",
        ),
        "lose": ("Some harm comes to your character or land.", "Some harm comes to {name} or the land."),
    },
    "outlook": {
        "win": ("Hope colours your epilogue.", "Hope colours {name}’s epilogue."),
        "tie": ("Wariness colours your epilogue.", "Wariness colours {name}’s epilogue."),
        "lose": ("Gloom colours your epilogue.", "Gloom colours {name}’s epilogue."),
    },
}
"""As the thrower reads it, and as everyone else does."""
VERDICTS: dict[Purpose, dict[Result, str]] = {
    "outlook": {"win": "Win: Rosy", "tie": "Tie: Cautious", "lose": "Lose: Pessimistic"},
    "resources": {"win": "Win: surplus", "tie": "Tie: just enough", "lose": "Lose: lack"},
}


def meaning(purpose: Purpose, result: Result, name: str | None) -> str:
    """What the result means for the character of that name, or with None for the reader's own."""
    own, others = MEANINGS[purpose][result]
    return own if name is None else say(others, name=name)


def verdict(purpose: Purpose, result: Result, is_reference: bool) -> str:
    """The result in a few words, for a chip."""
    if purpose == "practice" and is_reference:
        return "Tie, counts as a Win"
    return VERDICTS.get(purpose, RESULTS)[result]
