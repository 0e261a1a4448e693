"""A slightly unsteady pen for the sample's map. Each function gives the values of `draw` commands."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, dist, radians, sin
from typing import Any

Point = tuple[float, float]
Mark = dict[str, Any]

_STRIDE = 110


def _stroke(points: Sequence[Point], **style: object) -> Mark:
    # The tremor depends on the place alone, so lines that share a corner still meet there.
    shaky = [(round(x + 5 * sin(y / 67 + x / 190)), round(y + 5 * sin(x / 73 + y / 170))) for x, y in points]
    steps = [(x - a, y - b) for (a, b), (x, y) in pairwise([(0, 0), *shaky])]
    return {"kind": "stroke", "points": [part for step in steps for part in step], **style}


def line(*corners: Point, **style: object) -> Mark:
    """Straight from corner to corner."""
    points = [corners[0]]
    for (a, b), (x, y) in pairwise(corners):
        parts = 2 + int(dist((a, b), (x, y)) / _STRIDE)
        points += [(a + (x - a) * part / parts, b + (y - b) * part / parts) for part in range(1, parts + 1)]
    return _stroke(points, **style)


def rounded(corners: Sequence[Point], times: int = 3) -> list[Point]:
    """Chaikin's corner cutting, which keeps both ends."""
    points = list(corners)
    for _ in range(times):
        cuts = [
            (a + (x - a) * share, b + (y - b) * share)
            for (a, b), (x, y) in pairwise(points)
            for share in (0.25, 0.75)
        ]
        points = [points[0], *cuts, points[-1]]
    return points


def curve(*corners: Point, **style: object) -> Mark:
    return _stroke(rounded(corners, 2), **style)


def shape(colour: str, *corners: Point, **style: object) -> Mark:
    return line(*corners, corners[0], colour=colour, fill=True, **style)


def blob(colour: str, *corners: Point, **style: object) -> Mark:
    return curve(*corners, corners[0], colour=colour, fill=True, **style)


def box(colour: str, left: float, top: float, right: float, bottom: float, **style: object) -> Mark:
    return shape(colour, (left, top), (right, top), (right, bottom), (left, bottom), **style)


def arc(x: float, y: float, across: float, down: float, start: int = 0, end: int = 360) -> list[Point]:
    """Points of an ellipse, between two angles that run clockwise from east."""
    angles = map(radians, range(start, end + 1, 15 if across > 80 else 30))
    return [(x + across * cos(angle), y + down * sin(angle)) for angle in angles]


def ring(x: float, y: float, radius: float, colour: str | None = None, **style: object) -> Mark:
    filling = {"colour": colour, "fill": True} if colour else {}
    return _stroke(arc(x, y, radius, radius), **filling, **style)


def dome(colour: str, x: float, y: float, across: float, up: float) -> Mark:
    return shape(colour, *arc(x, y, across, up, 180, 360))


def dashes(*corners: Point, **style: object) -> list[Mark]:
    points = rounded(corners, 2)
    return [line(one, other, **style) for one, other in zip(points[::2], points[1::2], strict=False)]


def stamp(name: str, x: int, y: int, size: int = 520) -> Mark:
    return {"kind": "stamp", "stamp": name, "x": x, "y": y, "width": size}


def label(text: str, x: int, y: int, height: int = 180, **style: object) -> Mark:
    return {"kind": "label", "text": text, "x": x, "y": y, "width": height, **style}
