"""The journal in the story's order, where narration that was added to a step stands in that step.

`web/src/table/story/order.ts` does the same for the page. `tests/table/story_orders.json` tests both.
"""

from bisect import bisect_right, insort
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from hearthside.protocol import Entry

_step = attrgetter("moment.id")
_chapter = attrgetter("moment.chapter_key")


class StoryChapter(NamedTuple):
    entries: list[Entry]
    summaries: list[Entry]
    """Oldest first. The last is its title."""


def place(entry: Entry) -> int:
    """The seq that an entry tells of."""
    return entry.about or entry.seq


def _start(run: list[Entry]) -> int:
    return place(run[0])


def _runs(entries: Iterable[Entry], key: Callable[[Entry], str]) -> list[list[Entry]]:
    return [list(run) for _, run in groupby(entries, key)]


def _nearest(namesakes: list[list[Entry]], entry: Entry) -> list[Entry]:
    """The last run to begin by the entry's place or, after a take-back, the one played anew."""
    return namesakes[max(0, bisect_right(namesakes, place(entry), key=_start) - 1)]


def _by(runs: list[list[Entry]], key: Callable[[Entry], str]) -> defaultdict[str, list[list[Entry]]]:
    found = defaultdict(list)
    for run in runs:
        found[key(run[0])].append(run)
    return found


def chapters(entries: Iterable[Entry]) -> list[StoryChapter]:
    """Sort entries, given oldest first, into chapters.

    Narration whose step is gone stands where the step stood. A summary whose chapter is gone waits for it.
    """
    entries = list(entries)
    steps = _runs((entry for entry in entries if not entry.about), _step)
    namesakes = _by(steps, _step)
    for entry in entries:
        if entry.about and not entry.summary:
            if same := namesakes[_step(entry)]:
                _nearest(same, entry).append(entry)
            else:
                same.append([entry])
                insort(steps, same[0], key=_start)
    runs = _runs((entry for step in steps for entry in sorted(step, key=attrgetter("seq"))), _chapter)
    namesakes = _by(runs, _chapter)
    summaries: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.summary and (same := namesakes[_chapter(entry)]):
            summaries[_nearest(same, entry)[0].id].append(entry)
    return [StoryChapter(run, summaries[run[0].id]) for run in runs]


def told(entries: Iterable[Entry]) -> list[StoryChapter]:
    """The chapters that the book and the replay tell: without housekeeping and table talk."""
    return chapters(entry for entry in entries if not entry.aside and entry.kind != "talk")
