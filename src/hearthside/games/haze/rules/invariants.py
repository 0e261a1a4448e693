"""What is always true of the tokens."""

from hearthside.games.haze.rules.concept import THEME_BUDGET
from hearthside.games.haze.state import FULL_BUY_IN, TOKENS, State
from hearthside.rules import require


def check(state: State) -> None:
    require(all(0 <= n <= FULL_BUY_IN for n in state.buy_in.values()), "a Buy-in is not between 0 and 5")
    require(set(state.buy_in) <= set(state.players), "a Buy-in belongs to nobody at the table")
    require(set(state.themes) <= {1, 2}, "there are more than two themes")
    require(all(theme.cost > 0 for theme in state.themes.values()), "a theme costs nothing")
    require(state.theme_cost <= THEME_BUDGET, f"the themes cost more than {THEME_BUDGET}")
    if state.phase == "concept":
        require(not state.facts and not state.bonds, "there are Facts or Bonds before play has begun")
    else:
        _check_tokens(state)
        _check_board(state)


def _check_tokens(state: State) -> None:
    bought = sum(state.buy_in.values())
    ratings = [fact.rating for fact in state.facts.values()]
    require(min(state.group, *ratings, *state.potential.values(), 0) == 0, "a pool or a rating is negative")
    require(state.group + sum(ratings) == bought, "Group Potential and Facts do not add up to the Buy-in")
    held = sum(state.potential.values()) + sum(bond.rating for bond in state.bonds.values())
    require(
        held == TOKENS * len(state.buy_in) - bought,
        "Player Potential and Bonds do not add up to the tokens that were not bought in",
    )


def _check_board(state: State) -> None:
    require(bool(state.themes) and any(state.buy_in.values()), "play began without a theme or a Buy-in")
    require(sorted(state.order) == sorted(state.buy_in), "the turn order is not that of the players")
    require(state.turn in state.order, "the turn belongs to nobody")
    require(all(f.creator in state.buy_in for f in state.facts.values()), "a Fact was created by nobody")
    faces = [face for rolled in state.rolls for dice in rolled.values() for face in dice]
    require(all(1 <= face <= 6 for face in faces), "a die shows a face that it does not have")
    pairs = [frozenset(bond.ends) for bond in state.bonds.values() if bond.ends]
    require(all(len(pair & state.facts.keys()) == 2 for pair in pairs), "a Bond does not join two Facts")
    require(len(set(pairs)) == len(pairs), "two Facts have more than one Bond")
    themed = [bond for bond in state.bonds.values() if not bond.ends]
    require(
        len(themed) == len(state.themes) * len(state.buy_in)
        and all(bond.rating >= state.themes[bond.slot].cost for bond in themed),
        "a theme Bond is below the agreed cost",
    )
