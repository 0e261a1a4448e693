"""Each form in which a table can be taken away."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from hearthside.rules import Picture
from hearthside.storybook import html, pdf, timeline
from hearthside.storybook.file_names import file_name
from hearthside.storybook.manuscript import compose
from hearthside.storybook.map_svg import Atlas
from hearthside.storybook.markdown import markdown
from hearthside.table import Record, Table, write_save_file


class Export(NamedTuple):
    content: bytes
    name: str
    missing: str = ""
    """The characters that no font had, in a PDF or PNG."""


def export(table: Table, records: Iterable[Record], format: str, more_fonts: Path | None = None) -> Export:
    """`format` is a file's ending, and `more_fonts` a folder that may hold fonts."""
    name = file_name(table.title, format)
    match format:
        case "json":
            return Export(write_save_file(table, records), name)
        case "md":
            return Export(markdown(compose(table).text).encode(), name)
        case "html":
            return Export(html.html(compose(table)).encode(), name)
        case "pdf":
            printed = pdf.pdf(compose(table), more_fonts)
        case "svg" | "png":
            atlas = Atlas(table, [timeline.Stretch([], table.seq)])
            figure = atlas.figure(Picture(), whole_paper=True)
            if format == "svg":
                return Export(html.svg(atlas, figure, table.title).encode(), name)
            printed = pdf.poster(atlas.document(figure), figure, more_fonts)
        case _:
            raise ValueError(f"there is no format {format!r}")
    return Export(printed.content, name, printed.missing)
