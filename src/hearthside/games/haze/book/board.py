"""The Fact web as SVG, drawn as the page draws it."""

import re
from html import escape

from hearthside.games.haze.fact_web import layout
from hearthside.games.haze.fact_web.cards import FAR_LEADING, HEAD, LEADING, PADDING, SIZES, Card, enlarged
from hearthside.games.haze.state import Bond, Fact, State
from hearthside.rules import Board, say, say_as

INK, SOFT, EDGE, LINE = "#2E2419", "#6A5A47", "#8F7D64", "#E0D2B6"
CARD, FADED, TOKEN, BOND = "#FFFBF2", "#F3EBDC", "#EDBE55", "#5B476B"
SERIF = 'font-family="Fraunces, serif"'
SANS = 'font-family="\'Source Sans 3\', sans-serif" font-weight="700"'
MARGIN, SMALLEST = 48, (720, 540)
TOKEN_ROOM = 112
READING_SPAN, FAR_GROWTH, MOST_GROWTH = 640, 1.4, 1.7
"""Cards can be read on a page up to this span of their centres. Well beyond it they are drawn enlarged."""
_NOT_XML = re.compile("[\x00-\x1f\ufffe\uffff]")
_HAZE = (
    '<defs><linearGradient id="haze-sky" x1="0" y1="0" x2="1" y2="1"><stop offset="0" stop-color="#E1E6E8"/>'
    '<stop offset=".55" stop-color="#EBE6E2"/><stop offset="1" stop-color="#EBDDE6"/></linearGradient></defs>'
)


def board(state: State) -> Board:
    far = _far_cards(state)
    cards = far or {fact.id: fact.card for fact in state.facts.values()}
    tags = layout.tags(state, cards)
    bonds = [(state.bonds[bond], tag) for bond, tag in tags.items()]
    boxes = [(f.x, f.y, cards[f.id].width, cards[f.id].height) for f in state.facts.values()]
    boxes += [(*tag, layout.tag_width(bond.label), layout.TAG_HEIGHT) for bond, tag in bonds]
    left, width = _span([(x, width) for x, _, width, _ in boxes], SMALLEST[0])
    top, height = _span([(y, height) for _, y, _, height in boxes], SMALLEST[1])
    parts = [
        _HAZE,
        f'<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="16" fill="url(#haze-sky)"/>',
        *(_line(state, bond, tag) for bond, tag in bonds),
        *(_card(state, fact, cards[fact.id], bool(far)) for fact in state.facts.values()),
        *(_tag(bond, tag) for bond, tag in bonds),
    ]
    return Board((left, top, width, height), "".join(parts))


def _far_cards(state: State) -> dict[str, Card]:
    """Enlarged cards, or none if the web is small enough to be read without."""
    facts = state.facts.values()
    spans = [max(axis) - min(axis) for axis in zip(*((fact.x, fact.y) for fact in facts), strict=True)]
    growth = round(min(max(spans, default=0) / READING_SPAN, MOST_GROWTH), 1)
    if growth < FAR_GROWTH:
        return {}
    return {fact.id: enlarged(fact.text, fact.rating, growth, layout.room(state, fact)) for fact in facts}


def _span(extents: list[tuple[int, int]], least: int) -> tuple[int, int]:
    start = min((middle - size // 2 for middle, size in extents), default=0)
    end = max((middle + size // 2 for middle, size in extents), default=0)
    size = max(end - start + 2 * MARGIN, least)
    return (start + end - size) // 2, size


def _safe(text: str) -> str:
    return escape(_NOT_XML.sub("", text))


def _line(state: State, bond: Bond, tag: layout.Point) -> str:
    assert bond.ends
    a, b = (state.facts[end] for end in bond.ends)
    path = f"M{a.x} {a.y}Q{2 * tag[0] - (a.x + b.x) / 2:g} {2 * tag[1] - (a.y + b.y) / 2:g} {b.x} {b.y}"
    if a.rating and b.rating:
        stroke = f'stroke="{BOND}" stroke-width="{SIZES["bond_widths"][min(bond.rating, 4) - 1]}"'
    else:
        stroke = f'stroke="{EDGE}" stroke-width="2" stroke-dasharray="3 7"'
    return f'<path d="{path}" fill="none" stroke-linecap="round" {stroke}/>'


def _tag(bond: Bond, tag: layout.Point) -> str:
    width, height = layout.tag_width(bond.label), layout.TAG_HEIGHT
    count = width - height // 2
    label = (
        f'<text x="{(width - 18) / 2:g}" y="18" text-anchor="middle" font-family="Caveat, cursive" '
        f'font-weight="600" font-size="{layout.TAG_LETTERS}" fill="{BOND}">'
        f"{_safe(layout.tag_text(bond.label))}</text>"
    )
    return (
        f'<g transform="translate({tag[0] - width // 2} {tag[1] - height // 2})">'
        f'<rect width="{width}" height="{height}" rx="13" fill="{CARD}" stroke="#B9AEC2"/>'
        f'{label if bond.label else ""}<circle cx="{count}" cy="13" r="9" fill="{BOND}"/>'
        f'<text x="{count}" y="17" text-anchor="middle" {SANS} font-size="12" fill="#fff">'
        f"{bond.rating}</text></g>"
    )


def _card(state: State, fact: Fact, card: Card, far: bool) -> str:
    width, height = card.width, card.height
    author = state.players[fact.creator]
    shape = f'width="{width}" height="{height}" rx="10"'
    if fact.rating:
        paper = (
            f'<rect y="3" {shape} fill="{INK}" opacity=".1"/><rect {shape} fill="{CARD}" stroke="{LINE}"/>'
            f'<path d="M0 10Q0 0 10 0H{width - 10}Q{width} 0 {width} 10'
            f'Q{width} 4 {width - 10} 4H10Q0 4 0 10" '
            f'fill="{_safe(author.colour)}"/>'
        )
    else:
        paper = f'<rect {shape} fill="{FADED}" stroke="{EDGE}" stroke-dasharray="4 3"/>'
    tilt = (fact.x + fact.y) % 5 * 0.5 - 1
    if far:
        coin = _disc((width - 2, height - 2), 13, TOKEN if fact.rating else LINE, str(fact.rating))
        face = _words(fact, card, (9, 7), FAR_LEADING) + coin
        face += _disc((width - 2, 2), 12, author.colour, author.name[:1].upper())
    else:
        face = _words(fact, card, (PADDING, HEAD), LEADING) + _tokens(fact, height - 17)
        face += _disc((width - 21, height - 17), 10, author.colour, author.name[:1].upper())
    return (
        f'<g transform="translate({fact.x} {fact.y}) rotate({tilt:g}) '
        f'translate({-width / 2:g} {-height / 2:g})">'
        f"{paper}{face}</g>"
    )


def _disc(at: layout.Point, radius: int, fill: str, sign: str) -> str:
    size = 2 * radius - 9
    return (
        f'<circle cx="{at[0]}" cy="{at[1]}" r="{radius}" fill="{_safe(fill)}"/>'
        f'<text x="{at[0]}" y="{at[1] + size // 3 + 1}" text-anchor="middle" {SANS} font-size="{size}" '
        f'fill="{_legible_on(fill)}">{_safe(sign)}</text>'
    )


def _words(fact: Fact, card: Card, corner: layout.Point, leading: float) -> str:
    size = card.letters
    live = fact.rating and fact.text
    style = f'font-weight="600" fill="{INK}"' if live else f'font-style="italic" fill="{SOFT}"'
    lines = "".join(
        f'<text x="{corner[0]}" y="{corner[1] + size * (row * leading + 0.95):.1f}">{_safe(line)}</text>'
        for row, line in enumerate(card.lines if fact.text else [say("Struck")])
    )
    return f'<g {SERIF} font-size="{size}" {style}>{lines}</g>'


def _tokens(fact: Fact, y: int) -> str:
    pitch = min(14, TOKEN_ROOM / max(fact.rating, 1))
    coins = "".join(
        f'<circle cx="{PADDING + 6 + pitch * n:g}" cy="{y}" r="5.5" fill="{TOKEN}" stroke="#7A5A12"/>'
        for n in range(fact.rating)
    )
    words = fact.rating or _safe(say_as("Fact", "withdrawn") if fact.withdrawn else say("0 · faded"))
    x, ink = (round(PADDING + pitch * (fact.rating - 1) + 17), INK) if fact.rating else (PADDING, SOFT)
    return f'{coins}<text x="{x}" y="{y + 4}" {SANS} font-size="13" fill="{ink}">{words}</text>'


def _legible_on(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 120 else "#fff"
