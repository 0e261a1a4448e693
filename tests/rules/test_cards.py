import pytest

from hearthside.rules import Card, Deck, Dice, Track


def test_a_deck_gives_each_card_once_and_an_unshuffled_one_in_order():
    last = Dice(lambda n: n - 1)
    for shuffled, order in ((True, "cba"), (False, "abc")):
        deck = Deck("abc", shuffled=shuffled)
        assert "".join(deck.take(deck.pick(last).id).text for _ in range(3)) == order
        assert len(deck) == 0


def test_two_cards_cannot_share_an_id():
    with pytest.raises(ValueError, match="same id"):
        Deck([Card("a", id="x"), Card("b", id="x")])


def test_a_track_stops_at_its_ends():
    track = Track("Water", 3)
    track.move(-1)
    assert (track.at, track.full) == (0, False)
    track.move(5)
    assert (track.at, track.full) == (3, True)
