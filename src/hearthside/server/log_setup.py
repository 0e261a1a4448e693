"""Logs: a JSON object on each line, or plain lines at a terminal. They hold no token, link or story."""

import json
import logging
import sys
import time
import traceback
from hashlib import sha256
from typing import Any


def table_tag(id: str) -> str:
    """Names a table in logs. Its id is its invitation, which a log's readers must not get."""
    return sha256(id.encode()).hexdigest()[:10]


class _Lines(logging.Formatter):
    def __init__(self, *, plain: bool) -> None:
        super().__init__()
        self._plain = plain

    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, Any] = {
            "time": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(record.created)),
            "level": record.levelname.lower(),
            "logger": record.name,
            # asyncio quotes tasks, with their exceptions' messages, after the first line.
            "message": record.getMessage().partition("\n")[0],
        }
        line |= {key: getattr(record, key) for key in ("table", "cause") if hasattr(record, key)}
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's message can quote a player, so only its kind and its place are kept.
            line["error"] = type(error).__name__
            frames = traceback.extract_tb(error.__traceback__)
            line["trace"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
        if not self._plain:
            return json.dumps(line)
        del line["logger"]
        trace = line.pop("trace", [])
        return "\n    ".join(["  ".join(line.values()), *trace])


def set_up_logs() -> None:
    plain = sys.stderr.isatty()
    handler = logging.StreamHandler()
    handler.setFormatter(_Lines(plain=plain))
    # Libraries stay at warnings: below that, HTTP clients log webhook addresses, which are secrets.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("hearthside").setLevel(logging.WARNING if plain else logging.INFO)
