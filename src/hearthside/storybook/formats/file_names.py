"""Titles and names as file names that are safe on any system."""

import re
import unicodedata
from itertools import count

from pathvalidate import sanitize_filename

from hearthside.rules import say

# Any system allows dots and marks of text direction, but they can hide a file or disguise its ending.
_MISLEADING = dict.fromkeys([ord("."), *range(0x202A, 0x202F), *range(0x2066, 0x206A)], " ")
_BREAKS_A_LINK = re.compile(r"[#^\[\]|%$;`]")
_NOTE_BYTES = 72
"""Windows limits a whole path, and unpacking puts the title in it twice before a note's name."""


def file_name(title: str, ending: str) -> str:
    stem = _stem(title, 200) or say("Storybook")
    return f"{stem}.{ending}"


def _stem(title: str, most_bytes: int) -> str:
    cleaned = sanitize_filename(title.translate(_MISLEADING), " ", max_len=most_bytes)
    # Again, since trimming can uncover a reserved name.
    return sanitize_filename(" ".join(cleaned.split()).strip(" -~"))


class NoteNames:
    """Names that also work in links, and that no file system takes for one another."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def new(self, wanted: str, otherwise: str) -> str:
        """Without an ending. `otherwise` stands in for a name of which nothing is left."""
        stem = _note_stem(wanted) or _note_stem(otherwise)
        names = (f"{stem} ({number})" if number > 1 else stem for number in count(1))
        name = next(name for name in names if _compared(name) not in self._taken)
        self._taken.add(_compared(name))
        return name


def _note_stem(name: str) -> str:
    # macOS refuses unassigned characters, and Obsidian looks for files by their composed form.
    known = "".join(each for each in name if unicodedata.category(each) != "Cn")
    stem = _stem(_BREAKS_A_LINK.sub(" ", unicodedata.normalize("NFC", known)), _NOTE_BYTES)
    return stem if _compared(stem).strip() else ""


def _compared(name: str) -> str:
    visible = "".join(each for each in name if unicodedata.category(each) != "Cf")
    return unicodedata.normalize("NFD", visible.upper().casefold())
