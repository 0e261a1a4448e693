"""Everything that snapshots need from a game in one state, asked for once."""

from collections.abc import Sequence
from typing import Any

import msgspec

from hearthside.rules import Game, Prompt

_encode = msgspec.json.Encoder().encode


class Outputs:
    def __init__(self, game: Game[Any], state: Any, seats: Sequence[str], error: Exception | None = None):
        viewers = (None, *seats)
        self.error = error
        """What the game raised about the present state. If set, these show an earlier one."""
        self.views = {seat: msgspec.Raw(_encode(game.view(state, seat))) for seat in viewers}
        self.nows = {seat: game.now(state, seat) for seat in viewers}
        self.moments = {seat: game.moment(state, seat) for seat in viewers}
        self.prompts: dict[str, Sequence[Prompt]] = {
            seat: () if error else game.prompts(state, seat) for seat in seats
        }
        self.ended = not error and game.ended(state)
        self.players_needed = 0 if error else game.players_needed(state)
        _encode([[*self.nows.values()], [*self.moments.values()], self.prompts])
