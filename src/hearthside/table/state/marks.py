"""The marks on a table's map."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, product, takewhile
from operator import itemgetter

from msgspec.structs import asdict, replace

from hearthside.protocol import Drawing, Mark
from hearthside.rules import Moment
from hearthside.table.state.stream import Stream

_CELL = 150
_SAMPLES = 6
_LABEL_HEIGHT = 200
_STAMP_SIZE = 520
_LETTERS_TO_A_LINE = 22
_FURTHEST_REACH = 1200
"""A giant label counts as no larger, or each would cost ten thousand cells."""
_NUMBERS: dict[int, int] = {}
"""One object for each coordinate, shared by all strokes. A number then takes 8 bytes and not 40."""


@dataclass(slots=True)
class Lineage:
    """A mark, and those that moved or restored it. At most the latest stands."""

    marks: list[Mark]
    erased_by: str | None = None
    hidden: bool = False
    """It was struck, or placed by a move that was taken back."""

    @property
    def latest(self) -> Mark:
        return self.marks[-1]

    @property
    def origin(self) -> int:
        return self.marks[0].seq

    @property
    def stands(self) -> bool:
        return self.erased_by is None and not self.hidden


def points_of(drawing: Drawing) -> list[tuple[int, int]]:
    if drawing.points is None:
        return [(drawing.x or 0, drawing.y or 0)]
    return list(zip(accumulate(drawing.points[::2]), accumulate(drawing.points[1::2]), strict=True))


def _cells(drawing: Drawing) -> set[tuple[int, int]]:
    if drawing.points is not None:
        xs, ys = list(accumulate(drawing.points[::2])), list(accumulate(drawing.points[1::2]))
        return {(xs[at] // _CELL, ys[at] // _CELL) for at in range(0, len(xs), 1 + len(xs) // _SAMPLES)}
    x, y = drawing.x or 0, drawing.y or 0
    if drawing.text is None:
        reach = rise = (drawing.width or _STAMP_SIZE) * 2 // 5
    else:
        height, letters = drawing.width or _LABEL_HEIGHT, len(drawing.text)
        reach = min(letters, _LETTERS_TO_A_LINE) * height // 5
        rise = (1 + (letters - 1) // _LETTERS_TO_A_LINE) * height * 2 // 5
    reach, rise = min(reach, _FURTHEST_REACH), min(rise, _FURTHEST_REACH)
    columns = range((x - reach) // _CELL, (x + reach) // _CELL + 1)
    return set(product(columns, range((y - rise) // _CELL, (y + rise) // _CELL + 1)))


class Marks:
    def __init__(self) -> None:
        self.stream: Stream[Mark] = Stream()
        self.lineages: dict[str, Lineage] = {}
        """By the id of each mark ever drawn."""
        self.gone: dict[str, int] = {}
        """The seq at which a mark was erased or replaced."""
        self.moments: dict[str, Moment] = {}
        self._moments_named: list[tuple[int, str]] = []
        self._drawn: defaultdict[tuple[str, str], int] = defaultdict(int)
        self._crowd: Counter[tuple[int, int]] = Counter()

    def draw(self, seq: int, seat: str, drawing: Drawing, moment: Moment) -> None:
        if points := drawing.points:
            points[:] = map(_NUMBERS.setdefault, points, points)
        id = f"m{seq}"
        if id in self.lineages:
            id += f".{len(self.born_at(seq))}"
        if drawing.replaces is None:
            lineage, key = Lineage([]), moment.id
            if self.moments.get(key) != moment:
                self.moments[key] = moment
                self._moments_named.append((seq, key))
        else:
            lineage = self.lineages[drawing.replaces]
            seat, key = lineage.latest.seat, lineage.latest.moment
            self.erase(seq, drawing.replaces, seat)
        lineage.marks.append(Mark(id=id, seq=seq, seat=seat, moment=key, **asdict(drawing)))
        lineage.erased_by = None
        self.lineages[id] = lineage
        if lineage.stands:
            self._show(lineage.latest, seq)

    def erase(self, seq: int, id: str, by: str) -> None:
        lineage = self.lineages[id]
        if lineage.stands:
            self._take_away(lineage.latest, seq)
        self.gone.setdefault(lineage.latest.id, seq)
        lineage.erased_by = by

    def born_at(self, seq: int) -> list[Lineage]:
        """The lineages of the marks that the record at `seq` made."""
        found: list[Lineage] = []
        while lineage := self.lineages.get(f"m{seq}.{len(found)}" if found else f"m{seq}"):
            found.append(lineage)
        return found

    def hide(self, seq: int, origin: int, hidden: bool) -> None:
        for lineage in self.born_at(origin):
            stood, lineage.hidden = lineage.stands, hidden
            if stood and hidden:
                self._take_away(lineage.latest, seq)
            elif lineage.stands and not stood:
                self._show(lineage.latest, seq)

    def retitle(self, seq: int, titled: Callable[[Moment, int], Moment]) -> None:
        """At `seq`, give each moment new titles, from its old ones and the seq at which it got those."""
        named = {key: at for at, key in self._moments_named}
        self.moments = {key: titled(moment, named[key]) for key, moment in self.moments.items()}
        self._moments_named = sorted((max(at, seq), key) for key, at in named.items())

    def moments_since(self, after: int) -> dict[str, Moment]:
        """The moments that have had their first mark, or new titles, after that seq."""
        recent = takewhile(lambda named: named[0] > after, reversed(self._moments_named))
        return {key: self.moments[key] for _, key in recent}

    def has_drawn(self, seat: str, moment: Moment) -> bool:
        return self._drawn[seat, moment.id] > 0

    def least_crowded(self, drawing: Drawing, spots: Sequence[tuple[int, int]]) -> Drawing:
        """The label or stamp at the first spot that is free or, if none is, where it covers the least."""
        tried = []
        for x, y in spots:
            placed = replace(drawing, x=x, y=y)
            covered = sum(map(bool, map(self._crowd.get, _cells(placed))))
            if not covered:
                return placed
            tried.append((covered, placed))
        return min(tried, key=itemgetter(0))[1]

    def _show(self, mark: Mark, seq: int) -> None:
        self.stream.put(mark, seq)
        self._drawn[mark.seat, mark.moment] += 1
        self._crowd.update(_cells(mark))

    def _take_away(self, mark: Mark, seq: int) -> None:
        self.stream.remove(mark.id, seq)
        self._drawn[mark.seat, mark.moment] -= 1
        self._crowd.subtract(_cells(mark))
