"""Seeded games from start to end: at random, with companions, and with no word typed."""

import json
import re
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from hearthside.games.haven_swirl import HavenSwirl
from hearthside.games.haven_swirl.stand_in import ideas
from hearthside.rules import Refusal
from hearthside.storybook.drawing.mark_svg import ART
from tests.games.haven_swirl.farm import Farm

GAME = HavenSwirl()


def any_value(field, chance):
    offered = [option["value"] for option in field.get("options", ())]
    match field["kind"]:
        case "choice":
            return chance.choice(offered)
        case "order":
            return chance.sample(offered, len(offered))
        case "number":
            return chance.randint(field["min"], 5)
        case "flag":
            return chance.random() < 0.5
        case _:
            return f"Ẃord {chance.randrange(1000)}"


def move_at_random(farm, chance):
    awaited = farm.snapshot()["awaited"]
    assert awaited, "two or more are playing and nobody can act"
    seat = chance.choice(awaited if chance.random() < 0.8 else farm.seats)
    prompts = [prompt for prompt in farm.prompts(seat) if prompt["needed"] or chance.random() < 0.1]
    if prompts:
        prompt = chance.choice(prompts)
        fields = [field for field in prompt["fields"] if field["required"] or chance.random() < 0.5]
        values = {field["name"]: any_value(field, chance) for field in fields}
        farm.act(seat, prompt["action"], prompt=prompt["id"], **values)


def come_or_go(farm, chance):
    if len(farm.seats) > 1 and chance.random() < 0.5:
        farm.act(chance.choice(farm.seats), "leave")
        return
    vacant = [seat["id"] for seat in farm.snapshot()["seats"] if seat.get("left")]
    try:
        farm.join(f"Guest {farm.snapshot()['seq']}", claim=chance.choice([None, *vacant]))
    except Refusal as refusal:
        assert refusal.code in ("year_over", "table_full")


def assert_replay_is_exact(farm):
    before = farm.state, farm.journal(), farm.marks(), farm.snapshot()
    farm.reload()
    assert (farm.state, farm.journal(), farm.marks(), farm.snapshot()) == before


@pytest.mark.parametrize("players", range(2, 9))
def test_random_play_finishes_and_replays_exactly(players):
    farm, chance = Farm(players=players, seed=players), Random(players)
    while not farm.snapshot()["ended"]:
        move_at_random(farm, chance)
        GAME.check(farm.state)
    assert len(farm.told("epilogue")) == players
    assert_replay_is_exact(farm)


@pytest.mark.parametrize("seed", range(30))
def test_random_play_finishes_whoever_comes_and_goes(seed):
    chance = Random(seed)
    farm = Farm(players=chance.randint(2, 5), seed=seed, months=4)
    while not farm.snapshot()["ended"]:
        if len(farm.seats) < 2 or chance.random() < 0.06:
            come_or_go(farm, chance)
        else:
            move_at_random(farm, chance)
        GAME.check(farm.state)
        assert all(GAME.sparks(farm.state, seat) for seat in farm.seats)
    assert_replay_is_exact(farm)


@pytest.mark.parametrize("players", [2, 4, 8])
def test_companions_play_a_whole_year_and_stamp_the_map(players):
    farm = Farm(players=players, seed=players)
    while not farm.snapshot()["ended"]:
        if not any(farm.stand_in(seat) for seat in farm.seats):
            assert farm.needed(farm.seats[0]) == ["order_arrivals"]
            farm.answer_plainly(farm.seats[0])
    stamps = [mark for mark in farm.marks() if mark["kind"] == "stamp"]
    assert len(stamps) >= 1 + 3 * players + 2 * 12
    assert all(entry["story"] for kind in ("frame", "effect", "epilogue") for entry in farm.told(kind))


def test_every_stamp_among_the_ideas_is_one_that_the_map_can_draw():
    tables = [ideas.WORKPLACES, ideas.RESOURCES, ideas.SEARCHES, ideas.SIGHTS, ideas.WORKS]
    stamps = set(re.findall(r'"stamp":"(\w+)"', msgspec.json.encode(tables).decode()))
    assert len(stamps) > 25
    assert stamps <= set(ART.stamps)


def test_a_companions_hand_does_not_depend_on_what_is_sealed():
    thrown = {}
    for seed in range(9):
        for hand in ("rock", "paper"):
            farm = Farm("resources", players=2, seed=seed)
            mara, bram = farm.seats
            farm.throw({mara: hand})
            farm.stand_in(bram)
            thrown.setdefault(hand, []).append(farm.view()["reveal"]["hands"][bram])
    assert thrown["rock"] == thrown["paper"]
    assert set(thrown["rock"]) == {"rock", "paper", "scissors"}


def test_a_year_with_no_word_typed_tells_who_the_hands_and_what_came_of_it():
    farm = Farm("ended")
    months = [
        [entry["text"] for entry in farm.journal() if entry["moment"]["chapter"] == f"Month {number}"]
        for number in range(1, 13)
    ]
    for name, lines in zip(["Mara", "Bram", "Juno"] * 4, months, strict=True):
        assert name in lines[0]
        assert f"{name}’s Rock met" in " ".join(lines)
        assert all(line[0].isupper() and line.endswith(".") for line in lines)


def test_every_text_that_a_player_wrote_can_be_struck_from_everywhere():
    farm, chance = Farm(seed=3, months=3), Random(3)
    while farm.view()["phase"] != "outlook":
        move_at_random(farm, chance)
    assert "Ẃord" in farm.story()
    while written := [entry for entry in farm.journal() if entry.get("strikable")]:
        farm.act(farm.seats[0], "strike", entry=written[0]["id"])
    everything = [farm.journal(), farm.marks(), *map(farm.snapshot, farm.seats), GAME.board(farm.state).svg]
    assert "Ẃord" not in json.dumps(everything, ensure_ascii=False)


def test_the_guide_has_every_rule_and_every_topic_that_the_now_line_names():
    assert [rule.number for rule in GAME.guide if rule.number] == [f"H{number}" for number in range(1, 21)]
    farm, topics = Farm(months=2), set()
    farm.play_until(lambda: topics.add(farm.snapshot()["topic"]) or farm.snapshot()["ended"])
    assert len(topics) == 11
    assert topics <= {rule.topic for rule in GAME.guide}


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (lambda state: replace(state, months=40), "40 months"),
        (
            lambda state: replace(state, claims=(("s1", "s2"), ("s2",), ("s3",))),
            "Bram has not exactly one sector",
        ),
        (lambda state: replace(state, hands={"s2": "rock"}), "belongs to no throw"),
        (lambda state: replace(state, month=replace(state.month, number=4)), "out of order"),
        (lambda state: state.with_settler("s1", met="s1"), "Mara met no other"),
        (
            lambda state: replace(state, reveal=replace(state.reveal, results={"s2": "win"})),
            "does not follow",
        ),
    ],
)
def test_an_impossible_state_is_named(fault, cause):
    with pytest.raises(ValueError, match=cause):
        GAME.check(fault(Farm("year").state))


def test_a_stand_in_calls_a_character_by_its_name_until_that_is_struck():
    farm = Farm(players=2, months=2)
    mara, bram = farm.seats
    farm.act(mara, "create_character", specialty="food", seeking="love", name="Old Sal")
    while not farm.snapshot()["ended"]:
        if not farm.stand_in(bram):
            farm.answer_plainly(mara)

    def said():
        return [
            each["story"] for kind in ("encounter", "memory") for each in farm.told(kind) if "story" in each
        ]

    assert [("Old Sal" in line, "Mara" in line) for line in said()] == [(True, False)] * 2
    farm.act(bram, "strike", entry=farm.told("character")[0]["id"])
    assert all("Mara" in line for line in said())
    assert "Old Sal" not in str(farm.journal())
