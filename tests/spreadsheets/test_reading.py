import io
import zipfile

import pytest

from hearthside.games.questions import Questions
from hearthside.rules import Refusal, Sheet, SheetCard, SheetDeck
from hearthside.spreadsheets.markup import plain_text
from hearthside.spreadsheets.reading import read_sheet
from hearthside.spreadsheets.writing import rows_of, workbook
from tests.support.workbooks import ods, xlsx_with

CLEAN = """deck,title,text
option,title,The Long Walk
option,cards played,"1, all"
option,map,no
0,,Sit down.
2,Dusk,"Who is late, and why?"
1,,"Où est le café?
Say *exactly* <b>where</b>."
1,,Who leads?
"""
WALK = Sheet(
    title="The Long Walk",
    map=False,
    instructions=(SheetCard("Sit down."),),
    decks=(
        SheetDeck(
            "1", (SheetCard("Où est le café?\nSay *exactly* <b>where</b>."), SheetCard("Who leads?")), 1
        ),
        SheetDeck("2", (SheetCard("Who is late, and why?", "Dusk"),), 1),
    ),
)
ROWS = [
    ["deck", "title", "text"],
    ["option", "title", "The Long Walk"],
    ["option", "cards played", "1, all"],
    ["option", "map", "no"],
    [0, "", "Sit down."],
    [2, "Dusk", "Who is late, and why?"],
    [1, "", "Où est le café?\nSay *exactly* <b>where</b>."],
    [1, "", "Who leads?"],
]


def read(content):
    return read_sheet(content.encode() if isinstance(content, str) else content, "walk")


def separated(separator, rows=ROWS):
    return "\n".join(separator.join(f'"{cell}"' for cell in row) for row in rows)


AS_SAVED = {
    "clean": CLEAN,
    "byte order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "semicolons": separated(";"),
    "Excel's hint": "sep=;\n" + separated(";"),
    "tabs in UTF-16": separated("\t").encode("utf-16"),
    "capitals": CLEAN.replace("deck,title,text", "Deck , TITLE,Text"),
    "another order": separated(",", [row[::-1] for row in ROWS]),
    "a title above": "My game, second draft\n,,\n" + CLEAN,
    "settings above": separated(",", [*ROWS[1:4], ROWS[0], *ROWS[4:]]),
    "empty rows": CLEAN.replace("\n0,", "\n\n,,\n1,,\n0,"),
    "1.0": CLEAN.replace("\n1,", "\n1.0,", 1).replace("\n0,", '\n"0,0",'),
    "XLSX": workbook([[str(cell) for cell in row] for row in ROWS]),
    "ODS with numbers": ods({"Cards": [["My game"], [], *(["", *row] for row in ROWS)]}),
}


@pytest.mark.parametrize("how", AS_SAVED)
def test_a_file_as_spreadsheets_save_it_reads_as_a_clean_one(how):
    found = read(AS_SAVED[how])
    assert (found.sheet, found.notes) == (WALK, [])


def test_the_template_reads_back_as_the_bundled_deck():
    assert read(workbook(list(rows_of(Questions.sheet)))).sheet == Questions.sheet


def test_named_decks_keep_their_order_and_two_columns_can_hold_settings():
    sheet = read("deck,text\noption,credit: By Ada\nSpring,a\n10,b\nspring ,c\n9,d\nLast card,e").sheet
    assert [(deck.name, deck.played) for deck in sheet.decks] == [
        ("Spring", 2),
        ("9", 1),
        ("10", 1),
        ("Last card", 1),
    ]
    assert (sheet.title, sheet.credit) == ("walk", "By Ada")


def test_a_tsv_from_google_sheets_keeps_its_quotation_marks():
    assert read('deck\ttext\n1\t"Run," she said.').sheet.decks[0].cards == (SheetCard('"Run," she said.'),)


def test_the_tab_with_the_cards_is_found_and_what_is_unused_is_named():
    found = read(ods({"Notes": [["To do"]], "Cards": [["deck", "text", "art"], [1, "Why?", "a fox"]]}))
    assert found.notes == ["Columns left out: “art”.", "Only one tab is read. Left out: “Notes”."]


def test_a_deck_merged_down_its_rows_is_each_rows():
    cell = '<c r="{}" t="inlineStr"><is><t>{}</t></is></c>'.format
    rows = [cell("A1", "deck") + cell("B1", "text"), cell("A2", "May") + cell("B2", "a"), cell("B3", "b")]
    merged = '<mergeCells><mergeCell ref="A2:A3"/></mergeCells>'
    assert read(xlsx_with(rows, merged)).sheet.decks == (
        SheetDeck("May", (SheetCard("a"), SheetCard("b")), 2),
    )


@pytest.mark.parametrize("header", ["Order,Big words,Small words", "deck,text,more", "Deck,Heading,Text"])
def test_a_story_synth_sheet_opens_as_it_is(header):
    found = read(
        f"{header}\noption,gameTitle,<h1>Salt</h1>\noption,byline,By [Ada](https://example.org)\n"
        'option,gameBlurb,<style>p {color: red}</style>A **sea** story\noption,cardsDrawnPerDeck,"1,1"\n'
        "option,coverImage,https://example.org/a.png\nextension,diceRoller,true\n"
        "0,Welcome,One<br>Two\n1,Only a heading,\n1,,Who *sank*?\n,a note to self,\n2,End,Home"
    )
    assert found.sheet == Sheet(
        title="Salt",
        credit="By Ada",
        blurb="A sea story",
        instructions=(SheetCard("One\nTwo", "Welcome"),),
        decks=(
            SheetDeck("1", (SheetCard("Only a heading"), SheetCard("Who sank?")), 1),
            SheetDeck("2", (SheetCard("Home", "End"),), 1),
        ),
    )
    assert found.notes == [
        "Settings left out: “coverImage” and “diceRoller”.",
        "Rows left out, for lack of a deck or of words: 11.",
    ]


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        ("# Night\nOne\ntwo\n\nThree", "Night\n\nOne\ntwo\n\nThree"),
        ("a<br>\nb<br><br>c", "a\nb\n\nc"),
        ("Pick:\n\n- salt\n- rope\n\n3. up\n4. down", "Pick:\n\n• salt\n• rope\n\n3. up\n4. down"),
        ("<div>\n    <p>Tom &amp; I</p>\n\n    <p>3 < 4</p></div>", "Tom & I\n\n3 < 4"),
        ("<link href='https://example.org'><script>go()</script>![](x.png)<img src=x>Hi", "Hi"),
        ("<style>\n* {a: b}\n\n#app > p {c: d}\n</style>\n<ul>\n<li>a</li>\n<li>b</li></ul>", "• a\n• b"),
        ("I am <your name>, of ____.", "I am <your name>, of ____."),
    ],
)
def test_markup_leaves_its_words_and_line_breaks(marked, plain):
    assert plain_text(marked) == plain


def packed(size):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", b" " * size)
    return file.getvalue()


REFUSED = {
    "No row names the columns": "kind,question\nSpring,Why?",
    "has no cards": "deck,text\n",
    "Row 3: The card has no deck": "deck,text\n1,a\n,b",
    "Row 3: A cell holds the error #REF!": "deck,text\n1,a\n#REF!,b",
    "Row 2: It has more cells": "deck,text\n1,Who, and why?",
    "Row 2: a cell opens with a quotation mark": 'deck,text\n1,"Who?\n1,Why?',
    "Row 2: The text has 4,001 characters": "deck,text\n1," + "a" * 4001,
    "Row 2: “map” must be yes or no": "deck,title,text\noption,map,perhaps\n1,,a",
    "Row 2: Cards played must be a number": "deck,title,text\noption,cards played,some\n1,,a",
    "Row 1002: A sheet may have 1,000 cards": "deck,text\n" + "1,a\n" * 1001,
    "over 512 KiB": "deck,text\n" + f"1,{'a' * 4000}\n" * 140,
    "Line 2 is not text in UTF-8": "deck,text\n1,café?".encode("cp1252"),
    "damaged": AS_SAVED["XLSX"][:-40],
    "is not a spreadsheet": packed(1),
    "unpacks to more than 20 MiB": packed(21 << 20),
    "reaches to row 900000": xlsx_with(['<c r="C900000"><v>1</v></c>']),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_the_row_and_the_cause(cause):
    with pytest.raises(Refusal, match=cause):
        read(REFUSED[cause])


def test_counts_left_over_from_the_template_are_pointed_out():
    notes = read('deck,title,text\noption,cards played,"5, 5, 1"\nDay,,a\nNight,,b').notes
    assert notes == ["“cards played” needs one number for each deck (“Day” and “Night”), and has 3."]
