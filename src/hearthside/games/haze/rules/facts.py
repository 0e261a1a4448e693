"""Facts: establishing, raising, lowering and rewording them."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from hearthside.games.haze.fact_web import layout
from hearthside.games.haze.fact_web.cards import measure
from hearthside.games.haze.rules.turns import end_turn
from hearthside.games.haze.state import Fact, HazeEvent, State, shortened
from hearthside.rules import (
    Action,
    Dice,
    Field,
    Outcome,
    Prompt,
    Refusal,
    Wording,
    once_per_language,
    once_per_state,
    say,
)

LONGEST = 280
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
        state.record_move(self.seat, "new_fact", self.fact)


class FactIncreased(HazeEvent, frozen=True, tag="fact_increased"):
    seat: str
    fact: str

    def apply(self, state: State) -> None:
        fact = state.facts[self.fact]
        state.group -= 1
        if not fact.rating:
            open_to_objection(state, fact, state.turns + 1)
        state.record_move(self.seat, "raise_fact" if fact.rating else "revive_fact", fact.id)
        rate(state, fact, fact.rating + 1)


class FactDecreased(HazeEvent, frozen=True, tag="fact_decreased"):
    seat: str
    fact: str

    def apply(self, state: State) -> None:
        fact = state.facts[self.fact]
        state.group += 1
        rate(state, fact, fact.rating - 1)
        state.record_move(self.seat, "lower_fact", fact.id)


class FactReworded(HazeEvent, frozen=True, tag="fact_reworded"):
    fact: str
    text: Wording

    def apply(self, state: State) -> None:
        fact = state.facts[self.fact]
        fact.text = self.text
        rate(state, fact, fact.rating)
        state.objections.pop(fact.id, None)
        open_to_objection(state, fact, state.turns)


class FactMoved(HazeEvent, frozen=True, tag="fact_moved"):
    fact: str
    x: int
    y: int

    def apply(self, state: State) -> None:
        if fact := state.facts.get(self.fact):
            fact.x, fact.y = self.x, self.y


class EstablishFact(Action[State], tag="establish_fact"):
    text: str

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if state.group:
            yield cls.prompt(say("Write a new Fact"), _sentence(), key=state.turns)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        refuse_repeat(state, self.text)
        established = FactEstablished(seat, next_id(state), self.text, *layout.new_place(state))
        return [established, *end_turn(state, 1)]


class IncreaseFact(Action[State], tag="increase_fact"):
    fact: str

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if state.group and (raisable := [f for f in state.facts.values() if not why_not_raised(state, f)]):
            yield cls.prompt(say("Strengthen a Fact"), which(raisable), key=state.turns)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        return [FactIncreased(seat, self.fact), *end_turn(state, 1)]


class DecreaseFact(Action[State], tag="decrease_fact"):
    fact: str

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if state.live:
            yield cls.prompt(say("Weaken a Fact"), which(state.live), key=state.turns)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        return [FactDecreased(seat, self.fact), *end_turn(state, -1)]


class RewordFact(Action[State], tag="reword_fact"):
    fact: str
    text: str

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if own := [fact for fact in state.facts.values() if fact.creator == seat and not fact.withdrawn]:
            yield cls.prompt(say("Reword a Fact"), which(own), _sentence(), needed=False)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        if self.text == state.facts[self.fact].text:
            message = say("That is the wording it already has. Change something, or leave it be.")
            raise Refusal("same_wording", message)
        refuse_repeat(state, self.text, besides=self.fact)
        return [FactReworded(self.fact, self.text)]


class MoveFact(Action[State], tag="move_fact"):
    fact: str
    x: int
    y: int

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if state.facts:
            card = _cards(say("Which card"), tuple(state.facts))
            yield cls.prompt(say("Move a card"), card, *_PLACE, needed=False, aside=True)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        return [FactMoved(self.fact, *layout.landing(state, self.fact, self.x, self.y))]


def next_id(state: State) -> str:
    return f"f{len(state.facts) + 1}"


def add_fact(state: State, id: str, text: str, creator: str, x: int, y: int) -> None:
    state.facts[id] = Fact(id, text, creator, x, y, measure(text, 1))
    state.live.append(state.facts[id])
    open_to_objection(state, state.facts[id], state.turns + 1)


def rate(state: State, fact: Fact, rating: int) -> None:
    fact.rating = rating
    fact.card = measure(fact.text, rating)
    state.live = [each for each in state.facts.values() if each.rating]
    if not rating:
        state.objections.pop(fact.id, None)


def open_to_objection(state: State, fact: Fact, from_turn: int) -> None:
    fact.settles = from_turn + len(state.present)
    fact.objectors = []


def repeated(state: State, text: str, besides: str | None = None) -> bool:
    """Whether a live Fact says the same, letter case and spacing aside."""
    said = _normalized(text)
    return bool(said) and said in _said(state) and _said(state)[said] != [besides]


@once_per_state
def _said(state: State) -> dict[str, list[str]]:
    said: dict[str, list[str]] = {}
    for fact in state.live:
        said.setdefault(_normalized(fact.text), []).append(fact.id)
    return said


def refuse_repeat(state: State, text: str, besides: str | None = None) -> None:
    if repeated(state, text, besides):
        raise Refusal("repeated_fact", say("That is already a Fact. Strengthen it, or say something new."))


@lru_cache(maxsize=4096)
def _normalized(text: str) -> str:
    return "".join(unicodedata.normalize("NFC", text.casefold()).split())


def why_not_raised(state: State, fact: Fact) -> str:
    if fact.withdrawn:
        return say("It was withdrawn after an objection, and has faded for good.")
    if not fact.rating and repeated(state, fact.text):
        return say("A live Fact already says the same.")
    return ""


@once_per_language
def _sentence() -> Field:
    label = say("One short sentence that is true of this world")
    return Field.text("text", label, max_length=LONGEST, required=True)


def which(facts: Iterable[Fact], name: str = "fact", label: str = "") -> Field:
    texts = [(fact.id, fact.text or say("(struck)")) for fact in facts]
    return _which(name, label or say("Which Fact"), *texts)


@lru_cache(maxsize=4096)
def _which(name: str, label: str, *texts: tuple[str, str]) -> Field:
    return Field.choice(name, label, {id: shortened(text) for id, text in texts})


def blocked(state: State) -> dict[str, str]:
    reasons = {}
    if not state.group:
        reasons["establish_fact"] = reasons["increase_fact"] = say(
            "The bowl is empty. Weakening a Fact puts a token back."
        )
    elif not state.live and all(why_not_raised(state, fact) for fact in state.facts.values()):
        reasons["increase_fact"] = say("There is no Fact to strengthen yet.")
    if not state.live:
        reasons["decrease_fact"] = say("No Fact has a token on it.")
    return reasons


@lru_cache(maxsize=64)
def _cards(label: str, ids: tuple[str, ...]) -> Field:
    return Field.choice("fact", label, {id: id for id in ids})
