"""Words in a picture, as outlines.

Typst's reader of SVG draws boxes when one line needs several fonts, as Devanagari beside an emoji does.
Typst itself sets such lines well, so they are set first and put into the picture as shapes.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

_SVG = "{http://www.w3.org/2000/svg}"
_BEYOND_LATIN = re.compile("[^\x00-\xff–—‘’“”…]")
_INHERITED = {
    "font-family": "Fraunces",
    "font-size": "16",
    "font-weight": "400",
    "font-style": "normal",
    "text-anchor": "start",
    "fill": "#000000",
}
_ANCHORS = {"middle": 0.5, "end": 1.0}
_SIZE, _BASELINE = 100, 130
"""As in `templates/lines.typ`."""


class TextRun(NamedTuple):
    text: str
    family: str
    bold: bool
    italic: bool
    fill: str


def outlined(svg: str, set_runs: Callable[[Sequence[TextRun]], Sequence[bytes]]) -> str:
    """`set_runs` gives an SVG page for each run of text."""
    if not _BEYOND_LATIN.search(svg):
        return svg
    root = ElementTree.fromstring(svg)
    found = list(_texts(root, _INHERITED))
    pages = set_runs([_run(text, style) for text, style in found])
    for (text, style), page in zip(found, pages, strict=True):
        _replace(text, style, ElementTree.fromstring(page))
    return ElementTree.tostring(root, encoding="unicode")


def _texts(element: Element, above: dict[str, str]) -> Iterator[tuple[Element, dict[str, str]]]:
    style = {name: element.get(name, value) for name, value in above.items()}
    if element.tag == f"{_SVG}text" and not len(element) and _BEYOND_LATIN.search(element.text or ""):
        yield element, style
    for child in element:
        yield from _texts(child, style)


def _run(text: Element, style: dict[str, str]) -> TextRun:
    return TextRun(
        text.text or "",
        style["font-family"].split(",")[0].strip("'\" "),
        style["font-weight"] in ("600", "700", "bold"),
        style["font-style"] == "italic",
        style["fill"] if re.fullmatch("#([0-9a-fA-F]{3}){1,2}", style["fill"]) else _INHERITED["fill"],
    )


def _number(length: str) -> float:
    found = re.match(r"-?\d*\.?\d+", length)
    return float(found[0]) if found else 0


def _replace(text: Element, style: dict[str, str], page: Element) -> None:
    left = -_number(page.attrib["viewBox"].split()[2]) * _ANCHORS.get(style["text-anchor"], 0)
    x, y, size = _number(text.get("x", "")), _number(text.get("y", "")), _number(style["font-size"])
    place = f"translate({x} {y}) scale({size / _SIZE}) translate({left} {-_BASELINE})"
    text.attrib = {"transform": f"{text.get('transform', '')} {place}".strip(), "stroke": "none"}
    text.tag, text.text = f"{_SVG}g", None
    text.extend(page)
