"""The rules page, the now-line, the journal and the book."""

from collections.abc import Sequence

from msgspec.structs import replace

from hearthside.games.questions.rules import Answered, Drew, HandedOn, MovedOn, Passed, Read, WasSetAside
from hearthside.games.questions.state import Evening
from hearthside.rules import Card, Chapter, Entry, Event, Moment, Now, Rule, Section, say

_TOPICS = {"instructions": "The instructions", "turn": "A turn", "decks": "The decks"}
GUIDE = tuple(
    Rule(_TOPICS[topic], text, topic_id=topic)
    for topic, text in (
        (
            "instructions",
            "The first cards say what this story is about. Read each aloud, and do what it asks.",
        ),
        ("instructions", "Anyone turns to the next. “About this deck” shows them again at any time."),
        ("turn", "Take turns to draw a card. Answer it aloud, or write your answer for the book."),
        (
            "turn",
            "Hand a card on to hear someone else answer it. The next turn is still the one after yours.",
        ),
        (
            "turn",
            "Set a card aside if you do not want it in the story, and draw another. No reason is needed.",
        ),
        ("turn", "Anyone can strike a card in the story so far. Its words go, and nobody is told who asked."),
        ("turn", "A stand-in draws in its turn, and hands the card to whoever has answered least."),
        ("decks", "Each deck is shuffled, and gives way to the next once enough of its cards are answered."),
        ("decks", "Anyone can ask to move on sooner, and all must agree. The story ends with the last deck."),
    )
)
SPARKS = (
    "What is the first thing that came to mind? Say that.",
    "Which person or place from an earlier answer could come back here?",
    "What could you see, hear or smell at that moment?",
    "Who would tell it differently?",
)


def now(state: Evening, viewer: str | None) -> Now:
    if state.step == "ended":
        return Now("The story is told.", "The storybook has a chapter for each deck.", status="finished")
    if state.step == "read":
        return Now(
            "Read this card aloud.", "Anyone can turn to the next.", "instructions", "the instructions"
        )
    seat, name = state.active, state.name(state.active)
    status = say("deck {number} of {count}", number=state.at + 1, count=len(state.rounds))
    if state.step == "draw":
        text = "Your turn to draw." if seat == viewer else say("{name} draws next.", name=name)
        fresh = not state.round.drawn and len(state.rounds) > 1
        hint = say("A new deck: {deck}.", deck=state.round.track.title) if fresh else ""
        return Now(text, hint, "decks" if fresh else "turn", status, {seat: "drawing"})
    if seat != viewer:
        text, hint = say("{name} answers.", name=name), "Listen, and ask for more."
    elif state.held_by[0] == seat:
        text, hint = "Answer the card.", "Aloud, or in writing."
    else:
        text = say("{name} drew this card for you.", name=state.name(state.held_by[0]))
        hint = "Answer aloud, or in writing."
    return Now(text, hint, "turn", status, {seat: "answering"})


def moment(state: Evening) -> Moment:
    """Until the next draw, what is said and drawn belongs to the card before."""
    if state.card_from is not None:
        return _card_moment(state, state.card_from, state.rounds[state.card_from].drawn)
    if not state.instructions:
        return _card_moment(state, 0, 1)
    number = min(state.read + 1, len(state.instructions))
    return Moment(f"0-{number}", "To begin", say("Card {number}", number=number), "instructions")


def _card_moment(state: Evening, at: int, number: int) -> Moment:
    step = say("Card {number}", number=number)
    return Moment(f"{at + 1}-{number}", state.rounds[at].track.title, step, f"deck-{at + 1}")


def chronicle(state: Evening, event: Event) -> list[Entry]:
    match event:
        case Read(seat, story):
            card = state.instructions[state.read]
            return [Entry(kind="instruction", text="", seat=seat, story=story, pieces=(card,))]
        case Drew(seat, id, title, text):
            at = _card_moment(state, state.at, state.round.drawn + 1)
            told = "{name} drew a card." if text else "{name} drew a card, which was struck."
            pieces = (Card(text, title, id),) if text else ()
            return [
                Entry(kind="card", text=say(told, name=state.name(seat)), seat=seat, moment=at, pieces=pieces)
            ]
        case Answered(seat, story):
            told = "{name} answered." if story else "{name} answered aloud."
            return [Entry(kind="answer", text=say(told, name=state.name(seat)), seat=seat, story=story)]
        case HandedOn(seat, to):
            told = say("{name} handed it to {other}.", name=state.name(seat), other=state.name(to))
            return [Entry(kind="handed_on", text=told, seat=seat)]
        case WasSetAside(seat):
            return [Entry(kind="set_aside", text="The card was set aside.", seat=seat)]
        case Passed(seat):
            told = say("{name} skipped a turn.", name=state.name(seat))
            return [Entry(kind="passed", text=told, seat=seat, aside=True)]
        case MovedOn(seat):
            kind = "set_aside" if state.step == "answer" else "moved_on"
            return [Entry(kind=kind, text="Everyone agreed to move on.", seat=seat)]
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
