"""A game with no screens of its own, which asks for every kind of field, a roll and a sealed hand."""

from dataclasses import dataclass, field

from hearthside.rules import Entry, Event, Field, Game, Moment, Now, Prompt, Prose, Refusal, Rule, Secret

HANDS = {"rock": "Rock", "paper": "Paper", "scissors": "Scissors"}
TALE = (
    Field.text("story", "Your tale"),
    Field.choice("mood", "Mood", {"grim": "Grim", "merry": "Merry"}, default="grim"),
    Field.number("guests", "Guests", 1, 9),
    Field.flag("true", "It really happened"),
    Field.order("courses", "Courses", {"soup": "Soup", "pie": "Pie", "tea": "Tea"}),
)
# With the tale, these are more than the move bar holds.
CHORES = {
    "poke": "Poke the fire",
    "wind": "Wind the clock",
    "feed": "Feed the cat",
    "shut": "Shut the door",
    "pour": "Pour the tea",
}


class Lit(Event, tag="lit"):
    seat: str


class Told(Event, tag="told"):
    seat: str
    story: Prose
    answers: dict


class Sealed(Event, tag="sealed"):
    seat: str
    hand: Secret


class Revealed(Event, tag="revealed"):
    final = True
    hands: dict[str, str]
    die: int


class Unsealed(Event, tag="unsealed"):
    seat: str


class Joined(Event, tag="joined"):
    seat: str
    name: str


@dataclass
class State:
    names: dict
    candles: int
    chores: bool
    turn: int = 0
    step: str = "light"
    answers: dict = field(default_factory=dict)
    hands: dict = field(default_factory=dict)

    @property
    def teller(self):
        return list(self.names)[self.turn % len(self.names)]


class Parlour(Game):
    """Each turn the teller lights a candle and tells a tale, and then all throw."""

    id = "parlour"
    title = "Parlour"
    blurb = "Tales by candlelight."
    credit = "Made up for the tests."
    options = (
        Field.number("candles", "Candles", 1, 99, required=False, default=9),
        Field.flag("chores", "The teller can do chores", required=False, default=False),
    )
    trial_options = {"candles": 2}  # noqa: RUF012
    guide = (
        Rule("Candles", "A turn burns one candle.", number="P1"),
        Rule("Candles", "A draught changes nothing.", "ruling"),
        Rule("Tales", "Tall tales are welcome.", "house"),
    )
    events = (Lit, Told, Sealed, Revealed, Unsealed, Joined)

    def start(self, players, options):
        return State({player.seat: player.name for player in players}, options["candles"], options["chores"])

    def prompts(self, state, seat):
        key = str(state.turn)
        if state.step == "throw" and seat not in state.hands:
            return [Prompt("throw", "Seal a hand", (Field.choice("hand", "Hand", HANDS),), key, sealed=True)]
        if seat != state.teller or state.step == "throw" or self.ended(state):
            return []
        if state.step == "light":
            return [Prompt("light", "Light a candle", key=key)]
        chores = [Prompt(*chore, needed=False) for chore in CHORES.items() if state.chores]
        return [Prompt("tell", "Tell a tale", TALE, key), *chores]

    def decide(self, state, seat, command, dice):
        values = dict(command.values)
        if command.action == "light":
            return [Lit(seat)]
        if command.action in CHORES:
            raise Refusal("done_already", "That has been seen to.")
        if command.action == "tell":
            if values["guests"] == 9:
                raise Refusal("crowded", "Nine guests do not fit in the parlour.")
            return [Told(seat, values.pop("story", ""), values)]
        hands = state.hands | {seat: values["hand"]}
        if len(hands) < len(state.names):
            return [Sealed(seat, values["hand"])]
        return [Revealed(hands, dice.roll()[0])]

    def evolve(self, state, event):
        match event:
            case Lit():
                state.candles, state.step = state.candles - 1, "tell"
            case Told():
                state.answers, state.step = event.answers, "throw"
            case Sealed():
                state.hands[event.seat] = event.hand
            case Unsealed():
                del state.hands[event.seat]
            case Revealed():
                state.turn, state.step, state.hands = state.turn + 1, "light", {}
            case Joined():
                state.names[event.seat] = event.name
        return state

    def view(self, state, viewer):
        mine = state.hands.get(viewer)
        return {
            "candles_left": state.candles,
            "teller": state.teller,
            "answers": state.answers,
            "your_hand": mine and f"secretly {mine}",
        }

    def chronicle(self, state, event):
        teller = state.names[state.teller]
        match event:
            case Lit():
                return [Entry(kind="light", text=f"{teller} lit a candle.", seat=event.seat)]
            case Told():
                return [Entry(kind="tale", text=f"{teller} told a tale.", seat=event.seat, story=event.story)]
            case Revealed():
                shown = ", ".join(f"{state.names[seat]} {hand}" for seat, hand in sorted(event.hands.items()))
                return [Entry(kind="reveal", text=f"The hands: {shown}. The die: {event.die}.", badge="Tie")]
        return []

    def now(self, state, viewer):
        teller = state.names[state.teller]
        texts = {"light": f"{teller} lights a candle", "tell": f"{teller} tells a tale", "throw": "All throw"}
        topic = "Candles" if state.step == "light" else "Tales"
        return Now(texts[state.step], topic=topic, status=f"turn {state.turn + 1}")

    def moment(self, state, seat):
        return Moment(f"t{state.turn}", "The evening", f"Tale {state.turn + 1}")

    def ended(self, state):
        return state.candles == 0 and state.step == "light"

    def join(self, state, player, vacant, dice):
        return [Joined(player.seat, player.name)]

    def unseal(self, state, seat):
        return [Unsealed(seat)] if seat in state.hands else []

    def sparks(self, state, seat):
        return ["Who is at the window?", "What was that noise?"]
