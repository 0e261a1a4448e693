"""The journal's sentences: several of each, so that a year in which nobody typed still reads well."""

from hearthside.games.haven_swirl.terms import Result, Season, Seeking, Specialty

SKILLS: dict[Specialty, str] = {
    "crops": "a way with growing things",
    "animals": "a way with animals",
    "technology": "a knack for old machines",
    "buildings": "a builder’s hands",
    "fiber_arts": "a gift for thread and cloth",
    "food": "a gift for feeding people",
}
HOPES: dict[Seeking, str] = {
    "protection": "somewhere to be safe",
    "redemption": "a chance to make amends",
    "respect": "the respect of others",
    "belonging": "a place to belong",
    "knowledge": "knowledge",
    "love": "love",
}
WORK: dict[Specialty, str] = {
    "crops": "the crops",
    "animals": "the animals",
    "technology": "the machines",
    "buildings": "the buildings",
    "fiber_arts": "the spinning and weaving",
    "food": "the kitchen",
}
CHARACTERS = (
    "{name} came to Haven with {skill}, looking for {hope}.",
    "The road brought {name}, who had {skill} and longed for {hope}.",
    "Then there was {name}, with {skill}, in search of {hope}.",
    "{name} turned up at the gate with {skill}, hoping for {hope}.",
)
ENCOUNTERS = (
    "{name} might have walked on, but met {other}, and stayed.",
    "It was because of {other} that {name} stayed.",
    "Something passed between {name} and {other}, and {name} unpacked for good.",
)
ROOMS = (
    "{name} took a room in the house",
    "{name} found a corner of the house to sleep in",
    "One room became {name}’s own",
)
WORKPLACES = (
    "{name} made a place for {work}",
    "{name} cleared some space for {work}",
    "For {work}, {name} set up a place apart",
)
CLAIMS = (
    "{name} came to know the land that winds out from Haven’s {gate} side.",
    "The arm of land that sets out to the {gate} fell to {name}.",
    "{name} took the land that curls away from the {gate} fence.",
)
SUPPLIES: dict[Result, str] = {
    "win": "{name} had more than enough for {work}",
    "tie": "{name} had just enough for {work}, and one thing always ran low",
    "lose": "{name} lacked something for {work}, and it showed",
}
NEW_SEASON: dict[Season, str] = {
    "spring": "The year opened with the spring.",
    "summer": "Summer came to Haven.",
    "autumn": "The year turned to autumn.",
    "winter": "Winter closed in.",
}
SAME_SEASON = ("The {season} wore on.", "Another month of {season} began.", "It was still {season}.")
FLAVOR_SCENES = (
    "{name} spent some time with {other}",
    "{name} and {other} had a quiet hour together",
    "{name} fell into talk with {other}",
    "The day’s chores put {name} beside {other}",
    "{name} sought out {other}, for the company",
)
GOAL_SCENES = (
    "{name} wanted something from {other}",
    "{name} went to {other} with a request",
    "There was something that {name} needed from {other}",
    "{name} had a favour to ask of {other}",
    "{name} took {other} aside, wanting something",
)
EXPLORES = (
    "{name} set out {way}, {land}",
    "{name} packed a bag and went {way}, {land}",
    "Curiosity took {name} {way}, {land}",
    "{name} left at first light and travelled {way}, {land}",
    "The path led {name} {way}, {land}",
)
FRAMES = (
    "{framer} told what was waiting there.",
    "{framer} spoke for the land.",
    "What lay there was {framer}’s to tell.",
    "{framer} set the scene.",
)
SCENE_RESULTS: dict[Result, tuple[str, ...]] = {
    "win": ("{name} got what they came for.", "{other} said yes.", "It went {name}’s way."),
    "tie": (
        "{name} got part of it, or paid for the whole.",
        "It was a yes, but not a simple one.",
        "Neither of them came away with everything.",
    ),
    "lose": (
        "{name} came away with nothing, and the asking had its price.",
        "The answer was no, and it left a mark.",
        "It went against {name}, at some cost.",
    ),
}
EXPLORE_RESULTS: dict[Result, tuple[str, ...]] = {
    "win": ("{name} found what they were after.", "The search paid off.", "The land was kind to {name}."),
    "tie": (
        "{name} found some of it, or paid for the whole.",
        "The land gave something, but not freely.",
        "It was half a success.",
    ),
    "lose": (
        "{name} did not get it, and the trip took its toll.",
        "The land kept what it had, and took something more.",
        "The search failed, and it cost {name}.",
    ),
}
SCENE_ENDS = ("There they left it.", "Then there was work to get back to.", "So {name} and {other} parted.")
HOMECOMINGS = (
    "{name} turned for home.",
    "Then came the walk back to Haven.",
    "{name} brought the news home.",
)
NO_DOUBT = "How it would go was never in doubt."
PRACTICES = (
    "{name} saw to {work}",
    "The month’s work for {name} was {work}",
    "{name} gave long days to {work}",
    "{name} rolled up their sleeves and turned to {work}",
    "There was much for {name} to do about {work}",
)
EFFECTS: dict[Result, tuple[str, ...]] = {
    "win": ("It did {one} good.", "{one} was the better for it.", "Some of the good came to {one}."),
    "tie": (
        "{one} gained by it, but {other} paid.",
        "It helped {one}, and harmed {other}.",
        "What was good for {one} was hard on {other}.",
    ),
    "lose": ("{one} suffered for it.", "It went hard with {one}.", "It cost {one} something."),
}
TRACES = (
    "{name}’s work left its mark on the map",
    "{name} drew what came of it",
    "The place was a little changed for {name}’s work",
)
MEMORIES = (
    "{name} looked back on the year.",
    "{name} had a memory to share.",
    "Then {name} spoke of the months gone by.",
)
EPILOGUES: dict[Result, str] = {
    "win": "{name} saw {year} in a rosy light.",
    "tie": "{name} was cautious about {year}.",
    "lose": "{name} took a dark view of {year}.",
}
THE_END = "So ended the year at Haven."


def say(sentences: tuple[str, ...], turn: int, **words: str) -> str:
    """One of `sentences`, another for each `turn`, with `words` filled in."""
    return sentences[turn % len(sentences)].format(**words)


def quoting(clause: str, words: str, lead: str = ":") -> str:
    """End a clause as a sentence, with a player's own few words if they gave any."""
    if not words:
        return f"{clause}."
    return f"{clause}{lead} “{words}”" + ("" if words[-1] in ".!?…。" else ".")
