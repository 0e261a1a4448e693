"""What a game is: the plug-in API. The names exported here are public and kept for good."""

from hearthside.rules.book import Board, Book, Chapter, Picture, Section
from hearthside.rules.dice import Dice
from hearthside.rules.events import Event, Pin, Proposal, Prose, Secret, Wording
from hearthside.rules.game import Game, Player
from hearthside.rules.guide import Now, Rule
from hearthside.rules.journal import Entry, Moment, Tone, listed
from hearthside.rules.prompts import Command, Field, Prompt
from hearthside.rules.refusal import Refusal

__all__ = [
    "Board",
    "Book",
    "Chapter",
    "Command",
    "Dice",
    "Entry",
    "Event",
    "Field",
    "Game",
    "Moment",
    "Now",
    "Picture",
    "Pin",
    "Player",
    "Prompt",
    "Proposal",
    "Prose",
    "Refusal",
    "Rule",
    "Secret",
    "Section",
    "Tone",
    "Wording",
    "listed",
]
