from itertools import combinations, permutations
from xml.etree import ElementTree

import pytest

from hearthside.games.haze import Haze
from hearthside.games.haze.fact_web.cards import FAR_ACROSS, PADDING, TALLEST, WIDEST, ems, enlarged, measure
from hearthside.games.haze.fact_web.layout import TAG_HEIGHT, tag_width
from tests.games.haze.world import World

TEXTS = [
    "Short.",
    "A sentence that goes on. " * 11,
    "W" * 280,
    "潮は毎冬ひとつの通りを奪う。" * 20,
    "المد يأخذ شارعاً كل شتاء " * 10,
    "🌊" * 280,
]


def overlapping(world):
    places = [fact["at"] for fact in world.view()["facts"]]
    return [
        (a, b) for a, b in combinations(places, 2) if abs(a[0] - b[0]) < WIDEST and abs(a[1] - b[1]) < TALLEST
    ]


def test_new_cards_cover_none_and_move_none():
    world = World(8).begun()
    for _ in range(40):
        before = [fact["at"] for fact in world.view()["facts"]]
        world.write()
        assert [fact["at"] for fact in world.view()["facts"]][:-1] == before
    assert overlapping(world) == []


def test_a_dragged_card_is_kept_where_it_was_dropped_or_beside_the_card_that_lies_there():
    world = World().begun()
    first, second = world.write(), world.write()
    turn = world.turn
    for fact in (first, second):
        world.act(world.seats[0], "move_fact", fact=fact, x=700, y=-300)
    world.reload()
    assert (world.find(first)["at"], world.turn, overlapping(world)) == ([700, -300], turn, [])
    assert abs(complex(*world.find(second)["at"]) - (700 - 300j)) < WIDEST


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
@pytest.mark.parametrize("rating", [0, 1, 9])
def test_any_script_wraps_within_its_card(text, rating):
    card = measure(text, rating)
    assert "".join(card.lines).replace(" ", "") == text.replace(" ", "")
    assert max(map(ems, card.lines)) * card.letters <= card.width - 2 * PADDING + 0.01
    assert len(card.lines) * card.letters * 1.2 < card.height - 40
    assert (card.width <= WIDEST, card.height <= TALLEST) == (True, True)


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
def test_an_enlarged_card_holds_all_its_words_within_its_room(text):
    card = enlarged(text, 1, 2, (WIDEST, TALLEST))
    assert "".join(card.lines).replace(" ", "") == text.replace(" ", "")
    assert max(map(ems, card.lines)) * card.letters <= card.width - FAR_ACROSS + 0.01
    assert measure(text, 1).letters <= card.letters < card.height / len(card.lines)
    assert (card.width <= WIDEST, card.height <= TALLEST) == (True, True)


def test_a_large_web_is_drawn_with_larger_letters():
    world = World(8).begun()
    letters = []
    for more in (3, 37):
        for _ in range(more):
            world.write()
        drawing = ElementTree.fromstring(f"<svg>{Haze().board(world.state).svg}</svg>")
        letters.append(min(int(words.get("font-size")) for words in drawing.findall(".//g[@font-size]")))
    assert letters[1] >= 1.5 * letters[0]


def test_a_higher_rating_gets_a_larger_card():
    widths = [measure("The tide is rising.", rating).width for rating in (1, 2, 3, 4)]
    assert widths == sorted(set(widths))


def test_the_board_is_svg_in_which_players_text_stays_text():
    world = World().begun()
    world.tie(world.write("<b>&</b>"), world.write(), by=world.seats[0], label='"<i>')
    drawing = ElementTree.fromstring(f"<svg>{Haze().board(world.state).svg}</svg>")
    assert {"<b>&</b>", '"<i>'} <= {text.text for text in drawing.iter("text")}


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda state: setattr(state, "group", 99), "Group Potential"),
        (lambda state: state.potential.update({state.turn: 0}), "Player Potential"),
        (lambda state: state.potential.update({state.turn: -1}), "negative"),
        (lambda state: setattr(state, "turn", "nobody"), "turn"),
    ],
)
def test_an_impossible_state_is_named(spoil, cause):
    state = World().begun().state
    Haze().check(state)
    spoil(state)
    with pytest.raises(ValueError, match=cause):
        Haze().check(state)


def test_a_bond_bows_round_a_card_that_lies_between_its_ends():
    world = World().begun()
    row = [world.write() for _ in range(3)]
    for place, fact in enumerate(row):
        world.act(world.seats[0], "move_fact", fact=fact, x=252 * place, y=1000)
    x, y = world.find(world.tie(row[0], row[2]))["at"]
    assert x == 252
    assert abs(y - 1000) > TALLEST / 2


def test_no_line_runs_through_another_bonds_tag_where_there_is_a_way_round():
    world = World().begun()
    ends = [(0, 1000), (700, 1000), (350, 700), (350, 1300)]
    west, east, north, south = facts = [world.write(by=world.seats[0]) for _ in ends]
    for fact, (x, y) in zip(facts, ends, strict=True):
        world.act(world.seats[0], "move_fact", fact=fact, x=x, y=y)
    world.tie(west, east, by=world.seats[0], label="will not let go")
    world.tie(north, south, by=world.seats[0], label="blackmail")
    for line, tag in permutations(world.view()["bonds"][-2:]):
        start, end = (complex(*world.find(fact)["at"]) for fact in line["ends"])
        bend = 2 * complex(*line["at"]) - (start + end) / 2
        for t in (step / 200 for step in range(200)):
            off = (1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t**2 * end - complex(*tag["at"])
            assert abs(off.real) > tag_width(tag["label"]) / 2 or abs(off.imag) > TAG_HEIGHT / 2
