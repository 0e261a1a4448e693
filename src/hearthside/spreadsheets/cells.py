"""A file's bytes as rows of text. A workbook can ask for any amount of memory, so this runs in a worker."""

import csv
import io
import json
import zipfile
import zlib
from collections.abc import Callable, Iterable

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from hearthside.rules import Refusal, say
from hearthside.table import malformed

Rows = list[list[str]]

UNPACKED_BYTES = 20 * 1024 * 1024
CELLS = 1_000_000
"""In the rectangle from A1 to a tab's last filled row and column."""
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def tabs_of(content: bytes, fitness: Callable[[Rows], int]) -> dict[str, Rows]:
    """Each tab by name. A text file is one, split at the separator that gives the fittest rows."""
    if content.startswith(_ZIP):
        return _workbook(content)
    if content.startswith(_OLD_OFFICE):
        raise malformed(
            say(
                "That is an old XLS file, or has a password."
                " Save it as XLSX, ODS or “CSV UTF-8”, with no password."
            )
        )
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise malformed(
            say("Line {line} is not text in UTF-8. Save it as XLSX, ODS or “CSV UTF-8”.", line=line)
        ) from None
    separator = max(",;\t", key=lambda each: fitness(_split(text, each, strict=False)))
    try:
        return {"": _split(text, separator, strict=True)}
    except Refusal:
        if separator != "\t":
            raise
        # Google Sheets writes TSV with no quoting, so a cell may simply begin with a quotation mark.
        return {"": [line.split("\t") for line in text.splitlines()]}


def _split(text: str, separator: str, *, strict: bool) -> Rows:
    rows: Rows = []
    lines = io.StringIO(text, newline="")
    try:
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict):
            rows.append(row)
    except csv.Error:
        if strict:
            raise malformed(
                say(
                    "Row {row}: a cell opens with a quotation mark and has none at its end, or is far"
                    " too long. Inside a quoted cell, write each quotation mark twice.",
                    row=len(rows) + 1,
                )
            ) from None
    return rows


def _workbook(content: bytes) -> dict[str, Rows]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(each.file_size for each in archive.infolist()) > UNPACKED_BYTES:
                raise Refusal(
                    "too_large",
                    say(
                        "The workbook unpacks to more than {most} MiB. Copy its cards out.",
                        most=UNPACKED_BYTES >> 20,
                    ),
                )
            # It reads no further than the declared sizes, so a part that understates its own fails here.
            if archive.testzip():
                raise zipfile.BadZipFile
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        shown = [tab.name for tab in book.sheets_metadata if tab.visible == SheetVisibleEnum.Visible]
        return {name: _rows(book.get_sheet_by_name(name)) for name in shown}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, CalamineError):
        raise malformed(
            say("That file is damaged, or is not a spreadsheet. Save it as XLSX, ODS or “CSV UTF-8”.")
        ) from None


def _rows(tab: CalamineSheet) -> Rows:
    bottom, right = tab.end or (0, 0)
    if (bottom + 1) * (right + 1) > CELLS:
        raise Refusal(
            "too_large",
            say(
                "The tab “{tab}” reaches to row {row} and column {column}. Copy the cards to a new workbook.",
                tab=tab.name,
                row=bottom + 1,
                column=right + 1,
            ),
        )
    rows = [list(_texts(row)) for row in tab.to_python(skip_empty_area=False)]
    # A deck's name is often one cell, merged down beside its cards.
    for (top, left), (last, _) in tab.merged_cell_ranges or ():
        for row in rows[top + 1 : last + 1] if left <= right else ():
            row[left] = rows[top][left]
    return rows


def _texts(row: Iterable[object]) -> Iterable[str]:
    return (str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell) for cell in row)
