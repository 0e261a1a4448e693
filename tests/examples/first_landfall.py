"""The example game as release 1.0.0 had it, written on `Game` alone. It must keep working unchanged."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from hearthside import rules
from hearthside.rules import Entry, Event, Field, Moment, Now, Pin, Prompt, Prose, Rule, Secret, Wording

SIGHT = (Field.text("name", "Its name", max_length=40), Field.text("story", "What you see from the mast"))
CHOOSE = (Field.choice("choice", "In secret, you", {"aboard": "Stay aboard", "ashore": "Go ashore"}),)
TELL = (Field.text("story", "What happened"),)


class Sighted(Event, frozen=True, tag="sighted"):
    name: Wording
    story: Prose


class Chose(Event, frozen=True, tag="chose"):
    seat: str
    choice: Secret


class Landed(Event, frozen=True, tag="landed"):
    final = True
    party: tuple[str, ...]
    luck: str


class Told(Event, frozen=True, tag="told"):
    story: Prose


@dataclass
class Voyage:
    crew: dict[str, str]
    islands: int
    step: str = "sight"
    log: list[str] = field(default_factory=list)
    island: str = ""
    choices: dict[str, str] = field(default_factory=dict)
    luck: str = ""

    @property
    def lookout(self) -> str:
        return list(self.crew)[len(self.log) % len(self.crew)]


class Landfall(rules.Game[Voyage]):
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
    events = (Sighted, Chose, Landed, Told)

    def start(self, players: Sequence[rules.Player], options: Mapping[str, Any]) -> Voyage:
        return Voyage({player.seat: player.name for player in players}, options["islands"])

    def prompts(self, state: Voyage, seat: str) -> list[Prompt]:
        key = str(len(state.log))
        if state.step == "choose" and seat not in state.choices:
            return [Prompt("choose", "Stay or go", CHOOSE, key, sealed=True)]
        if state.step == "sight" and seat == state.lookout:
            return [Prompt("sight", "Sight an island", SIGHT, key)]
        if state.step == "tell" and seat == state.lookout:
            return [Prompt("tell", "Write the log", TELL, key)]
        return []

    def decide(self, state: Voyage, seat: str, command: rules.Command, dice: rules.Dice) -> list[Event | Pin]:
        values = command.values
        if command.action == "sight":
            name, (row, column) = values.get("name", ""), divmod(len(state.log), 4)
            x, y = 2000 * column - 3000, 2400 * row + 900 * (column % 2) - 3000
            shore = Pin(spots=((x, y),), stamp="hills", width=1300, unless_drawn=True)
            label = Pin(spots=((x, y + 600),), text=name or f"Island {len(state.log) + 1}", width=300)
            return [Sighted(name, values.get("story", "")), shore, label]
        if command.action == "tell":
            return [Told(values.get("story", ""))]
        choices = {**state.choices, seat: values["choice"]}
        if len(choices) < len(state.crew):
            return [Chose(seat, values["choice"])]
        party = tuple(each for each in state.crew if choices[each] == "ashore")
        luck = "calm" if not party else "wonder" if dice.roll()[0] + len(party) >= 6 else "trouble"
        return [Landed(party, luck)]

    def evolve(self, state: Voyage, event: Event) -> Voyage:
        match event:
            case Sighted(name):
                state.step, state.island = "choose", name or "a nameless island"
            case Chose(seat, ""):  # Dropped by `unseal`, or left out of a save file: ask again.
                state.choices.pop(seat, None)
            case Chose(seat, choice):
                state.choices[seat] = choice
            case Landed(_, luck):
                state.step, state.luck, state.choices = "tell", luck, {}
            case Told():
                state.log.append(f"{state.island}: {state.luck}")
                state.step, state.island = "home" if len(state.log) == state.islands else "sight", ""
        return state

    def unseal(self, state: Voyage, seat: str) -> list[Event]:
        return [Chose(seat, "")] if seat in state.choices else []

    def view(self, state: Voyage, viewer: str | None) -> dict[str, object]:
        return {"island": state.island, "your_choice": state.choices.get(viewer or ""), "log": state.log}

    def chronicle(self, state: Voyage, event: Event) -> list[Entry]:
        seat, lookout = state.lookout, state.crew[state.lookout]
        match event:
            case Sighted(name, story):
                text = f"{lookout} sighted {name or 'a nameless island'}."
                return [Entry(kind="sighting", seat=seat, text=text, story=story)]
            case Landed(party, luck):
                who = rules.listed(state.crew[each] for each in party)
                text = f"{who} went ashore, and met with {luck}." if party else "Nobody left the ship."
                return [Entry(kind="landing", text=text, badge=luck.title())]
            case Told(story):
                return [Entry(kind="log", seat=seat, text=f"{lookout} wrote up the log.", story=story)]
        return []

    def now(self, state: Voyage, viewer: str | None) -> Now:
        lookout, status = state.crew[state.lookout], f"{len(state.log)} of {state.islands} islands"
        text, topic = {
            "sight": (f"{lookout} climbs the mast and sights an island.", "Sighting"),
            "choose": ("Everyone chooses in secret: stay aboard, or go ashore?", "Choosing"),
            "tell": (f"{lookout} tells of the {state.luck} at {state.island}.", "Telling"),
            "home": ("The ship is home.", ""),
        }[state.step]
        return Now(text, topic=topic, status=status, doing=dict.fromkeys(state.choices, "decided"))

    def moment(self, state: Voyage, seat: str | None) -> Moment:
        number = min(len(state.log) + 1, state.islands)
        step = {"sight": "Land ho", "choose": "The landing", "tell": "The log", "home": "Home"}[state.step]
        return Moment(f"{number}-{state.step}", f"Island {number}", step)

    def ended(self, state: Voyage) -> bool:
        return state.step == "home"
