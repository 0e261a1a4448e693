"""What a note of the table's own reports, so that no client has to read its sentence.

A note's fields are also its entry's `details`, and its stored form. So no two kinds share their fields.
"""

from msgspec import Struct


class NudgeNote(Struct, tag="nudged"):
    nudged: str


class AwayNote(Struct, tag="away"):
    away: str


class ForAbsentNote(Struct, tag="for_absent"):
    for_absent: str


class MarkErasedNote(Struct, tag="mark_erased"):
    mark: str
    author: str


class TakenBackNote(Struct, tag="taken_back", omit_defaults=True):
    taken_back: int
    struck: list[int] = []
    """Those of the moves that were struck, whose words a client must not give back."""


class QuestionFailedNote(Struct, tag="question_failed"):
    """The table said no, or the question lapsed."""

    question: str


Note = NudgeNote | AwayNote | ForAbsentNote | MarkErasedNote | TakenBackNote | QuestionFailedNote
