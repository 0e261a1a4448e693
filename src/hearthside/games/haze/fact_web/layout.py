"""Where cards and the tags of Bonds lie in the Fact web. Points are centres, in map units."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import count, product
from math import cos, dist, sin, tau

from hearthside.games.haze.fact_web.cards import SIZES, TALLEST, WIDEST, Card, ems
from hearthside.games.haze.state import Fact, State, shortened

Point = tuple[int, int]
Box = tuple[int, int, int, int]
"""A centre, a width and a height."""

REACH = 6000
COLUMN, ROW = 252, SIZES["row"]
TAG_HEIGHT, TAG_LETTERS = 26, 19
USUAL_ROOM = tuple(SIZES["usual_room"])
_CELL = 10
_ALONG = (0.5, 0.42, 0.58, 0.33, 0.67, 0.25, 0.75)
_ASIDE = (6, -36, 36, -ROW // 2, ROW // 2, -130, 130)


def new_place(state: State) -> Point:
    """The free place nearest the middle."""
    taken = [(fact.x, fact.y) for fact in state.facts.values()]
    return next(place for rings in count(6, 6) for place in _places(rings) if _free(place, taken))


def landing(state: State, fact: str, x: int, y: int) -> Point:
    """Where a card that is dropped here comes to rest: as near as it can without covering another."""
    taken = [(other.x, other.y) for other in state.facts.values() if other.id != fact]
    return next(place for place in _around(x, y) if _free(place, taken))


def room(state: State, fact: Fact) -> tuple[int, int]:
    """How large a card could be drawn without touching another that is drawn as large."""
    others = (other for other in state.facts.values() if other is not fact)
    crowded = any(abs(o.x - fact.x) < USUAL_ROOM[0] and abs(o.y - fact.y) < USUAL_ROOM[1] for o in others)
    return (WIDEST, TALLEST) if crowded else USUAL_ROOM


def tag_text(label: str) -> str:
    return shortened(" ".join(label.split()), 18)


@lru_cache(maxsize=1024)
def tag_width(label: str) -> int:
    # Caveat is about three quarters as wide as Fraunces; other scripts fall back to a font of full width.
    narrowing = 0.74 if label.isascii() else 1
    return 42 + round(ems(tag_text(label)) * TAG_LETTERS * narrowing) if label else TAG_HEIGHT


def tags(state: State, drawn: Mapping[str, Card] | None = None) -> dict[str, Point]:
    """For each Bond between Facts, the point where its tag sits and through which its line curves."""
    cards = {
        f.id: (f.x, f.y, (card := drawn[f.id] if drawn else f.card).width, card.height)
        for f in state.facts.values()
    }
    bonds = {
        bond.id: (cards[bond.ends[0]], cards[bond.ends[1]], tag_width(bond.label))
        for bond in state.bonds.values()
        if bond.ends
    }
    return dict(zip(bonds, _place_tags(tuple(cards.values()), tuple(bonds.values())), strict=True))


@lru_cache(maxsize=256)
def _place_tags(cards: tuple[Box, ...], bonds: tuple[tuple[Box, Box, int], ...]) -> tuple[Point, ...]:
    """Cached, because many moves leave the web's shape as it was."""
    boxes = list(cards)
    centres = tuple([card[:2] for card in cards])
    under_lines: set[Point] = set()
    under_tags: set[Point] = set()
    for start, end, width in bonds:
        best, least = start[:2], None
        for spot, covered in _spots(start[:2], end[:2], width, centres, boxes):
            # A line that runs through another Bond's tag seems to carry its words.
            crossed = 0 if covered else len(_tag_cells(spot, width) & under_lines)
            crossed += 0 if covered else len(_line_cells(start[:2], end[:2], spot) & under_tags)
            if least is None or (covered, crossed) < least:
                best, least = spot, (covered, crossed)
            if not covered and not crossed:
                break
        boxes.append((*best, width, TAG_HEIGHT))
        under_lines |= _line_cells(start[:2], end[:2], best)
        under_tags |= _tag_cells(best, width)
    return tuple([(x, y) for x, y, _, _ in boxes[len(cards) :]])


@lru_cache(maxsize=1024)
def _tag_cells(at: Point, width: int) -> frozenset[Point]:
    """The squares of a fine grid that a tag lies on."""
    across, down = (
        range((middle - size // 2) // _CELL, (middle + size // 2) // _CELL + 1)
        for middle, size in zip(at, (width, TAG_HEIGHT), strict=True)
    )
    return frozenset(product(across, down))


@lru_cache(maxsize=1024)
def _line_cells(start: Point, end: Point, through: Point) -> frozenset[Point]:
    """The squares that a Bond's line passes over. It is a parabola with its tag half way along."""
    (x0, y0), (x1, y1) = start, end
    x, y = 2 * through[0] - (x0 + x1) / 2, 2 * through[1] - (y0 + y1) / 2
    steps = min(int(dist(start, through) + dist(through, end)) // _CELL + 1, 200)
    return frozenset(
        (
            int((x0 + t * (2 * (x - x0) + t * (x0 - 2 * x + x1))) // _CELL),
            int((y0 + t * (2 * (y - y0) + t * (y0 - 2 * y + y1))) // _CELL),
        )
        for t in [step / steps for step in range(steps)]
    )


def _spots(
    start: Point, end: Point, width: int, centres: tuple[Point, ...], boxes: Sequence[Box]
) -> Iterator[tuple[Point, int]]:
    """Places for a tag, each with the area that it would cover. Two free ones are enough for each bow."""
    for aside in _bends(start, end, centres):
        free = 0
        for along in _ALONG:
            spot = _beside(start, end, along, aside)
            covered = _covered((*spot, width + 6, TAG_HEIGHT + 4), boxes)
            yield spot, covered
            free += not covered
            if free == 2:
                break


@lru_cache(maxsize=4096)
def _bends(start: Point, end: Point, centres: tuple[Point, ...]) -> list[int]:
    """How far a line might bow, best first: one that runs behind a card looks as if it ended there."""
    middle, reach = _beside(start, end, 0.5, 0), dist(start, end) / 2 + TALLEST
    near = [_hidden_by(at, start, end) for at in centres if dist(at, middle) < reach and start != at != end]
    hidden = dict(zip(_ASIDE, map(sum, zip(*near, strict=True)), strict=False))
    return sorted(_ASIDE, key=hidden.__getitem__) if hidden.get(_ASIDE[0]) else list(_ASIDE)


@lru_cache(maxsize=16384)
def _hidden_by(card: Point, start: Point, end: Point) -> tuple[int, ...]:
    """For each bow, how much of it runs behind this card. Cached by card, so a new card adds little work."""
    (u, v), across, down = card, WIDEST * 0.45, TALLEST * 0.45
    return tuple(
        [len([1 for x, y in bow if abs(x - u) < across and abs(y - v) < down]) for bow in _bows(start, end)]
    )


@lru_cache(maxsize=1024)
def _bows(start: Point, end: Point) -> list[list[Point]]:
    steps = (0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8)
    return [[_beside(start, end, t, aside * 4 * t * (1 - t)) for t in steps] for aside in _ASIDE]


def _beside(start: Point, end: Point, along: float, aside: float) -> Point:
    dx, dy = end[0] - start[0], end[1] - start[1]
    lean = aside / (dist(start, end) or 1)
    return round(start[0] + dx * along - dy * lean), round(start[1] + dy * along + dx * lean)


def _covered(box: Box, others: Iterable[Box]) -> int:
    x, y, width, height = box
    area = 0
    for other_x, other_y, other_width, other_height in others:
        down = (height + other_height) // 2 - abs(y - other_y)
        if down > 0:
            across = (width + other_width) // 2 - abs(x - other_x)
            if across > 0:
                area += min(across, width) * min(down, height)
    return area


def _free(place: Point, taken: Sequence[Point]) -> bool:
    return all(abs(place[0] - x) >= WIDEST or abs(place[1] - y) >= TALLEST for x, y in taken)


@lru_cache(maxsize=4)
def _places(rings: int) -> list[Point]:
    """Places laid like bricks, from the middle outwards, each a little off true as if put down by hand."""
    span = range(-rings, rings + 1)
    bricks = [(column * COLUMN + row % 2 * COLUMN // 2, row * ROW) for row in span for column in span]
    bricks.sort(key=lambda at: ((at[0] - 50) / 1.3) ** 4 + (at[1] - 60) ** 4)
    return [(x + (x * 7 + y * 3) % 25 - 12, y + (x * 5 + y * 11) % 19 - 9) for x, y in bricks]


def _around(x: int, y: int) -> Iterator[Point]:
    yield x, y
    for radius in count(12, 12):
        for step in range(16):
            yield x + round(radius * cos(tau * step / 16)), y + round(radius * sin(tau * step / 16))
