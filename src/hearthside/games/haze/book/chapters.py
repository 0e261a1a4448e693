"""The storybook: the concept, the world by rating, the turns with their reactions, and the epilogues."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from msgspec.structs import replace

from hearthside.games.haze.narration.moments import CONCEPT, EPILOGUES
from hearthside.games.haze.rules.concept import NOTES
from hearthside.games.haze.state import Fact, State, counted
from hearthside.rules import Book, Chapter, Entry, Picture, Section, listed

MOVES = ("fact", "bond", "challenge", "epilogue")


def book(state: State) -> Book:
    themes = [theme.name for theme in state.themes.values() if theme.name]
    return Book(
        kicker="A world out of the haze",
        subtitle=f"a story of {listed(themes)}" if themes else "",
        edit=partial(_edit, state),
        replay_steps=True,
    )


def _edit(state: State, draft: Sequence[Chapter]) -> list[Chapter]:
    play = next((at for at, each in enumerate(draft) if each.id.startswith("round-")), len(draft))
    gathered = [section for chapter in draft[:play] for section in chapter.sections]
    opening = [_concept(state, gathered), _world(state)]
    return [chapter for chapter in opening if chapter.sections] + [_turns(each) for each in draft[play:]]


def _line(text: str = "", story: str = "") -> list[Entry]:
    return [Entry(kind="book", text=text, story=story)]


def _concept(state: State, told: list[Section]) -> Chapter:
    notes = [
        Section(title=question, entries=_line(story=state.notes[note]))
        for note, question in NOTES.items()
        if state.notes.get(note)
    ]
    themes = [
        Section(title=theme.title, badge=counted(theme.cost), entries=_line(_bound(state, slot)))
        for slot, theme in state.themes.items()
    ]
    sections = [*notes, *([Section(title="The themes", cards=themes)] if themes else []), *told]
    return Chapter(kicker="Before play", title=CONCEPT.chapter, sections=sections)


def _bound(state: State, slot: int) -> str:
    bonds = [bond for bond in state.bonds.values() if bond.slot == slot and not bond.ends]
    holders = [f"{state.name(bond.owner)} ({bond.rating})" for bond in bonds if bond.owner]
    return f"Bound to it: {listed(holders)}." if holders else ""


def _world(state: State) -> Chapter:
    kept = (fact for fact in state.facts.values() if fact.text and not fact.withdrawn)
    facts = sorted(kept, key=state.weight, reverse=True)
    sections = [
        Section(
            title=_rank(rating, at == 0),
            badge=counted(rating) if rating else "",
            tone="mixed",
            cards=[_fact(state, fact) for fact in equals],
        )
        for at, (rating, equals) in enumerate(groupby(facts, lambda fact: fact.rating))
    ]
    picture = Picture(caption="the Fact web")
    return Chapter(kicker="The Facts by rating", title="The world", sections=sections, picture=picture)


def _rank(rating: int, highest: bool) -> str:
    if not rating:
        return "Faded into the haze"
    if rating == 1:
        return "What is true" if highest else "What is also true"
    return "What matters most" if highest else "What matters"


def _fact(state: State, fact: Fact) -> Section:
    ties = [
        state.facts[other].quoted + (f" ({bond.label})" if bond.label else "")
        for bond in state.bonds.values()
        if bond.ends and bond.ends[0] == fact.id
        for other in bond.ends[1:]
    ]
    bound = f" Bound to {listed(ties)}." if ties else ""
    return Section(
        title=fact.text, seat=fact.creator, entries=_line(f"Told by {state.name(fact.creator)}.{bound}")
    )


def _turns(chapter: Chapter) -> Chapter:
    if chapter.id == EPILOGUES.chapter_id:
        return Chapter(kicker="After play", title=chapter.title, sections=list(map(_turn, chapter.sections)))
    picture = chapter.picture and replace(chapter.picture, caption=f"the web after {chapter.title.lower()}")
    kicker = "The turns" if chapter.id == "round-1" else ""
    return replace(chapter, kicker=kicker, sections=list(map(_turn, chapter.sections)), picture=picture)


def _turn(section: Section) -> Section:
    """The mover's token and the change in rating go in the heading, and the reactions follow the move."""
    move = next((entry for entry in section.entries if entry.kind in MOVES), None)
    if move is None:
        return section
    # The heading already says whose epilogue it is.
    bare = (
        replace(move, badge="", text="", seat=None)
        if move.kind == "epilogue" and move.story
        else replace(move, badge="")
    )
    entries = [bare if entry is move else entry for entry in section.entries]
    return replace(section, seat=move.seat, badge=move.badge, entries=entries)
