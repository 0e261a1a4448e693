"""Everything that snapshots need from a game in one state, asked for once."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import msgspec

from hearthside.rules import Board, Game, Prompt
from hearthside.rules.parts.cards import as_seen_by

_encode = msgspec.json.Encoder().encode


def view_json(game: Game[Any], state: Any, viewer: str | None) -> msgspec.Raw:
    """The view as it is sent, with only as much of any deck or hands in it as this viewer may see."""
    return msgspec.Raw(msgspec.json.encode(game.view(state, viewer), enc_hook=partial(as_seen_by, viewer)))


def plain_board(game: Game[Any], state: Any) -> Board | None:
    """The board, unless the game has screens of its own, which draw it from the view."""
    return game.board(state) if game.screen_terms is None and game.has_map(state) else None


class Outputs:
    def __init__(self, game: Game[Any], state: Any, seats: Sequence[str], error: Exception | None = None):
        viewers = (None, *seats)
        self.error = error
        """What the game raised about the present state. If set, these show an earlier one."""
        self.views = {seat: view_json(game, state, seat) for seat in viewers}
        self.nows = {seat: game.now(state, seat) for seat in viewers}
        self.moments = {seat: game.moment(state, seat) for seat in viewers}
        self.prompts: dict[str, Sequence[Prompt]] = {
            seat: () if error else game.prompts(state, seat) for seat in seats
        }
        self.has_map = game.has_map(state)
        self.board = plain_board(game, state)
        self.ended = not error and game.ended(state)
        self.players_needed = 0 if error else game.players_needed(state)
        _encode([[*self.nows.values()], [*self.moments.values()], self.prompts, self.board])
