"""The rules page, the now-line, the journal and the book."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from hearthside.games.questions.before_the_water import SHEET
from hearthside.games.questions.rules import Answered, Drew, HandedOn, MovedOn, Passed, Read, WasSetAside
from hearthside.games.questions.state import Evening, deck_name
from hearthside.rules import (
    Card,
    Chapter,
    Entry,
    Event,
    Moment,
    Now,
    Rule,
    Section,
    Sheet,
    phrase,
    say,
    say_as,
)

_TOPICS = {"instructions": phrase("The instructions"), "turn": phrase("A turn"), "decks": phrase("The decks")}
GUIDE = tuple(
    Rule(_TOPICS[topic], text, topic_id=topic)
    for topic, text in (
        (
            "instructions",
            phrase("The first cards say what this story is about. Read each aloud, and do what it asks."),
        ),
        ("instructions", phrase("Anyone turns to the next. “About this deck” shows them again at any time.")),
        ("turn", phrase("Take turns to draw a card. Answer it aloud, or write your answer for the book.")),
        (
            "turn",
            phrase(
                "Hand a card on to hear someone else answer it. The next turn is still the one after yours."
            ),
        ),
        (
            "turn",
            phrase(
                "Set a card aside if you do not want it in the story, and draw another. No reason is needed."
            ),
        ),
        (
            "turn",
            phrase(
                "Anyone can strike a card in the story so far. Its words go, and nobody is told who asked."
            ),
        ),
        ("turn", phrase("A stand-in draws in its turn, and hands the card to whoever has answered least.")),
        (
            "decks",
            phrase("Each deck is shuffled, and gives way to the next once enough of its cards are answered."),
        ),
        (
            "decks",
            phrase(
                "Anyone can ask to move on sooner, and all must agree. The story ends with the last deck."
            ),
        ),
    )
)
SPARKS = (
    phrase("What is the first thing that came to mind? Say that."),
    phrase("Which person or place from an earlier answer could come back here?"),
    phrase("What could you see, hear or smell at that moment?"),
    phrase("Who would tell it differently?"),
)


def now(state: Evening, viewer: str | None) -> Now:
    if state.step == "ended":
        return Now(
            say("The story is told."),
            say("The storybook has a chapter for each deck."),
            status=say("finished"),
        )
    if state.step == "read":
        return Now(
            say("Read this card aloud."),
            say("Anyone can turn to the next."),
            "instructions",
            say("the instructions"),
        )
    seat, name = state.active, state.name(state.active)
    status = say("deck {number} of {count}", number=state.at + 1, count=len(state.rounds))
    if state.step == "draw":
        text = say("Your turn to draw.") if seat == viewer else say("{name} draws next.", name=name)
        fresh = not state.round.drawn and len(state.rounds) > 1
        hint = say("A new deck: {deck}.", deck=state.deck_name(state.at)) if fresh else ""
        return Now(text, hint, "decks" if fresh else "turn", status, {seat: say_as("a card", "drawing")})
    if seat != viewer:
        text, hint = say("{name} answers.", name=name), say("Listen, and ask for more.")
    elif state.held_by[0] == seat:
        text, hint = say("Answer the card."), say("Aloud, or in writing.")
    else:
        text = say("{name} drew this card for you.", name=state.name(state.held_by[0]))
        hint = say("Answer aloud, or in writing.")
    return Now(text, hint, "turn", status, {seat: say("answering")})


def moment(state: Evening) -> Moment:
    """Until the next draw, what is said and drawn belongs to the card before."""
    if state.card_from is not None:
        at = state.card_from
        return _card_moment(at, state.rounds[at].drawn, state.deck_name(at))
    if not state.instructions:
        return _card_moment(0, 1, state.deck_name(0))
    return _instruction_moment(min(state.read + 1, len(state.instructions)))


def retitled(stored: Moment, sheet: Sheet) -> Moment:
    """A moment's titles are stored in the language of their day, so they are made again from its id."""
    found = re.fullmatch(r"(\d{1,9})-(\d{1,9})", stored.id)
    if not found or int(found[1]) > len(sheet.decks):
        return stored
    at, number = int(found[1]) - 1, int(found[2])
    if at < 0:
        return _instruction_moment(number)
    return _card_moment(at, number, deck_name(sheet.decks[at].name, sheet == SHEET))


def _instruction_moment(number: int) -> Moment:
    return Moment(f"0-{number}", say("To begin"), say("Card {number}", number=number), "instructions")


def _card_moment(at: int, number: int, deck: str) -> Moment:
    return Moment(f"{at + 1}-{number}", deck, say("Card {number}", number=number), f"deck-{at + 1}")


def chronicle(state: Evening, event: Event) -> list[Entry]:
    match event:
        case Read(seat, story):
            card = state.shown(state.instructions[state.read])
            return [Entry(kind="instruction", text="", seat=seat, story=story, pieces=(card,))]
        case Drew(seat, id, title, text):
            at = _card_moment(state.at, state.round.drawn + 1, state.deck_name(state.at))
            told = phrase("{name} drew a card.") if text else phrase("{name} drew a card, which was struck.")
            pieces = (state.shown(Card(text, title, id)),) if text else ()
            return [
                Entry(kind="card", text=say(told, name=state.name(seat)), seat=seat, moment=at, pieces=pieces)
            ]
        case Answered(seat, story):
            told = phrase("{name} answered.") if story else phrase("{name} answered aloud.")
            return [Entry(kind="answer", text=say(told, name=state.name(seat)), seat=seat, story=story)]
        case HandedOn(seat, to):
            told = say("{name} handed it to {other}.", name=state.name(seat), other=state.name(to))
            return [Entry(kind="handed_on", text=told, seat=seat)]
        case WasSetAside(seat):
            return [Entry(kind="set_aside", text=say("The card was set aside."), seat=seat)]
        case Passed(seat):
            told = say("{name} skipped a turn.", name=state.name(seat))
            return [Entry(kind="passed", text=told, seat=seat, aside=True)]
        case MovedOn(seat):
            kind = "set_aside" if state.step == "answer" else "moved_on"
            return [Entry(kind=kind, text=say("Everyone agreed to move on."), seat=seat)]
    return []


def chapters(draft: Sequence[Chapter]) -> list[Chapter]:
    """Each card with what was told of it. One that was set aside is left out, unless someone added words."""
    edited = (replace(each, sections=[*filter(None, map(_section, each.sections))]) for each in draft)
    return [each for each in edited if each.sections or each.picture]


def _section(draft: Section) -> Section | None:
    kinds = {entry.kind for entry in draft.entries}
    cards = [Entry(kind="card", text="", pieces=entry.pieces) for entry in draft.entries if entry.pieces]
    told = [
        replace(entry, text="", pieces=()) if entry.story else entry
        for entry in draft.entries
        if entry.story or entry.kind == "answer"
    ]
    if not told and ("set_aside" in kinds or not cards):
        return None
    return Section(entries=[*cards, *told])
