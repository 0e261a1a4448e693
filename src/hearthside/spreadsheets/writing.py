"""A sheet of cards as a workbook that reads back the same: the template, and a table's own deck."""

import io
import zipfile
from collections.abc import Iterator, Sequence
from xml.sax.saxutils import escape

from hearthside.rules import Sheet

MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_RELATION = f"{_SCHEMAS}/officeDocument/2006/relationships"
_PART = MEDIA_TYPE.removesuffix(".sheet")


def _relations(**targets: str) -> str:
    each = (f'<Relationship Id="{id}" Type="{_RELATION}/{id}" Target="{to}"/>' for id, to in targets.items())
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{"".join(each)}</Relationships>'


_FIXED_PARTS = {
    "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    f'<Override PartName="/xl/workbook.xml" ContentType="{_PART}.sheet.main+xml"/>'
    f'<Override PartName="/xl/worksheets/sheet1.xml" ContentType="{_PART}.worksheet+xml"/>'
    f'<Override PartName="/xl/styles.xml" ContentType="{_PART}.styles+xml"/></Types>',
    "_rels/.rels": _relations(officeDocument="xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": _relations(worksheet="worksheets/sheet1.xml", styles="styles.xml"),
    "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_RELATION}">'
    '<sheets><sheet name="Cards" sheetId="1" r:id="worksheet"/></sheets></workbook>',
    # Style 1 wraps its text, and style 2 is bold. Format 49 keeps what is typed as text.
    "xl/styles.xml": f'<styleSheet {_MAIN}><fonts><font><sz val="11"/><name val="Calibri"/></font>'
    '<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>'
    '<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>'
    "</fills><borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>"
    '<cellXfs><xf/><xf numFmtId="49" applyNumberFormat="1" applyAlignment="1">'
    '<alignment vertical="top" wrapText="1"/></xf><xf fontId="1" applyFont="1"/></cellXfs></styleSheet>',
}


def rows_of(sheet: Sheet) -> Iterator[tuple[str, str, str]]:
    yield "deck", "title", "text"
    yield "option", "title", sheet.title
    yield "option", "credit", sheet.credit
    yield "option", "blurb", sheet.blurb
    yield "option", "cards played", ", ".join(str(deck.played) for deck in sheet.decks)
    yield "option", "map", "yes" if sheet.map else "no"
    for name, cards in [("0", sheet.instructions), *((deck.name, deck.cards) for deck in sheet.decks)]:
        yield from ((name, card.title, card.text) for card in cards)


def workbook(rows: Sequence[Sequence[str]]) -> bytes:
    """An XLSX file. Every cell is text, so none can run as a formula."""
    body = "".join(
        f'<row r="{number}">{"".join(_cell(column, number, text) for column, text in enumerate(row))}</row>'
        for number, row in enumerate(rows, 1)
    )
    columns = "".join(
        f'<col min="{at}" max="{at}" width="{width}" style="1" customWidth="1"/>'
        for at, width in enumerate((16, 26, 100), 1)
    )
    tab = f"<worksheet {_MAIN}><cols>{columns}</cols><sheetData>{body}</sheetData></worksheet>"
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in {**_FIXED_PARTS, "xl/worksheets/sheet1.xml": tab}.items():
            archive.writestr(name, f'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n{part}')
    return file.getvalue()


def _cell(column: int, row: int, text: str) -> str:
    words = f'<is><t xml:space="preserve">{escape(text)}</t></is>'
    return f'<c r="{chr(ord("A") + column)}{row}" s="{2 if row == 1 else 1}" t="inlineStr">{words}</c>'
