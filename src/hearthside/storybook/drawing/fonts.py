"""The book's fonts: those of the built page, so that a book looks like the table it came from."""

from base64 import b64encode
from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fontTools.ttLib import TTFont

_ASSETS = Path(__file__).resolve().parents[2] / "page" / "assets"
_FAMILIES = ("Fraunces", "Source Sans 3", "Caveat")
_ACCENTS = range(0x300, 0x370)


class Face(NamedTuple):
    """One weight and style of a family, for one script."""

    family: str
    weight: int
    style: str
    path: Path
    widths: dict[str, float]
    """Of each letter that it has, in ems."""


@cache
def _faces() -> list[Face]:
    """Those with the ASCII letters come first."""
    faces = []
    for path in _ASSETS.glob("*.woff"):
        with TTFont(path) as font:
            name, em = font["name"].getBestFamilyName(), font["head"].unitsPerEm
            style = "italic" if font["OS/2"].fsSelection & 1 else "normal"
            widths = {chr(code): font["hmtx"][glyph][0] / em for code, glyph in font.getBestCmap().items()}
            weight = font["OS/2"].usWeightClass
        faces += [Face(each, weight, style, path, widths) for each in _FAMILIES if name.startswith(each)]
    return sorted(faces, key=lambda face: ("z" not in face.widths, face.path))


@cache
def glyph_widths(family: str, weight: int) -> dict[str, float]:
    faces = [face for face in _faces() if face[:3] == (family, weight, "normal")]
    return {letter: width for face in reversed(faces) for letter, width in face.widths.items()}


def covered() -> set[str]:
    """Those that some face has, once it is unpacked."""
    return {letter for face in _faces() for letter in face.widths if ord(letter) not in _ACCENTS}


def embedded(text: str) -> str:
    """CSS that holds the faces which `text`, a whole document, has a use for."""
    uncovered: dict[tuple[str, int, str], set[str]] = {}
    rules = []
    for face in _faces():
        if face.family not in text or (face.style == "italic" and "italic" not in text):
            continue
        if face[:3] not in uncovered:
            uncovered[face[:3]] = set(text)
        if letters := uncovered[face[:3]].intersection(face.widths):
            uncovered[face[:3]] -= letters
            # Browsers lay lines out by the face that holds the space, and styles may change a letter's case.
            ascii_range = ["U+20-7E"] if "z" in face.widths else []
            rest = [f"U+{ord(each):X}" for each in sorted(letters) if each > "~" or not ascii_range]
            rules.append(
                f'@font-face{{font-family:"{face.family}";font-weight:{face.weight};font-style:{face.style};'
                f"unicode-range:{','.join(ascii_range + rest)};"
                f"src:url(data:font/woff;base64,{b64encode(face.path.read_bytes()).decode()})}}"
            )
    return "\n".join(rules)


def unpack(folder: Path) -> dict[str, list[str]]:
    """Write each face as a file that typst reads. Gives the names that stand for each family there.

    Typst takes one file for a family and weight, so each script becomes a family of its own.
    """
    names: dict[str, list[str]] = {family: [] for family in _FAMILIES}
    seen: Counter[tuple[str, int, str]] = Counter()
    for face in _faces():
        seen[face[:3]] += 1
        name = f"{face.family}Subset{seen[face[:3]]}".replace(" ", "")
        full = f"{name}-{face.weight}{face.style}"
        with TTFont(face.path, recalcBBoxes=False, recalcTimestamp=False) as font:
            font.flavor = None
            for id, value in {1: name, 2: "Regular", 4: full, 6: full, 16: name}.items():
                font["name"].removeNames(nameID=id)
                font["name"].setName(value, id, 3, 1, 0x409)
            if "z" in face.widths or "ć" in face.widths:
                # Else typst builds “ć” of a c and a loose accent, and never asks the face that has it.
                for table in font["cmap"].tables:
                    table.cmap = {code: glyph for code, glyph in table.cmap.items() if code not in _ACCENTS}
            font.save(folder / f"{full}.ttf", reorderTables=False)
        if name not in names[face.family]:
            names[face.family].append(name)
    return names
