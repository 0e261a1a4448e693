"""The book as one HTML file, and the board as one SVG file. Neither needs anything from elsewhere."""

from html import escape

from jinja2 import Environment, PackageLoader, StrictUndefined

from hearthside.storybook.drawing import fonts
from hearthside.storybook.drawing.map_svg import Figure, MapRenderer
from hearthside.storybook.drawing.mark_svg import right_to_left
from hearthside.storybook.manuscript import Manuscript

_FONTS_GO_HERE = "<style></style>"
"""Nobody's text can look like this, once it is escaped."""


def html(manuscript: Manuscript) -> str:
    templates = Environment(
        loader=PackageLoader("hearthside.storybook.formats"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals["direction"] = _direction
    defs = manuscript.renderer.defs(manuscript.figures)
    page = templates.get_template("book.html")
    return _with_fonts(page.render(book=manuscript.text, figures=manuscript.figures, defs=defs))


def _direction(text: str) -> str:
    """A browser's own guess goes by an isolated name at the start, and would turn our sentence round."""
    return "rtl" if right_to_left(text) else "ltr"


def svg(renderer: MapRenderer, figure: Figure, title: str) -> str:
    return _with_fonts(renderer.document(figure, f"<title>{escape(title)}</title>{_FONTS_GO_HERE}"))


def _with_fonts(document: str) -> str:
    return document.replace(_FONTS_GO_HERE, f"<style>{fonts.embedded(document)}</style>", 1)
