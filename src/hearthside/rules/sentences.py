"""Putting names and players' words into a game's own sentences."""

import re
from collections.abc import Iterable

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc]")


def _isolated(text: str) -> str:
    """Between FSI and PDI, Hebrew or Arabic cannot change places with the words and numbers beside it."""
    return f"\u2068{text}\u2069" if _RIGHT_TO_LEFT.search(text) else text


def say(sentence: str, /, **values: object) -> str:
    """A whole sentence with its named values filled in: `say("{name} passed.", name=name)`."""
    if not _RIGHT_TO_LEFT.search(said := sentence.format_map(values)):
        return said
    return sentence.format_map({name: _isolated(str(value)) for name, value in values.items()})


def listed(words: Iterable[str]) -> str:
    """Join words as a sentence does: "Mara, Bram and Juno"."""
    *first, last = [_isolated(word) for word in words] or [""]
    return f"{', '.join(first)} and {last}" if first else last
