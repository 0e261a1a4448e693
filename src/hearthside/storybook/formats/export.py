"""Each form in which a table can be taken away."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from hearthside.languages import speaking
from hearthside.rules import Picture
from hearthside.storybook import timeline
from hearthside.storybook.drawing.map_svg import MapRenderer
from hearthside.storybook.formats import html, pdf
from hearthside.storybook.formats.abridging import abridged
from hearthside.storybook.formats.file_names import file_name
from hearthside.storybook.formats.markdown import markdown
from hearthside.storybook.formats.vault import vault
from hearthside.storybook.manuscript import compose
from hearthside.table import Record, Table, write_save_file


class Export(NamedTuple):
    content: bytes
    name: str
    missing: str = ""
    """The characters that no font had, in a PDF or PNG."""


def export(table: Table, records: Iterable[Record], format: str, more_fonts: Path | None = None) -> Export:
    """`format` is a file's ending, and `more_fonts` a folder that may hold fonts."""
    with speaking(table.language):
        return _export(table, records, format, more_fonts)


def _export(table: Table, records: Iterable[Record], format: str, more_fonts: Path | None) -> Export:
    name = file_name(table.title, format)
    match format:
        case "json":
            return Export(write_save_file(table, records), name)
        case "md":
            return Export(markdown(compose(table).text).encode(), name)
        case "zip":
            return Export(vault(compose(table, loose_cards=True)), name)
        case "html":
            return Export(html.html(compose(table)).encode(), name)
        case "pdf":
            typeset = pdf.pdf(abridged(compose(table)), more_fonts)
        case "svg" | "png":
            renderer = MapRenderer(table, [timeline.Period([], table.seq)])
            figure = renderer.figure(Picture(), whole_paper=True)
            if format == "svg":
                return Export(html.svg(renderer, figure, table.title).encode(), name)
            typeset = pdf.poster(renderer.document(figure), figure, more_fonts)
        case _:
            raise ValueError(f"there is no format {format!r}")
    return Export(typeset.content, name, typeset.missing)
