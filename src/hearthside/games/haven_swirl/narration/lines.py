"""The one plain line that says who did what, and where. The journal and the book both tell a step with it."""

from collections.abc import Callable

from hearthside.games.haven_swirl import terms
from hearthside.rules import Entry, listed, phrase, say

Names = Callable[[str], str]
"""The name that a seat goes by."""

PLACES: dict[terms.Distance, str] = {
    "nearby": phrase("{direction}, nearby"),
    "day_out": phrase("{direction}, a day out"),
    "far": phrase("{direction}, far off"),
}
PRACTICES: dict[terms.Specialty, str] = {
    "crops": phrase("{name} worked on the crops."),
    "animals": phrase("{name} looked after the animals."),
    "technology": phrase("{name} worked on the machines."),
    "buildings": phrase("{name} worked on the buildings."),
    "fiber_arts": phrase("{name} worked with thread and cloth."),
    "food": phrase("{name} worked in the kitchen."),
}
DRAWINGS: dict[terms.Subject, str] = {
    "common_room": phrase("{name} drew the common room."),
    "room": phrase("{name} took a room."),
    "workplace": phrase("{name} made a place to work."),
    "practice": phrase("{name} drew what came of it."),
}
RESOURCES: dict[terms.Result, str] = {
    "win": phrase("{name} had plenty."),
    "tie": phrase("{name} had just enough."),
    "lose": phrase("{name} lacked something."),
}
EFFECTS: dict[tuple[terms.Result, terms.Affected], str] = {
    ("win", "character"): phrase("{name} gained."),
    ("win", "sector"): phrase("{name}’s land gained."),
    ("tie", "character"): phrase("{name} gained, and the land suffered."),
    ("tie", "sector"): phrase("The land gained, and {name} suffered."),
    ("lose", "character"): phrase("{name} suffered."),
    ("lose", "sector"): phrase("{name}’s land suffered."),
}
EPILOGUES: dict[terms.Year, str] = {
    "this_year": phrase("{name} looked at the year just gone."),
    "next_year": phrase("{name} looked to the year to come."),
}
OTHERS = {
    "encounter": phrase("{name} stayed because of {other}."),
    "frame": phrase("{name} set the scene."),
    "memory": phrase("{name} shared a memory."),
}


def place(direction: terms.Direction, distance: terms.Distance) -> str:
    return say(PLACES[distance], direction=say(terms.DIRECTIONS[direction]))


def line(entry: Entry, names: Names) -> str:
    """Made of the entry's kind and details, so that the book can tell it again with today's names."""
    details, seat = entry.details, entry.seat or ""
    values = {"name": names(seat)}
    match entry.kind:
        case "character":
            sentence = phrase("{name} came to Haven, seeking {seeking}. Specialty: {specialty}.")
            values["seeking"] = say(terms.SEEKINGS[details["seeking"]])
            values["specialty"] = say(terms.SPECIALTIES[details["specialty"]])
        case "arrival":
            sentence = phrase("{name} was the First to reach Haven. Next to arrive: {others}.")
            first, *others = map(names, details["order"])
            values = {"name": first, "others": listed(others)}
        case "sector" if details["sharers"]:
            sentence = phrase("{name} came to share the land of {others}.")
            values["others"] = listed(map(names, details["sharers"]))
        case "sector":
            sentence = phrase("{name} claimed an arm of the land ({direction}).")
            values["direction"] = say(terms.DIRECTIONS[details["gate"]])
        case "drawing" if details["subject"] == "resource":
            sentence = RESOURCES[details["result"]]
        case "drawing":
            sentence = DRAWINGS[details["subject"]]
        case "scene":
            goal = details["scene"] == "goal"
            sentence = (
                phrase("{name} wanted something from {other}.")
                if goal
                else phrase("{name} spent time with {other}.")
            )
            values["other"] = names(details["partner"])
        case "explore":
            own = details["framer"] == seat
            sentence = (
                phrase("{place}: {name} explored home ground.")
                if own
                else phrase("{place}: {name} explored {other}’s land.")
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
