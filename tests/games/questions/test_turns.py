import json

import pytest

from hearthside.games.questions import Questions
from hearthside.kit import TestTable, check_game
from hearthside.rules import Sheet, SheetCard, SheetDeck


def deck(name, count, played):
    return SheetDeck(name, tuple(SheetCard(f"{name} question {n}?") for n in range(count)), played)


SHORT = Sheet(title="Short", decks=(deck("Dawn", 4, 2), deck("2", 2, 1)))
RULES = (SheetCard("First."), SheetCard("Second."))


def seated(sheet=SHORT, names=("Ada", "Ben", "Cy"), **options):
    table = TestTable(Questions().with_sheet(sheet), names, **options)
    return table, *table.seats


def test_the_bundled_deck_passes_the_kit():
    check_game(Questions(), players=[1, 3, 8], seeds=[0])


@pytest.mark.parametrize("sheet", [SHORT, Sheet(title="In order", instructions=RULES, map=False)])
def test_other_sheets_pass_the_kit(sheet):
    check_game(Questions().with_sheet(sheet), players=[2, 4], seeds=[0, 1])


def test_instructions_come_in_order_and_anyone_turns_them():
    table, _, ben, cy = seated(Sheet(title="T", instructions=RULES, decks=SHORT.decks))
    for seat, card in zip((cy, ben), RULES, strict=True):
        assert table.view()["card"]["text"] == card.text
        table.act(seat, "next")
    assert table.snapshot()["now"] == "Ada draws next."


def test_each_deck_gives_way_after_its_number_of_answers():
    table, *seats = seated()
    for seat, name in zip(seats, ["Dawn", "Dawn", "Deck 2"], strict=True):
        assert table.view()["track"]["title"] == name
        table.act(seat, "draw_card")
        table.act(seat, "answer_card")
    assert table.snapshot()["ended"]


def test_decks_are_shuffled_and_no_snapshot_holds_an_undrawn_card():
    first = set()
    for seed in range(8):
        table, ada, *_ = seated(seed=seed)
        assert "question " not in json.dumps(table.snapshot(ada))
        table.act(ada, "draw_card")
        assert json.dumps(table.snapshot(ada)).count("question ") == 1
        first.add(table.view()["card"]["text"])
    assert len(first) > 2


def test_a_card_that_is_handed_on_leaves_the_turn_order_alone():
    table, ada, ben, cy = seated()
    table.act(ada, "draw_card")
    table.act(ada, "hand_on", to=cy)
    table.act(cy, "answer_card", story="The miller.")
    assert (table.view()["seat"], table.view()["answer"], table.snapshot()["awaited"]) == (
        cy,
        "The miller.",
        [ben],
    )


def test_cards_set_aside_do_not_count_but_can_use_a_deck_up():
    table, ada, *_ = seated()
    for _ in range(4):
        assert table.view()["track"] | {"title": "Dawn", "at": 0} == table.view()["track"]
        table.act(ada, "draw_card")
        table.act(ada, "set_aside")
    assert table.view()["track"]["title"] == "Deck 2"


def test_moving_on_takes_everyone():
    table, ada, ben, cy = seated()
    table.act(ben, "move_on")
    assert table.snapshot()["questions"][0]["text"] == "Move on to the next deck?"
    table.act(ada, "answer", agree=True)
    assert table.view()["track"]["title"] == "Dawn"
    table.act(cy, "answer", agree=True)
    assert table.view()["track"]["title"] == "Deck 2"


def test_anyone_can_strike_a_card():
    table, ada, ben, _ = seated()
    table.act(ada, "draw_card")
    table.act(ben, "strike", entry=table.journal()[-1]["id"])
    assert "question " not in json.dumps([table.snapshot(ada), table.journal()])


def test_an_answer_is_taken_back_alone_and_a_draw_only_by_agreement():
    table, ada, *_ = seated()
    table.act(ada, "draw_card")
    assert not table.snapshot(ada)["last_move"]["alone"]
    table.act(ada, "answer_card")
    table.act(ada, "take_back", move=table.snapshot(ada)["last_move"]["move"])
    assert (table.view()["step"], table.view()["seat"]) == ("answer", ada)


def test_a_stand_in_hands_its_card_to_whoever_has_answered_least():
    table, ada, ben = seated(names=["Ada", "Ben"], start=False)
    table.act(ada, "add_companion")
    table.act(ada, "start")
    table.act(ada, "draw_card")
    table.act(ada, "answer_card")
    table.act(ben, "pass_turn")
    while table.stand_in(table.seats[2]):
        pass
    assert (table.view()["step"], table.view()["seat"]) == ("answer", ben)


def test_an_absent_player_neither_spends_a_card_nor_keeps_one():
    table, ada, ben, cy = seated()
    table.act(ada, "draw_card")
    table.act(cy, "mark_away", seat=ben)
    table.act(cy, "mark_away", seat=ada)
    table.act(cy, "answer_card")
    assert (table.view()["step"], table.snapshot()["awaited"]) == ("draw", [cy])
