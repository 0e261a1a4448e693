"""Any game's view as lines to read, for `/look`."""

from collections.abc import Iterator, Mapping
from typing import Any

from hearthside.cli.terminal.pieces import drawn, is_piece
from hearthside.client import Snapshot

_FOR_DRAWING = ("at", "card", "blocked")
_BLANK: tuple[object, ...] = (None, "", [], {})


def outline(snapshot: Snapshot) -> Iterator[str]:
    for seat in snapshot.seats:
        notes = ("you" * (seat.id == snapshot.you), "stand-in" * seat.companion, "away" * seat.away)
        said = ", ".join(filter(None, (*notes, "left" * seat.left, snapshot.doing.get(seat.id))))
        yield f"{seat.name} ({said})" if said else seat.name
    yield from _Outline({seat.id: seat.name for seat in snapshot.seats}).lines("", snapshot.view, -1)


class _Outline:
    def __init__(self, names: Mapping[str, str]) -> None:
        self._names = names

    def lines(self, label: str, value: Any, depth: int) -> Iterator[str]:
        lead = "  " * depth + label
        if value in _BLANK:
            return
        if is_piece(value):
            yield from drawn(value, label, self._names)
        elif _flat(value):
            yield f"{lead}: {self._words(value)}"
        elif isinstance(value, dict) and (row := self._row(value)) and label:
            yield f"{lead}: {row}"
        else:
            if label:
                yield f"{lead}:"
            for key, inner in _parts(value):
                yield from self.lines(self._label(key), inner, depth + 1)

    def _row(self, record: dict[str, Any]) -> str:
        """One line for a thing with an id, or for a few numbers. Anything else gives ""."""
        parts = [(key, inner) for key, inner in _parts(record) if inner not in _BLANK]
        if not all(_flat(inner) if "id" in record else isinstance(inner, int) for _, inner in parts):
            return ""
        return " · ".join(
            f"“{inner}”" if key == "text" else f"{self._label(key)} {self._words(inner)}"
            for key, inner in parts
        )

    def _label(self, key: str) -> str:
        return self._names.get(key) or key.replace("_", " ")

    def _words(self, value: object) -> str:
        if isinstance(value, list):
            return ", ".join(map(self._words, value))
        if isinstance(value, bool):
            return "yes" if value else "no"
        return self._names.get(str(value), str(value))


def _flat(value: object) -> bool:
    return not any(isinstance(each, dict | list) for each in (value if isinstance(value, list) else [value]))


def _parts(value: dict[str, Any] | list[Any]) -> list[tuple[str, Any]]:
    """A list's items go by their ids, which is how the rest of the view speaks of them."""
    if isinstance(value, list):
        return [
            (str(each.get("id", place) if isinstance(each, dict) else place), each)
            for place, each in enumerate(value, 1)
        ]
    return [
        (key, inner) for key, inner in value.items() if "id" not in value or key not in ("id", *_FOR_DRAWING)
    ]
