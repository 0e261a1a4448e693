"""The notebook in the book, and what the bundled games put in it."""

import pytest

from hearthside.kit.samples import play_sample
from hearthside.storybook.manuscript import compose
from hearthside.storybook.replay import replay
from hearthside.table import notebook_of
from tests.storybook.played import GAMES, Played
from tests.storybook.test_book import WITH_WORDS, paragraphs, titles


def cards(table):
    return {card.name: card for card in notebook_of(table.table).cards}


def test_hazes_book_opens_on_the_cast_and_closes_on_the_cards_with_their_facts():
    cast, *_, appendix = compose(play_sample(GAMES["haze"]).table).text.chapters
    assert [(card.title, card.note) for card in cast.passages[0].cards][1] == ("Lotte", "played by Noa")
    assert titles(appendix) == ["People", "Places", "Things", "Promises"]
    [sack] = appendix.passages[2].cards
    assert paragraphs(sack) == [
        "By the stove, locked.",
        "Fact: “Sack Nine holds all that Brandt could not bear to deliver.”",
        "See: Round 4 · Round 5 · Round 6 · Round 8 · Epilogues",
    ]


def test_haven_swirl_gives_its_characters_land_finds_and_resources_and_a_strike_takes_them():
    table = play_sample(GAMES["haven-swirl"])
    found = cards(table)
    assert [line.label for line in found["Wim"].known][1:5] == ["Lack", "Gain", "Gain", "Gain"]
    # Months 3 and 4 were Ties, in which he gained what his land lost.
    assert [(line.label, line.text[:8]) for line in found["The land of Wim"].known][:2] == [
        ("Loss", "Month 3."),
        ("Loss", "Month 4."),
    ]
    assert found["eleven sheep, ten of them expecting"].known[0].label == "Surplus"
    table.act("s2", "write_card", kind="place", name="bee chapel", text="It hums.")
    joined = cards(table)
    assert "Bee Chapel" not in joined
    assert (joined["bee chapel"].known, joined["bee chapel"].at) == (
        found["Bee Chapel"].known,
        found["Bee Chapel"].at,
    )
    table.act("s1", "strike", entry=found["Paper Wood"].mentions[0])
    assert "Paper Wood" not in repr(cards(table))


def test_a_card_has_the_same_mentions_in_every_language():
    table = play_sample(GAMES["haven-swirl"])
    for name in ("Rock", "Norden"):
        table.act("s1", "write_card", kind="thing", name=name)
    english = {card.id: card.mentions for card in cards(table).values()}
    table.act("s1", "set_language", language="de")
    assert {card.id: card.mentions for card in cards(table).values()} == english


@pytest.mark.parametrize("game", GAMES)
def test_a_line_is_told_as_its_speakers_until_that_card_is_struck(game):
    table = Played(game)
    card = f"c{table.act('s1', 'write_card', kind='person', name='<b>*Zed*')}"
    table.act("s2", "narrate", text="Two coins.", speaker=card)
    assert "<b>*Zed*: Two coins." in replay(table.table).frames[-1].lines
    assert r"**&lt;b&gt;\*Zed\***: Two coins." in table.text("md")
    assert "&lt;b&gt;*Zed*</bdi> Two coins." in table.text("html")
    assert "<b>*Zed*Twocoins." in table.text("pdf").replace(" ", "")
    table.act("s3", "strike", card=card)
    for format in WITH_WORDS:
        told = table.text(format)
        assert "Two coins." in told
        assert "*Zed" not in told
