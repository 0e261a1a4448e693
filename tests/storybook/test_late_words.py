"""Words and titles that are added afterwards, in the book, the replay and the save file."""

import json

import pytest

from hearthside.rules import Refusal
from hearthside.storybook.formats.export import export
from hearthside.storybook.replay import replay
from hearthside.table import purged, table_from
from tests.storybook.played import GAMES, Played, imported, outcome


def spoken_game(game):
    table = Played(game, options={"months": 3} if game == "haven-swirl" else {}, seed=2)
    if game == "haze":
        return table.by_stand_ins(lambda table: table.state.round > 2)
    return table.at_random(200, typing=False, needed_only=True)


def steps_of(table):
    """The first entry of each step that someone played."""
    played = [
        each for each in table.journal() if each.get("move") and each.get("seat") and not each.get("aside")
    ]
    return list({each["moment"]["id"]: each for each in reversed(played)}.values())[::-1]


@pytest.mark.parametrize("game", GAMES)
def test_every_step_and_chapter_takes_words_afterwards(game):
    table = spoken_game(game)
    before, book_before = replay(table.table), table.text("md")
    steps = steps_of(table)
    openings = {each["moment"]["chapter_id"]: each for each in reversed(steps)}
    for step in reversed(steps):
        table.act("s3", "narrate", text=f"Late{step['seq']}x{step['id']}.", entry=step["id"])
    for chapter, step in openings.items():
        table.act("s2", "narrate", text=f"Summed {chapter}.", entry=step["id"], summary=True)

    book, after = table.text("md"), replay(table.table)
    headings = [line for line in book.splitlines() if line.startswith("## ")]
    assert len(headings) == book_before.count("\n## ")
    assert [(each.title, each.view) for each in after.frames] == [
        (each.title, each.view) for each in before.frames
    ]
    assert [each.seq for each in after.frames[:-1]] == [each.seq for each in before.frames[:-1]]
    for step in steps:
        words, title = f"Late{step['seq']}x{step['id']}.", f"Summed {step['moment']['chapter_id']}."
        [frame] = [each for each in after.frames if words in each.lines]
        assert step["text"] in frame.lines
        assert frame.summary == title
        [chapter] = [each for each in book.split("\n## ") if words in each]
        assert title in chapter.splitlines()[0]


def test_the_replay_can_stop_at_every_step():
    table = spoken_game("haven-swirl")
    frames = replay(table.table, every_step=True).frames
    for step in steps_of(table):
        frame = next(each for each in frames if each.seq >= step["seq"])
        assert frame.title.startswith(step["moment"]["chapter"])
    assert len(frames) >= len(steps_of(table)) > len(replay(table.table).frames)


def test_late_words_keep_their_place_through_strikes_a_purge_and_a_save_file():
    table = spoken_game("haven-swirl")
    step = next(each for each in table.journal() if each["moment"]["chapter_id"] == "month-2")

    def narrate(seat, text, entry, **more):
        table.act(seat, "narrate", text=text, entry=entry["id"], **more)
        return table.journal()[-1]

    regretted = narrate("s1", "Regrettable", step)
    narrate("s2", "The well ran dry.", regretted)
    title = narrate("s1", "First thoughts", step, summary=True)
    table.act("s1", "edit_prose", entry=title["id"], text="Thirst")
    for each in (regretted, narrate("s2", "Regrettable title", title, summary=True)):
        table.act("s3", "strike", entry=each["id"])

    book, save = table.text("md"), table.export("json").content
    [month] = [each for each in book.split("\n## ") if "The well ran dry." in each]
    assert "Thirst" in month.splitlines()[0]
    assert "Month 2" in month.splitlines()[0]
    assert not any(words in book + save.decode() for words in ("Regrettable", "First thoughts"))
    for log in (imported(save).records, list(purged(table.table, table.records))):
        copy = table_from(GAMES, log)
        assert outcome(copy) == outcome(table.table)
        assert export(copy, log, "md", None).content.decode() == book


@pytest.mark.parametrize(
    "fault", [{"about": 10**6}, {"about": -1}, {"summary": True}, {"about": 1, "kind": "talk"}]
)
def test_a_save_file_whose_narration_is_misfiled_is_refused(fault):
    table = Played("haze")
    table.act("s1", "narrate", text="Mist.")
    save = json.loads(table.export("json").content)
    save["records"][-1]["events"][0] |= fault
    with pytest.raises(Refusal, match="filed under"):
        imported(json.dumps(save).encode())
