"""The one plain line that says who did what, and where. The journal and the book both tell a step with it."""

from collections.abc import Callable

from hearthside.games.haven_swirl import terms
from hearthside.rules import Entry, listed, say

Names = Callable[[str], str]
"""The name that a seat goes by."""

PLACES: dict[terms.Distance, str] = {
    "nearby": "{direction}, nearby",
    "day_out": "{direction}, a day out",
    "far": "{direction}, far off",
}
PRACTICES: dict[terms.Specialty, str] = {
    "crops": "{name} worked on the crops.",
    "animals": "{name} looked after the animals.",
    "technology": "{name} worked on the machines.",
    "buildings": "{name} worked on the buildings.",
    "fiber_arts": "{name} worked with thread and cloth.",
    "food": "{name} worked in the kitchen.",
}
DRAWINGS: dict[terms.Subject, str] = {
    "common_room": "{name} drew the common room.",
    "room": "{name} took a room.",
    "workplace": "{name} made a place to work.",
    "practice": "{name} drew what came of it.",
}
RESOURCES: dict[terms.Result, str] = {
    "win": "{name} had plenty.",
    "tie": "{name} had just enough.",
    "lose": "{name} lacked something.",
}
EFFECTS: dict[tuple[terms.Result, terms.Affected], str] = {
    ("win", "character"): "{name} gained.",
    ("win", "sector"): "{name}’s land gained.",
    ("tie", "character"): "{name} gained, and the land suffered.",
    ("tie", "sector"): "The land gained, and {name} suffered.",
    ("lose", "character"): "{name} suffered.",
    ("lose", "sector"): "{name}’s land suffered.",
}
EPILOGUES: dict[terms.Year, str] = {
    "this_year": "{name} looked at the year just gone.",
    "next_year": "{name} looked to the year to come.",
}
OTHERS = {
    "encounter": "{name} stayed because of {other}.",
    "frame": "{name} set the scene.",
    "memory": "{name} shared a memory.",
}


def place(direction: terms.Direction, distance: terms.Distance) -> str:
    return say(PLACES[distance], direction=terms.DIRECTIONS[direction])


def line(entry: Entry, names: Names) -> str:
    """Made of the entry's kind and details, so that the book can tell it again with today's names."""
    details, seat = entry.details, entry.seat or ""
    values = {"name": names(seat)}
    match entry.kind:
        case "character":
            sentence = "{name} came to Haven, seeking {seeking}. Specialty: {specialty}."
            values["seeking"] = terms.SEEKINGS[details["seeking"]]
            values["specialty"] = terms.SPECIALTIES[details["specialty"]]
        case "arrival":
            sentence = "{name} was the First to reach Haven. Next to arrive: {others}."
            first, *others = map(names, details["order"])
            values = {"name": first, "others": listed(others)}
        case "sector" if details["sharers"]:
            sentence = "{name} came to share the land of {others}."
            values["others"] = listed(map(names, details["sharers"]))
        case "sector":
            sentence = "{name} claimed an arm of the land ({direction})."
            values["direction"] = terms.DIRECTIONS[details["gate"]]
        case "drawing" if details["subject"] == "resource":
            sentence = RESOURCES[details["result"]]
        case "drawing":
            sentence = DRAWINGS[details["subject"]]
        case "scene":
            goal = details["scene"] == "goal"
            sentence = "{name} wanted something from {other}." if goal else "{name} spent time with {other}."
            values["other"] = names(details["partner"])
        case "explore":
            own = details["framer"] == seat
            sentence = (
                "{place}: {name} explored home ground." if own else "{place}: {name} explored {other}’s land."
            )
            values["place"] = place(details["direction"], details["distance"])
            values["other"] = names(details["framer"])
        case "practice":
            sentence = PRACTICES[details["specialty"]]
        case "effect":
            sentence = EFFECTS[details["result"], details["on"]]
        case "epilogue":
            sentence = EPILOGUES[details["outlook_for"] or "next_year"]
        case _:
            sentence = OTHERS.get(entry.kind, "")
            values["other"] = names(details.get("other", seat))
    return say(sentence, **values) if sentence else entry.text


def few_words(entry: Entry) -> str:
    """The aim or the caption that a player gave with this step."""
    words: str = entry.details.get("aim") or entry.details.get("caption") or ""
    return words
