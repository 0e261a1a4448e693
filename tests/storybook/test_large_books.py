"""Books and maps that are too large to typeset whole."""

from io import BytesIO

from pypdf import PdfReader

from hearthside.kit.inspectable_table import InspectableTable
from hearthside.storybook.drawing import thinning
from hearthside.storybook.formats import abridging
from hearthside.storybook.formats.export import export
from hearthside.storybook.timeline import Span
from tests.table.campfire import Campfire


def test_a_pdf_that_ends_early_says_so_and_the_other_books_hold_everything(monkeypatch):
    monkeypatch.setattr(abridging, "MOST_LETTERS", 3000)
    played = InspectableTable(Campfire(), ["Mara", "Bram"])
    for number in range(40):
        played.act("s1", "narrate", text=f"Line {number}.")
    pages = PdfReader(BytesIO(export(played.table, [], "pdf").content)).pages
    text = " ".join(" ".join(page.extract_text().split()) for page in pages)
    assert ["Line 0." in text, "Line 39." in text, "too long for one PDF" in text] == [True, False, True]
    assert b"Line 39." in export(played.table, [], "html").content


def test_a_thinned_stroke_keeps_its_ends_and_its_course(monkeypatch):
    played = InspectableTable(Campfire(), ["Mara", "Bram"])
    played.act("s1", "draw", kind="stroke", points=[5, 5, *[1, 2] * 7], pressure=[*range(8)])
    spans = [Span(0, 1, played.table.marks.stream.standing())]
    assert thinning.thinned(spans) == spans
    monkeypatch.setattr(thinning, "MOST_POINTS", 3)
    (mark,) = thinning.thinned(spans)[0].marks
    assert (mark.points, mark.pressure) == ([5, 5, 3, 6, 3, 6, 1, 2], [0, 3, 6, 7])
