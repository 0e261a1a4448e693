"""The bundled sheet, which is also the template.

A table keeps the cards that it was made with, and they are translated only while they are exactly these.
"""

from hearthside.rules import Sheet, SheetCard, SheetDeck, phrase

_INSTRUCTIONS = {
    phrase("The notice"): phrase(
        "We live in a village at the bottom of a valley. This morning a notice was nailed up: the dam "
        "will be finished in a year, and then the water will come.\n\n"
        "We cannot stop it. This is the story of our last year here."
    ),
    phrase("The valley"): phrase(
        "Agree on when and where this is, and give the village a name.\n\n"
        "On the map, one of us draws the river. Another draws a line round the valley, where the shore "
        "will be. Nearly everything we draw from now on lies below it."
    ),
    phrase("Who we are"): phrase(
        "Each of us is someone who lives here. Say your name, what you do all day, and how long you have "
        "been in the village. Draw your home.\n\n"
        "Then tell the player after you one thing that you have borrowed from them and never returned."
    ),
    phrase("How to play"): phrase(
        "Take turns to draw a card and answer it as your villager. Whatever you say is true. The others "
        "may ask for more, and when you mention a place, one of them draws it.\n\n"
        "Hand a card on if you would rather hear someone else answer. Set it aside if you do not want it "
        "in the story: no reason is needed."
    ),
}
_SPRING = {
    phrase("Old news"): phrase(
        "You knew about the dam before the notice went up. Who told you, and why did you keep it to yourself?"
    ),
    phrase("The red pegs"): phrase(
        "Surveyors have marked the waterline with red pegs. One peg keeps moving in the night. Where is "
        "it, and whom do you suspect?"
    ),
    phrase("Planting"): phrase("What do you plant this spring, knowing that it will not be ready in time?"),
    phrase("The wrong name"): phrase(
        "One place here has one name on the engineers’ map and quite another among us. What do we call "
        "it, and what happened there?"
    ),
    phrase("The lodger"): phrase(
        "Someone from the dam has taken a room in the village. You meant to hate them. What is making "
        "that difficult?"
    ),
    phrase("The price"): phrase(
        "A valuer walks through your home with a notebook. What do they put a high price on, and what do "
        "they not even write down?"
    ),
    phrase("The long way round"): phrase(
        "Which door do you go out of your way not to pass? Ask another player what the village believes "
        "the reason to be."
    ),
    phrase("Six in the morning"): phrase(
        "With your eyes shut, you would know the village by three sounds. What are they, and who makes "
        "the one that annoys you?"
    ),
    phrase("Glad"): phrase(
        "Some small part of you was glad when you read the notice. What will the water get you out of?"
    ),
}
_SUMMER = {
    phrase("The last fair"): phrase(
        "Every summer we hold a contest that makes no sense to outsiders. What are the rules, and what "
        "will you stoop to, to win the last one?"
    ),
    phrase("Low river"): phrase(
        "In the heat the river drops lower than anyone has seen it. What comes up out of the mud, and why"
        " do you recognise it?"
    ),
    phrase("The protest"): phrase(
        "We make one grand attempt to stop the dam. What is your part in it, and how does it go "
        "wonderfully wrong?"
    ),
    phrase("Wages"): phrase(
        "The dam pays three times what anyone here does. Who that you love has gone to work on it, and "
        "what is supper like now?"
    ),
    phrase("Home again"): phrase(
        "Someone who swore never to return has come for a last look. What did you say to them when they "
        "left, and what do you say now?"
    ),
    phrase("Sightseers"): phrase(
        "People drive out from the city to see the doomed village. What lie do you tell them, and how far"
        " has it spread?"
    ),
    phrase("A warm night"): phrase(
        "You and another player’s villager stay out until dawn. Where? Ask them what you talked about, "
        "then say what you nearly told them."
    ),
    phrase("The lesson"): phrase(
        "You know how to do something that is of no use anywhere but here. Who asks you to teach them anyway?"
    ),
    phrase("The photograph"): phrase(
        "The whole village stands still for a picture. Who is missing from it, and what are you looking "
        "at instead of the camera?"
    ),
}
_AUTUMN = {
    phrase("First to go"): phrase(
        "The first household leaves without a goodbye. What do you find on your doorstep that morning?"
    ),
    phrase("The graves"): phrase(
        "The dead are to be moved uphill, if their families ask. Whom do you ask for, or whom do you "
        "leave where they are?"
    ),
    phrase("Stone by stone"): phrase(
        "There is money to take one building apart and put it up again above the water. Which did you "
        "argue for, and which was chosen?"
    ),
    phrase("Under the floor"): phrase(
        "While packing, you find something that proves an old village story untrue. What is it, and whom "
        "do you show?"
    ),
    phrase("The new streets"): phrase(
        "You have seen the plan of the new village, and who is to live next to whom. What would you give "
        "to have it changed?"
    ),
    phrase("The felling"): phrase(
        "Every tree below the line must come down. Which one do you insist on felling yourself, and what "
        "do you make from it?"
    ),
    phrase("Borrowed"): phrase(
        "At last you go to return what you borrowed. What state is it in? Ask its owner why they will not"
        " take it back."
    ),
    phrase("The signature"): phrase(
        "We all promised that nobody would sign until everyone had a fair price. Somebody signed. How do "
        "you know who?"
    ),
    phrase("The animal"): phrase(
        "One creature keeps finding its way back, however often it is taken out of the valley. Where does"
        " it go, and what do you think it is waiting for?"
    ),
}
_WINTER = {
    phrase("Lit windows"): phrase(
        "From the hill you can count the windows that are still lit. One is in a house that should be "
        "empty. What do you find when you knock?"
    ),
    phrase("Everything in the cellar"): phrase(
        "Nobody wants to carry jars uphill, so we eat it all in one night. What do you bring, and whom do"
        " you drink to?"
    ),
    phrase("Staying"): phrase(
        "Someone says, quite calmly, that they are not leaving. You are sent to talk to them. What do you"
        " say that works?"
    ),
    phrase("Snow"): phrase(
        "Snow covers the pegs, the stumps and the rubble, and for one morning the village looks as it "
        "used to. What do you do with that morning?"
    ),
    phrase("No room"): phrase(
        "The last load is tied down, and one thing will not fit. What is it, and where do you put it for "
        "the water to find?"
    ),
    phrase("The apology"): phrase(
        "There will be no more meeting by chance in the lane. Whom do you go and find, and what do you "
        "owe them? Ask another player what they answer."
    ),
    phrase("Born here"): phrase(
        "The last child to be born in the village arrives at the worst possible moment. How do you come "
        "to be there, and what are they named?"
    ),
    phrase("The key"): phrase(
        "You leave your home for the last time. What do you do in it first, and do you lock the door?"
    ),
    phrase("Rising"): phrase(
        "The gates are shut, and the water comes more quietly than you expected. Which place on our map "
        "goes first, and who is standing beside you?"
    ),
}
_LAKE = {
    phrase("The dry year"): phrase(
        "Thirty years on, a drought empties the lake, and the village stands in the sun again.\n\n"
        "Everyone answers: do you walk down? If you do, where do your feet take you?"
    ),
    phrase("The boat"): phrase(
        "Years later you row a child out over the village, and they ask what is down there.\n\n"
        "Everyone answers: where do you stop the boat, and what do you tell them?"
    ),
    phrase("A glass of water"): phrase(
        "In a city far away you turn on a tap, and you know where the water has been.\n\n"
        "Everyone answers: what do you still do, every day, because of where you come from?"
    ),
    phrase("On the shore"): phrase(
        "Once a year, those of us who are left meet where the old road runs into the lake.\n\n"
        "Everyone answers: what do you bring, and what do you let the water have?"
    ),
}


def _cards(texts: dict[str, str]) -> tuple[SheetCard, ...]:
    return tuple(SheetCard(text, title) for title, text in texts.items())


SHEET = Sheet(
    title=phrase("Before the Water"),
    credit=phrase("Before the Water is an original deck that comes with Hearthside."),
    blurb=phrase(
        "A dam is being built, and in a year your village will lie at the bottom of a lake. Draw it, live"
        " in it, and decide what to carry up the hill. About two hours."
    ),
    instructions=_cards(_INSTRUCTIONS),
    decks=(
        SheetDeck(phrase("Spring"), _cards(_SPRING), played=5),
        SheetDeck(phrase("Summer"), _cards(_SUMMER), played=5),
        SheetDeck(phrase("Autumn"), _cards(_AUTUMN), played=5),
        SheetDeck(phrase("Winter"), _cards(_WINTER), played=5),
        SheetDeck(phrase("The lake"), _cards(_LAKE), played=1),
    ),
)
