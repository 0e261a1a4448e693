"""Chapters are grouped by id, so that rewording or translating a title splits none."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from hearthside.games.haven_swirl.narration import moments
from hearthside.rules import Moment
from hearthside.storybook.manuscript import compose
from hearthside.storybook.replay import replay
from hearthside.table import table_from
from tests.storybook.played import GAMES, Played, imported
from tests.table.campfire import Campfire

SAVES = Path(__file__).parents[1] / "saves/1.0.0"


def first_release(game):
    return imported((SAVES / f"{game}.json").read_bytes()).table


def as_first_stored(moment):
    return Moment(moment.id, f"{moment.chapter} · Mara" if moment.seat else moment.chapter, moment.step)


def reworded(moment):
    return replace(moment, chapter=moment.chapter.replace("Month", "Moon") + " again")


def two_months_without_ids():
    played = Played("haven-swirl", options={"months": 2})
    for moves in range(0, 120, 12):
        played.act("s1", "narrate", text="The wind rose.")
        played.by_stand_ins(
            until=lambda table, moves=moves: len(table.table.play.moves) > moves or table.snapshot()["ended"]
        )
    records = played.by_stand_ins().records
    stored = [replace(record, moment=as_first_stored(record.moment)) for record in records]
    return lambda: table_from(GAMES, stored)


@pytest.mark.parametrize("count", [6, 11])
def test_rewording_its_chapters_splits_none_in_a_book_stored_without_ids(count, monkeypatch):
    load = two_months_without_ids() if count == 6 else lambda: first_release("haven-swirl")
    *before, _ = compose(load()).text.chapters
    titled = moments._titled
    monkeypatch.setattr(moments, "_titled", lambda *ids: reworded(titled(*ids)))
    table = load()
    *after, _ = compose(table).text.chapters
    assert len(after) == len(replay(table).frames) == count
    assert [chapter.passages for chapter in after] == [chapter.passages for chapter in before]
    assert sum("Moon " in frame.title for frame in replay(table).frames) == count - 4
    assert not [moment for moment in table.marks.moments.values() if "Month" in moment.chapter]


@pytest.mark.parametrize("game", GAMES)
def test_all_that_the_first_release_stored_has_a_chapter_id(game):
    table = first_release(game)
    stored = [entry.moment for entry in table.journal.standing()] + list(table.marks.moments.values())
    assert len({moment.chapter_id for moment in stored}) > 3
    assert [moment for moment in stored if not moment.chapter_id] == []


class Retitled(Campfire):
    def __init__(self, chapter, chapter_id):
        self.filed_under = Moment("", chapter, "", chapter_id)

    def moment(self, state, seat):
        return replace(self.filed_under, id=super().moment(state, seat).id)


@pytest.mark.parametrize(("chapter_id", "titles"), [("night", ["La nuit"]), ("", ["La nuit", "The night"])])
def test_a_plug_ins_chapters_go_by_id_or_else_by_title(chapter_id, titles):
    played = Played(Retitled("The night", chapter_id))
    played.act("s1", "tell", story="The owl spoke first.")
    played.act("s2", "narrate", text="Nobody answered.")
    table = table_from({Campfire.id: Retitled("La nuit", chapter_id)}, played.records)
    assert [chapter.title for chapter in compose(table).text.chapters] == titles
