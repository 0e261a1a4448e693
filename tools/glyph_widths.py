"""Writes the widths of the letters on Haze's cards, from the built page's font.

A game may not read the page's files, and its cards must be the same size on every server.
"""

import json
from collections import defaultdict
from math import ceil
from pathlib import Path

from hearthside.storybook.drawing.fonts import glyph_widths

TARGET = Path(__file__).parents[1] / "src/hearthside/games/haze/fact_web/glyph_widths.json"


def letters_by_width() -> dict[str, str]:
    """Widths are in ems, rounded up to hundredths."""
    letters: defaultdict[str, str] = defaultdict(str)
    for letter, width in sorted(glyph_widths("Fraunces", 600).items()):
        if letter.isprintable():
            letters[f"{ceil(width * 100) / 100:.2f}"] += letter
    return dict(sorted(letters.items()))


if __name__ == "__main__":
    TARGET.write_text(json.dumps(letters_by_width(), ensure_ascii=False, indent=2) + "\n", "utf-8")
