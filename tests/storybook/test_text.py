"""Text stays text, in every format."""

from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from markdown_it import MarkdownIt

from hearthside.storybook.formats.file_names import file_name
from hearthside.storybook.formats.text_outlines import outlined
from tests.storybook.played import GAMES, Played, words_of
from tests.table.campfire import Campfire

HOSTILE = [
    "<script>alert(1)</script>",
    '"><img src=x onerror=alert(1)>',
    "</text><a href='//x'>&amp;]]>",
    "<style></style> url(#a) {{ 7*7 }}",
    '#panic("x") $a$ @b <c> // d',
    "![i](//x) [a](b) *c* _d_ `e` ~~f~~ \\",
    "# one | two",
    "1. first",
    "- - -",
    "=== +",
]
SCRIPTS = ["Żółć Ünsal", "Привет", "Καλημέρα", "مرحبا", "こんにちは", "🐐"]
IN_NO_FONT = "\U000f1234"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.words = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags |= {(tag, None), *((tag, name) for name, _ in attributes)}

    def handle_data(self, data):
        self.words += data


def written_everywhere(game, texts):
    table = Played(game, texts[:3]).at_random(25)
    table.act("s1", "retitle", title=texts[3])
    for at, text in enumerate(texts):
        table.act("s1", "narrate", text=text)
        table.act("s2", "draw", kind="label", text=text.replace(" ", "\xa0"), x=0, y=300 * at)
    return table


@pytest.mark.parametrize("game", GAMES)
def test_markup_in_names_titles_prose_and_labels_stays_text(game):
    table = written_everywhere(game, HOSTILE)
    tame = written_everywhere(game, [f"Plain {number}" for number in range(len(HOSTILE))])
    markdown = MarkdownIt().enable(["table", "strikethrough"])
    for format, as_html in (("html", str), ("svg", str), ("md", markdown.render)):
        page = Page(as_html(table.text(format)))
        assert page.tags == Page(as_html(tame.text(format))).tags, format
        if format != "svg":
            assert [text for text in HOSTILE if text not in page.words] == [], format
    labels = "".join("".join(ElementTree.fromstring(table.text("svg")).itertext()).split())
    printed = table.text("pdf").replace(" ", "")
    for text in HOSTILE:
        assert text.replace(" ", "") in labels
        assert text.replace(" ", "") in printed


def test_every_script_survives_and_is_either_printed_or_reported():
    table = written_everywhere("haven-swirl", SCRIPTS)
    for format in ("md", "html", "json"):
        assert [text for text in SCRIPTS if text not in table.text(format)] == []
    pdf = table.export("pdf")
    printed = words_of(pdf.content)
    assert all(text in printed for text in SCRIPTS[:3])
    assert all(letter in printed or letter in pdf.missing for letter in "".join(SCRIPTS))


def font_with(character, folder):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((250, 700))
    pen.lineTo((500, 0))
    pen.closePath()
    font = FontBuilder(1000)
    font.setupGlyphOrder([".notdef", "peak"])
    font.setupCharacterMap({ord(character): "peak"})
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "peak": pen.glyph()})
    font.setupHorizontalMetrics({".notdef": (500, 0), "peak": (500, 0)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Peak", "styleName": "Regular", "psName": "Peak-Regular"})
    font.setupOS2()
    font.setupPost()
    font.save(folder / "peak.ttf")


@pytest.mark.parametrize("where", ["prose", "label"])
def test_a_character_that_no_font_has_is_named_until_a_font_is_added(where, tmp_path):
    table = Played(Campfire())
    if where == "prose":
        table.act("s1", "narrate", text=f"é → {IN_NO_FONT}")
    else:
        table.act("s1", "draw", kind="label", text=f"é {IN_NO_FONT}", x=0, y=0)
        assert table.export("png").missing == IN_NO_FONT
    assert table.export("pdf").missing == IN_NO_FONT
    assert "U+F1234" in table.text("pdf")
    assert "folder named “fonts”" in table.text("pdf")

    font_with(IN_NO_FONT, tmp_path)
    mended = table.export("pdf", tmp_path)
    assert mended.missing == ""
    assert "U+F1234" not in words_of(mended.content)


def test_words_beyond_latin_in_a_picture_are_set_by_typst_where_they_stood():
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg"><g font-family="Caveat, cursive" font-size="200" '
        'fill="#123456" text-anchor="middle"><text>Café</text><text y="50">नमस्ते 🐐</text></g></svg>'
    )
    asked = []

    def set_lines(lines):
        asked.extend(lines)
        return [b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 200"><path d="M0 0"/></svg>']

    kept, drawn = ElementTree.fromstring(outlined(svg, set_lines))[0]
    assert asked == [("नमस्ते 🐐", "Caveat", False, False, "#123456")]
    assert kept.text == "Café"
    assert drawn.get("transform") == "translate(0 50.0) scale(2.0) translate(-150.0 -130)"
    assert drawn[0].get("d") == "M0 0"


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Żółć 北の橋 🐐", "Żółć 北の橋 🐐.pdf"),
        ("../../etc/passwd", "etc passwd.pdf"),
        ('a"; b=c\\d:*?', "a ; b=c d.pdf"),
        ("-rf", "rf.pdf"),
        ("...", "Storybook.pdf"),
        ("NUL", "NUL_.pdf"),
        ("gnp\u202e.exe", "gnp exe.pdf"),
        ("橋" * 80, "橋" * 66 + ".pdf"),
    ],
)
def test_a_title_makes_a_safe_file_name(title, name):
    assert file_name(title, "pdf") == name
