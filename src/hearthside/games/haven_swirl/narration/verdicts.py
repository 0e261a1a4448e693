"""What a reveal means, in words."""

from hearthside.games.haven_swirl.terms import OUTLOOKS, RESULTS, SUPPLIES, Purpose, Result

MEANINGS: dict[Purpose, dict[Result, str]] = {
    "resources": {
        "win": "Something for {whose} specialty is plentiful.",
        "tie": "One thing holds {whose} specialty back.",
        "lose": "Something for {whose} specialty is lacking.",
    },
    "scene": {
        "win": "It goes {whose} way.",
        "tie": "It goes {whose} way in part, or at a price.",
        "lose": "It does not go {whose} way, and there is a price to pay.",
    },
    "explore": {
        "win": "The search goes {whose} way.",
        "tie": "The search goes {whose} way in part, or at a price.",
        "lose": "The search does not go {whose} way, and there is a price to pay.",
    },
    "practice": {
        "win": "Some good comes to {whose} character or land.",
        "tie": "Of {whose} character and land, one gains, one pays.",
        "lose": "Some harm comes to {whose} character or land.",
    },
    "outlook": {
        "win": "Hope colours {whose} epilogue.",
        "tie": "Wariness colours {whose} epilogue.",
        "lose": "Gloom colours {whose} epilogue.",
    },
}


def verdict(purpose: Purpose, result: Result, is_reference: bool) -> str:
    """The result in a few words, for a chip."""
    if purpose == "practice" and is_reference:
        return "Tie, counts as a Win"
    if purpose == "outlook":
        return f"{RESULTS[result]}: {OUTLOOKS[result]}"
    if purpose == "resources":
        return f"{RESULTS[result]}: {SUPPLIES[result].lower()}"
    return RESULTS[result]
