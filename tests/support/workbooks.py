"""Small workbooks, written part by part."""

import io
import zipfile
from xml.sax.saxutils import escape

from hearthside.spreadsheets.writing import workbook

_ODF = "urn:oasis:names:tc:opendocument:xmlns"


def _zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file.getvalue()


def xlsx_with(rows, after=""):
    """An XLSX whose rows hold this XML."""
    with zipfile.ZipFile(io.BytesIO(workbook([]))) as empty:
        parts = {name: empty.read(name).decode() for name in empty.namelist()}
    filled = "".join(f"<row>{row}</row>" for row in rows) + "</sheetData>" + after
    return _zipped({name: part.replace("</sheetData>", filled) for name, part in parts.items()})


def ods(tabs):
    def cell(value):
        if isinstance(value, int):
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in value.split("\n"))
        return f'<table:table-cell office:value-type="string">{lines}</table:table-cell>'

    def tab(name, rows):
        body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        return f'<table:table table:name="{name}">{body}</table:table>'

    spaces = " ".join(f'xmlns:{each}="{_ODF}:{each}:1.0"' for each in ("office", "table", "text"))
    sheets = "".join(tab(name, rows) for name, rows in tabs.items())
    return _zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{_ODF}:manifest:1.0"/>',
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>{sheets}"
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )
