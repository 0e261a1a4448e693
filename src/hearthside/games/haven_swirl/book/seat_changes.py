"""The storybook's comings and goings, gathered so that they read as a story and not as a log."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from hearthside.games.haven_swirl.narration import moments
from hearthside.games.haven_swirl.state import State
from hearthside.rules import Chapter, Section, listed

GATE = "M4 21V4M20 21V4M4 8h16M4 18h16M4 18L20 8"
_MOVES = ("departure", "return")
_SETTLING = ("character", "encounter", "sector", "drawing")
_PLAYED = re.compile(r"m[\d.]+-|memory-")
"""The moment of a Scene, an Explore, a Practice or a memory."""


def gathered(state: State, draft: Sequence[Chapter]) -> Iterator[Chapter]:
    """The draft, with the steps between those of a month or of the memories joined into passages."""
    for chapter in draft:
        if chapter.id in (moments.ARRIVING, moments.BUILDING, moments.TO_COME):
            yield chapter
            continue
        sections = [
            section
            for played, steps in groupby(chapter.sections, _is_played)
            for section in (steps if played else _between(state, list(steps)))
        ]
        yield replace(chapter, sections=sections)


def _is_played(section: Section) -> bool:
    moment = section.entries[0].moment
    return bool(moment and _PLAYED.match(moment.id))


def _between(state: State, run: list[Section]) -> list[Section]:
    """All the steps of settling in make one passage."""
    # Why a character wandered is told in the cast.
    entries = [
        replace(entry, story="") if entry.kind == "character" else entry
        for section in run
        for entry in section.entries
    ]
    seats = dict.fromkeys(entry.seat for entry in entries if entry.kind in _SETTLING and entry.seat)
    if seats:
        title = f"{listed(map(state.character, seats))} {'come' if len(seats) > 1 else 'comes'} to Haven"
    elif any(entry.kind in _MOVES for entry in entries):
        title = "At the gate"
    else:
        return run
    return [Section(title=title, icon=GATE, entries=entries)]
