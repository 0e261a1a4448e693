"""Objections: how people, not the software, judge whether a Fact contradicts another."""

from collections.abc import Iterator, Sequence

from hearthside.games.haze.rules import facts
from hearthside.games.haze.rules.challenges import ChallengeDropped
from hearthside.games.haze.rules.turns import end_turn
from hearthside.games.haze.state import Fact, HazeEvent, Objection, State
from hearthside.rules import Action, Dice, Event, Field, Outcome, Prompt, Prose, say


class Objected(HazeEvent, frozen=True, tag="objected"):
    seat: str
    fact: str
    reason: Prose

    def apply(self, state: State) -> None:
        state.objections_made += 1
        state.facts[self.fact].objectors.append(self.seat)
        lapses = state.turns + len(state.present)
        key = f"objection-{state.objections_made}"
        state.objections[self.fact] = Objection(self.seat, self.reason, key, lapses, {self.seat: True})


class ObjectionAnswered(HazeEvent, frozen=True, tag="objection_answered"):
    seat: str
    fact: str
    upheld: bool

    def apply(self, state: State) -> None:
        state.objections[self.fact].votes[self.seat] = self.upheld


class ObjectionFailed(HazeEvent, frozen=True, tag="objection_failed"):
    fact: str

    def apply(self, state: State) -> None:
        del state.objections[self.fact]


class FactWithdrawn(HazeEvent, frozen=True, tag="fact_withdrawn"):
    fact: str
    by_author: bool

    def apply(self, state: State) -> None:
        fact = state.facts[self.fact]
        state.group += fact.rating
        fact.withdrawn = True
        state.just_withdrawn = fact.id
        facts.rate(state, fact, 0)


class Object(Action[State], tag="object"):
    fact: str
    reason: str = ""

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        fresh = [f for f in state.live if f.settles > state.turns and f.id not in state.objections]
        if others := [fact for fact in fresh if fact.creator != seat and seat not in fact.objectors]:
            reason = Field.text("reason", say("What does it contradict?"), max_length=600)
            yield cls.prompt(say("Object to a Fact"), facts.which(others), reason, needed=False)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        return [Objected(seat, self.fact, self.reason)]


class WithdrawFact(Action[State], tag="withdraw_fact"):
    fact: str

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if own := [state.facts[fact] for fact in state.objections if state.facts[fact].creator == seat]:
            yield cls.prompt(say("Withdraw a Fact"), facts.which(own), needed=False)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        return _with_consequences(state, [FactWithdrawn(self.fact, by_author=True)])


class Vote(Action[State], tag="answer"):
    agree: bool

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        for id, objection in state.objections.items():
            if seat not in objection.votes and seat in judges(state, fact := state.facts[id], state.present):
                agree = Field.flag("agree", say("Withdraw {fact}", fact=fact.quoted))
                yield cls.prompt(question(state, fact), agree, key=objection.key, needed=False)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        fact = next(fact for fact, objection in state.objections.items() if objection.key == self.key)
        votes = {**state.objections[fact].votes, seat: self.agree}
        decided = verdict(state, state.facts[fact], votes, state.present)
        return _with_consequences(state, [ObjectionAnswered(seat, fact, self.agree), *decided])


def judges(state: State, fact: Fact, present: Sequence[str]) -> list[str]:
    """Who votes: everyone but the author. With only two players nobody does, and the objection is advice.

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
    objector, number = state.name(state.objections[fact.id].objector), fact.id.removeprefix("f")
    return say(
        "Uphold {objector}’s objection to Fact {number}, by {author}?",
        objector=objector,
        number=number,
        author=state.name(fact.creator),
    )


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


def _with_consequences(state: State, events: Sequence[Event]) -> Sequence[Event]:
    if spoils_challenge(state, events):
        return [*events, ChallengeDropped(), *end_turn(state, -returned(state, events))]
    return events
