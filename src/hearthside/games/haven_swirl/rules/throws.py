"""Sealed hands, and Group and Single Resolution."""

from collections.abc import Iterator
from typing import ClassVar, cast

from msgspec import Struct
from msgspec.structs import asdict, replace

from hearthside.games.haven_swirl.state import Progress, Reveal, State
from hearthside.games.haven_swirl.terms import HANDS, Hand, Purpose, Result, said
from hearthside.rules import (
    Action,
    Dice,
    Field,
    GameEvent,
    Outcome,
    Prompt,
    Secret,
    once_per_language,
    once_per_state,
    say,
    say_as,
    with_choice,
)

BEATS: dict[Hand, Hand] = {"rock": "scissors", "scissors": "paper", "paper": "rock"}


class Throw(Struct, frozen=True):
    """A throw that has yet to be revealed."""

    purpose: Purpose
    reference: str
    throwers: tuple[str, ...]
    judged: tuple[str, ...]
    """Those who get a result."""


class HandSealed(GameEvent[State], tag="hand_sealed", frozen=True):
    seat: str
    hand: Secret

    def apply(self, state: State) -> State:
        return replace(state, hands=with_choice(state.hands, self.seat, cast(Hand, self.hand)))


class HandDropped(GameEvent[State], tag="hand_dropped", frozen=True):
    seat: str

    def apply(self, state: State) -> State:
        return HandSealed(self.seat, "").apply(state)


class HandsRevealed(GameEvent[State], tag="hands_revealed", frozen=True):
    final: ClassVar[bool] = True

    purpose: Purpose
    reference: str
    hands: dict[str, Hand]
    results: dict[str, Result]
    world: Hand | None = None

    def apply(self, state: State) -> State:
        reveal = Reveal(number=state.reveal.number + 1 if state.reveal else 1, **asdict(self))
        state = replace(state.with_hands_dropped(), reveal=reveal)
        if self.purpose not in ("resources", "outlook"):
            return state.with_activity(results=self.results)
        for seat, result in self.results.items():
            if self.purpose == "resources":
                state = state.with_settler(seat, resource=result, progress=Progress.RESOURCE)
            else:
                state = state.with_settler(seat, outlook=result)
        return state


def compare(hand: Hand, against: Hand) -> Result:
    if hand == against:
        return "tie"
    return "win" if BEATS[hand] == against else "lose"


@once_per_state
def open_throw(state: State) -> Throw | None:
    if unsettled := state.unsettled:
        return _resource_throw(state, unsettled)
    if state.phase == "outlook" and not any(settler.outlook for settler in state.settlers.values()):
        return Throw("outlook", state.first, state.here, state.here)
    if state.activity is None or state.activity.results:
        return None
    month, activity = state.playing()
    if activity.kind == "practice":
        return Throw("practice", month.focus, state.here, state.here)
    if activity.opponent is None:
        return None
    return Throw(activity.kind, activity.opponent, (month.focus, activity.opponent), (month.focus,))


def _resource_throw(state: State, unsettled: list[str]) -> Throw | None:
    progress = {seat: state.settlers[seat].progress for seat in unsettled}
    if not state.reached("resources") or min(progress.values()) != Progress.THROW:
        return None
    judged = tuple(seat for seat in unsettled if progress[seat] == Progress.THROW)
    throwers = tuple(seat for seat in state.here if seat in judged or seat == state.first)
    return Throw("resources", state.first, throwers, judged)


def is_needed(state: State, throw: Throw, seat: str) -> bool:
    """Whether play waits for this seat's hand. In a scene, the active player says when it is in doubt."""
    if seat in state.hands or seat not in throw.throwers:
        return False
    if throw.purpose not in ("scene", "explore"):
        return True
    month, activity = state.playing()
    return activity.framed and (seat == month.focus or month.focus in state.hands)


@once_per_language
def _hand() -> Field:
    # Translators: rock, paper or scissors, not a hand of cards.
    return Field.choice("hand", say_as("throw", "Your hand"), said(HANDS))


class ThrowHand(Action[State], tag="throw"):
    hand: Hand

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        throw, activity = open_throw(state), state.activity
        if throw is None or seat not in throw.throwers:
            return
        if throw.purpose == "explore" and activity and seat == activity.framer and not activity.framed:
            return
        needed = is_needed(state, throw, seat)
        yield cls.prompt(say("Throw a hand"), _hand(), key=state.question, needed=needed, sealed=True)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        return [HandSealed(seat, self.hand)]


def is_complete(state: State, throw: Throw) -> bool:
    framed = throw.purpose != "explore" or state.playing()[1].framed
    # A Practice whose player has left has no hand to read the others against.
    return framed and all(seat in state.hands for seat in (throw.reference, *throw.throwers))


def reveal(state: State, throw: Throw, dice: Dice) -> HandsRevealed:
    hands = {seat: state.hands[seat] for seat in throw.throwers}
    against_world = (
        state.first_throws_against_world
        and throw.purpose in ("resources", "outlook")
        and throw.reference in throw.judged
    )
    world = dice.choose(list(HANDS)) if against_world else None
    results = judge(throw.purpose, throw.reference, hands, world)
    judged = {seat: results[seat] for seat in throw.judged}
    return HandsRevealed(throw.purpose, throw.reference, hands, judged, world)


def judge(purpose: Purpose, reference: str, hands: dict[str, Hand], world: Hand | None) -> dict[str, Result]:
    """Every hand's result against the reference player's."""
    results = {seat: compare(hand, hands[reference]) for seat, hand in hands.items()}
    if purpose == "practice":
        results[reference] = "win"
    elif world:
        results[reference] = compare(hands[reference], world)
    return results
