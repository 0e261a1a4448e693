"""The chapter and step under which each part of the story is filed."""

import re

from hearthside.games.haze.state import Move, MoveKind, State
from hearthside.rules import Moment

CONCEPT = Moment("concept", "The concept", "Dreaming it up", "concept")
OPENING = Moment("opening", CONCEPT.chapter, "Play begins", CONCEPT.chapter_id)
EPILOGUES = Moment("epilogues", "Epilogues", "Last words", "epilogues")
MOVES: dict[MoveKind, tuple[str, str]] = {
    "new_fact": ("A new Fact", "established"),
    "raise_fact": ("Strengthened a Fact", "strengthened"),
    "revive_fact": ("Revived a Fact", "revived"),
    "lower_fact": ("Weakened a Fact", "weakened"),
    "new_bond": ("A new Bond", "tied"),
    "raise_bond": ("Strengthened a Bond", "strengthened"),
    "lower_bond": ("Weakened a Bond", "weakened"),
    "cut_bond": ("Weakened a Bond", "cut"),
    "challenge": ("A Challenge", "challenged"),
    "outcome": ("A Challenge", "won a Challenge with"),
    "reopening": ("The story goes on", "reopened"),
}
"""The title of each move's step, and its verb in the now-line."""


def moment(state: State, seat: str | None) -> Moment:
    if state.phase == "play":
        return of_move(state, state.move.kind, state.move) if state.move else OPENING
    return CONCEPT if state.phase == "concept" else EPILOGUES


def of_move(state: State, kind: MoveKind, made: Move | None = None) -> Moment:
    """The moment of a move that was `made` earlier, or else of the one being made."""
    turn, round = (made.turn, made.round) if made else (state.turns, state.round)
    id = f"reopened-{state.endings}" if kind == "reopening" else f"turn-{turn}"
    return _in_round(round, id, MOVES[kind][0])


def _in_round(number: int, id: str, step: str) -> Moment:
    return Moment(id, f"Round {number}", step, f"round-{number}")


def update_moment(stored: Moment) -> Moment:
    # Version 1.0.0 stored no chapter id, and a round's number only at the end of its title.
    if number := re.search(r"\d{1,9}$", stored.chapter_id or stored.chapter):
        return _in_round(int(number[0]), stored.id, stored.step)
    return {each.id: each for each in (CONCEPT, OPENING, EPILOGUES)}.get(stored.id, stored)
