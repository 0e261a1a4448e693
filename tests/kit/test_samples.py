import sys
from collections import Counter

import pytest

from examples.landfall.landfall import Landfall
from hearthside.games.haven_swirl import HavenSwirl
from hearthside.games.haven_swirl.sample.sample_map import DRAWINGS
from hearthside.games.haze import Haze
from hearthside.kit.samples import play_sample
from hearthside.storybook.drawing.mark_svg import ART


def test_the_haven_sample_is_a_whole_year_with_all_of_its_map():
    table = play_sample(HavenSwirl())
    kinds = Counter(entry["kind"] for entry in table.journal())
    assert [kinds[kind] for kind in ("scene", "explore", "practice", "epilogue")] == [12, 12, 12, 4]
    assert len(table.table.cards.pins) == 1
    assert len(table.marks()) == sum(map(len, DRAWINGS.values())) + 1
    assert {mark["stamp"] for mark in table.marks() if mark["kind"] == "stamp"} <= ART.stamps.keys()


def test_the_haze_sample_spends_the_whole_bowl_and_lets_the_dam_fade():
    view = play_sample(Haze()).view()
    assert (len(view["facts"]), view["group_potential"]) == (14, 0)
    assert [fact["text"] for fact in view["facts"] if not fact["rating"]] == [
        "The dam above the town is going to fail."
    ]


@pytest.fixture
def with_script(tmp_path, monkeypatch):
    def game(moves):
        (folder := tmp_path / "scripted").mkdir()
        (folder / "__init__.py").write_text(
            "from examples.landfall.landfall import Landfall\nclass Scripted(Landfall): pass"
        )
        (folder / "sample.toml").write_text(f'title = "T"\nplayers = ["Ada", "Ben"]\nmoves = {moves}')
        monkeypatch.syspath_prepend(tmp_path)
        return __import__("scripted").Scripted()

    yield game
    del sys.modules["scripted"]


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ([["Ada", "sight", "Skerry"], ["Ben", "tell"]], "move 2 of sample.toml.*not_open"),
        ([["Cleo", "sight"]], "move 1 of sample.toml.*Cleo"),
        ([["Ada", "sight"]], "stops before the end"),
    ],
)
def test_a_faulty_script_is_named(with_script, moves, cause):
    with pytest.raises(ValueError, match=cause):
        play_sample(with_script(moves))


def test_a_game_need_not_have_a_sample():
    assert play_sample(Landfall()) is None
