"""The rules page, in our own words, with our rulings told apart from the rulebook's rules."""

from enum import Enum
from functools import cached_property
from typing import Literal

from hearthside.rules import Rule, phrase

CREDIT = phrase("After “Haven Swirl, a One-Page RPG” (games.nightstaff.net, 2017).")


class Topic(Enum):
    GAME = phrase("The game")
    THROWS = phrase("Throws")
    CHARACTERS = phrase("Characters")
    ARRIVAL = phrase("Arrival")
    ENCOUNTERS = phrase("Encounters")
    HOUSE = phrase("The house")
    SPIRAL = phrase("The spiral")
    RESOURCES = phrase("Resources")
    MONTH = phrase("A month")
    SCENE = phrase("Scene")
    EXPLORE = phrase("Explore")
    PRACTICE = phrase("Practice")
    END = phrase("The end")
    COMING_AND_GOING = phrase("Coming and going")

    @cached_property
    def id(self) -> str:
        return self.name.lower()


RULING, HOUSE_RULE = "ruling", "house"
# Each passage is marked as a ruling, as a house rule, or with the number that the rules page shows for it.
PASSAGES: dict[Topic, tuple[tuple[str, str], ...]] = {
    Topic.GAME: (
        (
            "",
            phrase(
                "Long after the world fell apart, a few wanderers share an old farm called Haven. You "
                "tell one year of their lives and draw what they find. Nobody runs the game: you play "
                "your own character, and speak for the world when another player travels through your "
                "part of it."
            ),
        ),
        (
            RULING,
            phrase(
                "Say it aloud or type it, as you like. Hearthside keeps the order, the secrets and the "
                "results, and never requires a written word."
            ),
        ),
    ),
    Topic.THROWS: (
        (
            "H1",
            phrase(
                "Doubts are settled with hands, all shown at once. Paper covers Rock, Rock blunts "
                "Scissors, and Scissors cut Paper."
            ),
        ),
        (
            "H2",
            phrase(
                "In a Group Resolution everybody throws, but one hand alone is the measure: the reference"
                " player’s. Beat it for a Win, match it for a Tie, fall to it for a Lose. The reference "
                "player matches their own hand, so has a Tie."
            ),
        ),
        (
            "H3",
            phrase(
                "A Single Resolution is one throw between two players. With a Win you succeed. With a Tie"
                " you succeed in part, or pay for it. With a Lose you fail, and pay as well."
            ),
        ),
        (
            RULING,
            phrase(
                "Your hand is sealed on the server, and you can change it until the last one is in. The "
                "others see only that you have thrown. A Tie is never thrown again, nothing modifies a "
                "throw, and the result of a Single Resolution is that of the player whose month it is."
            ),
        ),
    ),
    Topic.CHARACTERS: (
        (
            "H4",
            phrase(
                "Give your character a specialty: Crops, Animals, Technology, Buildings, Fiber arts or "
                "Food. Two can share one. Choose what they seek: Protection, Redemption, Respect, "
                "Belonging, Knowledge or Love. Then think about what put them on the road."
            ),
        ),
        (RULING, phrase("You can edit your sheet later. The journal notes the change.")),
    ),
    Topic.ARRIVAL: (
        (
            "H5",
            phrase(
                "Together, put the characters in the order in which they reached Haven. Whoever leads "
                "that list is the First."
            ),
        ),
        (
            HOUSE_RULE,
            phrase(
                "The year can have 2 to 24 months. Twelve cannot be shared equally by 5, 7 or 8 players, "
                "so you might choose a multiple of your number, or one month each for a single evening. "
                "Anyone can change this until the year begins."
            ),
        ),
        (
            HOUSE_RULE,
            phrase(
                "The First is the reference player for resources and for the outlook, so as written "
                "always gets a Tie in both. If you choose, the First’s own hand is read against a random "
                "hand from the world instead."
            ),
        ),
    ),
    Topic.ENCOUNTERS: (
        (
            "H6",
            phrase(
                "One meeting turned your character from a passer-by into a resident. Name the character "
                "whom they met, who may have come before or after them."
            ),
        ),
    ),
    Topic.HOUSE: (
        ("H7", phrase("The map starts with the house’s common room, in the middle.")),
        ("H8", phrase("Everyone adds their own character’s room to the house.")),
        (
            "H9",
            phrase(
                "Then everyone adds a place for their specialty, such as a shed, a field or another room,"
                " or enlarges one that is already there."
            ),
        ),
        (
            RULING,
            phrase(
                "The First draws the common room, and nobody else has to wait for it. If you draw nothing"
                " for a step, a label is placed for you. The fitting area is lit, but you may draw "
                "anywhere."
            ),
        ),
    ),
    Topic.SPIRAL: (
        (
            "H10",
            phrase(
                "The land winds out from Haven in a spiral with as many arms as there are players. Take "
                "one as your sector. On what lies there and what happens there, your word comes first."
            ),
        ),
        (
            RULING,
            phrase(
                "Haven itself belongs to nobody. You may erase other players’ marks in your sector; the "
                "journal says so, and their authors can put them back."
            ),
        ),
    ),
    Topic.RESOURCES: (
        (
            "H11",
            phrase(
                "Everyone throws against the First to see how their specialty is supplied. A Win means "
                "plenty of something: draw it. A Tie means just enough: draw what holds you back most. "
                "Either goes in or near Haven, in your sector. A Lose means that something is missing: "
                "draw a sign of that, or its cause, in your sector or in Haven."
            ),
        ),
    ),
    Topic.MONTH: (
        (
            "H12",
            phrase(
                "The year has twelve months. Each belongs to one character, beginning with the First and "
                "going round."
            ),
        ),
        (
            "H13",
            phrase(
                "In your month you play one Scene, one Explore and one Practice, in the order that you like."
            ),
        ),
        (
            RULING,
            phrase(
                "Months go round in the order of arrival, and one activity ends before the next begins. "
                "The journal and the ideas for stuck players take the year to start in spring."
            ),
        ),
        (HOUSE_RULE, phrase("If everyone agrees, the year ends after the month that you are playing.")),
    ),
    Topic.SCENE: (
        (
            "H14",
            phrase(
                "Play a scene with one other character. A flavor scene only shows who they are, and has "
                "no throw. In a goal scene you want something of them: play until it could go either way,"
                " then settle it with a Single Resolution."
            ),
        ),
        (
            RULING,
            phrase(
                "Either of you can seal a hand ahead of time. The player whose month it is ends the "
                "scene, and may do so with no reveal if the outcome is plain. Nobody then sees what was "
                "sealed."
            ),
        ),
    ),
    Topic.EXPLORE: (
        (
            "H15",
            phrase(
                "Say what you hope to find, in which of the eight compass directions, and how far away. "
                "The owner of that place sets a scene in which you meet something connected with your "
                "search. Play until it could go either way, then settle it with a Single Resolution."
            ),
        ),
        (
            RULING,
            phrase(
                "There are three distances: nearby, a day out and far off. You throw against the spot’s "
                "owner, who sets the scene before throwing. In your own sector you set it yourself, and "
                "another player throws for the world."
            ),
        ),
        (
            RULING,
            phrase(
                "You can go back to a spot. What was found there is pinned on the map, and you are "
                "welcome to draw it."
            ),
        ),
    ),
    Topic.PRACTICE: (
        (
            "H16",
            phrase(
                "Say what you mean to achieve with your specialty this month, and how. Everyone throws "
                "against you. On a Win, that player’s character or sector is better off. On a Tie, one of"
                " the two is better off and the other worse. On a Lose, one of them is worse off. Your "
                "own result counts as a Win."
            ),
        ),
        ("H17", phrase("Then add something to the map that shows how the work turned out as a whole.")),
        (
            RULING,
            phrase(
                "Each player chooses between character and sector for themselves, in any order. The "
                "player whose month it is draws."
            ),
        ),
    ),
    Topic.END: (
        ("H18", phrase("When the last month is over, each of you in turn recalls something from the year.")),
        (
            "H19",
            phrase(
                "Everyone throws against the First for an outlook on this year or the next. A Win is "
                "Rosy, a Tie is Cautious and a Lose is Pessimistic."
            ),
        ),
        ("H20", phrase("In that light, each of you tells how the coming year goes.")),
        (RULING, phrase("Memories start with the First. Epilogues come in any order.")),
        (
            HOUSE_RULE,
            phrase(
                "You can go on for a further year. It keeps the map, the sectors, the finds and the "
                "characters, and starts at the resource throw. Anyone can edit their character, join, or "
                "stay away."
            ),
        ),
    ),
    Topic.COMING_AND_GOING: (
        (
            RULING,
            phrase(
                "Two to eight can play; with fewer, the game waits. Until a sector is claimed, the spiral"
                " grows an arm for each latecomer. From the first claim on, its shape is fixed."
            ),
        ),
        (
            RULING,
            phrase(
                "A newcomer takes over a vacant seat, or comes in between months with a character, an "
                "encounter, a room, a workplace, a vacant arm or a share of one, and a resource throw "
                "against the First. Those who share an arm set its scenes in turn."
            ),
        ),
        (
            RULING,
            phrase(
                "A leaver’s sector is minded by whoever came to Haven after them, who also takes their "
                "side in a throw that is under way. Their months go round the rest. A month of theirs "
                "passes on if none of its activities was finished, and otherwise ends. If they were the "
                "First, the earliest who remains is the reference player."
            ),
        ),
    ),
}
SOURCES: dict[str, Literal["ruling", "house"]] = {RULING: "ruling", HOUSE_RULE: "house"}
GUIDE = tuple(
    Rule(topic.value, text, SOURCES.get(mark, "rulebook"), "" if mark in SOURCES else mark, topic.id)
    for topic, passages in PASSAGES.items()
    for mark, text in passages
)
