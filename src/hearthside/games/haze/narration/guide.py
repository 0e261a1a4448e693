"""The rules page, in our own words."""

from hearthside.rules import Rule, phrase

CREDIT = phrase(
    "Based on “Haze RPG”, published on AdamWiki. The text we have stops after it defines a Fact: "
    "the ending, objections and the house rules are Hearthside’s own."
)
Topic = tuple[str, str]
"""An id and a title."""


def _book(topic: Topic, numbered: dict[str, str], *rulings: str) -> list[Rule]:
    """The rulebook's rules, by the numbers that the rules page shows, and then our rulings on them."""
    rules = [Rule(topic[1], text, number=number, topic_id=topic[0]) for number, text in numbered.items()]
    return rules + _rulings(topic, *rulings)


def _rulings(topic: Topic, *texts: str) -> list[Rule]:
    return [Rule(topic[1], text, "ruling", topic_id=topic[0]) for text in texts]


def _house(topic: Topic, *texts: str) -> list[Rule]:
    return [Rule(topic[1], text, "house", topic_id=topic[0]) for text in texts]


GUIDE = (
    *_book(
        ("concept", phrase("The concept")),
        {
            "Z1": phrase(
                "Haze brings no setting and no game master: you make a world together, one true sentence "
                "at a time. You each own 15 tokens, and five of them begin in your Reserve."
            ),
            "Z2": phrase(
                "Talk until you have a story that excites everyone: who is in it, where and when it "
                "happens, what matters and how much. Jot down only what you need."
            ),
            "Z3": phrase("Choose one or two themes, such as Debt or Home. Every player gets a Bond to each."),
            "Z4": phrase("Settle how many of their own tokens each player must put on each theme."),
        },
        phrase(
            "A theme costs at least 1, and both together at most 10, paid when play begins. One theme must "
            "remain, though you can replace it. Any note may stay blank."
        ),
    ),
    *_book(
        ("buying_in", phrase("Buying in")),
        {
            "Z5": phrase(
                "Slide tokens from your Reserve to your Buy-in as the idea wins you over, and back if it "
                "loses you. Four in says that you like it but want more."
            ),
            "Z6": phrase(
                "Once everyone has five in, play begins. Those tokens fill the bowl, the Group "
                "Potential, which pays for Facts. Your other ten are your Player Potential, which pays for "
                "Bonds."
            ),
            "Z7": phrase(
                "If someone holds back, find out what they miss. As a last resort, and only if all "
                "agree, begin with the piles as they are: whoever held tokens back keeps them as Player "
                "Potential."
            ),
        },
        phrase(
            "Nobody can put in a fifth token until there is a theme. A change to the themes takes everyone "
            "else from five back to four; a change to a note is only pointed out."
        ),
        phrase(
            "One “no”, or any change to the piles or the concept, ends an offer of compromise. At least one "
            "token must be bought in."
        ),
    ),
    *_book(
        ("turn_order", phrase("Turn order")),
        {
            "Z8": phrase("Everyone rolls three dice, once, and the best total starts."),
            "Z9": phrase("Turns then go round the circle or, if you chose so, down the totals."),
            "Z10": phrase("Equal totals roll again."),
        },
        phrase(
            "The circle is the seating order. Only those who tied roll again, and in a circle only a tie for "
            "the lead matters."
        ),
    ),
    *_book(
        ("turn", phrase("A turn")),
        {
            "Z11": phrase("Your turn is a single move, out of these six."),
            "Z12": phrase("Write a new Fact. It takes a token from the bowl, and is rated 1."),
            "Z13": phrase("Strengthen a Fact with a token from the bowl."),
            "Z14": phrase("Weaken a Fact, and its token goes back in the bowl."),
            "Z15": phrase(
                "Tie a new Bond from a Fact that you wrote to any other. It takes one of your own "
                "tokens, and is rated 1."
            ),
            "Z16": phrase("Strengthen a Bond with one of your own tokens."),
            "Z17": phrase("Weaken a Bond, and its token goes back to Player Potential."),
            "Z18": phrase(
                "Then anyone may react: talk about what it means, or play someone who lives there."
            ),
        },
        phrase(
            "You may pass. The next turn starts at once, and reactions are filed under the latest move. "
            "Anyone may strengthen or weaken any Fact, and any Bond between Facts."
        ),
    ),
    *_book(
        ("facts", phrase("Facts")),
        {
            "Z19": phrase("A Fact says, in one short sentence, something that is true in your world."),
            "Z20": phrase("A new Fact has to fit with all the others."),
        },
        phrase(
            "A Fact has at most 280 characters and may not repeat a live one. You can draft yours while "
            "others play, and reword it later without using a turn."
        ),
        phrase(
            "At 0 a Fact fades: it stays in sight but is no longer binding, until someone strengthens it."
        ),
    ),
    *_rulings(
        ("original", phrase("Where the original ends")),
        phrase(
            "The text of Haze RPG that we have stops here, at what a Fact is. It has no rule for conflict "
            "and no ending. Whatever is marked as a ruling or a house rule is ours."
        ),
    ),
    *_rulings(
        ("bonds", phrase("Bonds")),
        phrase(
            "Any two live Facts can share one Bond, which reads the same both ways. At 0 it leaves the "
            "board. While one of its Facts is faded it can only be weakened."
        ),
        phrase(
            "A token taken off a Bond goes to whoever paid it: you, if you paid any, or else whoever paid "
            "last."
        ),
        phrase(
            "Your Bond to a theme is yours alone to change, and keeps what it cost. Themes are not Facts."
        ),
    ),
    *_rulings(
        ("objections", phrase("Objections")),
        phrase(
            "For a round after a Fact is written, reworded or revived, anyone but its author may object that "
            "it does not fit. Play goes on, and the author may reword or withdraw it."
        ),
        phrase(
            "If more than half of the other players uphold the objection, the objector among them, the Fact "
            "fades for good and its tokens return to the bowl. Undecided after a round, the objection "
            "lapses. Between two players it is only advice. Stand-ins vote only where one person plays "
            "alone."
        ),
    ),
    *_rulings(
        ("ending", phrase("The ending")),
        phrase(
            "Anyone may propose the ending at any time; a whole round of passes is a hint. If all agree, "
            "each player tells an epilogue, aloud or in writing. You can agree to reopen the story later."
        ),
    ),
    *_rulings(
        ("coming_and_going", phrase("Coming and going")),
        phrase(
            "Two to eight can play. When someone leaves, play passes them by and all that they built "
            "remains. A latecomer fills a vacant seat, or brings 15 tokens, puts five in the bowl, pays for "
            "the themes and goes last."
        ),
    ),
    *_house(
        ("challenges", phrase("Challenges")),
        phrase(
            "As your move, pit one of your live Facts against someone else’s, and say what is at stake. You "
            "each roll three dice, plus your Fact’s rating, plus up to 3 for its best Bond to a live Fact. "
            "Reroll a tie. The winner takes a token off the losing Fact to write a new one that tells what "
            "happened."
        ),
        phrase(
            "Level, you win 50.0% of the time; ahead by 1, 60.1%; by 2, 69.5%; by 3, 77.8%. "
            "This rule is off unless the table switches it on."
        ),
    ),
    *_house(
        ("last_round", phrase("Last round")),
        phrase(
            "Once a move leaves the bowl empty, everyone gets one more turn, and whoever emptied it gets the "
            "last. This happens only once. Then come the epilogues. This rule is off unless the table "
            "switches it on."
        ),
    ),
)
