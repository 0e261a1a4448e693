"""The rulebook's terms: their ids, and the words that players read for them, also on the page."""

from collections.abc import Mapping
from typing import Literal, TypeVar, get_args

from hearthside.rules import Tone, phrase, say

Id = TypeVar("Id")
Phase = Literal[
    "characters",
    "arrival",
    "encounters",
    "house",
    "spiral",
    "resources",
    "year",
    "retrospective",
    "outlook",
    "ended",
]
Hand = Literal["rock", "paper", "scissors"]
Result = Literal["win", "tie", "lose"]
Purpose = Literal["resources", "scene", "explore", "practice", "outlook"]
Specialty = Literal["crops", "animals", "technology", "buildings", "fiber_arts", "food"]
Seeking = Literal["protection", "redemption", "respect", "belonging", "knowledge", "love"]
Direction = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]
Distance = Literal["nearby", "day_out", "far"]
ActivityKind = Literal["scene", "explore", "practice"]
Subject = Literal["common_room", "room", "workplace", "resource", "practice"]
Step = Literal["character", "encounter", "common_room", "room", "workplace", "sector", "throw", "resource"]
SceneKind = Literal["flavor", "goal"]
Affected = Literal["character", "sector"]
Year = Literal["this_year", "next_year"]
Season = Literal["spring", "summer", "autumn", "winter"]

PHASES: tuple[Phase, ...] = get_args(Phase)
SEASONS: tuple[Season, ...] = get_args(Season)

ACTIVITIES: dict[ActivityKind, str] = {
    "scene": phrase("Scene"),
    "explore": phrase("Explore"),
    "practice": phrase("Practice"),
}
HANDS: dict[Hand, str] = {"rock": phrase("Rock"), "paper": phrase("Paper"), "scissors": phrase("Scissors")}
RESULTS: dict[Result, str] = {"win": phrase("Win"), "tie": phrase("Tie"), "lose": phrase("Lose")}
TONES: dict[Result, Tone] = {"win": "good", "tie": "mixed", "lose": "bad"}
OUTLOOKS: dict[Result, str] = {
    "win": phrase("Rosy"),
    "tie": phrase("Cautious"),
    "lose": phrase("Pessimistic"),
}
SUPPLIES: dict[Result, str] = {"win": phrase("Surplus"), "tie": phrase("Just enough"), "lose": phrase("Lack")}
SPECIALTIES: dict[Specialty, str] = {
    "crops": phrase("Crops"),
    "animals": phrase("Animals"),
    "technology": phrase("Technology"),
    "buildings": phrase("Buildings"),
    "fiber_arts": phrase("Fiber arts"),
    "food": phrase("Food"),
}
SEEKINGS: dict[Seeking, str] = {
    "protection": phrase("Protection"),
    "redemption": phrase("Redemption"),
    "respect": phrase("Respect"),
    "belonging": phrase("Belonging"),
    "knowledge": phrase("Knowledge"),
    "love": phrase("Love"),
}
DIRECTIONS: dict[Direction, str] = {
    "n": phrase("North"),
    "ne": phrase("North-east"),
    "e": phrase("East"),
    "se": phrase("South-east"),
    "s": phrase("South"),
    "sw": phrase("South-west"),
    "w": phrase("West"),
    "nw": phrase("North-west"),
}
SIDES: dict[Direction, str] = {
    # Translators: a direction inside a sentence, as in "Went north."
    "n": phrase("north"),
    "ne": phrase("north-east"),
    "e": phrase("east"),
    "se": phrase("south-east"),
    "s": phrase("south"),
    "sw": phrase("south-west"),
    "w": phrase("west"),
    "nw": phrase("north-west"),
}
COMPASS: dict[Direction, str] = {
    # Translators: this and the next seven are the points of the compass.
    "n": phrase("N"),
    "ne": phrase("NE"),
    "e": phrase("E"),
    "se": phrase("SE"),
    "s": phrase("S"),
    "sw": phrase("SW"),
    "w": phrase("W"),
    "nw": phrase("NW"),
}
DISTANCES: dict[Distance, str] = {
    "nearby": phrase("Nearby"),
    "day_out": phrase("A day out"),
    "far": phrase("Far off"),
}


def said(words: Mapping[Id, str]) -> dict[Id, str]:
    """One of these tables in the table's language, as the options of a choice."""
    return {id: say(word) for id, word in words.items()}
