"""Question Cards: a deck of questions from a designer's spreadsheet."""

from hearthside.games.questions.game import Questions

__all__ = ["Questions"]
