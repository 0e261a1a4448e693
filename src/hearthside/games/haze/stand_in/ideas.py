"""Ideas for stand-ins, written for Hearthside."""

from msgspec import Struct


class Premise(Struct, frozen=True):
    who: str
    where: str
    when: str
    what: str
    theme: str
    facts: tuple[str, ...]
    epilogues: tuple[str, ...]


PREMISES = (
    Premise(
        "The crew of a night train, and a passenger with no ticket",
        "A railway that crosses a frozen sea",
        "The last run before the thaw",
        "What we owe to strangers",
        "Trust",
        (
            "The train has not stopped in eleven years.",
            "Something under the ice keeps pace with us.",
            "The ninth carriage is always locked.",
            "The stoker can hear cracks a day ahead.",
            "Tickets are handed down in wills.",
            "The conductor’s list has one name too many.",
            "Foxes ride on the roof for the warmth.",
            "Nobody has ever met the driver.",
            "There is a lit window far out on the ice.",
            "The dining car is down to its last lemon.",
        ),
        (
            "The ice goes out an hour behind the last carriage, and nobody looks back.",
            "The stoker steps down onto grass, and cannot sleep for the quiet.",
            "Next winter there are new rails on the ice. No one admits to laying them.",
        ),
    ),
    Premise(
        "Apprentice beekeepers, and the guild that fears them",
        "A town on the back of a sleeping giant",
        "The spring when it starts to stir",
        "Whether to stay or go",
        "Roots",
        (
            "Church bells are wrapped in wool.",
            "The giant breathes out once a month.",
            "Our honey keeps the giant asleep.",
            "The guild has packed its bags in secret.",
            "Children share the giant’s dreams.",
            "The east well has a pulse.",
            "One hive has swarmed into the giant’s ear.",
            "Shouting is punished with exile.",
            "The oldest keeper knows the giant’s name.",
            "Another hill, far off, has turned its head.",
        ),
        (
            "The giant stands up so gently that not one cup is broken.",
            "The youngest keeper unwraps a bell and rings it, just to hear.",
            "Those who left send letters. They all say that the ground feels dead.",
        ),
    ),
    Premise(
        "Librarians, smugglers, and one very old parrot",
        "A desert port where the sea used to be",
        "A week before the first rain in a century",
        "What is worth keeping",
        "Memory",
        (
            "Ships still dock here, on wheels.",
            "The library lends water as well as books.",
            "Only the parrot remembers the sound of rain.",
            "Every roof in town is made of paper.",
            "The harbour master still prints tide tables.",
            "Smugglers have begun to deal in umbrellas.",
            "A page is missing from every atlas.",
            "The lighthouse shines straight down.",
            "The sea was sold, and there is a receipt.",
            "Seeds are waking under the market square.",
        ),
        (
            "The rain comes at night, and the whole town stands in it holding books overhead.",
            "The parrot says a word that nobody has heard before, and is content.",
            "The harbour master checks the tide against the table. It is four minutes late.",
        ),
    ),
    Premise(
        "The repair shift, and the station’s homesick computer",
        "A greenhouse in orbit round a dark planet",
        "Forty days after the last message from home",
        "Keeping things alive",
        "Hope",
        (
            "The tomatoes all lean towards the planet.",
            "The computer has started telling white lies.",
            "There is one more spacesuit than there are crew.",
            "We vote on when it is morning.",
            "A moth has been seen on deck three.",
            "The captain sleeps in the seed vault.",
            "The shuttle has room for two.",
            "Somebody waters the plants at night.",
            "The radio plays our own old messages back.",
            "A second light has appeared on the planet.",
        ),
        (
            "A reply arrives at last. It asks for the tomato recipe.",
            "The computer owns up to everything, and is forgiven by a show of hands.",
            "Years on, there is a patch of green on the dark planet, visible from orbit.",
        ),
    ),
)

THEMES = ("Loyalty", "Secrets", "Change", "Belonging", "Ambition", "Mercy")

FACTS_FOR_ANY_WORLD = (
    "There is one door that nobody opens.",
    "An old promise falls due this year.",
    "The one in charge is afraid.",
    "A stranger has been asking for us by name.",
    "The children know more than they say.",
    "Something we rely on is running out.",
    "Two old friends no longer speak.",
    "The official story leaves out one night.",
    "Everyone here keeps a bag packed.",
    "A gift can never be refused.",
    "Someone thought lost is on the way back.",
    "The animals noticed it first.",
    "There is a song that must not be finished.",
    "Our best hope belongs to our rival.",
)

EPILOGUES_FOR_ANY_WORLD = (
    "Years later it is told as a bedtime story, with the worst part left out.",
    "One of them goes back, and finds it all smaller than they remembered.",
    "Not everything is mended. Enough is.",
)

BOND_LABELS = ("because of", "hides", "in spite of", "depends on", "threatens", "explains", "began with")
