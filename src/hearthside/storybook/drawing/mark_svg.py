"""The players' marks as SVG. `web/src/map/render/marks.fixtures.json` holds it to the page's shapes."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files
from itertools import accumulate, groupby, pairwise
from math import dist, hypot
from typing import NamedTuple

import msgspec

from hearthside.protocol import Drawing
from hearthside.storybook.drawing.fonts import glyph_widths

Point = tuple[float, float]

CORNER_COSINE = 0.4
GREATEST_BULGE = 14
THINNING = 0.55
FILL_OPACITY = 0.8
WASH_COATS = ((1.0, 0.17), (0.87, 0.17), (0.74, 0.17))
STAMP_LINE = 3
LETTERS_IN_A_LINE = 22
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Ink(msgspec.Struct):
    line: str
    tint: str


class StampPart(msgspec.Struct):
    path: str
    paint: str | None = None


class Art(msgspec.Struct):
    defaults: dict[str, int]
    inks: dict[str, Ink]
    paints: dict[str, str]
    unknown: list[StampPart]
    stamps: dict[str, list[StampPart]]


ART = msgspec.json.decode(files(__package__).joinpath("map_art.json").read_bytes(), type=Art)
DARK = ART.inks["ink"].line


class Layers(NamedTuple):
    """Washes and fills lie under every line, whichever came first, so that colouring in hides nothing."""

    under: str
    over: str


def layers(marks: Iterable[Drawing]) -> Layers:
    """Two groups that carry their own style. Stamps refer to `stamp_defs`."""
    marks = list(marks)
    return Layers(_group(map(_under, marks)), _group(map(_over, marks)))


def stamp_defs(marks: Iterable[Drawing]) -> str:
    """The art of the stamps among these marks, to be put inside `<defs>` once in a document."""
    return "".join(map(_stamp_def, sorted({_stamp_name(mark) for mark in marks if mark.kind == "stamp"})))


def bounds(marks: Iterable[Drawing]) -> tuple[int, int, int, int] | None:
    """Left, top, width and height of a box that holds the marks."""
    corners = [corner for mark in marks for corner in _corners(mark)]
    if not corners:
        return None
    xs, ys = zip(*corners, strict=True)
    return round(min(xs)), round(min(ys)), round(max(xs) - min(xs)), round(max(ys) - min(ys))


def _corners(mark: Drawing) -> tuple[Point, Point]:
    across = down = _size(mark) / 2
    if mark.kind == "label":
        lines = _lines(mark.text or "")
        # A letter that the font lacks comes from another, which may be a full em wide.
        widths = glyph_widths("Caveat", 600)
        across *= max(sum(widths.get(letter, 1) for letter in line) for line in lines) + 0.4
        down *= len(lines) + 0.4
    xs, ys = zip(*_points(mark), strict=True)
    return (min(xs) - across, min(ys) - down), (max(xs) + across, max(ys) + down)


def _group(elements: Iterable[str]) -> str:
    body = "".join(elements)
    style = f'stroke="{DARK}" stroke-width="{ART.defaults["pen"]}" stroke-linecap="round"'
    return body and f'<g fill="none" {style} stroke-linejoin="round">{body}</g>'


def _under(mark: Drawing) -> str:
    if mark.kind != "stroke" or not (mark.brush == "wash" or mark.fill):
        return ""
    path, tint = _curve(_points(mark)), _ink(mark).tint
    if mark.brush != "wash":
        return f'<path d="{path}" fill="{tint}" fill-opacity="{FILL_OPACITY}" stroke="none"/>'
    return "".join(
        f'<path d="{path}" stroke="{tint}" stroke-width="{_size(mark) * share:g}" stroke-opacity="{alpha}"/>'
        for share, alpha in WASH_COATS
    )


def _over(mark: Drawing) -> str:
    if mark.kind == "label":
        return _label(mark)
    size = _size(mark)
    if mark.kind == "stamp":
        x, y = _points(mark)[0]
        place = f"translate({x - size / 2:.0f} {y - size / 2:.0f}) scale({size / 100:g})"
        return f'<use href="#stamp-{_stamp_name(mark)}" transform="{place}"/>'
    if mark.brush == "wash":
        return ""
    line = _mix(_ink(mark).line, DARK, 0.6) if mark.fill else _ink(mark).line
    colour = "" if line == DARK else f' stroke="{line}"'
    points = _points(mark)
    if mark.pressure and len(mark.pressure) == len(points) > 1:
        return f"<g{colour}>{_with_pressure(points, mark.pressure, size)}</g>"
    width = "" if size == ART.defaults["pen"] else f' stroke-width="{size}"'
    return f'<path d="{_curve(points)}"{colour}{width}/>'


def _with_pressure(points: Sequence[Point], pressure: Sequence[int], size: int) -> str:
    """A stylus's line, as runs of one width each: far smaller than its outline."""
    handles = _handles(points)

    def width(segment: int) -> float:
        level = round((pressure[segment] + pressure[segment + 1]) / 25) / 8
        return size * (1 + THINNING * (2 * level - 1))

    paths = []
    for run_width, segments in groupby(range(len(points) - 1), width):
        run = list(segments)
        part = slice(run[0], run[-1] + 2)
        paths.append(f'<path d="{_path(points[part], handles[part])}" stroke-width="{run_width:.3g}"/>')
    return "".join(paths)


def _curve(points: Sequence[Point]) -> str:
    return _path(points, _handles(points))


def _handles(points: Sequence[Point]) -> list[Point]:
    """Each point's Bézier handle: along the line where it bends gently, and none at a corner."""
    handles: list[Point] = [(0, 0)] * len(points)
    lengths = [dist(*pair) for pair in pairwise(points)]
    for at, (before, after) in enumerate(pairwise(lengths), start=1):
        if not before or not after:
            continue
        (ax, ay), (x, y), (bx, by) = points[at - 1 : at + 2]
        ux, uy, vx, vy = (x - ax) / before, (y - ay) / before, (bx - x) / after, (by - y) / after
        if ux * vx + uy * vy < CORNER_COSINE:
            continue
        sideways = hypot(vx - ux, vy - uy) / 2
        reach = min(before / 3, after / 3, GREATEST_BULGE / (sideways or 1e-9)) / hypot(ux + vx, uy + vy)
        handles[at] = ((ux + vx) * reach, (uy + vy) * reach)
    return handles


def _path(points: Sequence[Point], handles: Sequence[Point]) -> str:
    start = f"M{points[0][0]} {points[0][1]}"
    if len(set(points)) == 1:
        return start + "h.1"
    numbers: list[int] = []
    for ((ax, ay), (x, y)), (hx, hy) in zip(pairwise(points), handles[1:], strict=True):
        numbers += map(round, (x - ax - hx, y - ay - hy, x - ax, y - ay))
    return f"{start}s{' '.join(map(str, numbers)).replace(' -', '-')}"


def _label(mark: Drawing) -> str:
    text, size = mark.text or "", _size(mark)
    lines = _lines(text)
    x, y = _points(mark)[0]
    tilt = len(text) % 5 * 1.5 - 4
    rows = "".join(
        f'<text y="{size * (row - (len(lines) - 1) / 2 + 0.25):g}">{_isolated(line, text)}</text>'
        for row, line in enumerate(lines)
    )
    return (
        f'<g transform="translate({x} {y}) rotate({tilt:g})" font-family="Caveat, cursive" font-weight="600" '
        f'font-size="{size}" text-anchor="middle" fill="{_ink(mark).line}" stroke="none">{rows}</g>'
    )


def _isolated(line: str, label: str) -> str:
    """Escaped, and embedded right to left if its label starts so, to put punctuation at the proper end."""
    text = escape(NOT_XML.sub("", line))
    return f"\u202b{text}\u202c" if right_to_left(label) else text


def right_to_left(line: str) -> bool:
    """Whether its first letter runs so, not counting a name that is isolated in it."""
    outside = re.sub("\u2068[^\u2069]*\u2069", "", line)
    strong = (kind for kind in map(unicodedata.bidirectional, outside) if kind in ("L", "R", "AL"))
    return next(strong, "L") != "L"


def _lines(text: str) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and len(lines[-1]) + len(word) < LETTERS_IN_A_LINE:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines or [""]


def _stamp_name(mark: Drawing) -> str:
    return mark.stamp if mark.stamp and mark.stamp in ART.stamps else "unknown"


def _stamp_def(name: str) -> str:
    parts = "".join(
        f'<path d="{part.path}" fill="{ART.paints[part.paint] if part.paint else "none"}"/>'
        for part in ART.stamps.get(name, ART.unknown)
    )
    return f'<g id="stamp-{name}" stroke-width="{STAMP_LINE}">{parts}</g>'


def _points(mark: Drawing) -> list[Point]:
    if mark.kind != "stroke" or not mark.points:
        return [(mark.x or 0, mark.y or 0)]
    return list(zip(accumulate(mark.points[::2]), accumulate(mark.points[1::2]), strict=False))


def _size(mark: Drawing) -> int:
    return mark.width or ART.defaults[(mark.brush or "pen") if mark.kind == "stroke" else mark.kind]


def _ink(mark: Drawing) -> Ink:
    colour = mark.colour or "ink"
    if re.fullmatch("#[0-9a-fA-F]{6}", colour):
        return Ink(colour, _mix(colour, "#ffffff", 0.45))
    return ART.inks.get(colour, ART.inks["ink"])


def _mix(colour: str, other: str, share: float) -> str:
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(int(one + (two - one) * share + 0.5) for one, two in channels).hex()
