"""The chapter and step under which each part of the story is filed."""

import re

from hearthside.games.haze.state import Move, MoveKind, State
from hearthside.rules import Moment, once_per_language, phrase, say

CHAPTER_TITLES = {"concept": phrase("The concept"), "epilogues": phrase("Epilogues")}
STEPS = {
    "concept": ("concept", phrase("Dreaming it up")),
    "opening": ("concept", phrase("Play begins")),
    "epilogues": ("epilogues", phrase("Last words")),
    "epilogue": ("epilogues", phrase("An epilogue")),
    "end": ("epilogues", phrase("The end")),
}
"""Outside the rounds: the chapter id and the title of each step."""
MOVES = {
    "new_fact": phrase("A new Fact"),
    "raise_fact": phrase("Strengthened a Fact"),
    "revive_fact": phrase("Revived a Fact"),
    "lower_fact": phrase("Weakened a Fact"),
    "new_bond": phrase("A new Bond"),
    "raise_bond": phrase("Strengthened a Bond"),
    "lower_bond": phrase("Weakened a Bond"),
    "challenge": phrase("A Challenge"),
    "reopening": phrase("The story goes on"),
}
"""In a round: the title of each step, by the last part of its id."""
_FILED_AS = {"cut_bond": "lower_bond", "outcome": "challenge"}
_MOVE_TITLED = {title: kind for kind, title in MOVES.items()}


@once_per_language
def titled(id: str) -> Moment:
    chapter_id, step = STEPS[id.partition("-")[0]]
    return Moment(id, say(CHAPTER_TITLES[chapter_id]), say(step), chapter_id)


def moment(state: State, seat: str | None) -> Moment:
    if state.phase == "play":
        return of_move(state, state.move.kind, state.move) if state.move else titled("opening")
    return titled("concept" if state.phase == "concept" else "epilogues")


def of_move(state: State, kind: MoveKind, made: Move | None = None) -> Moment:
    """The moment of a move that was `made` earlier, or else of the one being made."""
    turn, round = (made.turn, made.round) if made else (state.turns, state.round)
    stem = f"reopened-{state.endings}" if kind == "reopening" else f"turn-{turn}"
    return _in_round(round, stem, _FILED_AS.get(kind, kind))


@once_per_language
def _in_round(number: int, stem: str, kind: str) -> Moment:
    chapter = say("Round {number}", number=number)
    return Moment(f"{stem}-{kind}", chapter, say(MOVES[kind]), f"round-{number}")


def update_moment(stored: Moment) -> Moment:
    if stored.id.partition("-")[0] in STEPS:
        return titled(stored.id)
    stem, _, kind = stored.id.rpartition("-")
    # Version 1.0.0 told the move and the round only in their titles, which were always English.
    if kind not in MOVES:
        stem, kind = stored.id, _MOVE_TITLED.get(stored.step, "")
    number = re.search(r"\d{1,9}$", stored.chapter_id or stored.chapter)
    return _in_round(int(number[0]), stem, kind) if number and kind else stored
