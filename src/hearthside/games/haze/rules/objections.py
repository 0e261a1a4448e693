"""Objections: how people, not the software, judge whether a Fact contradicts another (Z20)."""

from collections.abc import Iterator, Sequence

from hearthside.games.haze.rules import facts
from hearthside.games.haze.rules.challenges import ChallengeDropped
from hearthside.games.haze.rules.turns import end_turn
from hearthside.games.haze.state import Fact, HazeEvent, Objection, State, counted
from hearthside.rules import Command, Dice, Entry, Event, Field, Prompt, Prose

_REASON = Field.text("reason", "What does it contradict?", max_length=600)


class Objected(HazeEvent, frozen=True, tag="objected"):
    seat: str
    fact: str
    reason: Prose

    def apply(self, state: State) -> None:
        state.objections_made += 1
        state.facts[self.fact].objectors.append(self.seat)
        lapses = state.turns + len(state.present)
        votes = {self.seat: True}
        state.objections[self.fact] = Objection(self.seat, self.reason, state.objections_made, lapses, votes)

    def tell(self, state: State) -> Sequence[Entry]:
        text = f"{state.name(self.seat)} objected to {state.facts[self.fact].quoted}."
        details = {"fact": self.fact}
        return [Entry(kind="objection", text=text, seat=self.seat, story=self.reason, details=details)]


class ObjectionAnswered(HazeEvent, frozen=True, tag="objection_answered"):
    seat: str
    fact: str
    upheld: bool

    def apply(self, state: State) -> None:
        state.objections[self.fact].votes[self.seat] = self.upheld

    def tell(self, state: State) -> Sequence[Entry]:
        side = "upheld the objection to" if self.upheld else "stood by"
        text = f"{state.name(self.seat)} {side} {state.facts[self.fact].quoted}."
        return [Entry(kind="objection", text=text, seat=self.seat, aside=True)]


class ObjectionFailed(HazeEvent, frozen=True, tag="objection_failed"):
    fact: str

    def apply(self, state: State) -> None:
        del state.objections[self.fact]

    def tell(self, state: State) -> Sequence[Entry]:
        return [Entry(kind="objection", text=f"The table let {state.facts[self.fact].quoted} stand.")]


class FactWithdrawn(HazeEvent, frozen=True, tag="fact_withdrawn"):
    fact: str
    by_author: bool

    def apply(self, state: State) -> None:
        fact = state.facts[self.fact]
        state.group += fact.rating
        fact.withdrawn = True
        state.thrown_out = fact.id
        facts.rate(state, fact, 0)

    def tell(self, state: State) -> Sequence[Entry]:
        fact = state.facts[self.fact]
        who = f"{state.name(fact.creator)} withdrew" if self.by_author else "The table agreed, and withdrew"
        text = f"{who} {fact.quoted}. It faded for good, and the bowl got {counted(fact.rating)} back."
        return [Entry(kind="withdrawal", text=text, details={"fact": fact.id})]


def judges(state: State, fact: Fact, present: Sequence[str]) -> list[str]:
    """Whose word counts: everyone but the author, and nobody where it is between two and only advice.

    Stand-ins cannot judge a contradiction, so they vote only beside a person who plays alone.
    """
    people = state.people(present)
    jury = [seat for seat in (people if len(people) > 1 else present) if seat != fact.creator]
    return jury if len(jury) + (fact.creator in present) > 2 else []


def majority(state: State, fact: Fact, present: Sequence[str]) -> int:
    """How many must uphold an objection; 0 if it is only advice."""
    jury = judges(state, fact, present)
    return len(jury) // 2 + 1 if jury else 0


def question(state: State, fact: Fact) -> str:
    """The title of the `answer` prompt. It gives the Fact's number, as a title holds no player's text."""
    objector = state.name(state.objections[fact.id].objector)
    return (
        f"Uphold {objector}’s objection to Fact {fact.id.removeprefix('f')}, by {state.name(fact.creator)}?"
    )


def prompts(state: State, seat: str) -> Iterator[Prompt]:
    fresh = [
        fact
        for fact in state.facts.values()
        if fact.settles > state.turns
        and fact.rating
        and fact.creator != seat
        and fact.id not in state.objections
        and seat not in fact.objectors
    ]
    if fresh:
        fields = facts.choice("fact", "Which Fact", fresh), _REASON
        yield Prompt("object", "Object to a Fact", fields, needed=False)
    disputed = [state.facts[fact] for fact in state.objections]
    if own := [fact for fact in disputed if fact.creator == seat]:
        yield Prompt(
            "withdraw_fact", "Withdraw a Fact", (facts.choice("fact", "Which Fact", own),), needed=False
        )
    for fact in disputed:
        objection = state.objections[fact.id]
        if seat not in objection.votes and seat in judges(state, fact, state.present):
            agree = Field.flag("agree", f"Withdraw {fact.quoted}")
            yield Prompt("answer", question(state, fact), (agree,), _key(objection), needed=False)


def _key(objection: Objection) -> str:
    return f"objection-{objection.number}"


def verdict(state: State, fact: Fact, votes: dict[str, bool], present: Sequence[str]) -> Sequence[Event]:
    """What these votes decide, if anything yet."""
    needed = majority(state, fact, present)
    said = [votes.get(seat) for seat in judges(state, fact, present)]
    if needed and said.count(True) >= needed:
        return [FactWithdrawn(fact.id, by_author=False)]
    if len(said) - said.count(False) < needed:
        return [ObjectionFailed(fact.id)]
    return []


def spoils_challenge(state: State, events: Sequence[Event]) -> bool:
    losing = state.telling.losing if state.telling else None
    return any(isinstance(event, FactWithdrawn) and event.fact == losing for event in events)


def returned(state: State, events: Sequence[Event]) -> int:
    """The tokens that these events put back in the Group."""
    return sum(state.facts[event.fact].rating for event in events if isinstance(event, FactWithdrawn))


def _and_after(state: State, events: Sequence[Event]) -> Sequence[Event]:
    if spoils_challenge(state, events):
        return [*events, ChallengeDropped(), *end_turn(state, -returned(state, events))]
    return events


def object_to(state: State, seat: str, command: Command, dice: Dice) -> Sequence[Event]:
    return [Objected(seat, command.values["fact"], command.values.get("reason", ""))]


def answer(state: State, seat: str, command: Command, dice: Dice) -> Sequence[Event]:
    fact = next(fact for fact, objection in state.objections.items() if _key(objection) == command.key)
    upheld = command.values["agree"]
    votes = {**state.objections[fact].votes, seat: upheld}
    decided = verdict(state, state.facts[fact], votes, state.present)
    return _and_after(state, [ObjectionAnswered(seat, fact, upheld), *decided])


def withdraw_fact(state: State, seat: str, command: Command, dice: Dice) -> Sequence[Event]:
    return _and_after(state, [FactWithdrawn(command.values["fact"], by_author=True)])
