"""Small tables of ideas, for stand-ins to play from."""

from msgspec import Struct

from hearthside.games.haven_swirl.terms import Result, Season, Seeking, Specialty


class Thing(Struct, frozen=True):
    """Something to put on the map."""

    stamp: str
    label: str


class Sight(Struct, frozen=True):
    """Something to come upon while exploring."""

    stamp: str
    scene: str


class Work(Struct, frozen=True):
    goal: str
    how: str
    trace: Thing


WANDERINGS: dict[Seeking, tuple[str, ...]] = {
    "protection": (
        "My last home had a good wall and a bad gate.",
        "Someone is still asking after me along the river.",
    ),
    "redemption": (
        "I was on watch the night the granary burned.",
        "I sold a cure that I knew was coloured water.",
    ),
    "respect": (
        "I was the youngest of nine, and nobody listened.",
        "My master took the credit once too often.",
    ),
    "belonging": ("The caravan moved on while I had the fever.", "Our village thinned until it was only me."),
    "knowledge": (
        "I have half a book, and I want the other half.",
        "I followed the pylons to see where they end.",
    ),
    "love": (
        "We agreed to meet at a bridge. I waited two summers.",
        "I ran from a wedding that was to be mine.",
    ),
}
# Stored games hold these and `MEMORIES`, and `in_character` knows them by their wording: add, never reword.
MEETINGS = (
    "{other} set a second bowl on the table and asked me nothing.",
    "I came to steal a hen. {other} showed me how to carry it properly.",
    "{other} sat up with me through a bad night and never mentioned it after.",
    "I was leaving when {other} asked me to hold a ladder. It was a long job.",
    "{other} was humming a song that I thought had died with my mother.",
)
ROOMS = ("loft", "nook", "attic", "porch", "bunk", "lean-to")
WORKPLACES: dict[Specialty, tuple[Thing, ...]] = {
    "crops": (Thing("field", "the bean rows"), Thing("carrot", "kitchen garden")),
    "animals": (Thing("sheep", "the fold"), Thing("chicken", "hen house")),
    "technology": (Thing("windmill", "wind charger"), Thing("tractor", "machine shed")),
    "buildings": (Thing("tools", "the saw pit"), Thing("barn", "timber barn")),
    "fiber_arts": (Thing("tent", "dye tent"), Thing("flower", "flax patch")),
    "food": (Thing("campfire", "smokehouse"), Thing("beehive", "the hives")),
}
RESOURCES: dict[Specialty, dict[Result, Thing]] = {
    "crops": {
        "win": Thing("wheat", "wild barley"),
        "tie": Thing("well", "one slow well"),
        "lose": Thing("rocks", "sour ground"),
    },
    "animals": {
        "win": Thing("cow", "deep pasture"),
        "tie": Thing("fence", "a small paddock"),
        "lose": Thing("wolf", "wolf tracks"),
    },
    "technology": {
        "win": Thing("crate", "crates of wire"),
        "tie": Thing("mast", "one sun panel"),
        "lose": Thing("tractor", "all rust"),
    },
    "buildings": {
        "win": Thing("pine", "straight pines"),
        "tie": Thing("crate", "the last nails"),
        "lose": Thing("ruin", "rotten beams"),
    },
    "fiber_arts": {
        "win": Thing("sheep", "stray flock"),
        "tie": Thing("bush", "a little woad"),
        "lose": Thing("crate", "moths in the wool"),
    },
    "food": {
        "win": Thing("tree", "old orchard"),
        "tie": Thing("crate", "the salt box"),
        "lose": Thing("cave", "flooded cellar"),
    },
}
WANTS: dict[Seeking, tuple[str, ...]] = {
    "protection": ("someone to share the night watch", "a bolt for my door"),
    "redemption": ("to be trusted with the keys", "a hearing, without interruption"),
    "respect": ("a say in how the stores are shared", "an apology"),
    "belonging": ("to be taught the house songs", "a chair that is mine"),
    "knowledge": ("the truth about the locked trunk", "reading lessons"),
    "love": ("company on the evening walk", "help with a letter"),
}
SCENE_ENDS: dict[Result | None, tuple[str, ...]] = {
    None: (
        "We shelled peas until the light went, and neither of us minded.",
        "We found that we are afraid of the same thing.",
    ),
    "win": (
        "I had a speech ready, and did not need it.",
        "We shook on it, and both pretended that it was nothing.",
    ),
    "tie": (
        "Agreed, so long as I take the dawn chores for a month.",
        "I got a maybe, which is more than I came with.",
    ),
    "lose": (
        "I said too much, and supper was very quiet.",
        "It was refused, and now the whole house knows that I asked.",
    ),
}
SEARCHES: dict[Specialty, tuple[Thing, ...]] = {
    "crops": (
        Thing("wheat", "seed that breeds true"),
        Thing("pond", "a spring"),
        Thing("tree", "fruit wood to graft"),
    ),
    "animals": (
        Thing("cow", "a stray heifer"),
        Thing("hills", "fresh grazing"),
        Thing("duck", "ducks worth taming"),
    ),
    "technology": (
        Thing("mast", "a working battery"),
        Thing("tractor", "a drive belt"),
        Thing("tower", "window glass"),
    ),
    "buildings": (Thing("ruin", "roof slates"), Thing("rocks", "good clay"), Thing("bridge", "iron bolts")),
    "fiber_arts": (
        Thing("flower", "a true blue dye"),
        Thing("crate", "steel needles"),
        Thing("bush", "nettles to spin"),
    ),
    "food": (Thing("cave", "salt"), Thing("beehive", "wild honey"), Thing("fish", "a fishing hole")),
}
SIGHTS: dict[Season, tuple[Sight, ...]] = {
    "spring": (
        Sight("bridge", "Meltwater is over the bridge. What you came for is in plain view on the far bank."),
        Sight("tent", "A pedlar has just what you need, and will not say what it costs."),
        Sight("ruin", "A pear tree has grown up through a house. Something upstairs is moving."),
    ),
    "summer": (
        Sight(
            "pond", "The lake has shrunk, and the roofs of a street are showing. The mud looks firm enough."
        ),
        Sight("beehive", "It is inside an old bus. So are some forty thousand bees."),
        Sight("tower", "A child on a water tower says that it is all theirs, and asks for the password."),
    ),
    "autumn": (
        Sight("mushroom", "Someone has been gathering here. Their basket is full, and they are nowhere."),
        Sight("signpost", "Two old sisters have put a gate across the road. They take payment in news."),
        Sight("boat", "A barge lies in a field, miles from water, with its hatches tied from inside."),
    ),
    "winter": (
        Sight("cave", "Warm air is coming from a door in the hillside. The tracks only go in."),
        Sight("wolf", "A pack of farm dogs, long wild, has bedded down right on top of it."),
        Sight("mast", "Ice has brought a mast half down. Your prize hangs from it, over the river."),
    ),
}
HOMECOMINGS: dict[Result | None, tuple[str, ...]] = {
    None: ("I marked the way, and was home for supper.",),
    "win": (
        "I came home with all that I could carry.",
        "It took patience, but I got it, and a story besides.",
    ),
    "tie": ("I got it, and left my good coat in exchange.", "I brought back half, and a promise to return."),
    "lose": (
        "I came home with nothing but a limp.",
        "I lost my pack getting away, and told everyone that I gave it.",
    ),
}
WORKS: dict[Specialty, dict[Season, Work]] = {
    "crops": {
        "spring": Work(
            "sow the far strip",
            "I break the sod with a harrow made of bedsprings.",
            Thing("field", "new furrows"),
        ),
        "summer": Work(
            "keep the beans alive", "I dig a ditch by night, when it is cool.", Thing("pond", "the ditch")
        ),
        "autumn": Work(
            "beat the rain to the harvest", "I hand everyone a sickle.", Thing("wheat", "sheaves")
        ),
        "winter": Work(
            "grow greens under glass", "I lay car windows over a bed of dung.", Thing("carrot", "cold frames")
        ),
    },
    "animals": {
        "spring": Work(
            "lose no lambs", "I sleep in the fold with a lantern.", Thing("sheep", "eleven lambs")
        ),
        "summer": Work(
            "move the herd uphill", "I walk ahead with a bucket and sing.", Thing("cow", "summer grazing")
        ),
        "autumn": Work(
            "fence out the foxes", "I weave blackthorn through the old wire.", Thing("fence", "thorn fence")
        ),
        "winter": Work(
            "keep the hens laying", "I move them in behind the chimney.", Thing("chicken", "warm roost")
        ),
    },
    "technology": {
        "spring": Work("get the pump going", "I cut new seals from a boot.", Thing("well", "the pump")),
        "summer": Work(
            "start the tractor", "I feed it something that I brewed.", Thing("tractor", "it coughed!")
        ),
        "autumn": Work("raise an aerial", "I fly the wire up on a kite.", Thing("mast", "the aerial")),
        "winter": Work(
            "light one room", "I gear a bicycle to the old windmill.", Thing("windmill", "first light")
        ),
    },
    "buildings": {
        "spring": Work(
            "bridge the brook", "I float two doors and a beam into place.", Thing("bridge", "door bridge")
        ),
        "summer": Work(
            "raise a barn", "I cut every joint first, then call for hands.", Thing("barn", "new barn")
        ),
        "autumn": Work("mend the roof", "I shingle it with road signs.", Thing("signpost", "spare shingles")),
        "winter": Work(
            "build a watch hut", "I work between snowfalls, in mittens.", Thing("tower", "watch hut")
        ),
    },
    "fiber_arts": {
        "spring": Work(
            "shear and wash the fleeces", "I dam the brook for a tub.", Thing("sheep", "shorn and cross")
        ),
        "summer": Work(
            "dye something red", "I boil every root that I can find.", Thing("flower", "madder bed")
        ),
        "autumn": Work("knot a fishing net", "I unpick a trampoline for twine.", Thing("fish", "the net")),
        "winter": Work(
            "put a quilt on every bed", "I ask everyone for one old shirt.", Thing("tent", "quilt frame")
        ),
    },
    "food": {
        "spring": Work(
            "stretch the last stores", "I learn nine ways with nettles.", Thing("bush", "nettle patch")
        ),
        "summer": Work("take the first honey", "I go in slowly, with smoke.", Thing("beehive", "honey")),
        "autumn": Work(
            "dry food for winter", "I string mushrooms from every rafter.", Thing("mushroom", "drying racks")
        ),
        "winter": Work(
            "hold a midwinter feast", "I bring out what I hid in autumn.", Thing("campfire", "feast fire")
        ),
    },
}
EFFECTS: dict[Result, dict[str, tuple[str, ...]]] = {
    "win": {
        "character": (
            "I lent a hand, and found that I am good at it.",
            "I slept soundly for the first time in a year.",
            "Somebody asked what I thought, and then did it my way.",
            "I caught myself whistling.",
        ),
        "sector": (
            "All that coming and going wore a proper path.",
            "The leavings did wonders for my patch.",
            "A choked spring on my side runs clear again.",
            "The swallows have moved into my end of things.",
        ),
    },
    "tie": {
        "character": (
            "I ate well, but my best tree went for firewood.",
            "I made a friend of it, and let my fences go.",
            "I learned the knack, and wore through my only boots.",
            "I was thanked in front of everyone, and now it is my job.",
        ),
        "sector": (
            "My land has never looked better. My back is ruined.",
            "The ground gained, and I lost a week to fever.",
            "The brambles are gone, and the berries with them.",
            "I have a good ditch now, just where I did not want one.",
        ),
    },
    "lose": {
        "character": (
            "I was told that I was in the way, and it stung.",
            "I held the wrong end, and have the scar.",
            "I lent my good knife, and have not seen it since.",
            "I said that it would fail, and nobody has forgiven me.",
        ),
        "sector": (
            "The runoff turned my meadow to bog.",
            "The noise drove the deer off my land.",
            "The cart went through my seedlings, twice.",
            "Everything that nobody wanted was tipped on my side.",
        ),
    },
}
MEMORIES = (
    "I keep thinking of the night when we all ate outside, and nobody kept watch.",
    "I remember {other} coming over the hill, long after we had stopped saying “any day now”.",
    "There was a morning when I said “home” without noticing. {other} noticed.",
    "That storm, and {other} holding the door shut with both feet, laughing.",
)
EPILOGUES: dict[Result, tuple[str, ...]] = {
    "win": (
        "Strangers come up the road next year, and I am the one who sets out the bowl.",
        "I plant walnuts. They take fifteen years, and I mean to eat them.",
    ),
    "tie": (
        "I stay, but I keep my boots by the door.",
        "We get by. I count the jars twice, and tell nobody the number.",
    ),
    "lose": (
        "The well drops a little every month. I start drawing maps of elsewhere.",
        "It is a thin year, and not all of us see the end of it here.",
    ),
}
