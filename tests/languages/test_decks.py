"""The bundled deck follows its table's language, and a designer's is never translated."""

from hearthside.games.questions import Questions
from hearthside.kit import TestTable
from hearthside.rules import Sheet, SheetDeck

NOTICE = Questions.sheet.instructions[0]


def test_the_bundled_deck_follows_a_change_of_language(pseudo_language):
    table = TestTable(Questions(), ["Ada"])
    for code, english in ((pseudo_language, False), ("en", True)):
        table.table_action("s1", "set_language", language=code)
        assert (table.view()["card"]["text"] == NOTICE.text) == english


def test_a_designers_words_stay_even_where_the_catalogue_has_them(pseudo_language):
    sheet = Sheet(title="Mine", decks=(SheetDeck("Spring", (NOTICE,), 1),))
    table = TestTable(Questions().with_sheet(sheet), ["Ada"])
    table.table_action("s1", "set_language", language=pseudo_language)
    table.act("s1", "draw_card")
    view, drawn = table.view(), table.journal()[-1]
    assert (view["card"]["title"], view["card"]["text"]) == (NOTICE.title, NOTICE.text)
    assert view["track"]["title"] == drawn["moment"]["chapter"] == "Spring"
    assert drawn["pieces"] == [view["card"]]
    assert drawn["text"] != "Ada drew a card."
