"""What players are told, so that nobody need read the rulebook first."""

from typing import Literal

from msgspec import Struct


class Rule(Struct, frozen=True):
    """A passage of the rules page. Passages of one topic are shown together."""

    topic: str
    """The topic's title."""
    text: str
    source: Literal["rulebook", "ruling", "house"] = "rulebook"
    number: str = ""
    """The rule's number, where the game has such."""
    topic_id: str = ""
    """What `Now.topic` names the topic by. Left out, the title serves as its id."""


class Now(Struct, frozen=True, gc=False):
    """The now-line, for one viewer."""

    text: str
    """Who does what."""
    hint: str = ""
    """A second, smaller line."""
    topic: str = ""
    """The id of the topic whose rules explain this step."""
    status: str = ""
    """How far the game is, such as "month 5 of 12". It goes into turn notices: no player's text."""
    doing: dict[str, str] = {}
    """A word for what each seat is doing, such as "choosing" or "sealed"."""
