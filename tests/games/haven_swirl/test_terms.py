from typing import get_args

from msgspec.structs import fields

from hearthside.games.haven_swirl.view import TERMS


def test_the_page_is_sent_a_word_for_every_id():
    for kind in fields(TERMS):
        ids = get_args(get_args(kind.type)[0])
        assert set(getattr(TERMS, kind.name)) == set(ids), kind.name
