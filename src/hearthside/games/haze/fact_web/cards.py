"""How big a Fact's card is, and where its lines break."""

import json
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from importlib.resources import files

from msgspec import Struct

SIZES = json.loads(files(__package__).joinpath("sizes.json").read_bytes())  # The page reads it too.
WIDEST, TALLEST = SIZES["largest_card"]
"""No card outgrows this, so a place with that much room never has to be given up."""

PADDING, HEAD, FOOT = 12, 14, 32
LEADING = 1.2
(FAR_ACROSS, FAR_DOWN), FAR_LEADING = SIZES["far_frame"], 1.05
"""What an enlarged card has beside its words, and between their lines."""
SMALLEST_LETTERS = 4
WIDTH_AND_LETTERS = ((160, 15), (160, 16), (176, 17), (192, 19), (208, 21))
"""By rating; higher ratings look like the last."""

# In ems, of Fraunces at weight 600. `tools/glyph_widths.py` writes the file.
_WIDTHS = json.loads(files(__package__).joinpath("glyph_widths.json").read_bytes())
_ADVANCES = {letter: float(width) for width, letters in _WIDTHS.items() for letter in letters}


class Card(Struct, frozen=True):
    width: int
    height: int
    letters: int
    """The font size."""
    lines: tuple[str, ...]


def measure(text: str, rating: int) -> Card:
    """The card for a Fact. A long one first gets a wider card, and then smaller letters."""
    width, letters = WIDTH_AND_LETTERS[min(rating, len(WIDTH_AND_LETTERS) - 1)]
    while True:
        lines = wrap(text or "Struck", (width - 2 * PADDING) / letters)
        height = HEAD + round(len(lines) * letters * LEADING) + FOOT
        if height <= TALLEST or letters == SMALLEST_LETTERS:
            return Card(width, min(height, TALLEST), letters, lines)
        if width < WIDEST:
            width += 16
        else:
            letters -= 1


@lru_cache(maxsize=1024)
def enlarged(text: str, rating: int, growth: float, room: tuple[int, int]) -> Card:
    """The card in a large web: little but its words, grown by this factor or until they fill its room."""
    usual = measure(text, rating)
    width = min(round(usual.width * growth), room[0])
    for letters in range(round(usual.letters * growth), usual.letters - 1, -1):
        lines = wrap(text or "Struck", (width - FAR_ACROSS) / letters)
        height = FAR_DOWN + round(len(lines) * letters * FAR_LEADING)
        # An unspaced script has no words to keep whole.
        whole = all(word in " ".join(lines) for word in text.split() if word.isascii())
        if height <= room[1] and whole:
            break
    return Card(width, min(height, room[1]), letters, lines)


def ems(text: str) -> float:
    """How wide a text is at most, in units of its font size."""
    return sum([_ADVANCES.get(character) or _advance(character) for character in text])


def wrap(text: str, room: float) -> tuple[str, ...]:
    """Break between words, and inside one only if it is longer than a line, as unspaced scripts are."""
    lines: list[str] = []
    used = room
    for word in text.split():
        width = ems(f" {word}")
        if used + width <= room:
            lines[-1] += f" {word}"
            used += width
        elif width - ems(" ") <= room:
            lines.append(word)
            used = width - ems(" ")
        else:
            lines += _pieces(word, room)
            used = ems(lines[-1])
    return tuple(lines)


def _pieces(word: str, room: float) -> Iterator[str]:
    piece, used = "", 0.0
    for character in word:
        width = ems(character)
        joined = not width or piece.endswith("\N{ZERO WIDTH JOINER}")
        if piece and used + width > room and not joined:
            yield piece
            piece, used = "", 0.0
        piece += character
        used += width
    yield piece


def _advance(character: str) -> float:
    category = unicodedata.category(character)
    if category in ("Mn", "Me", "Cf") or "\U0001f3fb" <= character <= "\U0001f3ff":
        return 0
    if category == "So":
        return 1.3
    if unicodedata.east_asian_width(character) in "WF":
        return 1.05
    base = unicodedata.normalize("NFD", character)[0]
    return _ADVANCES.get(base) or (0.7 if category in ("Ll", "Lo") else 1.0)
