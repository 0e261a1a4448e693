import pytest

from hearthside.games.haven_swirl import HavenSwirl
from hearthside.games.haze import Haze
from hearthside.kit import check_game


@pytest.mark.parametrize("players", [2, 3, 5, 8])
@pytest.mark.parametrize("game", [HavenSwirl(), Haze()], ids=lambda game: game.id)
def test_a_game_passes_with_its_defaults_and_with_random_options(game, players):
    check_game(game, players=[players], seeds=[0, 1])


@pytest.mark.parametrize("against_world", [False, True])
def test_short_years_pass_while_players_come_and_go(against_world):
    options = {"months": 2, "first_throws_against_world": against_world}
    check_game(HavenSwirl(), options=options, seeds=[2 + against_world])


@pytest.mark.parametrize("turn_order", ["circle", "by_roll"])
@pytest.mark.parametrize("challenges", [False, True])
@pytest.mark.parametrize("last_round", [False, True])
def test_haze_keeps_its_token_sums_under_each_house_rule(turn_order, challenges, last_round):
    options = {"turn_order": turn_order, "challenges": challenges, "last_round": last_round}
    check_game(Haze(), players=[2, 4], options=options, seeds=[2])
