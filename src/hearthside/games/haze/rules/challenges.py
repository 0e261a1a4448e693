"""The house rule that sets one Fact against another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import product

from hearthside.games.haze.fact_web import layout
from hearthside.games.haze.rules import bonds, facts
from hearthside.games.haze.rules.turns import end_turn
from hearthside.games.haze.state import Challenge, Fact, HazeEvent, Rolls, State, shortened
from hearthside.rules import Action, Dice, Field, Outcome, Prompt, Wording, say

MOST_FROM_A_BOND = 3
_THREE_DICE = Counter(sum(faces) for faces in product(range(1, 7), repeat=3))


class ChallengeRolled(HazeEvent, frozen=True, tag="challenge_rolled"):
    final = True

    facts: tuple[str, str]
    strengths: tuple[int, int]
    rolls: Rolls
    losing: str
    stakes: Wording = ""

    def apply(self, state: State) -> None:
        own, other = (state.facts[fact].creator for fact in self.facts)
        winner = own if self.losing == self.facts[1] else other
        state.record_move(own, "challenge", self.facts[1])
        state.challenge = Challenge(
            self.facts, (own, other), self.strengths, self.rolls, winner, self.losing, stakes=self.stakes
        )


class OutcomeTold(HazeEvent, frozen=True, tag="outcome_told"):
    seat: str
    losing: str
    fact: str
    text: Wording
    x: int
    y: int

    def apply(self, state: State) -> None:
        losing, challenge = state.facts[self.losing], state.challenge
        facts.rate(state, losing, losing.rating - 1)
        facts.add_fact(state, self.fact, self.text, self.seat, self.x, self.y)
        state.record_move(self.seat, "outcome", self.fact)
        if challenge:
            challenge.open = False
            state.challenge = challenge


class ChallengeDropped(HazeEvent, frozen=True, tag="challenge_dropped"):
    """Its winner has left, or the losing Fact was withdrawn and has no token to give."""

    def apply(self, state: State) -> None:
        state.challenge = None


class ChallengeFact(Action[State], tag="challenge"):
    fact: str
    against: str
    stakes: str = ""

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if state.house_rules["challenges"] and all(both := sides(state, seat)):
            adds = strengths(state)
            own, others = ({f.id: f"{shortened(f.text)} (+{adds[f.id]})" for f in side} for side in both)
            label = say("Against (a lead of 0, 1, 2, 3 wins 50.0%, 60.1%, 69.5%, 77.8%)")
            against = Field.choice("against", label, others)
            fact = Field.choice("fact", say("Your Fact"), own)
            stakes = Field.text("stakes", say("What is at stake"), max_length=facts.LONGEST)
            yield cls.prompt(say("Challenge a Fact"), fact, against, stakes, key=state.turns)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        own, other, strength = self.fact, self.against, strengths(state)
        seats, adds = (seat, state.facts[other].creator), (strength[own], strength[other])
        rolls: Rolls = []
        while True:
            rolls.append({roller: dice.roll(3, seat=roller) for roller in seats})
            attack, defence = totals(seats, adds, rolls[-1])
            if attack != defence:
                losing = other if attack > defence else own
                return [ChallengeRolled((own, other), adds, rolls, losing, self.stakes)]


class TellOutcome(Action[State], tag="tell_outcome"):
    text: str

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if state.telling and state.telling.winner == seat:
            outcome = Field.text(
                "text", say("What happened, as a new Fact"), max_length=facts.LONGEST, required=True
            )
            yield cls.prompt(say("Tell what happened"), outcome, key=state.turns)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        assert state.challenge
        facts.refuse_repeat(state, self.text)
        losing, fact = state.challenge.losing, facts.next_id(state)
        return [OutcomeTold(seat, losing, fact, self.text, *layout.new_place(state)), *end_turn(state)]


@cache
def odds(lead: int) -> Fraction:
    """The exact chance to win with this much more strength than the other side, ties being rerolled."""
    wins = losses = 0
    for (own, own_ways), (other, other_ways) in product(_THREE_DICE.items(), repeat=2):
        wins += own_ways * other_ways * (own + lead > other)
        losses += own_ways * other_ways * (own + lead < other)
    return Fraction(wins, wins + losses)


@cache
def percent(lead: int) -> float:
    return float(round(odds(lead) * 100, 1))


def strengths(state: State) -> dict[str, int]:
    """What each live Fact adds to the dice."""
    best: dict[str, int] = {}
    for bond in state.bonds.values():
        if bond.ends and bonds.both_live(state, bond):
            for end in bond.ends:
                best[end] = max(best.get(end, 0), min(bond.rating, MOST_FROM_A_BOND))
    return {fact.id: fact.rating + best.get(fact.id, 0) for fact in state.live}


def sides(state: State, seat: str) -> tuple[list[Fact], list[Fact]]:
    """The Facts that this seat can challenge with, and those that it can challenge."""
    live = [fact for fact in state.live if fact.creator not in state.left]
    return [f for f in live if f.creator == seat], [f for f in live if f.creator != seat]


def blocked(state: State, seat: str) -> dict[str, str]:
    if not state.house_rules["challenges"] or all(sides(state, seat)):
        return {}
    return {"challenge": say("A Challenge takes a live Fact of yours and one of another player’s.")}


def totals(seats: Sequence[str], adds: Sequence[int], rolled: dict[str, list[int]]) -> tuple[int, int]:
    return sum(rolled[seats[0]]) + adds[0], sum(rolled[seats[1]]) + adds[1]


def untold(state: State) -> str:
    """The outcome for a winner who is away: it claims nothing, and they can reword it later."""
    text = say("Something came of the Challenge in turn {turn}, but nobody has said what.", turn=state.turns)
    while facts.repeated(state, text):
        text += "."
    return text
