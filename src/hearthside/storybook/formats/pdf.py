"""Typesetting with typst. Players' text reaches a template as JSON strings, never as markup."""

import re
import shutil
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from html import unescape
from math import isqrt
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal, NamedTuple

import msgspec
import typst

from hearthside.rules import say
from hearthside.storybook.drawing import fonts
from hearthside.storybook.drawing.map_svg import Figure
from hearthside.storybook.formats.text_outlines import TextRun, outlined
from hearthside.storybook.manuscript import Manuscript

_TEMPLATES = Path(__file__).with_name("templates")
_FALLBACKS = (
    "Libertinus Serif",
    "Noto Naskh Arabic",
    "Noto Serif Hebrew",
    "Noto Serif CJK JP",
    "Noto Sans CJK JP",
    "Noto Color Emoji",
)
"""Tried in this order if they are installed, and after them every other font."""
_IN_NO_FONT = "\U0010ffff"
_FONT_FAMILY = re.compile(r'(<[^<>]*\sfont-family=")([^"]*)"')
_MOST_NAMED = 12
_POSTER_PIXELS = 3600
_LARGEST_VECTORS = 1_500_000
"""Bytes of SVG. Typst holds all of a book's pictures at once, so a larger map goes in as bitmaps."""
_BITMAP_PIXELS = 1000
"""Across the column, that is over 200 to the inch."""
_ALL_BITMAPS = 14_000_000
"""Pixels that a book's bitmaps share, since typst takes about 10 bytes for each. The cover keeps its size."""
_CACHED_RUNS = 10
"""Typst forgets what it has read only after this many runs that did not use it."""


class Typeset(NamedTuple):
    content: bytes
    missing: str
    """The characters that no font had."""


def pdf(manuscript: Manuscript, more_fonts: Path | None) -> Typeset:
    with _typesetter(more_fonts) as typesetter:
        words = [msgspec.json.encode(manuscript.text).decode()]
        crowded, share = False, min(isqrt(_ALL_BITMAPS // max(len(manuscript.figures), 1)), _BITMAP_PIXELS)
        for number, figure in enumerate(manuscript.figures):
            svg, name = manuscript.renderer.document(figure), f"figure{number}"
            words.append(typesetter.picture(name, svg))
            # The first is the cover's, with every mark that stands.
            if crowded := crowded or len(svg) > _LARGEST_VECTORS:
                typesetter.flatten(name, figure, share if number else _BITMAP_PIXELS)
        missing = typesetter.missing("".join(words))
        shapes = [figure.aspect for figure in manuscript.figures]
        content = typesetter.render(
            "book", "pdf", book=manuscript.text, shapes=shapes, notice=notice(missing)
        )
        return Typeset(content, missing)


def poster(svg: str, figure: Figure, more_fonts: Path | None) -> Typeset:
    with _typesetter(more_fonts) as typesetter:
        missing = typesetter.missing(typesetter.picture("board", svg))
        width = _POSTER_PIXELS * min(figure.aspect, 1)
        return Typeset(
            typesetter.render("poster", "png", picture="board", width=width, notice=notice(missing)), missing
        )


def notice(missing: str) -> str:
    """What the reader is told of characters that could not be printed."""
    if not missing:
        return ""
    named = [f"U+{ord(each):04X} {unicodedata.name(each, '')}".strip() for each in missing[:_MOST_NAMED]]
    return say(
        "No font on this server has these characters, so they show as boxes: {characters}. "
        "To mend that, install a font that has them (the Noto fonts cover most), or put its .ttf or .otf "
        "file in a folder named “fonts” in the server’s data folder, and export again. The HTML book "
        "uses the reader’s own fonts.",
        characters=", ".join(named + ["…"] * (len(missing) > len(named))),
    )


class _Typesetter:
    def __init__(self, folder: Path, more_fonts: Path | None) -> None:
        self._folder = folder
        self._runs: dict[TextRun, bytes] = {}
        own = fonts.unpack(folder)
        self._fonts = typst.Fonts(font_paths=[str(each) for each in (folder, more_fonts) if each])
        installed = set(self._fonts.families())
        fallbacks = [family for family in _FALLBACKS if family in installed]
        self._families = {family: names + fallbacks for family, names in own.items()}

    def picture(self, name: str, svg: str) -> str:
        """Put an SVG file where the template finds it, with the fonts' names here. Gives its words."""

        def renamed(found: re.Match[str]) -> str:
            names = self._families.get(found[2].split(",")[0].strip("' "))
            return f'{found[1]}{", ".join(map(repr, names))}"' if names else found[0]

        drawn = _FONT_FAMILY.sub(renamed, outlined(svg, self._set_runs))
        (self._folder / name).write_text(drawn, "utf-8")
        return unescape(re.sub("<[^>]*>", "", svg))

    def flatten(self, name: str, figure: Figure, pixels: int) -> None:
        """Replace a picture with a PNG of it, with that many pixels on its longer side."""
        width = pixels * min(figure.aspect, 1)
        (self._folder / name).write_bytes(self.render("poster", "png", picture=name, width=width, notice=""))
        for _ in range(_CACHED_RUNS + 1):
            self._compile("glyphs", "svg", {"glyphs": []})

    def _set_runs(self, runs: Sequence[TextRun]) -> list[bytes]:
        if new := [run for run in dict.fromkeys(runs) if run not in self._runs]:
            pages = self._compile("lines", "svg", {"lines": new})
            self._runs.update(zip(new, pages if isinstance(pages, list) else [pages], strict=True))
        return [self._runs[run] for run in runs]

    def missing(self, text: str) -> str:
        """Sets each character on a page of its own, and finds those that look like one that no font has."""
        # Asking typst makes it load every font that is installed, so it is asked only of what ours lack.
        unusual = sorted(filter(_needs_a_glyph, set(text) - fonts.covered()))
        if not unusual:
            return ""
        box, *pages = self._compile("glyphs", "svg", {"glyphs": [_IN_NO_FONT, *unusual]})
        return "".join(each for each, page in zip(unusual, pages, strict=True) if page == box)

    def render(self, template: str, format: Literal["pdf", "png"], **values: object) -> bytes:
        content: bytes = self._compile(template, format, values)
        return content

    def _compile(self, template: str, format: Literal["pdf", "png", "svg"], values: dict[str, Any]) -> Any:
        (self._folder / "values.json").write_bytes(msgspec.json.encode({"fonts": self._families, **values}))
        source = shutil.copy(_TEMPLATES / f"{template}.typ", self._folder)
        compiler = typst.Compiler(str(source), root=str(self._folder), font_paths=self._fonts)
        return compiler.compile(format=format, ppi=72)


def _needs_a_glyph(character: str) -> bool:
    invisible = unicodedata.category(character) in ("Cc", "Cf", "Zs", "Zl", "Zp")
    return not (character.isascii() or invisible or "VARIATION SELECTOR" in unicodedata.name(character, ""))


@contextmanager
def _typesetter(more_fonts: Path | None) -> Iterator[_Typesetter]:
    with TemporaryDirectory(prefix="hearthside-") as folder:
        yield _Typesetter(Path(folder), more_fonts)
