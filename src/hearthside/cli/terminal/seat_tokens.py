"""The seats that this user holds, so that joining again goes back to the same one."""

import os
from hashlib import sha256
from pathlib import Path


class SavedSeats:
    """One private file for each seat at one table. It holds the seat's link."""

    def __init__(self, data: Path, invitation: str) -> None:
        self._folder = data / "seats"
        self._prefix = _digest(invitation)
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)

    def links(self) -> list[str]:
        """The most recently used first."""
        files = sorted(self._folder.glob(f"{self._prefix}-*"), key=lambda file: -file.stat().st_mtime_ns)
        return [file.read_text("utf-8", errors="replace").strip() for file in files]

    def keep(self, link: str) -> None:
        with open(self._file(link), "w", encoding="utf-8", opener=_privately) as file:
            file.write(link)

    def forget(self, link: str) -> None:
        self._file(link).unlink(missing_ok=True)

    def _file(self, link: str) -> Path:
        return self._folder / f"{self._prefix}-{_digest(link)}"


def _privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:20]
