"""Bonds between Facts, and between players and themes."""

from collections.abc import Iterable, Iterator

from msgspec import field

from hearthside.games.haze.rules import facts
from hearthside.games.haze.rules.turns import end_turn
from hearthside.games.haze.state import Bond, Fact, HazeEvent, State, shortened
from hearthside.rules import (
    Action,
    Dice,
    Field,
    Outcome,
    Prompt,
    Refusal,
    Wording,
    once_per_state,
    say,
    say_as,
)


class BondEstablished(HazeEvent, frozen=True, tag="bond_established"):
    seat: str
    bond: str
    ends: tuple[str, str]
    label: Wording

    def apply(self, state: State) -> None:
        state.potential[self.seat] -= 1
        state.bonds[self.bond] = Bond(self.bond, [self.seat], self.ends, self.label)
        state.bonds_made += 1
        state.record_move(self.seat, "new_bond", self.bond)


class BondIncreased(HazeEvent, frozen=True, tag="bond_increased"):
    seat: str
    bond: str

    def apply(self, state: State) -> None:
        state.potential[self.seat] -= 1
        state.bonds[self.bond].payers.append(self.seat)
        state.record_move(self.seat, "raise_bond", self.bond)


class BondDecreased(HazeEvent, frozen=True, tag="bond_decreased"):
    seat: str
    bond: str
    payer: str

    def apply(self, state: State) -> None:
        payers = state.bonds[self.bond].payers
        del payers[max(place for place, payer in enumerate(payers) if payer == self.payer)]
        state.potential[self.payer] += 1
        if not payers:
            del state.bonds[self.bond]
        state.record_move(self.seat, "lower_bond" if payers else "cut_bond", self.bond)


class EstablishBond(Action[State], tag="establish_bond"):
    start: str = field(name="from")
    to: str
    label: str = ""

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if state.potential[seat] and (own := anchors(state, seat)):
            start = facts.which(own, "from", say("From a Fact of yours"))
            end = facts.which(state.live, "to", say_as("far end of a Bond", "To"))
            label = Field.text("label", say("What joins them, in a word or two"), max_length=120)
            yield cls.prompt(say("Tie a new Bond"), start, end, label, key=state.turns)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        if self.start == self.to:
            raise Refusal(
                "same_fact", say("A Bond joins two different Facts. Pick another one for its far end.")
            )
        if between(state, self.start, self.to):
            raise Refusal(
                "already_bonded", say("Those two Facts already have a Bond. You can strengthen it.")
            )
        bond = BondEstablished(seat, f"b{state.bonds_made + 1}", (self.start, self.to), self.label)
        return [bond, *end_turn(state)]


class IncreaseBond(Action[State], tag="increase_bond"):
    bond: str

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if state.potential[seat]:
            raisable = (bond for bond in _within_reach(state, seat) if both_live(state, bond))
            yield cls.prompt(say("Strengthen a Bond"), _choice(state, raisable), key=state.turns)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        return [BondIncreased(seat, self.bond), *end_turn(state)]


class DecreaseBond(Action[State], tag="decrease_bond"):
    bond: str

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if lowerable := [bond for bond in _within_reach(state, seat) if above_floor(state, bond)]:
            yield cls.prompt(say("Weaken a Bond"), _choice(state, lowerable), key=state.turns)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        return [BondDecreased(seat, self.bond, refunded(state.bonds[self.bond], seat)), *end_turn(state)]


def both_live(state: State, bond: Bond) -> bool:
    """Whether neither of its Facts has faded."""
    return not bond.ends or bool(state.facts[bond.ends[0]].rating and state.facts[bond.ends[1]].rating)


def above_floor(state: State, bond: Bond) -> bool:
    return bool(bond.ends) or bond.rating > state.themes[bond.slot].cost


def refunded(bond: Bond, mover: str) -> str:
    """Who gets the token that `mover` takes off."""
    return mover if mover in bond.payers else bond.payers[-1]


def between(state: State, first: str, second: str) -> Bond | None:
    return next((b for b in state.bonds.values() if b.ends in ((first, second), (second, first))), None)


def anchors(state: State, seat: str) -> list[Fact]:
    """This seat's live Facts that some other live Fact is not yet bonded to."""
    others, tied = len(state.live) - 1, _live_ends(state)
    return [fact for fact in state.live if fact.creator == seat and tied.count(fact.id) < others]


@once_per_state
def _live_ends(state: State) -> list[str]:
    return [end for bond in state.bonds.values() if bond.ends and both_live(state, bond) for end in bond.ends]


def free_pairs(state: State, seat: str) -> dict[str, list[str]]:
    """For each Fact that this seat can pay to tie a Bond from, those that it could go to."""
    if not state.potential[seat]:
        return {}
    tied = {way for bond in state.bonds.values() if bond.ends for way in (bond.ends, bond.ends[::-1])}
    live = [fact.id for fact in state.live]
    return {
        start.id: [end for end in live if end != start.id and (start.id, end) not in tied]
        for start in anchors(state, seat)
    }


def _within_reach(state: State, seat: str) -> list[Bond]:
    return [bond for bond in state.bonds.values() if bond.ends or bond.owner == seat]


def blocked(state: State, seat: str) -> dict[str, str]:
    reasons = {}
    if not state.potential[seat]:
        reasons["establish_bond"] = reasons["increase_bond"] = say(
            "You have no Potential left. Weakening a Bond that you paid for brings a token back."
        )
    elif not anchors(state, seat):
        reasons["establish_bond"] = _why_no_anchor(state, seat)
    # A Bond between Facts can always be weakened, and those come last.
    if not any(above_floor(state, bond) for bond in reversed(_within_reach(state, seat))):
        reasons["decrease_bond"] = say("There is no Bond yet, and themes stay at their agreed cost.")
    return reasons


def _why_no_anchor(state: State, seat: str) -> str:
    own = [fact for fact in state.facts.values() if fact.creator == seat]
    if not own:
        return say("A Bond starts from a Fact of yours. Write one first.")
    if not any(fact.rating for fact in own):
        return say("A Bond starts from a Fact of yours, and all of those have faded.")
    if len(state.live) == 1:
        return say("A Bond needs a second live Fact.")
    return say("Your Facts are already bonded to every other one.")


def _choice(state: State, bonds: Iterable[Bond]) -> Field:
    def label(bond: Bond) -> str:
        ends = " ↔ ".join(
            [shortened(state.facts[end].text, 24) or say("(struck)") for end in bond.ends or ()]
        )
        return ends or say("Theme: {theme}", theme=state.themes[bond.slot].title)

    return Field.choice("bond", say("Which Bond"), {bond.id: label(bond) for bond in bonds})
