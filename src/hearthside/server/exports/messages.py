"""What passes between the server and an export worker."""

from msgspec import Struct

from hearthside.protocol import SeatToken


class ExportJob(Struct, tag=True):
    format: str
    """A file's ending, or `replay`."""
    bodies: list[bytes]
    fonts: str


class ImportJob(Struct, tag=True):
    content: bytes
    tokens: list[str]
    """Enough for any table."""


class Exported(Struct, tag=True):
    content: bytes
    name: str = ""
    warning: str = ""


class ImportedRows(Struct, tag=True):
    rows: list[tuple[int, bytes]]
    seats: list[SeatToken]


class Refused(Struct, tag=True):
    code: str
    message: str


Job = ExportJob | ImportJob
JobResult = Exported | ImportedRows | Refused
