"""Facts: establishing, raising, lowering and rewording them (Z12 to Z14, Z19, Z20)."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from hearthside.games.haze.fact_web import layout
from hearthside.games.haze.fact_web.cards import measure
from hearthside.games.haze.rules.turns import end_turn
from hearthside.games.haze.state import Fact, HazeEvent, State, quoted, shortened
from hearthside.rules import Command, Dice, Entry, Event, Field, Prompt, Refusal, Wording

LONGEST = 280
TEXT = Field.text("text", "One short sentence that is true of this world", max_length=LONGEST, required=True)
EMPTY_BOWL = "The bowl is empty. Weakening a Fact puts a token back."
_PLACE = tuple(Field.number(axis, axis, -layout.REACH, layout.REACH) for axis in "xy")


class FactEstablished(HazeEvent, frozen=True, tag="fact_established"):
    seat: str
    fact: str
    text: Wording
    x: int
    y: int

    def apply(self, state: State) -> None:
        state.group -= 1
        add_fact(state, self.fact, self.text, self.seat, self.x, self.y)
        state.record_move(self.seat, "established", self.fact, "A new Fact")

    def tell(self, state: State) -> Sequence[Entry]:
        name = state.name(self.seat)
        if not self.text:
            text = f"{name} established a Fact that has since been struck."
        elif not state.facts:
            text = f"{name} spoke the first truth of this world: “{self.text}”"
        else:
            verbs = ("established", "made it true", "added to the world", "declared")
            text = f"{name} {verbs[len(state.facts) % len(verbs)]}: “{self.text}”"
        return [move_entry(state, "fact", self.seat, text, "A new Fact", "0 → 1", fact=self.fact)]


class FactIncreased(HazeEvent, frozen=True, tag="fact_increased"):
    seat: str
    fact: str

    def apply(self, state: State) -> None:
        fact = state.facts[self.fact]
        state.group -= 1
        if not fact.rating:
            open_to_objection(state, fact, state.turns + 1)
        state.record_move(self.seat, "strengthened" if fact.rating else "revived", fact.id, _raising(fact))
        rate(state, fact, fact.rating + 1)

    def tell(self, state: State) -> Sequence[Entry]:
        fact, name = state.facts[self.fact], state.name(self.seat)
        rival = max((other.rating for other in state.facts.values() if other is not fact), default=0)
        if not fact.rating:
            text = f"{name} called {fact.quoted} back out of the haze."
        elif fact.rating == rival:
            text = f"{name} strengthened {fact.quoted}, until nothing in the world mattered more."
        else:
            text = f"{name} gave more weight to {fact.quoted}."
        badge = f"{fact.rating} → {fact.rating + 1}"
        return [move_entry(state, "fact", self.seat, text, _raising(fact), badge, fact=fact.id)]


class FactDecreased(HazeEvent, frozen=True, tag="fact_decreased"):
    seat: str
    fact: str

    def apply(self, state: State) -> None:
        fact = state.facts[self.fact]
        state.group += 1
        rate(state, fact, fact.rating - 1)
        state.record_move(self.seat, "weakened", fact.id, "Weakened a Fact")

    def tell(self, state: State) -> Sequence[Entry]:
        fact, name = state.facts[self.fact], state.name(self.seat)
        if fact.rating == 1:
            text = f"{name} let {fact.quoted} fade into the haze."
        else:
            text = f"{name} cast some doubt on {fact.quoted}."
        badge = f"{fact.rating} → {fact.rating - 1}"
        return [move_entry(state, "fact", self.seat, text, "Weakened a Fact", badge, fact=fact.id)]


class FactReworded(HazeEvent, frozen=True, tag="fact_reworded"):
    fact: str
    text: Wording

    def apply(self, state: State) -> None:
        fact = state.facts[self.fact]
        fact.text = self.text
        fact.gist, fact.label = _gist(self.text), _label(self.text)
        rate(state, fact, fact.rating)
        state.objections.pop(fact.id, None)
        open_to_objection(state, fact, state.turns)

    def tell(self, state: State) -> Sequence[Entry]:
        fact = state.facts[self.fact]
        why = " to meet the objection" if fact.id in state.objections else ""
        text = f"{state.name(fact.creator)} reworded {fact.quoted} as {quoted(self.text)}{why}."
        return [Entry(kind="rewording", text=text, seat=fact.creator, details={"fact": fact.id})]


class FactMoved(HazeEvent, frozen=True, tag="fact_moved"):
    fact: str
    x: int
    y: int

    def apply(self, state: State) -> None:
        if fact := state.facts.get(self.fact):
            fact.x, fact.y = self.x, self.y


def _raising(fact: Fact) -> str:
    return "Strengthened a Fact" if fact.rating else "Revived a Fact"


def move_entry(
    state: State, kind: str, seat: str, text: str, step: str, badge: str, **details: object
) -> Entry:
    """The entry that opens a turn's row in the story."""
    return Entry(kind=kind, text=text, seat=seat, badge=badge, moment=state.this_move(step), details=details)


def next_id(state: State) -> str:
    return f"f{len(state.facts) + 1}"


def add_fact(state: State, id: str, text: str, creator: str, x: int, y: int) -> None:
    state.facts[id] = Fact(id, text, creator, x, y, measure(text, 1), _gist(text), _label(text))
    _index(state)
    open_to_objection(state, state.facts[id], state.turns + 1)


def rate(state: State, fact: Fact, rating: int) -> None:
    fact.rating = rating
    fact.card = measure(fact.text, rating)
    _index(state)
    if not rating:
        state.objections.pop(fact.id, None)


def _index(state: State) -> None:
    state.live = [fact for fact in state.facts.values() if fact.rating]
    state.standing = {fact.gist: fact.id for fact in state.live if fact.gist}


def open_to_objection(state: State, fact: Fact, from_turn: int) -> None:
    fact.settles = from_turn + len(state.present)
    fact.objectors = []


def repeated(state: State, text: str, besides: str | None = None) -> bool:
    """Whether a live Fact says the same, letter case and spacing aside."""
    return state.standing.get(_gist(text), besides) != besides


def refuse_repeat(state: State, text: str, besides: str | None = None) -> None:
    if repeated(state, text, besides):
        raise Refusal("repeated_fact", "That is already a Fact. Strengthen it, or say something new.")


def _gist(text: str) -> str:
    return "".join(unicodedata.normalize("NFC", text.casefold()).split())


def _label(text: str) -> str:
    return shortened(text) or "(struck)"


def why_not_raised(state: State, fact: Fact) -> str:
    if fact.withdrawn:
        return "It was withdrawn after an objection, and has faded for good."
    if not fact.rating and fact.gist in state.standing:
        return "A live Fact already says the same."
    return ""


def choice(name: str, label: str, facts: Iterable[Fact]) -> Field:
    return Field.choice(name, label, {fact.id: fact.label for fact in facts})


def blocked(state: State) -> dict[str, str]:
    reasons = {}
    if not state.group:
        reasons["establish_fact"] = reasons["increase_fact"] = EMPTY_BOWL
    elif not state.live and all(why_not_raised(state, fact) for fact in state.facts.values()):
        reasons["increase_fact"] = "There is no Fact to strengthen yet."
    if not state.live:
        reasons["decrease_fact"] = "No Fact has a token on it."
    return reasons


def moves(state: State, key: str) -> Iterator[Prompt]:
    if state.group:
        yield Prompt("establish_fact", "Write a new Fact", (TEXT,), key)
        if raisable := [
            fact for fact in state.facts.values() if fact.rating or not why_not_raised(state, fact)
        ]:
            yield Prompt("increase_fact", "Strengthen a Fact", (choice("fact", "Which Fact", raisable),), key)
    if live := state.live:
        yield Prompt("decrease_fact", "Weaken a Fact", (choice("fact", "Which Fact", live),), key)


def upkeep(state: State, seat: str) -> Iterator[Prompt]:
    """What costs no turn."""
    if own := [fact for fact in state.facts.values() if fact.creator == seat and not fact.withdrawn]:
        yield Prompt("reword_fact", "Reword a Fact", (choice("fact", "Which Fact", own), TEXT), needed=False)
    if state.facts:
        yield _moving(tuple(state.facts))


@lru_cache(maxsize=64)
def _moving(ids: tuple[str, ...]) -> Prompt:
    cards = Field.choice("fact", "Which card", {id: id for id in ids})
    return Prompt("move_fact", "Move a card", (cards, *_PLACE), needed=False, aside=True)


def establish_fact(state: State, seat: str, command: Command, dice: Dice) -> Sequence[Event]:
    text = command.values["text"]
    refuse_repeat(state, text)
    return [FactEstablished(seat, next_id(state), text, *layout.new_place(state)), *end_turn(state, 1)]


def increase_fact(state: State, seat: str, command: Command, dice: Dice) -> Sequence[Event]:
    return [FactIncreased(seat, command.values["fact"]), *end_turn(state, 1)]


def decrease_fact(state: State, seat: str, command: Command, dice: Dice) -> Sequence[Event]:
    return [FactDecreased(seat, command.values["fact"]), *end_turn(state, -1)]


def reword_fact(state: State, seat: str, command: Command, dice: Dice) -> Sequence[Event]:
    fact, text = state.facts[command.values["fact"]], command.values["text"]
    if text == fact.text:
        raise Refusal("same_wording", "That is the wording it already has. Change something, or leave it be.")
    refuse_repeat(state, text, besides=fact.id)
    return [FactReworded(fact.id, text)]


def move_fact(state: State, seat: str, command: Command, dice: Dice) -> Sequence[Event]:
    fact, x, y = (command.values[key] for key in ("fact", "x", "y"))
    return [FactMoved(fact, *layout.landing(state, fact, x, y))]
