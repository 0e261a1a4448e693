"""Bonds between Facts, and between players and themes (Z15 to Z17)."""

from collections.abc import Iterable, Iterator, Sequence

from hearthside.games.haze.rules import facts
from hearthside.games.haze.rules.facts import move_entry
from hearthside.games.haze.rules.turns import end_turn
from hearthside.games.haze.state import Bond, Fact, HazeEvent, State, shortened
from hearthside.rules import Command, Dice, Entry, Event, Field, Prompt, Refusal, Wording

NO_POTENTIAL = "You have no Potential left. Weakening a Bond that you paid for brings a token back."
_LABEL = Field.text("label", "What joins them, in a word or two", max_length=120)


class BondEstablished(HazeEvent, frozen=True, tag="bond_established"):
    seat: str
    bond: str
    ends: tuple[str, str]
    label: Wording

    def apply(self, state: State) -> None:
        state.potential[self.seat] -= 1
        state.bonds[self.bond] = Bond(self.bond, [self.seat], self.ends, self.label)
        state.bonds_made += 1
        state.record_move(self.seat, "tied", self.bond, "A new Bond")

    def tell(self, state: State) -> Sequence[Entry]:
        first, second = (state.facts[end].quoted for end in self.ends)
        how = f", with the words “{self.label}”" if self.label else ""
        text = f"{state.name(self.seat)} tied {first} to {second}{how}."
        return [move_entry(state, "bond", self.seat, text, "A new Bond", "0 → 1", bond=self.bond)]


class BondIncreased(HazeEvent, frozen=True, tag="bond_increased"):
    seat: str
    bond: str

    def apply(self, state: State) -> None:
        state.potential[self.seat] -= 1
        state.bonds[self.bond].payers.append(self.seat)
        state.record_move(self.seat, "strengthened", self.bond, "Strengthened a Bond")

    def tell(self, state: State) -> Sequence[Entry]:
        bond = state.bonds[self.bond]
        text = f"{state.name(self.seat)} {'tightened' if bond.ends else 'deepened'} {described(state, bond)}."
        badge = f"{bond.rating} → {bond.rating + 1}"
        return [move_entry(state, "bond", self.seat, text, "Strengthened a Bond", badge, bond=bond.id)]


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
        state.record_move(self.seat, "weakened" if payers else "cut", self.bond, "Weakened a Bond")

    def tell(self, state: State) -> Sequence[Entry]:
        bond = state.bonds[self.bond]
        verb = "cut" if bond.rating == 1 else "loosened"
        refund = "" if self.payer == self.seat else f", and its token went back to {state.name(self.payer)}"
        text = f"{state.name(self.seat)} {verb} {described(state, bond)}{refund}."
        badge = f"{bond.rating} → {bond.rating - 1}"
        return [move_entry(state, "bond", self.seat, text, "Weakened a Bond", badge, bond=bond.id)]


def described(state: State, bond: Bond) -> str:
    if not bond.ends:
        return f"their Bond to the theme {state.themes[bond.slot].title}"
    first, second = (state.facts[end].quoted for end in bond.ends)
    return f"the Bond between {first} and {second}"


def awake(state: State, bond: Bond) -> bool:
    """Whether neither of its Facts has faded."""
    return not bond.ends or bool(state.facts[bond.ends[0]].rating and state.facts[bond.ends[1]].rating)


def above_floor(state: State, bond: Bond) -> bool:
    return bool(bond.ends) or bond.rating > state.themes[bond.slot].cost


def refunded(bond: Bond, mover: str) -> str:
    """Who gets the token that `mover` takes off."""
    return mover if mover in bond.payers else bond.payers[-1]


def between(state: State, first: str, second: str) -> Bond | None:
    return next((b for b in state.bonds.values() if b.ends in ((first, second), (second, first))), None)


def anchors(state: State, seat: str) -> Iterator[Fact]:
    """This seat's live Facts that some other live Fact is not yet bonded to."""
    others = len(state.live) - 1
    for fact in state.live:
        if fact.creator == seat:
            ties = [b for b in state.bonds.values() if b.ends and fact.id in b.ends and awake(state, b)]
            if len(ties) < others:
                yield fact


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
        reasons["establish_bond"] = reasons["increase_bond"] = NO_POTENTIAL
    elif not any(anchors(state, seat)):
        reasons["establish_bond"] = _why_no_anchor(state, seat)
    # A Bond between Facts can always be weakened, and those come last.
    if not any(above_floor(state, bond) for bond in reversed(_within_reach(state, seat))):
        reasons["decrease_bond"] = "There is no Bond yet, and themes stay at their agreed cost."
    return reasons


def _why_no_anchor(state: State, seat: str) -> str:
    own = [fact for fact in state.facts.values() if fact.creator == seat]
    if not own:
        return "A Bond starts from a Fact of yours. Write one first."
    if not any(fact.rating for fact in own):
        return "A Bond starts from a Fact of yours, and all of those have faded."
    if len(state.live) == 1:
        return "A Bond needs a second live Fact."
    return "Your Facts are already bonded to every other one."


def _choice(state: State, bonds: Iterable[Bond]) -> Field:
    def label(bond: Bond) -> str:
        if not bond.ends:
            return f"Theme: {state.themes[bond.slot].title}"
        return " ↔ ".join([shortened(state.facts[end].text, 24) or "(struck)" for end in bond.ends])

    return Field.choice("bond", "Which Bond", {bond.id: label(bond) for bond in bonds})


def moves(state: State, seat: str, key: str) -> Iterator[Prompt]:
    bonds = _within_reach(state, seat)
    if state.potential[seat]:
        if own := list(anchors(state, seat)):
            ends = facts.choice("from", "From a Fact of yours", own), facts.choice("to", "To", state.live)
            yield Prompt("establish_bond", "Tie a new Bond", (*ends, _LABEL), key)
        raisable = (bond for bond in bonds if awake(state, bond))
        yield Prompt("increase_bond", "Strengthen a Bond", (_choice(state, raisable),), key)
    if lowerable := [bond for bond in bonds if above_floor(state, bond)]:
        yield Prompt("decrease_bond", "Weaken a Bond", (_choice(state, lowerable),), key)


def establish_bond(state: State, seat: str, command: Command, dice: Dice) -> Sequence[Event]:
    ends = command.values["from"], command.values["to"]
    if ends[0] == ends[1]:
        raise Refusal("same_fact", "A Bond joins two different Facts. Pick another one for its far end.")
    if between(state, *ends):
        raise Refusal("already_bonded", "Those two Facts already have a Bond. You can strengthen it.")
    bond = BondEstablished(seat, f"b{state.bonds_made + 1}", ends, command.values.get("label", ""))
    return [bond, *end_turn(state)]


def increase_bond(state: State, seat: str, command: Command, dice: Dice) -> Sequence[Event]:
    return [BondIncreased(seat, command.values["bond"]), *end_turn(state)]


def decrease_bond(state: State, seat: str, command: Command, dice: Dice) -> Sequence[Event]:
    bond = state.bonds[command.values["bond"]]
    return [BondDecreased(seat, bond.id, refunded(bond, seat)), *end_turn(state)]
