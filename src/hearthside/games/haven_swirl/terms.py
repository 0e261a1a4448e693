"""The rulebook's terms: their ids, and the words that players read for them, also on the page."""

from typing import Literal, get_args

from hearthside.rules import Tone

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

ACTIVITIES: dict[ActivityKind, str] = {"scene": "Scene", "explore": "Explore", "practice": "Practice"}
HANDS: dict[Hand, str] = {"rock": "Rock", "paper": "Paper", "scissors": "Scissors"}
RESULTS: dict[Result, str] = {"win": "Win", "tie": "Tie", "lose": "Lose"}
TONES: dict[Result, Tone] = {"win": "good", "tie": "mixed", "lose": "bad"}
OUTLOOKS: dict[Result, str] = {"win": "Rosy", "tie": "Cautious", "lose": "Pessimistic"}
SUPPLIES: dict[Result, str] = {"win": "Surplus", "tie": "Just enough", "lose": "Lack"}
SPECIALTIES: dict[Specialty, str] = {
    "crops": "Crops",
    "animals": "Animals",
    "technology": "Technology",
    "buildings": "Buildings",
    "fiber_arts": "Fiber arts",
    "food": "Food",
}
SEEKINGS: dict[Seeking, str] = {
    "protection": "Protection",
    "redemption": "Redemption",
    "respect": "Respect",
    "belonging": "Belonging",
    "knowledge": "Knowledge",
    "love": "Love",
}
DIRECTIONS: dict[Direction, str] = {
    "n": "North",
    "ne": "North-east",
    "e": "East",
    "se": "South-east",
    "s": "South",
    "sw": "South-west",
    "w": "West",
    "nw": "North-west",
}
COMPASS: dict[Direction, str] = dict(
    zip(DIRECTIONS, ("N", "NE", "E", "SE", "S", "SW", "W", "NW"), strict=True)
)
DISTANCES: dict[Distance, str] = {"nearby": "Nearby", "day_out": "A day out", "far": "Far off"}
WORKPLACES: dict[Specialty, str] = {
    "crops": "plot",
    "animals": "pens",
    "technology": "workshop",
    "buildings": "yard",
    "fiber_arts": "loom",
    "food": "kitchen",
}
