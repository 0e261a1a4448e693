"""What everyone sees. No card is in it before it is drawn."""

from msgspec import Struct

from hearthside.games.questions.state import Evening, Step
from hearthside.rules import Card, Track, say


class View(Struct, kw_only=True):
    step: Step
    card: Card | None
    """Its words are blank if it was struck."""
    seat: str | None
    """Who holds the card, or answered it."""
    answer: str
    track: Track | None
    """The instructions, or the deck in play."""
    map: bool


def view_of(state: Evening, with_map: bool) -> View:
    step, card, seat, track = state.step, state.card, None, None
    if step == "read":
        card, track = (
            state.instructions[state.read],
            Track(say("Instructions"), len(state.instructions), state.read + 1),
        )
    elif step != "ended":
        track = Track(state.deck_name(state.at), state.round.track.size, state.round.track.at)
    if step == "answer":
        seat = state.active
    elif state.card:
        seat = state.answers[-1]
    return View(
        step=step, card=card and state.shown(card), seat=seat, answer=state.answer, track=track, map=with_map
    )
