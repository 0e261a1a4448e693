"""The spiral, its spots and the finds as SVG, for exports. The page paints the same picture on a canvas.

It uses no filter, which a PDF would have to turn into a bitmap.
"""

from collections.abc import Iterable
from colorsys import hls_to_rgb, rgb_to_hls
from html import escape
from math import radians, sin
from unicodedata import combining

from hearthside.games.haven_swirl.rules import land
from hearthside.games.haven_swirl.rules.land import HAVEN_RADIUS, LAND_RADIUS, Point, at
from hearthside.games.haven_swirl.state import Spot, State
from hearthside.games.haven_swirl.terms import COMPASS
from hearthside.rules import Board, say

BOX = (-5000, -5000, 10000, 10000)
INK, SOFT, CARD, EMBER, UNCLAIMED = "#2e2419", "#6a5a47", "#fffbf2", "#a23b1a", "#b9a98c"
MEADOW, GLAZE = "#e9e9c9", "#f6dcae"
HAND = 'font-family="Caveat, cursive" font-weight="600" text-anchor="middle"'
SERIF = 'font-family="Fraunces, serif" font-weight="600" text-anchor="middle"'
SANS = 'font-family="\'Source Sans 3\', sans-serif" font-weight="700" text-anchor="middle"'


def board(state: State) -> Board:
    arms = land.arms(state)
    owners = [land.owners(state, sector) for sector in range(arms)]
    colours = [state.settlers[seats[0]].colour if seats else UNCLAIMED for seats in owners]
    parts = [_washes(colours), _lines(arms), _compass()]
    parts += [_land_name(state, sector, arms, seats) for sector, seats in enumerate(owners) if seats]
    for spot, sector in zip(land.SPOTS, land.spot_sectors(arms) if arms else (), strict=False):
        if owners[sector]:
            parts.append(_spot(state, spot, owners[sector][0]))
    return Board(BOX, "".join(parts))


def trail(spot: Spot) -> str:
    """The dashed way from Haven to a spot, ending in a ring around it."""
    direction, band = divmod(land.SPOTS.index(spot), 3)
    length = 1000 * band + 500 - 230
    steps = 8 * (band + 1)
    points = []
    for step in range(steps + 1):
        radius = HAVEN_RADIUS + length * step / steps
        sway = 13000 / radius * sin(radians(180 * (band + 1) * step / steps))
        points.append(at(radius, 45 * direction + sway * min(band + 0.4, 1.3)))
    x, y = land.place_of(spot)
    line = f'<path d="{_path(points)}" fill="none" stroke-linecap="round" stroke-linejoin="round"'
    return (
        f'{line} stroke="{CARD}" stroke-width="120"/>'
        f'{line} stroke="{EMBER}" stroke-width="46" stroke-dasharray="90 110"/>'
        f'<circle cx="{x}" cy="{y}" r="230" fill="none" stroke="{EMBER}" stroke-width="30"/>'
    )


def _path(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x} {y}" for x, y in points)


def _ring(radius: int, wobble: float) -> str:
    """A circle as a hand would draw it."""

    def stray(angle: float) -> float:
        return wobble * (sin(3 * angle + 1) + 0.6 * sin(7 * angle) + 0.3 * sin(13 * angle + 2))

    return _path(at(radius + stray(radians(bearing)), bearing) for bearing in range(0, 360, 3)) + "Z"


def _border(number: int, arms: int) -> list[Point]:
    radii = range(HAVEN_RADIUS - 100, LAND_RADIUS + 101, 25 if arms < 4 else 50)
    return [at(radius, land.bearing(number, radius, arms)) for radius in radii]


def _shade(colour: str, deeper: float = 0) -> str:
    """The wash of a seat's colour, or with `deeper` a darker tone of it."""
    hue, light, saturation = rgb_to_hls(*(channel / 255 for channel in bytes.fromhex(colour[1:])))
    tone = hls_to_rgb(hue, 0.76 + 0.18 * light - deeper, min(saturation * 0.9 + 0.03, 0.8))
    return "#" + bytes(round(channel * 255) for channel in tone).hex()


def _washes(colours: list[str]) -> str:
    arms, edge = len(colours), _ring(LAND_RADIUS, 26)
    parts = [
        f'<defs><clipPath id="haven-land"><path d="{edge}"/></clipPath><radialGradient id="haven-bloom">'
        f'<stop stop-color="{CARD}" stop-opacity=".36"/>'
        f'<stop offset="1" stop-color="{CARD}" stop-opacity="0"/></radialGradient></defs>'
        f'<path d="{edge}" fill="{MEADOW}"/><g clip-path="url(#haven-land)">'
    ]
    for sector, colour in enumerate(colours):
        name, outer = f"haven-arm-{arms}-{sector}", LAND_RADIUS + 100
        rim = [at(outer, land.bearing(sector + step / 24, outer, arms)) for step in range(25)]
        outline = _path([*_border(sector, arms), *rim, *reversed(_border(sector + 1, arms))])
        parts.append(
            f'<defs><path id="{name}" d="{outline}Z"/>'
            f'<clipPath id="{name}-clip"><use href="#{name}"/></clipPath></defs>'
            f'<use href="#{name}" fill="{_shade(colour)}"/><g clip-path="url(#{name}-clip)" fill="none" '
            f'stroke="{_shade(colour, 0.2)}" stroke-opacity=".1">'
        )
        parts += [f'<use href="#{name}" stroke-width="{width}"/>' for width in (400, 310, 230, 160, 100, 50)]
        parts.append("</g>")
    parts.append(f'<path d="{edge}" fill="{GLAZE}" fill-opacity=".14"/>')
    for bloom in range(60):
        x, y = at(1600 + bloom * 48, bloom * 137.5)
        parts.append(f'<circle cx="{x}" cy="{y}" r="{380 + bloom * 97 % 420}" fill="url(#haven-bloom)"/>')
    return "".join(parts) + "</g>"


def _lines(arms: int) -> str:
    borders = "".join(_path(_border(number, arms)) for number in range(arms))
    bands = "".join(
        f'<circle r="{radius}" stroke-width="12" stroke-dasharray="14 110" stroke-opacity=".5"/>'
        for radius in ((2500, 3500) if arms else ())
    )
    return (
        f'<g fill="none" stroke="{SOFT}" stroke-linecap="round" stroke-linejoin="round">'
        + (
            f'<path d="{borders}" clip-path="url(#haven-land)" stroke-width="14" stroke-opacity=".7"/>'
            if arms
            else ""
        )
        + f'{bands}<path d="{_ring(LAND_RADIUS + 75, -20)}" stroke-width="10" stroke-opacity=".6"/>'
        f'<path d="{_ring(LAND_RADIUS, 26)}" stroke-width="26"/>'
        f'<path d="{_ring(HAVEN_RADIUS, 9)}" fill="{CARD}" stroke-width="22"/></g>'
        f'<text y="-1090" font-size="330" fill="{INK}" {HAND}>Haven</text>'
    )


def _compass() -> str:
    letters = []
    for number, (direction, bearing) in enumerate(land.LAND.bearings.items()):
        x, y = at(4800, bearing)
        size = 170 if number % 2 else 220
        letter = escape(say(COMPASS[direction]))
        letters.append(f'<text x="{x}" y="{y + size // 3}" font-size="{size}">{letter}</text>')
    return f'<g fill="{SOFT}" {SERIF}>{"".join(letters)}</g>'


def _land_name(state: State, sector: int, arms: int, seats: list[str]) -> str:
    """The owners' names along the rim, between two compass points and never upside down."""
    bearing = (land.bearing(sector + 0.5, LAND_RADIUS, arms) // 45 * 45 + 22.5) % 360
    below = 90 < bearing < 270
    x, y = at(4860 if below else 4700, bearing)
    names = " & ".join(map(state.character, seats))
    words = say("{name}’s land", name=names if len(names) <= 20 else names[:19] + "…")
    return (
        f'<text transform="translate({x} {y}) rotate({bearing - 180 * below})" font-size="270" '
        f'fill="{_shade(state.settlers[seats[0]].colour, 0.55)}" {HAND}>{escape(words)}</text>'
    )


def _spot(state: State, spot: Spot, owner: str) -> str:
    x, y = land.place_of(spot)
    colour, name = state.settlers[owner].colour, state.character(owner)
    finds = [find for find in state.finds if find.spot == spot]
    if finds:
        # An open ring, since a filled token would hide what players drew on the spot.
        label = next((find.label for find in reversed(finds) if find.label), "")
        ring = f'<circle cx="{x}" cy="{y}" r="135" fill="none" stroke="{colour}" stroke-width="18"/>'
        words = f'<text x="{x}" y="{y + 330}" font-size="200" fill="{INK}" {HAND}>{escape(label)}</text>'
        return ring + words if label else ring
    red, green, blue = bytes.fromhex(colour[1:])
    letter = INK if 0.3 * red + 0.59 * green + 0.11 * blue > 120 else "#ffffff"
    initial = name[:2] if combining(name[1:2] or " ") else name[:1]
    return (
        f'<circle cx="{x}" cy="{y}" r="135" fill="{colour}" stroke="{CARD}" stroke-width="26"/>'
        f'<text x="{x}" y="{y + 54}" font-size="160" fill="{letter}" {SANS}>{escape(initial.upper())}</text>'
    )
