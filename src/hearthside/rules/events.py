"""What `Game.decide` gives back: events, and two requests to the table."""

from typing import Annotated, Any, ClassVar, TypeAlias

from msgspec import Struct

Prose: TypeAlias = Annotated[str, "prose"]
"""A player's free text. Its author can edit it, and anyone can strike it, after which it replays as ""."""

Wording: TypeAlias = Annotated[str, "wording"]
"""A player's text that rules depend on or that all share. It can be struck, but only the game changes it."""

Secret: TypeAlias = Annotated[str, "secret"]
"""A sealed value. It is "" in every save file, so the event that reveals it must state it again."""


class Event(Struct, frozen=True):
    """Something that happened in a game, stored for good under the name in its class line.

        class HandSealed(Event, tag="hand_sealed"):
            seat: str
            hand: Secret

    Type each field that holds a player's text as `Prose` or `Wording`, and never copy such a text into a
    later event: striking blanks it where it was written, and the replay carries that everywhere.
    """

    version: ClassVar[int] = 1
    """Raise this when the fields change, and convert the older forms in `upgrade`."""

    final: ClassVar[bool] = False
    """True for a reveal or a roll: nobody takes it back without the table's agreement."""

    @classmethod
    def upgrade(cls, version: int, fields: dict[str, Any]) -> dict[str, Any]:
        """Turn the fields of an event stored at an older `version` into today's."""
        return fields


class Pin(Struct, frozen=True, kw_only=True):
    """Asks the table to put a label (or a stamp) on the map, at the first of `spots` that is free.

    With `unless_drawn`, nothing is placed if the player has drawn something during this moment.
    The label is struck together with the move, so any player's text in it comes from this same command,
    or is the one that `Game.text_id` names for the move.
    """

    spots: tuple[tuple[int, int], ...]
    text: str = ""
    stamp: str = ""
    width: int | None = None
    """The letters' height or the stamp's size, in map units."""
    unless_drawn: bool = False


class Proposal(Struct, frozen=True):
    """Asks the table to put `question` to the other players.

    Once all agree, `decide` gets the same command again with `agreed` set. One "no" ends it, and so does
    the closing of the prompt that was answered. The question holds no player's text.
    """

    question: str
