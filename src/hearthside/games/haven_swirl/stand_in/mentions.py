"""Stand-ins' lines that name someone.

The stored line has the player's name, and the story shows the character's in its place. So striking a
character's name removes it from these lines too.
"""

from collections.abc import Iterable

from msgspec import Struct

from hearthside.games.haven_swirl.stand_in import ideas
from hearthside.games.haven_swirl.state import State
from hearthside.rules import say

LINES = (*ideas.MEETINGS, *ideas.MEMORIES)
GAP = "{other}"


class Mention(Struct, frozen=True):
    """Where a line names a player. It is stored, since languages and translations change."""

    seat: str
    at: int


def naming(line: str, player: str) -> str:
    return say(line, other=GAP).replace(GAP, player)


def mention_in(state: State, story: str) -> Mention | None:
    """Whom this story names, if it is a stand-in's line in the table's present language."""
    return _mention(state, story, [say(line, other=GAP) for line in LINES])


def in_character(state: State, story: str, mention: Mention | None) -> str:
    # Lines from before mentions were stored are all in English.
    mention = mention or _mention(state, story, LINES)
    if mention is None or mention.seat not in state.settlers:
        return story
    before, rest, player = story[: mention.at], story[mention.at :], state.player(mention.seat)
    if not rest.startswith(player):  # It was edited or struck.
        return story
    return before + state.character(mention.seat) + rest.removeprefix(player)


def _mention(state: State, story: str, lines: Iterable[str]) -> Mention | None:
    for line in lines:
        for seat in state.settlers:
            if GAP in line and story == line.replace(GAP, state.player(seat)):
                return Mention(seat, line.index(GAP))
    return None
