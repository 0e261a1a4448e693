"""What players and spectators see. The page's types are generated from these Structs."""

from msgspec import Struct
from msgspec.structs import replace

from hearthside.games.haze.fact_web import layout
from hearthside.games.haze.rules import bonds, challenges, concept, ending, facts, objections, turns
from hearthside.games.haze.rules.opening import pools
from hearthside.games.haze.state import Bond, Challenge, Fact, Phase, Rolls, State
from hearthside.rules import once_per_state, phrase, say

FADED = {
    "decrease_fact": phrase("It has faded: there is no token on it."),
    "establish_bond": phrase("A faded Fact cannot be bonded."),
}


class Terms(Struct):
    full_buy_in: int


class ThemeView(Struct):
    slot: int
    name: str
    cost: int
    id: int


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


class Bonding(Struct):
    """The new Bonds that the viewer could tie now."""

    pairs: dict[str, list[str]]
    """The far ends that are free, for each Fact that a Bond can start from."""
    no_start: str
    no_end: str


class View(Struct, kw_only=True):
    phase: Phase
    concept: dict[str, str]
    themes: list[ThemeView]
    buy_in: dict[str, int]
    changed: list[str] = []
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
    refunds: dict[str, str] = {}
    """For each Bond whose token would go to someone else if the viewer weakened it: to whom."""
    latest: str | None
    """The Fact or Bond of the latest move."""
    objections: list[ObjectionView]
    challenge: Challenge | None
    odds: dict[int, float] = {}
    """The chance to win a Challenge, in percent, for each lead that the viewer could have."""
    blocked: dict[str, str]
    """Why an action is not possible for the viewer, whoever's turn it is."""
    blocked_when_faded: dict[str, str]
    """Why an action is not possible with a Fact that has faded."""
    bonding: Bonding | None = None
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
    payers = {bond.id: bonds.refunded(bond, viewer) for bond in state.bonds.values() if bond.ends}
    own = bonds.blocked(state, viewer) | challenges.blocked(state, viewer) if state.phase == "play" else {}
    return replace(
        public,
        changed=sorted(state.unseen.get(viewer, ())),
        refunds={bond: payer for bond, payer in payers.items() if payer != viewer},
        odds=_odds(state, viewer, public) if state.house_rules["challenges"] else {},
        blocked=public.blocked | own,
        bonding=None if waiting else _bonding(state, viewer),
        waiting=waiting,
    )


@once_per_state
def _public(state: State) -> View:
    tags = layout.tags(state)
    return View(
        phase=state.phase,
        concept={note: state.notes.get(note, "") for note in concept.NOTES},
        themes=[ThemeView(slot, theme.name, theme.cost, theme.id) for slot, theme in state.themes.items()],
        buy_in=dict(state.buy_in),
        compromise=Pools(*pools(state, state.buy_in)) if state.phase == "concept" else None,
        house_rules=dict(state.house_rules),
        rolls=state.rolls,
        order=list(state.order),
        turn=state.turn or None,
        round=state.round,
        group_potential=state.group,
        player_potential=dict(state.potential),
        facts=_facts(state),
        bonds=[_bond(state, bond, tags.get(bond.id)) for bond in state.bonds.values()],
        latest=state.move.target or None if state.move else None,
        objections=[_objection(state, state.facts[fact]) for fact in state.objections],
        challenge=state.challenge,
        blocked=_blocked_for_all(state),
        blocked_when_faded={action: say(why) for action, why in FADED.items()},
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
        blocked = (
            {} if bonds.both_live(state, bond) else {"increase_bond": say("One of its Facts has faded.")}
        )
        return BondView(bond.id, bond.rating, bond.ends, bond.label, tag, blocked=blocked)
    theme, at_cost = state.themes[bond.slot].name, not bonds.above_floor(state, bond)
    blocked = {"decrease_bond": say("A theme stays at its agreed cost, or above.")} if at_cost else {}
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


def _odds(state: State, seat: str, public: View) -> dict[int, float]:
    strengths = {fact.id: fact.strength for fact in public.facts}
    own, others = ({strengths[fact.id] for fact in side} for side in challenges.sides(state, seat))
    return {lead: challenges.percent(lead) for lead in sorted({a - b for a in own for b in others})}


def _bonding(state: State, seat: str) -> Bonding | None:
    if not (pairs := bonds.free_pairs(state, seat)):
        return None
    return Bonding(
        pairs, say("A Bond needs a Fact of yours at one end."), say("Those two already have a Bond.")
    )


def _waiting(state: State, seat: str | None) -> str:
    if state.phase != "play":
        return say("Play has not begun.") if state.phase == "concept" else say("Play is over.")
    if state.telling:
        return say("The Challenge has to be told first.")
    return "" if state.turn == seat else say("It is {name}’s turn.", name=state.name(state.turn))


def _blocked_for_all(state: State) -> dict[str, str]:
    if state.phase == "concept":
        return concept.blocked(state)
    return facts.blocked(state) if state.phase == "play" else {}
