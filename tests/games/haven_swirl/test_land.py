import json
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest

from hearthside.games.haven_swirl import HavenSwirl
from hearthside.games.haven_swirl.rules import land
from tests.games.haven_swirl.farm import BRAMS, MARAS, Farm

# The page's geometry is tested against the same table.
SECTORS = json.loads(Path(__file__).with_name("spot_sectors.json").read_bytes())
ARMS = range(2, 9)


@pytest.mark.parametrize("arms", ARMS)
def test_the_spots_lie_in_the_sectors_of_the_rules_table(arms):
    spots = Farm("spiral", players=arms).view()["spots"]
    assert "".join(map(str, spots)) == SECTORS[str(arms)].replace(" ", "")


@pytest.mark.parametrize("arms", ARMS)
def test_a_spot_is_in_the_sector_that_is_painted_around_it(arms):
    for spot in land.SPOTS:
        x, y = land.place_of(spot)
        around = {land.sector_at(x + dx, y + dy, arms) for dx in (-10, 10) for dy in (-10, 10)}
        assert around == {land.sector_of(spot, arms)}


@pytest.mark.parametrize("arms", ARMS)
def test_each_sector_is_met_in_each_band(arms):
    for band in range(3):
        assert set(land.spot_sectors(arms)[band::3]) == set(range(arms))


@pytest.mark.parametrize("arms", ARMS)
def test_the_sectors_have_equal_areas(arms):
    grid = range(-4500, 4500, 60)
    areas = Counter(land.sector_at(x, y, arms) for x in grid for y in grid)
    del areas[None]
    assert max(areas.values()) < 1.02 * min(areas.values())


@pytest.mark.parametrize("arms", ARMS)
def test_there_are_many_fitting_places_in_every_sector(arms):
    for sector in range(arms):
        places = land.sector_places(sector, arms)
        assert len(places) >= 12
        assert {land.sector_at(x, y, arms) for x, y in places} == {sector}


def test_haven_and_what_lies_beyond_the_land_belong_to_nobody():
    assert [land.sector_at(0, y, 3) for y in (0, -1499, -3000, -4501)] == [None, None, 1, None]


def test_the_board_shows_owners_and_finds_with_players_text_kept_as_text():
    farm = Farm("year")
    mara, bram, _ = farm.seats
    farm.act(mara, "explore", **BRAMS)
    farm.act(bram, "frame")
    farm.act(mara, "conclude", found="<b>R&D</b>")
    drawn = ElementTree.fromstring(f"<svg>{HavenSwirl().board(farm.state).svg}</svg>")
    words = Counter(text.text for text in drawn.iter("text"))
    # The visited spot is an open ring, so that what was drawn there can be seen.
    assert words["M"] + words["B"] + words["J"] == 23
    assert [spot.get("fill") for spot in drawn.iter("circle") if spot.get("r") == "135"].count("none") == 1
    assert words["Bram’s land"] == words["<b>R&D</b>"] == 1


def test_the_now_line_does_not_name_an_explorer_twice():
    farm = Farm("year")
    mara = farm.seats[0]
    farm.act(mara, "explore", **MARAS)
    assert farm.snapshot(mara)["hint"] == "North, far off: Mara explores home ground."
