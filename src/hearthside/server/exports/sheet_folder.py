"""The decks that the host offers to everyone: the spreadsheets in the data folder's `decks`."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path

from hearthside.rules import Refusal, Sheet
from hearthside.server.exports.jobs import read_sheet_file

log = logging.getLogger(__name__)
_ENDINGS = (".csv", ".tsv", ".xlsx", ".ods")
_Version = tuple[Path, int, int]


class SheetFolder:
    """Each file is read when it is first asked for, and again once it has changed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._read: dict[_Version, Sheet | None] = {}
        self._lock = asyncio.Lock()

    async def sheets(self) -> dict[str, Sheet]:
        """By the name of the file."""
        async with self._lock:
            versions = await asyncio.to_thread(self._versions)
            self._read = {
                each: self._read[each] if each in self._read else await _read(each[0]) for each in versions
            }
            return {path.name: sheet for (path, _, _), sheet in self._read.items() if sheet}

    def _versions(self) -> list[_Version]:
        found = []
        for path in sorted(self._folder.glob("*")):
            # Spreadsheet programs keep lock files beside an open file.
            if path.suffix.lower() in _ENDINGS and not path.name.startswith((".", "~")):
                with suppress(OSError):
                    found.append((path, (stat := path.stat()).st_mtime_ns, stat.st_size))
        return found


async def _read(path: Path) -> Sheet | None:
    try:
        return (await read_sheet_file(path)).sheet
    except Refusal as refusal:
        log.warning("The deck %s is left out: %s", path.name, refusal.message)
        return None
