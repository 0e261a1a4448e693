import json
import re

from hearthside.storybook.drawing.fonts import embedded, glyph_widths
from tools.glyph_widths import TARGET, letters_by_width


def test_the_widths_on_hazes_cards_are_those_of_the_pages_font():
    assert json.loads(TARGET.read_bytes()) == letters_by_width(), "Run `python tools/glyph_widths.py`."


def test_widths_come_from_every_script_of_a_family():
    widths = glyph_widths("Caveat", 600)
    assert 0 < widths["i"] < widths["W"] < 1
    assert {"ć", "ж"} <= set(widths)


def test_a_document_carries_only_the_faces_that_it_uses():
    assert re.findall("unicode-range:([^;]*)", embedded("Caveat é ж")) == ["U+20-7E,U+E9", "U+436"]
