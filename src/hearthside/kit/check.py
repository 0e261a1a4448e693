"""One call that checks any game."""

from collections.abc import Iterable, Mapping
from traceback import extract_tb
from typing import Any

from hearthside.kit.fault import Fault, Promise
from hearthside.kit.random_game import RandomGame
from hearthside.kit.random_player import RandomPlayer
from hearthside.kit.table import plain
from hearthside.rules import Game
from hearthside.table import checked_game

_STEPS_SHOWN = 6


def check_game(
    game: Game[Any],
    *,
    players: Iterable[int] | None = None,
    options: Mapping[str, Any] | None = None,
    seeds: Iterable[int] = (0, 1, 2),
    max_moves: int = 5000,
) -> None:
    """Play a whole game at random for each seed and number of `players` (by default, all that it seats).

    Without `options`, seed 0 plays the defaults and every other seed picks its own. Raises `AssertionError`
    with the promise that was broken, the cause, the last moves and the call that does it again.
    """
    try:
        checked_game(game)
    except (TypeError, ValueError) as error:
        raise AssertionError(f"A server would leave {type(game).__name__} out: {error}.") from None
    counts = list(range(game.min_seats, game.max_seats + 1) if players is None else players)
    seeds = list(seeds)
    if not (counts and seeds):
        raise ValueError("`players` and `seeds` each need at least one number, or nothing is checked.")
    if wrong := [count for count in counts if not game.min_seats <= count <= game.max_seats]:
        raise ValueError(f"{game.title} seats {game.min_seats} to {game.max_seats} players, not {wrong[0]}.")
    for seed in seeds:
        for count in counts:
            picked = RandomPlayer(f"options {seed} {count}").fill(plain(game.options)) if seed else {}
            chosen = dict(picked if options is None else options)
            trial = RandomGame(game, count, chosen, seed)
            try:
                trial.play(max_moves)
            except Exception as error:
                fault = error if isinstance(error, Fault) else Fault(Promise.SOUND, _raised(error))
                again = f"check_game(game, players=[{count}], options={chosen}, seeds=[{seed}])"
                raise AssertionError(_report(game, fault, trial, seed, again)) from error


def _raised(error: Exception) -> str:
    frame = extract_tb(error.__traceback__)[-1]
    return f"{error!r}, at {frame.filename}:{frame.lineno}"


def _report(game: Game[Any], fault: Fault, trial: RandomGame, seed: int, again: str) -> str:
    moves = [f"  move {number}: {step}" for number, step in enumerate(trial.steps, 1)]
    heading = f"{game.title} breaks “{fault.promise}” with seed {seed}, at move {len(moves)}."
    return "\n".join([heading, str(fault), *moves[-_STEPS_SHOWN:], f"To see it again: {again}"])
