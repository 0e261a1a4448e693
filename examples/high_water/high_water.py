from collections.abc import Iterator, Mapping, Sequence

from hearthside import rules
from hearthside.rules import Action, Card, Deck, Entry, Field, GameEvent, Hands, Now, Prose, Track, say

THINGS = ("key", "letter", "lantern", "ring", "portrait", "fiddle", "coat", "recipe")
KEEPSAKES = [f"A {kind} {thing}" for kind in ("borrowed", "mended", "stolen", "hidden") for thing in THINGS]
WHO = ("a neighbour", "a rival", "a child", "the ferryman", "someone you wronged", "someone long gone")
QUESTIONS = [f"What do you save for {who}, and why?" for who in WHO]
LEVELS = ("The meadow", "The lane", "The doorstep", "The stairs", "The eaves", "The church bell")


class Flood(rules.StandardState):
    hands: Hands
    questions: Deck
    water: Track
    question: Card | None = Card("The river is rising. What do you reach for first?")

    @property
    def teller(self) -> str | None:
        return self.present[self.water.at % len(self.present)] if self.question and self.present else None


class Saved(GameEvent[Flood], frozen=True, tag="saved"):
    final = True
    seat: str
    keepsake: str
    story: Prose
    next_question: str

    def apply(self, state: Flood) -> None:
        state.hands.play(self.seat, self.keepsake)
        state.hands.draw(self.seat)
        state.water.move()
        state.question = None if state.water.full else state.questions.take(self.next_question)


class Save(Action[Flood], tag="save"):
    keepsake: str
    story: str = ""

    @classmethod
    def offer(cls, state: Flood, seat: str) -> Iterator[rules.Prompt]:
        if seat == state.teller:
            keepsake = Field.card("keepsake", "Which keepsake?", state.hands.of(seat))
            yield cls.prompt("Save it", keepsake, Field.text("story", "Its story"), key=state.water.at)

    def decide(self, state: Flood, seat: str, dice: rules.Dice) -> rules.Outcome:
        return [Saved(seat, self.keepsake, self.story, state.questions.pick(dice).id)]


class HighWater(rules.StandardGame[Flood]):
    id, title, blurb = "high-water", "High Water", "The river is rising. Save what you can, and say why."
    actions, events = (Save,), (Saved, rules.Dealt, rules.PlayerJoined, rules.PlayerLeft)

    def start(self, players: Sequence[rules.Player], options: Mapping[str, object]) -> Flood:
        hands, water = Hands(Deck(KEEPSAKES), players, 3), Track("The water", len(LEVELS), labels=LEVELS)
        return Flood(hands, Deck(QUESTIONS), water, players={player.seat: player for player in players})

    def view(self, state: Flood, viewer: str | None) -> dict[str, object]:
        return {name: getattr(state, name) for name in ("water", "questions", "question", "hands")}

    def chronicle(self, state: Flood, event: rules.Event) -> list[Entry]:
        if not (isinstance(event, Saved) and state.question):
            return []
        text = say("{name} answered with a keepsake.", name=state.name(event.seat))
        pieces = state.question, state.hands.deck.cards[event.keepsake]
        return [Entry(kind="saved", text=text, seat=event.seat, story=event.story, pieces=pieces)]

    def now(self, state: Flood, viewer: str | None) -> Now:
        seat = state.teller
        return Now(say("{name} saves a keepsake.", name=state.name(seat)) if seat else "The village is gone.")

    def ended(self, state: Flood) -> bool:
        return state.water.full

    def has_map(self, state: Flood) -> bool:
        return False
