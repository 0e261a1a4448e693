"""What a game is: the plug-in API. The names exported here are public and kept for good."""

from hearthside.rules.book import Board, Book, Chapter, Picture, Section
from hearthside.rules.dice import Dice
from hearthside.rules.events import Event, Pin, Proposal, Prose, Secret, Wording
from hearthside.rules.game import Game, Player
from hearthside.rules.guide import Now, Rule
from hearthside.rules.journal import Entry, Moment, Tone
from hearthside.rules.knowledge import CardKind, Knowledge, KnownCard
from hearthside.rules.parts.actions import Action, Outcome
from hearthside.rules.parts.cards import Dealt, Deck, Hands
from hearthside.rules.parts.game import StandardGame
from hearthside.rules.parts.seats import (
    Chose,
    PlayerJoined,
    PlayerLeft,
    StandardState,
    seats_after,
    with_choice,
)
from hearthside.rules.parts.shared_text import merged
from hearthside.rules.parts.sheet import Sheet, SheetCard, SheetDeck, SheetGame
from hearthside.rules.parts.state import GameEvent, once_per_state, require
from hearthside.rules.pieces import Card, Track
from hearthside.rules.prompts import Command, Field, Prompt
from hearthside.rules.refusal import Refusal
from hearthside.rules.sentences import listed, once_per_language, phrase, say, say_as, say_count

__all__ = [
    "Action",
    "Board",
    "Book",
    "Card",
    "CardKind",
    "Chapter",
    "Chose",
    "Command",
    "Dealt",
    "Deck",
    "Dice",
    "Entry",
    "Event",
    "Field",
    "Game",
    "GameEvent",
    "Hands",
    "Knowledge",
    "KnownCard",
    "Moment",
    "Now",
    "Outcome",
    "Picture",
    "Pin",
    "Player",
    "PlayerJoined",
    "PlayerLeft",
    "Prompt",
    "Proposal",
    "Prose",
    "Refusal",
    "Rule",
    "Secret",
    "Section",
    "Sheet",
    "SheetCard",
    "SheetDeck",
    "SheetGame",
    "StandardGame",
    "StandardState",
    "Tone",
    "Track",
    "Wording",
    "listed",
    "merged",
    "once_per_language",
    "once_per_state",
    "phrase",
    "require",
    "say",
    "say_as",
    "say_count",
    "seats_after",
    "with_choice",
]
