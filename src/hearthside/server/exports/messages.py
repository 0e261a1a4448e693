"""What passes between the server and an export worker.

Each way go frames: a message, then the parts of whatever is too large to handle in one turn of the server's
event loop, then an empty frame.
"""

from collections.abc import Iterable, Iterator

from msgspec import Struct, field

from hearthside.languages import spoken
from hearthside.protocol import SeatToken
from hearthside.protocol.sheets import ReadSheet


class _Job(Struct, tag=True, kw_only=True):
    language: str = field(default_factory=lambda: spoken().code)
    """For refusals and notes. A book is in its table's."""


class ExportJob(_Job):
    format: str
    """A file's ending, `replay`, or `steps` for a replay that stops at each."""
    bodies: list[bytes]
    fonts: str


class ImportJob(_Job):
    """Its parts are the save file."""

    tokens: list[str]
    """Enough for any table."""


class SheetJob(_Job):
    """Its parts are a spreadsheet."""

    name: str


class SheetDone(Struct, tag=True):
    read: ReadSheet


class Exported(Struct, tag=True):
    content: bytes
    name: str = ""
    warning: str = ""


class ImportedRows(Struct, tag=True):
    """Each of its parts is a list of rows, to be written in one commit."""

    seats: list[SeatToken]
    summary: bytes


class Refused(Struct, tag=True):
    code: str
    message: str


Job = ExportJob | ImportJob | SheetJob
JobResult = Exported | ImportedRows | SheetDone | Refused
LENGTH_BYTES = 4


def framed(message: bytes, parts: Iterable[bytes] = ()) -> Iterator[bytes]:
    for frame in (message, *filter(None, parts), b""):
        yield len(frame).to_bytes(LENGTH_BYTES)
        yield frame
