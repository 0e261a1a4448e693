"""Whose words a book is made of, what it calls them, and how it keeps their shape."""

import json
import re
from io import BytesIO

import pytest
from markdown_it import MarkdownIt
from pypdf import PdfReader

from hearthside.rules import listed, say
from hearthside.storybook.manuscript import compose
from tests.storybook.played import Played
from tests.support.moves import plain_values
from tests.table.campfire import Campfire

PASSAGE = " ".join(["theirs"] * 25)
POEM = "The pump is dry,\n    the beans are late.\n\nI wait\n\tat the gate."
CHARACTERS = ("Ilse", "Tobiah", "Wren")


def year(passage="", characters=CHARACTERS, months=3):
    """Goal scenes, with this passage wherever a step takes one. Aims and captions are left empty."""
    table = Played("haven-swirl", options={"months": months})
    for seat, name in zip(table.seats, characters, strict=True):
        table.act(seat, "create_character", specialty="food", seeking="love", name=name, pronouns="she/her")
    lines = []
    while awaited := table.snapshot()["awaited"]:
        prompt = next(each for each in table.prompts(awaited[0]) if each["needed"])
        typed = {field["name"]: passage for field in prompt["fields"] if field["name"] in ("story", "how")}
        goal = {"kind": "goal"} if prompt["action"] == "begin_scene" else {}
        table.act(awaited[0], prompt["action"], **plain_values(prompt) | typed | goal)
        seen = table.snapshot()
        lines += [seen["now"], seen["hint"], *(seen["view"]["reading"] or {}).get("meanings", {}).values()]
    return table, lines


@pytest.fixture(scope="module")
def spoken():
    return year()


def months_of(table):
    return re.findall(r"^## Month.*?(?=^## )", table.text("md"), re.DOTALL | re.MULTILINE)


def test_two_thirds_of_the_months_words_are_the_players_with_headings_and_margins_counted():
    words = re.findall(r"[\w’-]*\w", " ".join(months_of(year(PASSAGE)[0])))
    assert words.count("theirs") == 3 * 7 * 25
    assert words.count("theirs") / len(words) >= 2 / 3


def test_a_step_with_no_words_gets_one_plain_line(spoken):
    month = compose(spoken[0].table).text.chapters[2]
    told = [[each.text for each in passage.paragraphs] for passage in month.passages if passage.title]
    assert [len(lines) for lines in told] == [1, 1, 1]
    assert told[0] == ["Ilse wanted something from Tobiah."]


def test_the_now_line_the_journal_and_the_months_name_characters_and_use_no_pronoun(spoken):
    table, lines = spoken
    assert [seat["character"] for seat in table.snapshot()["seats"]] == list(CHARACTERS)
    journal = [entry["text"] for entry in table.journal() if entry["kind"] != "table"]
    for told in (lines, journal, months_of(table)):
        words = set(re.findall(r"\w+", " ".join(told).lower()))
        assert {"ilse", "tobiah", "wren"} <= words
        assert not words & {"mara", "bram", "juno", "they", "them", "their", "he", "she", "his", "her"}
    assert "she/her" in table.text("md")


def test_a_name_given_late_is_the_whole_books_and_is_stored_only_where_it_was_written():
    table = Played("haven-swirl", options={"months": 3})
    table.by_stand_ins(until=lambda table: len(table.state.foci) == 2)
    first = table.state.foci[0]
    table.act(first, "edit_character", name="Ilse")
    table.by_stand_ins()
    table.act(
        first, "strike", entry=next(entry["id"] for entry in table.journal()[::-1] if entry.get("strikable"))
    )
    assert months_of(table)[0].startswith("## Month 1 · Ilse")
    assert json.dumps([body.decode() for body in table.log]).count("Ilse") == 1


def test_a_poems_indents_and_stanza_gaps_survive():
    table = Played(Campfire())
    table.act("s1", "narrate", text=POEM)
    indent = "\u2002" * 4
    assert f">The pump is dry,\n{indent}the beans are late.</p>" in table.text("html")
    shown = MarkdownIt().render(table.text("md"))
    assert f"<p>The pump is dry,<br />\n{indent}the beans are late." in shown
    assert f"<p>I wait<br />\n{indent}at the gate.</p>" in shown

    page = PdfReader(BytesIO(table.export("pdf").content)).pages[1]
    rows = page.extract_text(extraction_mode="layout").splitlines()
    places = [
        next((at, row.index(word)) for at, row in enumerate(rows) if word in row)
        for word in ("The pump", "the beans", "I wait", "at the gate")
    ]
    (top, left), (second, indented), (third, back), (_, again) = places
    assert left == back < min(indented, again)
    assert third - second > second - top


def test_hebrew_and_arabic_are_isolated_inside_our_sentences():
    assert say("{name} won {count}.", name="אביגיל", count=3) == "\u2068אביגיל\u2069 won 3."
    assert listed(["ليلى", "Bram"]) == "\u2068ليلى\u2069 and Bram"
    table, lines = year(characters=("אביגיל", "ليلى", "Wren"), months=2)
    assert "\u2068אביגיל\u2069 wanted something from \u2068ليلى\u2069." in table.text("md")
    assert '<bdi dir="ltr">\u2068אביגיל\u2069 and \u2068ليلى\u2069</bdi>' in table.text("html")
    for text in (*lines, *(entry["text"] for entry in table.journal()), *months_of(table)):
        assert not re.search("(?<!\u2068)(אביגיל|ليلى)", text)
