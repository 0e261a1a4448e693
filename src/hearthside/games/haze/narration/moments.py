"""The chapter and step under which each part of the story is filed."""

import re

from hearthside.games.haze.state import Move, MoveKind, State
from hearthside.rules import Moment, say

CHAPTER_TITLES = {"concept": "The concept", "epilogues": "Epilogues"}
STEPS = {
    "concept": ("concept", "Dreaming it up"),
    "opening": ("concept", "Play begins"),
    "epilogues": ("epilogues", "Last words"),
    "epilogue": ("epilogues", "An epilogue"),
    "end": ("epilogues", "The end"),
}
"""Outside the rounds: the chapter id and the title of each step."""
MOVES: dict[MoveKind, str] = {
    "new_fact": "A new Fact",
    "raise_fact": "Strengthened a Fact",
    "revive_fact": "Revived a Fact",
    "lower_fact": "Weakened a Fact",
    "new_bond": "A new Bond",
    "raise_bond": "Strengthened a Bond",
    "lower_bond": "Weakened a Bond",
    "cut_bond": "Weakened a Bond",
    "challenge": "A Challenge",
    "outcome": "A Challenge",
    "reopening": "The story goes on",
}


def titled(id: str) -> Moment:
    chapter_id, step = STEPS[id.partition("-")[0]]
    return Moment(id, CHAPTER_TITLES[chapter_id], step, chapter_id)


CONCEPT, OPENING, EPILOGUES = map(titled, ("concept", "opening", "epilogues"))


def moment(state: State, seat: str | None) -> Moment:
    if state.phase == "play":
        return of_move(state, state.move.kind, state.move) if state.move else OPENING
    return CONCEPT if state.phase == "concept" else EPILOGUES


def of_move(state: State, kind: MoveKind, made: Move | None = None) -> Moment:
    """The moment of a move that was `made` earlier, or else of the one being made."""
    turn, round = (made.turn, made.round) if made else (state.turns, state.round)
    id = f"reopened-{state.endings}" if kind == "reopening" else f"turn-{turn}"
    return _in_round(round, id, MOVES[kind])


def _in_round(number: int, id: str, step: str) -> Moment:
    return Moment(id, say("Round {number}", number=number), step, f"round-{number}")


def update_moment(stored: Moment) -> Moment:
    """A turn's id does not say which move was made, so its step keeps the title that was stored."""
    # Version 1.0.0 stored no chapter id, and a round's number only at the end of its title.
    if number := re.search(r"\d{1,9}$", stored.chapter_id or stored.chapter):
        return _in_round(int(number[0]), stored.id, stored.step)
    return titled(stored.id) if stored.id.partition("-")[0] in STEPS else stored
