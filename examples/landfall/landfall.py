"""Landfall: a crew sails home by way of islands that are on no chart."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec import field

from hearthside import rules
from hearthside.rules import Action, Chose, Dice, Entry, Field, GameEvent, Outcome, Pin, Prompt, Prose, Rule


class Voyage(rules.StandardState):
    islands: int
    lookout: str
    step: str = "sight"
    log: list[str] = field(default_factory=list)
    island: str = ""
    luck: str = ""


class Sighted(GameEvent[Voyage], frozen=True, tag="sighted"):
    name: rules.Wording
    story: Prose

    def apply(self, state: Voyage) -> None:
        state.step, state.island = "choose", self.name or "a nameless island"


class Landed(GameEvent[Voyage], frozen=True, tag="landed"):
    final = True
    party: tuple[str, ...]
    luck: str

    def apply(self, state: Voyage) -> None:
        state.step, state.luck, state.choices = "tell", self.luck, {}


class Told(GameEvent[Voyage], frozen=True, tag="told"):
    story: Prose

    def apply(self, state: Voyage) -> None:
        state.log.append(f"{state.island}: {state.luck}")
        state.lookout = rules.seats_after(state.present, state.lookout)[0]
        state.step, state.island = "home" if len(state.log) == state.islands else "sight", ""


class Sight(Action[Voyage], tag="sight"):
    name: str = ""
    story: str = ""

    @classmethod
    def offer(cls, state: Voyage, seat: str) -> Iterator[Prompt]:
        if state.step == "sight" and seat == state.lookout:
            name = Field.text("name", "Its name", max_length=40)
            story = Field.text("story", "What you see from the mast")
            yield cls.prompt("Sight an island", name, story, key=len(state.log))

    def decide(self, state: Voyage, seat: str, dice: Dice) -> Outcome:
        row, column = divmod(len(state.log), 4)
        x, y = 2000 * column - 3000, 2400 * row + 900 * (column % 2) - 3000
        shore = Pin(spots=((x, y),), stamp="hills", width=1300, unless_drawn=True)
        label = Pin(spots=((x, y + 600),), text=self.name or f"Island {len(state.log) + 1}", width=300)
        return [Sighted(self.name, self.story), shore, label]


class Choose(Action[Voyage], tag="choose"):
    choice: str

    @classmethod
    def offer(cls, state: Voyage, seat: str) -> Iterator[Prompt]:
        if state.step == "choose" and seat not in state.choices:
            where = Field.choice("choice", "In secret, you", {"aboard": "Stay aboard", "ashore": "Go ashore"})
            yield cls.prompt("Stay or go", where, key=len(state.log), sealed=True)

    def decide(self, state: Voyage, seat: str, dice: Dice) -> Outcome:
        choices = rules.with_choice(state.choices, seat, self.choice)
        if len(choices) < len(state.players):
            return [Chose(seat, self.choice)]
        party = tuple(each for each in state.players if choices[each] == "ashore")
        luck = "calm" if not party else "wonder" if dice.roll()[0] + len(party) >= 6 else "trouble"
        return [Landed(party, luck)]


class Tell(Action[Voyage], tag="tell"):
    story: str = ""

    @classmethod
    def offer(cls, state: Voyage, seat: str) -> Iterator[Prompt]:
        if state.step == "tell" and seat == state.lookout:
            yield cls.prompt("Write the log", Field.text("story", "What happened"), key=len(state.log))

    def decide(self, state: Voyage, seat: str, dice: Dice) -> Outcome:
        return [Told(self.story)]


class Landfall(rules.StandardGame[Voyage]):
    id, title = "landfall", "Landfall"
    blurb = "Sail home past islands that are on no chart, and find out who dares to go ashore."
    max_seats = 6
    options = (Field.number("islands", "Islands on the way home", 1, 12, required=False, default=6),)
    guide = (
        Rule("Sighting", "Take turns as lookout. Name the next island, say what you see, and draw it."),
        Rule("Choosing", "Each chooses in secret to stay aboard or go ashore. Then all find out together."),
        Rule(
            "Telling", "Roll a die and add one for each who went. Six or more is a wonder; less is trouble."
        ),
    )
    actions = (Sight, Choose, Tell)
    events = (Sighted, Chose, Landed, Told)

    def start(self, players: Sequence[rules.Player], options: Mapping[str, Any]) -> Voyage:
        return Voyage(options["islands"], players[0].seat, players={each.seat: each for each in players})

    def view(self, state: Voyage, viewer: str | None) -> dict[str, object]:
        return {"island": state.island, "your_choice": state.choices.get(viewer or ""), "log": state.log}

    def chronicle(self, state: Voyage, event: rules.Event) -> list[Entry]:
        seat, lookout = state.lookout, state.name(state.lookout)
        match event:
            case Sighted(name, story):
                text = f"{lookout} sighted {name or 'a nameless island'}."
                return [Entry(kind="sighting", seat=seat, text=text, story=story)]
            case Landed(party, luck):
                who = rules.listed(state.name(each) for each in party)
                text = f"{who} went ashore, and met with {luck}." if party else "Nobody left the ship."
                return [Entry(kind="landing", text=text, badge=luck.title())]
            case Told(story):
                return [Entry(kind="log", seat=seat, text=f"{lookout} wrote up the log.", story=story)]
        return []

    def now(self, state: Voyage, viewer: str | None) -> rules.Now:
        lookout, status = state.name(state.lookout), f"{len(state.log)} of {state.islands} islands"
        text, topic = {
            "sight": (f"{lookout} climbs the mast and sights an island.", "Sighting"),
            "choose": ("Everyone chooses in secret: stay aboard, or go ashore?", "Choosing"),
            "tell": (f"{lookout} tells of the {state.luck} at {state.island}.", "Telling"),
            "home": ("The ship is home.", ""),
        }[state.step]
        return rules.Now(text, topic=topic, status=status, doing=dict.fromkeys(state.choices, "decided"))

    def moment(self, state: Voyage, seat: str | None) -> rules.Moment:
        number = min(len(state.log) + 1, state.islands)
        step = {"sight": "Land ho", "choose": "The landing", "tell": "The log", "home": "Home"}[state.step]
        return rules.Moment(f"{number}-{state.step}", f"Island {number}", step)

    def ended(self, state: Voyage) -> bool:
        return state.step == "home"
