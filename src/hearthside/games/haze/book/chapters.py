"""The storybook: the concept, the world as it stands, how it came to be, and the epilogues."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from msgspec.structs import replace

from hearthside.games.haze.narration.moments import CHAPTER_TITLES
from hearthside.games.haze.rules.concept import NOTES
from hearthside.games.haze.state import State, counted, quoted, shortened
from hearthside.rules import Book, Chapter, Entry, Picture, Section, listed, phrase, say

MOVES = ("fact", "bond", "challenge", "reopening", "epilogue")
MARGIN_NOTES = {
    "raise_fact": phrase("strengthened: {words}"),
    "revive_fact": phrase("revived: {words}"),
    "lower_fact": phrase("weakened: {words}"),
}


def book(state: State) -> Book:
    themes = [theme.name for theme in state.themes.values() if theme.name]
    return Book(
        kicker=say("A world out of the haze"),
        subtitle=say("a story of {themes}", themes=listed(themes)) if themes else "",
        edit=partial(_edit, state),
        replay_steps=True,
        most_pictures=4,
    )


def _edit(state: State, draft: Sequence[Chapter]) -> list[Chapter]:
    play = next((at for at, each in enumerate(draft) if each.id.startswith("round-")), len(draft))
    opening = [_concept(state, _entries(draft[:play])), _world(state, _entries(draft))]
    story = [_story(state, chapter, at == 0) for at, chapter in enumerate(draft[play:])]
    return [chapter for chapter in (*opening, *story) if chapter.sections]


def _entries(chapters: Sequence[Chapter]) -> list[Entry]:
    return [entry for chapter in chapters for section in chapter.sections for entry in section.entries]


def _words(entries: Sequence[Entry]) -> list[Entry]:
    badges = {"objection": say("Objection"), "challenge": say("At stake")}
    return [replace(entry, text="", badge=badges.get(entry.kind, "")) for entry in entries if entry.story]


def _tells_a_fact(entry: Entry) -> bool:
    return entry.details.get("move") == "new_fact" or (entry.kind == "outcome" and "fact" in entry.details)


def _concept(state: State, entries: Sequence[Entry]) -> Chapter:
    sections = [
        Section(title=say(question), entries=[Entry(kind="note", text="", story=state.notes[note])])
        for note, question in NOTES.items()
        if state.notes.get(note)
    ]
    if themes := [theme for theme in state.themes.values() if theme.name]:
        named = [Entry(kind="lead", text="", story=each.name, badge=counted(each.cost)) for each in themes]
        sections.append(Section(title=say("The themes"), entries=named))
    if told := _words(entries):
        sections.append(Section(entries=told))
    return Chapter(
        id="concept", kicker=say("Before play"), title=say(CHAPTER_TITLES["concept"]), sections=sections
    )


def _world(state: State, entries: Sequence[Entry]) -> Chapter:
    """The Facts by rating, each with the Bonds that lead from it."""
    told = {entry.details["fact"]: entry for entry in entries if _tells_a_fact(entry)}
    ties: defaultdict[str, list[str]] = defaultdict(list)
    for bond in state.bonds.values():
        if bond.ends and (other := state.facts[bond.ends[1]]).text:
            sentence = phrase("Bound to {fact} ({label}).") if bond.label else phrase("Bound to {fact}.")
            ties[bond.ends[0]].append(say(sentence, label=bond.label, fact=other.quoted))
    kept = (fact for fact in state.facts.values() if fact.text and not fact.withdrawn)
    sections = []
    for at, (rating, equals) in enumerate(
        groupby(sorted(kept, key=state.weight, reverse=True), lambda f: f.rating)
    ):
        lines = []
        for fact in equals:
            lines.append(replace(told[fact.id], text="", story=fact.text, badge=""))
            lines += [Entry(kind="bond", text=" ".join(ties[fact.id]))] if ties[fact.id] else []
        badge = counted(rating) if rating else ""
        sections.append(Section(title=_rank(rating, at == 0), badge=badge, tone="mixed", entries=lines))
    return Chapter(
        kicker=say("As it stands"),
        title=say("The world"),
        sections=sections,
        picture=Picture(caption=say("the Fact web")),
    )


def _rank(rating: int, highest: bool) -> str:
    if not rating:
        return say("Faded into the haze")
    if rating == 1:
        return say("What is true") if highest else say("What is also true")
    return say("What matters most") if highest else say("What matters")


def _story(state: State, chapter: Chapter, first: bool) -> Chapter:
    sections = [section for step in chapter.sections for section in _step(state, step.entries)]
    if chapter.id == "epilogues":
        return replace(chapter, kicker=say("After play"), sections=sections, picture=None)
    picture = chapter.picture and replace(chapter.picture, caption=say("the web as it then stood"))
    return replace(chapter, kicker=say("The story") if first else "", sections=sections, picture=picture)


def _step(state: State, entries: Sequence[Entry]) -> Iterator[Section]:
    """A Fact leads its turn, as it is worded now. Any other move is a note in the margin of what was told."""
    move = next((entry for entry in entries if entry.kind in MOVES), None)
    words = []
    for entry in entries:
        if _tells_a_fact(entry) and (fact := state.facts[entry.details["fact"]]).text:
            badge = say("Withdrawn") if fact.withdrawn else ""
            words.append(replace(entry, kind="lead", text="", story=fact.text, badge=badge))
        words += _words([entry])
    if words and move and move.kind == "epilogue":
        yield Section(title=move.details["by"], seat=move.seat, entries=words)
    elif words:
        yield Section(note=_margin_note(state, move) if move else "", entries=words)
    elif move:
        yield Section(entries=[replace(move, badge="")])


def _margin_note(state: State, move: Entry) -> str:
    details = move.details
    if move.kind == "challenge":
        return say("a Challenge, {score}", score=move.badge)
    if note := MARGIN_NOTES.get(details.get("move", "")):
        return say(note, words=quoted(shortened(state.facts[details["fact"]].text, 32)))
    if move.kind != "bond":
        return ""
    bond = state.bonds.get(details["bond"])
    return say("a Bond: “{label}”", label=shortened(bond.label, 32)) if bond and bond.label else say("a Bond")
