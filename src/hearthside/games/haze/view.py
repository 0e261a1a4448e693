"""What players and spectators see. The page's types and shared constants are generated from this file."""

from msgspec import Struct
from msgspec.structs import replace

from hearthside.games.haze.fact_web import cards, layout
from hearthside.games.haze.rules import bonds, challenges, concept, ending, facts, objections, turns
from hearthside.games.haze.rules.house_rules import TITLES
from hearthside.games.haze.rules.opening import pools
from hearthside.games.haze.state import FULL_BUY_IN, Bond, Fact, Phase, Rolls, State
from hearthside.rules import once_per_state

PAGE_CONSTANTS = {
    "FULL_BUY_IN": FULL_BUY_IN,
    "HOUSE_RULES": TITLES,
    "BOND_WIDTHS": layout.BOND_WIDTHS,
    "ROOM": {"usual": layout.USUAL_ROOM, "least": (cards.WIDEST, cards.TALLEST)},
    "FAR_FRAME": {"across": cards.FAR_ACROSS, "down": cards.FAR_DOWN},
}
FADED = {
    "decrease_fact": "It has faded: there is no token on it.",
    "establish_bond": "A faded Fact cannot be bonded.",
}


class ThemeView(Struct):
    slot: int
    name: str
    cost: int


class Pools(Struct):
    """What the piles would give as they stand, with the themes paid."""

    group_potential: int
    player_potential: dict[str, int]


class FactView(Struct, omit_defaults=True, gc=False):
    id: str
    text: str
    rating: int
    creator: str
    at: tuple[int, int]
    card: tuple[int, int, int]
    """Width, height and font size."""
    withdrawn: bool = False
    strength: int = 0
    """What it adds to the dice in a Challenge."""
    blocked: dict[str, str] = {}


class BondView(Struct, omit_defaults=True, gc=False):
    id: str
    rating: int
    ends: tuple[str, str] | None = None
    label: str = ""
    at: tuple[int, int] | None = None
    """Where its tag sits."""
    theme: str | None = None
    owner: str | None = None
    at_cost: bool = False
    """A theme Bond that cannot go lower."""
    blocked: dict[str, str] = {}


class ObjectionView(Struct):
    fact: str
    objector: str
    reason: str
    question: str
    """The title of its `answer` prompt."""
    key: str
    """That prompt's id begins with `answer:KEY:`."""
    votes: dict[str, bool]
    majority: int
    """How many must uphold it; 0 if it is only advice."""
    turns_left: int


class ChallengeView(Struct):
    facts: tuple[str, str]
    seats: tuple[str, str]
    strengths: tuple[int, int]
    rolls: Rolls
    winner: str
    open: bool


class Bonding(Struct):
    """The new Bonds that the viewer could tie now."""

    pairs: dict[str, list[str]]
    """The far ends that are free, for each Fact that a Bond can start from."""
    no_start: str = "A Bond needs a Fact of yours at one end."
    no_end: str = "Those two already have a Bond."


class View(Struct):
    phase: Phase
    concept: dict[str, str]
    themes: list[ThemeView]
    buy_in: dict[str, int]
    changed: list[str]
    """The notes that others have changed since the viewer bought in."""
    compromise: Pools | None
    house_rules: dict[str, bool]
    rolls: Rolls
    order: list[str]
    turn: str | None
    round: int
    group_potential: int
    player_potential: dict[str, int]
    facts: list[FactView]
    bonds: list[BondView]
    refunds: dict[str, str]
    """For each Bond whose token would go to someone else if the viewer weakened it: to whom."""
    latest: str | None
    """The Fact or Bond of the latest move."""
    objections: list[ObjectionView]
    challenge: ChallengeView | None
    odds: dict[int, float]
    """The chance to win a Challenge, in percent, for each lead that the viewer could have."""
    blocked: dict[str, str]
    """Why an action is not possible for the viewer, whoever's turn it is."""
    blocked_when_faded: dict[str, str]
    """Why an action is not possible with a Fact that has faded."""
    bonding: Bonding | None
    waiting: str
    """Why the viewer has no turn to spend, if so."""
    warning: str
    last_turn: str | None
    """In the last round: the seat that has the final turn."""
    ending_suggested: bool
    epilogues: dict[str, str]


def view(state: State, viewer: str | None) -> View:
    """The spectators' view, with what depends on who is looking."""
    public = _public(state)
    if viewer is None or viewer not in state.buy_in:
        return public
    waiting = _waiting(state, viewer)
    return replace(
        public,
        changed=sorted(state.unseen.get(viewer, ())),
        refunds={
            bond.id: payer
            for bond in state.bonds.values()
            if bond.ends and (payer := bonds.refunded(bond, viewer)) != viewer
        },
        odds=_odds(state, viewer, public) if state.house_rules["challenges"] else {},
        blocked=public.blocked | _blocked(state, viewer),
        bonding=Bonding(pairs) if not waiting and (pairs := bonds.free_pairs(state, viewer)) else None,
        waiting=waiting,
    )


@once_per_state
def _public(state: State) -> View:
    in_concept = state.phase == "concept"
    tags = layout.tags(state)
    return View(
        phase=state.phase,
        concept={note: state.notes.get(note, "") for note in concept.NOTES},
        themes=[ThemeView(slot, theme.name, theme.cost) for slot, theme in state.themes.items()],
        buy_in=dict(state.buy_in),
        changed=[],
        compromise=Pools(*pools(state, state.buy_in)) if in_concept else None,
        house_rules=dict(state.house_rules),
        rolls=state.rolls,
        order=list(state.order),
        turn=state.turn or None,
        round=state.round,
        group_potential=state.group,
        player_potential=dict(state.potential),
        facts=_facts(state),
        bonds=[_bond(state, bond, tags.get(bond.id)) for bond in state.bonds.values()],
        refunds={},
        latest=state.move.target or None if state.move else None,
        objections=[_objection(state, state.facts[fact]) for fact in state.objections],
        challenge=_challenge(state),
        odds={},
        blocked=_blocked_for_all(state),
        blocked_when_faded=FADED,
        bonding=None,
        waiting=_waiting(state, None),
        warning=turns.warning(state),
        last_turn=state.closer,
        ending_suggested=state.phase == "play" and ending.suggested(state),
        epilogues=dict(state.epilogues),
    )


def _facts(state: State) -> list[FactView]:
    strengths = challenges.strengths(state) if state.house_rules["challenges"] else {}
    return [
        FactView(
            fact.id,
            fact.text,
            fact.rating,
            fact.creator,
            (fact.x, fact.y),
            (fact.card.width, fact.card.height, fact.card.letters),
            fact.withdrawn,
            strengths.get(fact.id, 0),
            {"increase_fact": why} if not fact.rating and (why := facts.why_not_raised(state, fact)) else {},
        )
        for fact in state.facts.values()
    ]


def _bond(state: State, bond: Bond, tag: layout.Point | None) -> BondView:
    if bond.ends:
        blocked = {} if bonds.both_live(state, bond) else {"increase_bond": "One of its Facts has faded."}
        return BondView(bond.id, bond.rating, bond.ends, bond.label, tag, blocked=blocked)
    theme, at_cost = state.themes[bond.slot].name, not bonds.above_floor(state, bond)
    blocked = {"decrease_bond": "A theme stays at its agreed cost, or above."} if at_cost else {}
    return BondView(bond.id, bond.rating, theme=theme, owner=bond.owner, at_cost=at_cost, blocked=blocked)


def _objection(state: State, fact: Fact) -> ObjectionView:
    objection = state.objections[fact.id]
    counting = {objection.objector, *objections.judges(state, fact, state.present)} - state.left
    return ObjectionView(
        fact=fact.id,
        objector=objection.objector,
        reason=objection.reason,
        question=objections.question(state, fact),
        key=objection.key,
        votes={seat: vote for seat, vote in objection.votes.items() if seat in counting},
        majority=objections.majority(state, fact, state.present),
        turns_left=objection.lapses - state.turns,
    )


def _challenge(state: State) -> ChallengeView | None:
    if not (it := state.challenge):
        return None
    return ChallengeView(it.facts, it.seats, it.strengths, it.rolls, it.winner, it.open)


def _odds(state: State, seat: str, public: View) -> dict[int, float]:
    strengths = {fact.id: fact.strength for fact in public.facts}
    own, others = ({strengths[fact.id] for fact in side} for side in challenges.sides(state, seat))
    return {lead: challenges.percent(lead) for lead in sorted({a - b for a in own for b in others})}


def _waiting(state: State, seat: str | None) -> str:
    if state.phase != "play":
        return "Play has not begun." if state.phase == "concept" else "Play is over."
    if state.telling:
        return "The Challenge has to be told first."
    return "" if state.turn == seat else f"It is {state.name(state.turn)}’s turn."


def _blocked_for_all(state: State) -> dict[str, str]:
    if state.phase == "concept":
        return concept.blocked(state)
    return facts.blocked(state) if state.phase == "play" else {}


def _blocked(state: State, seat: str) -> dict[str, str]:
    return bonds.blocked(state, seat) | challenges.blocked(state, seat) if state.phase == "play" else {}
