"""A deck, private hands and a track, as the example uses them."""

import json
import re
import subprocess
from importlib import import_module
from random import Random

import pytest
from msgspec.structs import replace

from hearthside.kit import check_game
from hearthside.kit.inspectable_table import InspectableTable
from hearthside.rules import Card, Deck, Dice, Entry, Field, Hands, Now, say
from hearthside.storybook.formats.export import export
from hearthside.storybook.replay import replay
from hearthside.table import records
from tests.support.api import Caller, body_of
from tests.support.plugins import CARD_EXAMPLE

SOURCE = CARD_EXAMPLE / "high_water.py"
FIRST_QUESTION = "What do you reach for first?"


@pytest.fixture(scope="module")
def high_water():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(CARD_EXAMPLE)
        return import_module("high_water").HighWater()


def hand(caller):
    return caller.view()["hands"]["yours"]


def test_the_example_is_short_and_passes_the_kit(high_water):
    assert len(SOURCE.read_text("utf-8").splitlines()) < 80
    check_game(high_water, players=[2, 8], seeds=[0, 1])


def test_a_save_file_holds_no_unseen_card_and_an_import_deals_afresh(river):
    mara, bram = river.api.seated("high-water", ["Mara", "Bram"])
    played = hand(mara)[0]
    mara.act("save", keepsake=played["id"])
    save = bram.request("GET", "/export.json").content
    dealt = re.findall(r'"cards":(\[.*?\])', save.decode())
    assert dealt and {card for each in dealt for card in json.loads(each)} == {""}
    assert not [card for card in hand(mara) if card["text"] in json.dumps([bram.snapshot(), bram.journal()])]

    copy = body_of(river.api.http.post("/api/imports", content=save), 201)
    again = [Caller(river.api, copy["table"], seat["token"]) for seat in copy["seats"]]
    cards = [card["id"] for each in again for card in hand(each)]
    assert len(set(cards)) == 6 and played["id"] not in cards
    assert cards != [card["id"] for each in (mara, bram) for card in hand(each)]
    assert played in [card for entry in again[0].journal() for card in entry.get("pieces", ())]
    again[1].act("save", keepsake=cards[-1])


def test_the_terminal_draws_the_pieces_and_plays_a_card(river, terminal):
    mara, _ = river.api.seated("high-water", ["Mara", "Bram"])
    card = hand(mara)[0]["text"]
    at = terminal(mara).sees("The water: [------] 0 of 6").sees("Questions: 6 left")
    at.sees(f"  | The river is rising. {FIRST_QUESTION}").sees(f"Your hand: [{card}]")
    at.types("1", "1", "It was hers.").sees(f"  | {card}\n  '--\nIt was hers.")
    at.sees("The water: [#-----] 1 of 6 (The meadow)")
    at.types("/look").sees("Mara (you)").sees("Cards in hand: Mara 3 · Bram 3")


def test_the_terminal_shows_a_decks_instruction_and_a_drawn_card_once(river, terminal):
    (mara,) = river.api.seated("questions", ["Mara"])
    at = terminal(mara).sees("  .-- The notice\n  | We live in a village").sees("Instructions: [#---] 1 of 4")
    mara.act("move_on")
    mara.act("draw_card")
    at.sees("Answer the card.")
    assert at.output.count(f".-- {mara.view()['card']['title']}\n") == 1


@pytest.mark.parametrize("format", ["md", "html", "pdf", "replay"])
def test_the_book_draws_an_entrys_pieces_before_its_story(high_water, format):
    class WithTrack(type(high_water)):
        def chronicle(self, state, event):
            return [
                replace(each, pieces=[*each.pieces, state.water]) for each in super().chronicle(state, event)
            ]

    table = InspectableTable(WithTrack(), ["Mara", "Bram"])
    for seat in table.seats:
        card = table.view(seat)["hands"]["yours"][0]
        table.act(seat, "save", keepsake=card["id"], story=f"Told by {seat}.")
    wanted = [FIRST_QUESTION, "Told by s1.", card["text"], "The water · The meadow · 1 of 6", "Told by s2."]
    if format == "replay":
        book = " ".join(replay(table.table).frames[-1].lines).encode()
        del wanted[3]
    else:
        book = export(table.table, map(records.decode, table.log), format).content
    if format == "pdf":
        book = subprocess.run(["pdftotext", "-", "-"], input=book, capture_output=True, check=True).stdout
    assert re.search(".*".join(map(re.escape, wanted)), " ".join(book.decode().split()))


def _every_hand(state):
    return [card.text for seat in state.players for card in state.hands.of(seat)]


LEAKS = {
    "view": lambda game, state, viewer: {"hands": _every_hand(state)},
    "now": lambda game, state, viewer: Now(" ".join(_every_hand(state))),
    "sparks": lambda game, state, seat: _every_hand(state),
    "chronicle": lambda game, state, event: [Entry(kind="dealt", text=f"{getattr(event, 'cards', '')}.")],
}


@pytest.mark.parametrize("method", LEAKS)
def test_the_kit_finds_a_hand_that_shows(high_water, method):
    leaky = type("Leaky", (type(high_water),), {method: LEAKS[method]})
    with pytest.raises(AssertionError, match="differ only in the hand of s"):
        check_game(leaky(), players=[2], seeds=[0])


def test_the_kit_names_hands_that_are_never_dealt(high_water):
    class Misnamed(type(high_water)):
        def start(self, players, options):
            state = super().start(players, options)
            return replace(state, questions=Hands(state.questions, players, 1))

    with pytest.raises(AssertionError, match="`questions` is never dealt"):
        check_game(Misnamed(), players=[2], seeds=[0])


def test_an_empty_deck_says_so():
    with pytest.raises(ValueError, match="empty deck"):
        Deck([]).pick(Dice(Random(0).randrange))


def test_cards_of_one_title_can_be_told_apart_in_a_question():
    field = Field.card("card", "Which?", Deck([Card("A key", "Shed"), Card("A shoe", "Shed")]).cards.values())
    assert [each.label for each in field.options] == ["Shed: A key", "Shed: A shoe"]


def test_what_start_says_follows_a_change_of_language_also_after_a_restart(high_water):
    class Said(type(high_water)):
        def start(self, players, options):
            return replace(super().start(players, options), question=Card(say("The End")))

    table = InspectableTable(Said(), ["Mara", "Bram"])
    table.table_action("s1", "set_language", language="de")
    assert table.view()["question"]["text"] == table.fork().view()["question"]["text"] == "Ende"
