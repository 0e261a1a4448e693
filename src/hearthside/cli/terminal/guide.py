"""A game's rules page, for `/rules`."""

from collections.abc import Iterator, Sequence
from contextlib import closing

from msgspec.json import Decoder

from hearthside.client.connection import Connection
from hearthside.client.links import read_link
from hearthside.protocol import GameGuide
from hearthside.rules import Rule, listed

_PATIENCE = 10.0
_SOURCES = {"rulebook": "", "ruling": "Ruling: ", "house": "House rule: "}


def fetch_guide(link: str, game: str) -> Sequence[Rule]:
    with closing(Connection(read_link(link).server, _PATIENCE)) as connection:
        return connection.call(f"games/{game}", Decoder(GameGuide).decode, headers={}).guide


def explained(guide: Sequence[Rule], asked: str) -> Iterator[tuple[str, str]]:
    """The lines, with their styles, of each topic whose name holds `asked`, and then the other topics."""
    topics = list(dict.fromkeys(rule.topic for rule in guide))
    wanted = asked.casefold()
    shown = [topic for topic in topics if topic.casefold() == wanted] or [
        topic for topic in topics if wanted in topic.casefold()
    ]
    if not shown:
        yield f"No rule is headed “{asked}”." if guide else "This game has no rules page.", "yellow"
    for topic in shown:
        yield topic, "bold"
        yield from ((f"  {_SOURCES[rule.source]}{rule.text}", "") for rule in guide if rule.topic == topic)
    if others := [topic for topic in topics if topic not in shown]:
        yield f"/rules TOPIC tells of {listed(others)}.", "dim"
