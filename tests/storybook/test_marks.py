import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
import typst

from bench.strokes import strokes
from hearthside.protocol import Drawing
from hearthside.storybook.drawing.mark_svg import ART, bounds, layers, stamp_defs


def draw(marks):
    return "".join(layers(marks))


def stroke(*points, **style):
    return Drawing(kind="stroke", points=list(points), **style)


def stamp(name):
    return Drawing(kind="stamp", stamp=name, x=0, y=0)


def label(text):
    return Drawing(kind="label", text=text, x=0, y=0)


def document(marks):
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-500 -500 1000 1000" width="100" height="100">'
    return f"{head}<defs>{stamp_defs(marks)}</defs>{draw(marks)}</svg>"


def printed(marks):
    source = (
        b'#set page(width: auto, height: auto, margin: 0pt)\n#image(bytes(sys.inputs.map), format: "svg")'
    )
    return typst.compile(source, format="png", ppi=72, sys_inputs={"map": document(marks)})


def test_a_corner_stays_sharp_and_a_gentle_bend_is_rounded():
    assert 'd="M0 0s90 0 90 0 0 90 0 90"' in draw([stroke(0, 0, 90, 0, 0, 90)])
    assert 'd="M0 0s60-5 90 0 90 30 90 30"' in draw([stroke(0, 0, 90, 0, 90, 30)])


def test_washes_and_fills_lie_under_lines_that_came_before_them():
    marks = [
        stroke(0, 0, 9, 9, colour="clay"),
        stroke(0, 0, 9, 9, brush="wash", colour="leaf"),
        stroke(0, 0, 99, 0, 0, 99, -99, -99, fill=True, colour="water"),
    ]
    under, over = layers(marks)
    assert set(re.findall("#[0-9a-f]{6}", under)) == {
        "#2e2419",
        ART.inks["leaf"].tint,
        ART.inks["water"].tint,
    }
    assert over.count("<path") == 2
    assert ART.inks["clay"].line in over


def test_a_stylus_line_widens_with_pressure():
    svg = draw([stroke(0, 0, 99, 0, 99, 0, 99, 0, pressure=[0, 0, 100, 100], width=100)])
    assert re.findall(r'<path [^>]*stroke-width="(\d+)"', svg) == ["45", "100", "155"]


def test_each_stamp_is_defined_once_and_an_unknown_one_is_a_flag():
    marks = [stamp("sheep"), stamp("sheep"), stamp("dragon")]
    assert re.findall(r'id="([\w-]+)"', stamp_defs(marks)) == ["stamp-sheep", "stamp-unknown"]
    assert re.findall(r'href="#([\w-]+)"', draw(marks)) == ["stamp-sheep", "stamp-sheep", "stamp-unknown"]


@pytest.mark.parametrize("text", ['</text><script>"&', "Zoë 森 🐑", "שלום!", "bell\x07"])
def test_a_label_stays_text(text):
    told = "".join(ElementTree.fromstring(document([label(text)])).itertext())
    assert told.strip("\u202b\u202c") == text.replace("\x07", "")


@pytest.mark.parametrize(
    ("text", "lines"), [("הבאר הישנה שליד הבית the well!", 2), ("\u2068אביגיל\u2069’s room by the well", 0)]
)
def test_all_lines_of_a_label_run_the_way_of_its_first_letter_outside_a_name(text, lines):
    assert draw([label(text)]).count("\u202b") == lines


def test_a_long_label_wraps_between_words():
    rows = re.findall(r">([^<]+)</text>", draw([label("the place where the geese hold parliament")]))
    assert rows == ["the place where the", "geese hold parliament"]


def test_a_colour_that_is_no_colour_is_ink():
    assert draw([stroke(0, 0, 9, 9, colour='"/><script>')]) == draw([stroke(0, 0, 9, 9)])


def test_bounds_hold_every_kind_of_mark():
    assert bounds([]) is None
    assert bounds([stroke(100, 100, -50, 300, width=20)]) == (40, 90, 70, 320)
    assert bounds([stamp("tree"), stroke(1000, 0, width=20)]) == (-260, -260, 1270, 520)
    assert bounds([label("森森森森")])[2] > bounds([label("wood")])[2] > 200


def test_typst_prints_every_kind_of_mark_and_every_stamp_differently():
    marks = [
        stroke(0, 0),
        stroke(0, 0, 300, 0),
        stroke(0, 0, 300, 0, brush="wash"),
        stroke(0, 0, 300, 0, pressure=[100, 100]),
        stroke(0, 0, 300, 0, 0, 300, -300, -300),
        stroke(0, 0, 300, 0, 0, 300, -300, -300, fill=True),
        label("Haven"),
        *map(stamp, [*ART.stamps, "dragon"]),
    ]
    assert len({printed([]), *(printed([mark]) for mark in marks)}) == len(marks) + 1


def test_five_thousand_strokes_take_well_under_half_of_a_book():
    assert len(draw(Drawing(**values) for values in strokes(5000))) < 1_500_000


def test_the_manual_names_every_stamp_and_ink():
    docs = Path(__file__).parents[2] / "docs"
    manual = (docs / "authors/marks.md").read_text("utf-8")
    assert [name for name in [*ART.stamps, *ART.inks] if f"`{name}`" not in manual] == []
    assert f"one of {len(ART.stamps)} " in (docs / "players/map.md").read_text("utf-8")
