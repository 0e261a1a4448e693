"""Ideas for stand-ins, written for Hearthside. A stand-in says them in the table's language."""

from msgspec import Struct

from hearthside.rules import phrase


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
        phrase("The crew of a night train, and a passenger with no ticket"),
        phrase("A railway that crosses a frozen sea"),
        phrase("The last run before the thaw"),
        phrase("What we owe to strangers"),
        phrase("Trust"),
        (
            phrase("The train has not stopped in eleven years."),
            phrase("Something under the ice keeps pace with us."),
            phrase("The ninth carriage is always locked."),
            phrase("The stoker can hear cracks a day ahead."),
            phrase("Tickets are handed down in wills."),
            phrase("The conductor’s list has one name too many."),
            phrase("Foxes ride on the roof for the warmth."),
            phrase("Nobody has ever met the driver."),
            phrase("There is a lit window far out on the ice."),
            phrase("The dining car is down to its last lemon."),
        ),
        (
            phrase("The ice goes out an hour behind the last carriage, and nobody looks back."),
            phrase("The stoker steps down onto grass, and cannot sleep for the quiet."),
            phrase("Next winter there are new rails on the ice. No one admits to laying them."),
        ),
    ),
    Premise(
        phrase("Apprentice beekeepers, and the guild that fears them"),
        phrase("A town on the back of a sleeping giant"),
        phrase("The spring when it starts to stir"),
        phrase("Whether to stay or go"),
        phrase("Roots"),
        (
            phrase("Church bells are wrapped in wool."),
            phrase("The giant breathes out once a month."),
            phrase("Our honey keeps the giant asleep."),
            phrase("The guild has packed its bags in secret."),
            phrase("Children share the giant’s dreams."),
            phrase("The east well has a pulse."),
            phrase("One hive has swarmed into the giant’s ear."),
            phrase("Shouting is punished with exile."),
            phrase("The oldest keeper knows the giant’s name."),
            phrase("Another hill, far off, has turned its head."),
        ),
        (
            phrase("The giant stands up so gently that not one cup is broken."),
            phrase("The youngest keeper unwraps a bell and rings it, just to hear."),
            phrase("Those who left send letters. They all say that the ground feels dead."),
        ),
    ),
    Premise(
        phrase("Librarians, smugglers, and one very old parrot"),
        phrase("A desert port where the sea used to be"),
        phrase("A week before the first rain in a century"),
        phrase("What is worth keeping"),
        phrase("Memory"),
        (
            phrase("Ships still dock here, on wheels."),
            phrase("The library lends water as well as books."),
            phrase("Only the parrot remembers the sound of rain."),
            phrase("Every roof in town is made of paper."),
            phrase("The harbour master still prints tide tables."),
            phrase("Smugglers have begun to deal in umbrellas."),
            phrase("A page is missing from every atlas."),
            phrase("The lighthouse shines straight down."),
            phrase("The sea was sold, and there is a receipt."),
            phrase("Seeds are waking under the market square."),
        ),
        (
            phrase("The rain comes at night, and the whole town stands in it holding books overhead."),
            phrase("The parrot says a word that nobody has heard before, and is content."),
            phrase("The harbour master checks the tide against the table. It is four minutes late."),
        ),
    ),
    Premise(
        phrase("The repair shift, and the station’s homesick computer"),
        phrase("A greenhouse in orbit round a dark planet"),
        phrase("Forty days after the last message from home"),
        phrase("Keeping things alive"),
        phrase("Hope"),
        (
            phrase("The tomatoes all lean towards the planet."),
            phrase("The computer has started telling white lies."),
            phrase("There is one more spacesuit than there are crew."),
            phrase("We vote on when it is morning."),
            phrase("A moth has been seen on deck three."),
            phrase("The captain sleeps in the seed vault."),
            phrase("The shuttle has room for two."),
            phrase("Somebody waters the plants at night."),
            phrase("The radio plays our own old messages back."),
            phrase("A second light has appeared on the planet."),
        ),
        (
            phrase("A reply arrives at last. It asks for the tomato recipe."),
            phrase("The computer owns up to everything, and is forgiven by a show of hands."),
            phrase("Years on, there is a patch of green on the dark planet, visible from orbit."),
        ),
    ),
)

THEMES = (
    phrase("Loyalty"),
    phrase("Secrets"),
    phrase("Change"),
    phrase("Belonging"),
    phrase("Ambition"),
    phrase("Mercy"),
)

FACTS_FOR_ANY_WORLD = (
    phrase("There is one door that nobody opens."),
    phrase("An old promise falls due this year."),
    phrase("The one in charge is afraid."),
    phrase("A stranger has been asking for us by name."),
    phrase("The children know more than they say."),
    phrase("Something we rely on is running out."),
    phrase("Two old friends no longer speak."),
    phrase("The official story leaves out one night."),
    phrase("Everyone here keeps a bag packed."),
    phrase("A gift can never be refused."),
    phrase("Someone thought lost is on the way back."),
    phrase("The animals noticed it first."),
    phrase("There is a song that must not be finished."),
    phrase("Our best hope belongs to our rival."),
)

EPILOGUES_FOR_ANY_WORLD = (
    phrase("Years later it is told as a bedtime story, with the worst part left out."),
    phrase("One of them goes back, and finds it all smaller than they remembered."),
    phrase("Not everything is mended. Enough is."),
)

# Translators: a label on the line between two Facts.
BOND_LABELS = (
    phrase("because of"),
    phrase("hides"),
    phrase("in spite of"),
    phrase("depends on"),
    phrase("threatens"),
    phrase("explains"),
    phrase("began with"),
)
