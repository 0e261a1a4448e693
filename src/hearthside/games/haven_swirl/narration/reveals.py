"""The journal's entry for a reveal."""

from collections.abc import Iterator

from hearthside.games.haven_swirl.narration import moments
from hearthside.games.haven_swirl.narration.verdicts import verdict
from hearthside.games.haven_swirl.rules.throws import HandsRevealed
from hearthside.games.haven_swirl.state import State
from hearthside.games.haven_swirl.terms import HANDS, OUTLOOKS, RESULTS, TONES, Result
from hearthside.rules import Entry, phrase, say

SINGLE: dict[Result, str] = {
    "win": phrase("{name}’s {hand} beat {other}’s {against}."),
    "tie": phrase("{name}’s {hand} met {other}’s {against}."),
    "lose": phrase("{name}’s {hand} fell to {other}’s {against}."),
}


def reveal_entry(state: State, event: HandsRevealed) -> Entry:
    single = event.purpose in ("scene", "explore")
    seat = next(iter(event.results)) if single else event.reference
    details = {
        "purpose": event.purpose,
        "reference": event.reference,
        "hands": event.hands,
        "results": event.results,
        "verdicts": {
            judged: verdict(event.purpose, result, judged == event.reference)
            for judged, result in event.results.items()
        },
        "world": event.world,
    }
    return Entry(
        kind="reveal",
        seat=seat,
        text=_single(state, event, seat) if single else " ".join(_group(state, event)),
        badge=say(RESULTS[event.results[seat]]) if single else "",
        tone=TONES[event.results[seat]] if single else "plain",
        moment=moments.shared(state),
        details=details,
    )


def _single(state: State, event: HandsRevealed, seat: str) -> str:
    return say(
        SINGLE[event.results[seat]],
        name=state.character(seat),
        hand=say(HANDS[event.hands[seat]]),
        other=state.character(event.reference),
        against=say(HANDS[event.hands[event.reference]]),
    )


def _group(state: State, event: HandsRevealed) -> Iterator[str]:
    """The hand that the others are read against comes first."""
    words = OUTLOOKS if event.purpose == "outlook" else RESULTS
    for seat in sorted(event.hands, key=lambda seat: seat != event.reference):
        name, hand = state.character(seat), say(HANDS[event.hands[seat]])
        if seat not in event.results:
            yield say("{name} threw {hand}.", name=name, hand=hand)
        elif seat == event.reference and event.world:
            sentence = phrase("{name} threw {hand} against the world’s {world} ({result}).")
            yield say(
                sentence,
                name=name,
                hand=hand,
                world=say(HANDS[event.world]),
                result=say(words[event.results[seat]]),
            )
        else:
            yield say(
                "{name} threw {hand} ({result}).",
                name=name,
                hand=hand,
                result=say(words[event.results[seat]]),
            )
