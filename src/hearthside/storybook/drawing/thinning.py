"""A map with more points than a picture can show, or a typesetter hold, is drawn from a sample of them."""

from itertools import accumulate, pairwise

from msgspec.structs import replace

from hearthside.protocol import Mark
from hearthside.storybook.timeline import Span

MOST_POINTS = 1_000_000
"""About twice those of 50,000 real strokes."""


def thinned(spans: list[Span]) -> list[Span]:
    points = sum(len(mark.points or ()) for span in spans for mark in span.marks) // 2
    if points <= MOST_POINTS:
        return spans
    step = -(-points // MOST_POINTS)
    return [span._replace(marks=[_thinned(mark, step) for mark in span.marks]) for span in spans]


def _thinned(mark: Mark, step: int) -> Mark:
    """Every `step`th point, and the last."""
    if not mark.points:
        return mark
    xs, ys = [*accumulate(mark.points[::2])], [*accumulate(mark.points[1::2])]
    kept = [*range(0, len(xs) - 1, step), len(xs) - 1]
    steps = [each for a, b in pairwise(kept) for each in (xs[b] - xs[a], ys[b] - ys[a])]
    pressure = mark.pressure and [mark.pressure[at] for at in kept]
    return replace(mark, points=[xs[0], ys[0], *steps], pressure=pressure)
