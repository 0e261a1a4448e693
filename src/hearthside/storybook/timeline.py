"""A table's past, cut into periods: what was told in each, and what stood on the table at its end."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from typing import Any, NamedTuple

from hearthside.protocol import Entry, Mark
from hearthside.rules import Moment
from hearthside.table import Table, told


class Period(NamedTuple):
    entries: list[Entry]
    end: int
    """The seq of its last change."""
    summary: str = ""
    """The line that the players summed up its chapter with."""

    @property
    def chapter_title(self) -> str:
        """As the game last gave it, if it did: narration keeps the wording that it was stored with."""
        of_game = [entry for entry in self.entries if entry.kind != "narration"]
        return (of_game or self.entries)[-1].moment.chapter


class Span(NamedTuple):
    """Marks that stood at the end of the periods from `born` up to, but not including, `gone`."""

    born: int
    gone: int
    marks: list[Mark]

    def stands_after(self, period: int) -> bool:
        return self.born <= period < self.gone


def by_chapter(moment: Moment) -> Hashable:
    return moment.chapter_key


def by_step(moment: Moment) -> Hashable:
    return moment.chapter_key, moment.id


def divide(table: Table, key: Callable[[Moment], Hashable]) -> list[Period]:
    """The runs of the story's entries that share a key. There is always one, and the last ends now."""
    runs: list[list[Entry]] = []
    summaries: list[str] = []
    for chapter in told(table.journal.standing()):
        for _, run in groupby(chapter.entries, lambda entry: key(entry.moment)):
            runs.append(list(run))
            summaries.append(chapter.summaries[-1].text if chapter.summaries else "")
    if not runs:
        return [Period([], table.seq)]
    drawn: defaultdict[Hashable, list[int]] = defaultdict(list)
    for id, lineage in table.marks.lineages.items():
        if id == lineage.marks[0].id:
            drawn[key(table.marks.moments[lineage.latest.moment])].append(lineage.origin)
    ends = [_end(run, later, drawn[key(later[0].moment)]) for run, later in pairwise(runs)]
    return [Period(*each) for each in zip(runs, [*accumulate(ends, max), table.seq], summaries, strict=True)]


def _played_at(run: list[Entry]) -> list[int]:
    """The seqs at which a run was played. Narration that was added later does not draw it out."""
    return [entry.seq for entry in run if not entry.about] or [run[0].about]


def _end(run: list[Entry], later: list[Entry], drawn_later: list[int]) -> int:
    """The seq at which a period ends. Players may draw for a month before its first entry."""
    last = _played_at(run)[-1]
    early = bisect_left(drawn_later, last + 1)
    return max(last, min([_played_at(later)[0], *drawn_later[early : early + 1]]) - 1)


def states(table: Table, periods: Sequence[Period]) -> Iterator[Any]:
    """The game's state at the end of each period, or None before the start. Each is good until the next."""
    if table.play is None:
        yield from [None] * len(periods)
        return
    seqs, history = list(table.play.moves), table.play.history()
    state, played = table.play.first_state(), 0
    for period in periods:
        while played < len(seqs) and seqs[played] <= period.end:
            state, played = next(history)[1], played + 1
        yield state


def spans(table: Table, periods: Sequence[Period]) -> list[Span]:
    """Every mark that stood at the end of some period, once. What is struck never stood."""
    ends = [period.end for period in periods]
    found: defaultdict[tuple[int, int], list[Mark]] = defaultdict(list)
    for id, lineage in table.marks.lineages.items():
        if lineage.hidden or id != lineage.latest.id:
            continue
        for mark in lineage.marks:
            born = bisect_left(ends, mark.seq)
            gone = bisect_left(ends, table.marks.gone.get(mark.id, table.seq + 1))
            if born < gone:
                found[born, gone].append(mark)
    return [Span(*when, sorted(found[when], key=lambda mark: mark.seq)) for when in sorted(found)]
