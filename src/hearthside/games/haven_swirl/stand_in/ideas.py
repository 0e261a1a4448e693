"""Small tables of ideas, for stand-ins to play from. Each is translated when it is played."""

from msgspec import Struct

from hearthside.games.haven_swirl.terms import Result, Season, Seeking, Specialty
from hearthside.rules import phrase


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
        phrase("My last home had a good wall and a bad gate."),
        phrase("Someone is still asking after me along the river."),
    ),
    "redemption": (
        phrase("I was on watch the night the granary burned."),
        phrase("I sold a cure that I knew was coloured water."),
    ),
    "respect": (
        phrase("I was the youngest of nine, and nobody listened."),
        phrase("My master took the credit once too often."),
    ),
    "belonging": (
        phrase("The caravan moved on while I had the fever."),
        phrase("Our village thinned until it was only me."),
    ),
    "knowledge": (
        phrase("I have half a book, and I want the other half."),
        phrase("I followed the pylons to see where they end."),
    ),
    "love": (
        phrase("We agreed to meet at a bridge. I waited two summers."),
        phrase("I ran from a wedding that was to be mine."),
    ),
}
# Older games hold these and `MEMORIES`, and `in_character` knows them by their English: add, never reword.
MEETINGS = (
    phrase("{other} set a second bowl on the table and asked me nothing."),
    phrase("I came to steal a hen. {other} showed me how to carry it properly."),
    phrase("{other} sat up with me through a bad night and never mentioned it after."),
    phrase("I was leaving when {other} asked me to hold a ladder. It was a long job."),
    phrase("{other} was humming a song that I thought had died with my mother."),
)
ROOMS = (
    (phrase("the loft"), phrase("{name}’s loft")),
    (phrase("the nook"), phrase("{name}’s nook")),
    (phrase("the attic"), phrase("{name}’s attic")),
    (phrase("the porch"), phrase("{name}’s porch")),
    (phrase("the bunk"), phrase("{name}’s bunk")),
    (phrase("the lean-to"), phrase("{name}’s lean-to")),
)
"""Without and with its owner's name."""
WORKPLACES: dict[Specialty, tuple[Thing, ...]] = {
    "crops": (Thing("field", phrase("the bean rows")), Thing("carrot", phrase("kitchen garden"))),
    "animals": (Thing("sheep", phrase("the fold")), Thing("chicken", phrase("hen house"))),
    "technology": (Thing("windmill", phrase("wind charger")), Thing("tractor", phrase("machine shed"))),
    "buildings": (Thing("tools", phrase("the saw pit")), Thing("barn", phrase("timber barn"))),
    "fiber_arts": (Thing("tent", phrase("dye tent")), Thing("flower", phrase("flax patch"))),
    "food": (Thing("campfire", phrase("smokehouse")), Thing("beehive", phrase("the hives"))),
}
RESOURCES: dict[Specialty, dict[Result, Thing]] = {
    "crops": {
        "win": Thing("wheat", phrase("wild barley")),
        "tie": Thing("well", phrase("one slow well")),
        "lose": Thing("rocks", phrase("sour ground")),
    },
    "animals": {
        "win": Thing("cow", phrase("deep pasture")),
        "tie": Thing("fence", phrase("a small paddock")),
        "lose": Thing("wolf", phrase("wolf tracks")),
    },
    "technology": {
        "win": Thing("crate", phrase("crates of wire")),
        "tie": Thing("mast", phrase("one sun panel")),
        "lose": Thing("tractor", phrase("all rust")),
    },
    "buildings": {
        "win": Thing("pine", phrase("straight pines")),
        "tie": Thing("crate", phrase("the last nails")),
        "lose": Thing("ruin", phrase("rotten beams")),
    },
    "fiber_arts": {
        "win": Thing("sheep", phrase("stray flock")),
        "tie": Thing("bush", phrase("a little woad")),
        "lose": Thing("crate", phrase("moths in the wool")),
    },
    "food": {
        "win": Thing("tree", phrase("old orchard")),
        "tie": Thing("crate", phrase("the salt box")),
        "lose": Thing("cave", phrase("flooded cellar")),
    },
}
WANTS: dict[Seeking, tuple[str, ...]] = {
    "protection": (phrase("someone to share the night watch"), phrase("a bolt for my door")),
    "redemption": (phrase("to be trusted with the keys"), phrase("a hearing, without interruption")),
    "respect": (phrase("a say in how the stores are shared"), phrase("an apology")),
    "belonging": (phrase("to be taught the house songs"), phrase("a chair that is mine")),
    "knowledge": (phrase("the truth about the locked trunk"), phrase("reading lessons")),
    "love": (phrase("company on the evening walk"), phrase("help with a letter")),
}
SCENE_ENDS: dict[Result | None, tuple[str, ...]] = {
    None: (
        phrase("We shelled peas until the light went, and neither of us minded."),
        phrase("We found that we are afraid of the same thing."),
    ),
    "win": (
        phrase("I had a speech ready, and did not need it."),
        phrase("We shook on it, and both pretended that it was nothing."),
    ),
    "tie": (
        phrase("Agreed, so long as I take the dawn chores for a month."),
        phrase("I got a maybe, which is more than I came with."),
    ),
    "lose": (
        phrase("I said too much, and supper was very quiet."),
        phrase("It was refused, and now the whole house knows that I asked."),
    ),
}
SEARCHES: dict[Specialty, tuple[Thing, ...]] = {
    "crops": (
        Thing("wheat", phrase("seed that breeds true")),
        Thing("pond", phrase("a spring")),
        Thing("tree", phrase("fruit wood to graft")),
    ),
    "animals": (
        Thing("cow", phrase("a stray heifer")),
        Thing("hills", phrase("fresh grazing")),
        Thing("duck", phrase("ducks worth taming")),
    ),
    "technology": (
        Thing("mast", phrase("a working battery")),
        Thing("tractor", phrase("a drive belt")),
        Thing("tower", phrase("window glass")),
    ),
    "buildings": (
        Thing("ruin", phrase("roof slates")),
        Thing("rocks", phrase("good clay")),
        Thing("bridge", phrase("iron bolts")),
    ),
    "fiber_arts": (
        Thing("flower", phrase("a true blue dye")),
        Thing("crate", phrase("steel needles")),
        Thing("bush", phrase("nettles to spin")),
    ),
    "food": (
        Thing("cave", phrase("salt")),
        Thing("beehive", phrase("wild honey")),
        Thing("fish", phrase("a fishing hole")),
    ),
}
SIGHTS: dict[Season, tuple[Sight, ...]] = {
    "spring": (
        Sight(
            "bridge",
            phrase("Meltwater is over the bridge. What you came for is in plain view on the far bank."),
        ),
        Sight("tent", phrase("A pedlar has just what you need, and will not say what it costs.")),
        Sight("ruin", phrase("A pear tree has grown up through a house. Something upstairs is moving.")),
    ),
    "summer": (
        Sight(
            "pond",
            phrase("The lake has shrunk, and the roofs of a street are showing. The mud looks firm enough."),
        ),
        Sight("beehive", phrase("It is inside an old bus. So are some forty thousand bees.")),
        Sight(
            "tower", phrase("A child on a water tower says that it is all theirs, and asks for the password.")
        ),
    ),
    "autumn": (
        Sight(
            "mushroom", phrase("Someone has been gathering here. Their basket is full, and they are nowhere.")
        ),
        Sight(
            "signpost", phrase("Two old sisters have put a gate across the road. They take payment in news.")
        ),
        Sight(
            "boat", phrase("A barge lies in a field, miles from water, with its hatches tied from inside.")
        ),
    ),
    "winter": (
        Sight("cave", phrase("Warm air is coming from a door in the hillside. The tracks only go in.")),
        Sight("wolf", phrase("A pack of farm dogs, long wild, has bedded down right on top of it.")),
        Sight("mast", phrase("Ice has brought a mast half down. Your prize hangs from it, over the river.")),
    ),
}
HOMECOMINGS: dict[Result | None, tuple[str, ...]] = {
    None: (phrase("I marked the way, and was home for supper."),),
    "win": (
        phrase("I came home with all that I could carry."),
        phrase("It took patience, but I got it, and a story besides."),
    ),
    "tie": (
        phrase("I got it, and left my good coat in exchange."),
        phrase("I brought back half, and a promise to return."),
    ),
    "lose": (
        phrase("I came home with nothing but a limp."),
        phrase("I lost my pack getting away, and told everyone that I gave it."),
    ),
}
WORKS: dict[Specialty, dict[Season, Work]] = {
    "crops": {
        "spring": Work(
            phrase("sow the far strip"),
            phrase("I break the sod with a harrow made of bedsprings."),
            Thing("field", phrase("new furrows")),
        ),
        "summer": Work(
            phrase("keep the beans alive"),
            phrase("I dig a ditch by night, when it is cool."),
            Thing("pond", phrase("the ditch")),
        ),
        "autumn": Work(
            phrase("beat the rain to the harvest"),
            phrase("I hand everyone a sickle."),
            Thing("wheat", phrase("sheaves")),
        ),
        "winter": Work(
            phrase("grow greens under glass"),
            phrase("I lay car windows over a bed of dung."),
            Thing("carrot", phrase("cold frames")),
        ),
    },
    "animals": {
        "spring": Work(
            phrase("lose no lambs"),
            phrase("I sleep in the fold with a lantern."),
            Thing("sheep", phrase("eleven lambs")),
        ),
        "summer": Work(
            phrase("move the herd uphill"),
            phrase("I walk ahead with a bucket and sing."),
            Thing("cow", phrase("summer grazing")),
        ),
        "autumn": Work(
            phrase("fence out the foxes"),
            phrase("I weave blackthorn through the old wire."),
            Thing("fence", phrase("thorn fence")),
        ),
        "winter": Work(
            phrase("keep the hens laying"),
            phrase("I move them in behind the chimney."),
            Thing("chicken", phrase("warm roost")),
        ),
    },
    "technology": {
        "spring": Work(
            phrase("get the pump going"),
            phrase("I cut new seals from a boot."),
            Thing("well", phrase("the pump")),
        ),
        "summer": Work(
            phrase("start the tractor"),
            phrase("I feed it something that I brewed."),
            Thing("tractor", phrase("it coughed!")),
        ),
        "autumn": Work(
            phrase("raise an aerial"),
            phrase("I fly the wire up on a kite."),
            Thing("mast", phrase("the aerial")),
        ),
        "winter": Work(
            phrase("light one room"),
            phrase("I gear a bicycle to the old windmill."),
            Thing("windmill", phrase("first light")),
        ),
    },
    "buildings": {
        "spring": Work(
            phrase("bridge the brook"),
            phrase("I float two doors and a beam into place."),
            Thing("bridge", phrase("door bridge")),
        ),
        "summer": Work(
            phrase("raise a barn"),
            phrase("I cut every joint first, then call for hands."),
            Thing("barn", phrase("new barn")),
        ),
        "autumn": Work(
            phrase("mend the roof"),
            phrase("I shingle it with road signs."),
            Thing("signpost", phrase("spare shingles")),
        ),
        "winter": Work(
            phrase("build a watch hut"),
            phrase("I work between snowfalls, in mittens."),
            Thing("tower", phrase("watch hut")),
        ),
    },
    "fiber_arts": {
        "spring": Work(
            phrase("shear and wash the fleeces"),
            phrase("I dam the brook for a tub."),
            Thing("sheep", phrase("shorn and cross")),
        ),
        "summer": Work(
            phrase("dye something red"),
            phrase("I boil every root that I can find."),
            Thing("flower", phrase("madder bed")),
        ),
        "autumn": Work(
            phrase("knot a fishing net"),
            phrase("I unpick a trampoline for twine."),
            Thing("fish", phrase("the net")),
        ),
        "winter": Work(
            phrase("put a quilt on every bed"),
            phrase("I ask everyone for one old shirt."),
            Thing("tent", phrase("quilt frame")),
        ),
    },
    "food": {
        "spring": Work(
            phrase("stretch the last stores"),
            phrase("I learn nine ways with nettles."),
            Thing("bush", phrase("nettle patch")),
        ),
        "summer": Work(
            phrase("take the first honey"),
            phrase("I go in slowly, with smoke."),
            Thing("beehive", phrase("honey")),
        ),
        "autumn": Work(
            phrase("dry food for winter"),
            phrase("I string mushrooms from every rafter."),
            Thing("mushroom", phrase("drying racks")),
        ),
        "winter": Work(
            phrase("hold a midwinter feast"),
            phrase("I bring out what I hid in autumn."),
            Thing("campfire", phrase("feast fire")),
        ),
    },
}
EFFECTS: dict[Result, dict[str, tuple[str, ...]]] = {
    "win": {
        "character": (
            phrase("I lent a hand, and found that I am good at it."),
            phrase("I slept soundly for the first time in a year."),
            phrase("Somebody asked what I thought, and then did it my way."),
            phrase("I caught myself whistling."),
        ),
        "sector": (
            phrase("All that coming and going wore a proper path."),
            phrase("The leavings did wonders for my patch."),
            phrase("A choked spring on my side runs clear again."),
            phrase("The swallows have moved into my end of things."),
        ),
    },
    "tie": {
        "character": (
            phrase("I ate well, but my best tree went for firewood."),
            phrase("I made a friend of it, and let my fences go."),
            phrase("I learned the knack, and wore through my only boots."),
            phrase("I was thanked in front of everyone, and now it is my job."),
        ),
        "sector": (
            phrase("My land has never looked better. My back is ruined."),
            phrase("The ground gained, and I lost a week to fever."),
            phrase("The brambles are gone, and the berries with them."),
            phrase("I have a good ditch now, just where I did not want one."),
        ),
    },
    "lose": {
        "character": (
            phrase("I was told that I was in the way, and it stung."),
            phrase("I held the wrong end, and have the scar."),
            phrase("I lent my good knife, and have not seen it since."),
            phrase("I said that it would fail, and nobody has forgiven me."),
        ),
        "sector": (
            phrase("The runoff turned my meadow to bog."),
            phrase("The noise drove the deer off my land."),
            phrase("The cart went through my seedlings, twice."),
            phrase("Everything that nobody wanted was tipped on my side."),
        ),
    },
}
MEMORIES = (
    phrase("I keep thinking of the night when we all ate outside, and nobody kept watch."),
    phrase("I remember {other} coming over the hill, long after we had stopped saying “any day now”."),
    phrase("There was a morning when I said “home” without noticing. {other} noticed."),
    phrase("That storm, and {other} holding the door shut with both feet, laughing."),
)
EPILOGUES: dict[Result, tuple[str, ...]] = {
    "win": (
        phrase("Strangers come up the road next year, and I am the one who sets out the bowl."),
        phrase("I plant walnuts. They take fifteen years, and I mean to eat them."),
    ),
    "tie": (
        phrase("I stay, but I keep my boots by the door."),
        phrase("We get by. I count the jars twice, and tell nobody the number."),
    ),
    "lose": (
        phrase("The well drops a little every month. I start drawing maps of elsewhere."),
        phrase("It is a thin year, and not all of us see the end of it here."),
    ),
}
