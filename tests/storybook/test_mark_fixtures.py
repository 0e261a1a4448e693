"""`web/src/map/render/ink.test.ts` holds the page's canvas to the same fixtures."""

import json
import re
from math import dist
from pathlib import Path
from xml.etree import ElementTree

import pytest
from fontTools.misc.bezierTools import cubicPointAtT
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

from hearthside.protocol import Drawing
from hearthside.storybook.drawing.mark_svg import layers, stamp_defs

FIXTURES = json.loads((Path(__file__).parents[2] / "web/src/map/render/marks.fixtures.json").read_bytes())


def paints(element, defs, inherited):
    """What is painted, in the fixtures' words."""
    style = inherited | element.attrib
    place = re.findall(r"-?[\d.]+", style.get("transform", ""))
    if element.tag == "use":
        stamp = defs.find(f"g[@id='{style['href'][1:]}']")
        for part in stamp:
            look = f"{part.get('fill')} line {stamp.get('stroke-width')}"
            yield f"path {part.get('d')} {look} scale {place[2]} at {place[0]},{place[1]}"
    elif element.tag == "text":
        text = element.text.strip("\u202b\u202c")
        where = f"at {place[0]},{place[1]} tilt {place[2]} down {style['y']}"
        direction = "ltr" if text == element.text else "rtl"
        yield f"{direction} text “{text}” {style['fill']} size {style['font-size']} {where}"
    elif element.tag == "path" and style["fill"] != "none":
        yield f"fill {style['fill']} opacity {style['fill-opacity']}"
    elif element.tag == "path":
        yield f"line {style['stroke']} width {style['stroke-width']} opacity {style.get('stroke-opacity', 1)}"
    for child in element:
        yield from paints(child, defs, style)


def points_on(path):
    pen = RecordingPen()
    parse_path(path.get("d"), pen)
    at = pen.value[0][1][0]
    for _, curve in pen.value[1:-1]:
        yield from (cubicPointAtT(at, *curve, step / 4000) for step in range(4001))
        at = curve[-1]


@pytest.mark.parametrize("case", FIXTURES, ids=lambda case: case["name"])
def test_the_book_draws_marks_as_the_page_paints_them(case):
    marks = [Drawing(**values) for values in case["marks"]]
    svg = ElementTree.fromstring(f"<g>{''.join(layers(marks))}</g>")
    defs = ElementTree.fromstring(f"<defs>{stamp_defs(marks)}</defs>")
    assert list(paints(svg, defs, {})) == case["paints"]
    for point in case["passesThrough"]:
        assert min(dist(point, each) for each in points_on(svg.findall(".//path")[-1])) < 0.5
