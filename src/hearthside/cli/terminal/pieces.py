"""Cards, decks, hands and tracks as lines of text."""

from collections.abc import Iterator, Mapping
from textwrap import wrap
from typing import Any

Piece = dict[str, Any]

_FIELD_OF = {"card": "text", "track": "labels", "deck": "left", "hands": "held"}
_WIDTH = 68
_MOST_SPACES = 30


def is_piece(value: object) -> bool:
    """A game may have a key called `piece` of its own."""
    return isinstance(value, dict) and _FIELD_OF.get(str(value.get("piece"))) in value


def pieces_in(value: Any, key: str = "") -> Iterator[tuple[str, Piece]]:
    """Each piece of a view, with the nearest key above it."""
    if is_piece(value):
        yield key, value
    elif isinstance(value, dict):
        for inner, each in value.items():
            yield from pieces_in(each, inner)
    elif isinstance(value, list):
        for each in value:
            yield from pieces_in(each, key)


def drawn(piece: Piece, key: str, names: Mapping[str, str]) -> Iterator[str]:
    match piece["piece"]:
        case "card" if piece["text"] or piece["title"]:
            yield f"  .-- {piece['title']}".rstrip()
            for line in piece["text"].splitlines():
                yield from (f"  | {part}".rstrip() for part in wrap(line, _WIDTH) or [""])
            yield "  '--"
        case "track":
            at, size, labels = piece["at"], piece["size"], piece["labels"]
            spaces = f"[{'#' * at:-<{size}}]" if 0 < size <= _MOST_SPACES else ""
            label = f"({labels[at - 1]})" if 0 < at <= len(labels) else ""
            yield " ".join(filter(None, (f"{piece['title']}:", spaces, f"{at} of {size}", label)))
        case "deck":
            yield f"{names.get(key) or key.replace('_', ' ').capitalize() or 'Deck'}: {piece['left']} left"
        case "hands":
            yield "Cards in hand: " + " · ".join(
                f"{names.get(seat, seat)} {n}" for seat, n in piece["held"].items()
            )
            if piece["yours"]:
                cards = (": ".join(filter(None, (each["title"], each["text"]))) for each in piece["yours"])
                yield "Your hand: " + " ".join(f"[{words}]" for words in cards)
