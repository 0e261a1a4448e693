"""Reading a client's JSON, and the HTTP status of each refusal."""

import json
import logging
import time
from collections.abc import Hashable
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any, TypeVar, cast

import msgspec

from hearthside.rules import Refusal, say
from hearthside.server import limits, metrics
from hearthside.store import Damaged, Unavailable
from hearthside.table import malformed

T = TypeVar("T")

log = logging.getLogger(__name__)
_STATUS = {
    "malformed": 400,
    "no_token": 401,
    "wrong_token": 401,
    "passphrase_needed": 401,
    "host_only": 401,
    "no_such_table": 404,
    "table_deleted": 404,
    "no_such_game": 404,
    "no_such_route": 404,
    "no_such_sheet": 404,
    "no_next_evening": 404,
    "too_slow": 408,
    "too_large": 413,
    "too_fast": 429,
    "too_crowded": 429,
    "unavailable": 503,
}


def status_of(refusal: Refusal) -> int:
    """Any other code is the table's or a game's, and means "against the rules"."""
    return _STATUS.get(refusal.code, 409)


def table_damaged() -> Refusal:
    return Refusal(
        "table_damaged",
        say("This table’s record is damaged, or comes from a newer Hearthside. Ask the server’s host."),
    )


def unavailable(error: Unavailable) -> Refusal:
    """The driver's own words can name a database's host, so they go to the log alone."""
    metrics.STORE_FAILURES.inc()
    _log_once(str(error), time.monotonic() // 10)
    if isinstance(error, Damaged):
        return table_damaged()
    why = (
        say("The server’s disk is full.")
        if error.disk_full
        else say("The server cannot use its store just now.")
    )
    advice = say("Try again shortly, and tell its host if this goes on.")
    return Refusal("unavailable", f"{why} {advice}")


@lru_cache(maxsize=16)
def _log_once(cause: str, period: float) -> None:
    log.error("The store failed", extra={"cause": cause})


def parsed(body: bytes, shape: type[T]) -> T:
    try:
        if body.count(b"[") + body.count(b"{") > limits.NESTING:
            _check_nesting(msgspec.json.decode(body))
        return cast(T, _decoder(cast(Hashable, shape)).decode(body))
    except msgspec.ValidationError as error:
        raise malformed(f"The JSON has the wrong shape: {str(error)[:200]}.") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        if _has_lone_surrogate(body):
            raise malformed(say("That holds a lone surrogate, which is not text. Take it out.")) from None
        raise malformed(f"That is not well-formed JSON in UTF-8: {error}.") from None
    except RecursionError:
        raise _too_deep() from None


def _has_lone_surrogate(body: bytes) -> bool:
    """msgspec reports some as truncated input. `json` reads them, and then they fail to encode."""
    with suppress(ValueError, RecursionError):
        try:
            json.dumps(json.loads(body), ensure_ascii=False).encode()
        except UnicodeEncodeError:
            return True
    return False


@cache
def _decoder(shape: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape)


def _check_nesting(value: object) -> None:
    level = [value]
    for _ in range(limits.NESTING + 1):
        holders = [each for each in level if isinstance(each, list | dict)]
        if not holders:
            return
        level = [inner for each in holders for inner in (each.values() if isinstance(each, dict) else each)]
    raise _too_deep()


def _too_deep() -> Refusal:
    return malformed(f"The JSON is nested more than {limits.NESTING} deep.")
