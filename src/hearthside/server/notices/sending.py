"""One call to a service, and what its answer asks of us."""

import asyncio
import time
from email.utils import parsedate_to_datetime
from typing import Literal, NamedTuple

import httpx

CALL_SECONDS = 10
# Slack takes one message a second at each webhook.
_GAP_SECONDS = 1.0
# ntfy names no time with its 429, and allows another request every 5 seconds.
_FIRST_RETRY_SECONDS = 5
_LONGEST_RETRY_SECONDS = 3600
_ALL_SENT = "http11.send_request_body.complete"


class Outcome(NamedTuple):
    result: Literal["sent", "unknown", "later", "refused"]
    """`unknown`: the service took the request and did not answer. Trying again could tell a player twice."""
    pause: float = _GAP_SECONDS
    """Seconds to wait before the next call to this address."""
    status: int | None = None


def backoff(attempt: int) -> float:
    return float(min(_FIRST_RETRY_SECONDS << min(attempt - 1, 20), _LONGEST_RETRY_SECONDS))


def outcome_of(response: httpx.Response, attempt: int) -> Outcome:
    status, headers = response.status_code, response.headers
    # Microsoft's push service says that it is busy with 406, or with this header beside any status.
    busy = status in (406, 408, 429) or status >= 500 or headers.get("x-wns-status") == "channelthrottled"
    if busy:
        return Outcome("later", _seconds(headers.get("retry-after")) or backoff(attempt), status)
    if response.is_success:
        spent = headers.get("x-ratelimit-remaining") == "0"
        pause = _seconds(headers.get("x-ratelimit-reset-after")) if spent else None
        return Outcome("sent", pause or _GAP_SECONDS, status)
    return Outcome("refused", status=status)


def _seconds(header: str | None) -> float | None:
    """A header that holds seconds or a date, kept within bounds."""
    if header is None:
        return None
    try:
        seconds = float(header)
    except ValueError:
        try:
            seconds = parsedate_to_datetime(header).timestamp() - time.time()
        except (ValueError, OverflowError):
            return None
    return min(max(_GAP_SECONDS, seconds), 24 * 3600)


async def send(transport: httpx.AsyncBaseTransport, request: httpx.Request, attempt: int) -> Outcome:
    """A bare transport follows no redirect, keeps no cookie and logs no address. No reply's body is read."""
    steps: set[str] = set()

    async def trace(step: str, details: object) -> None:
        steps.add(step)

    request.headers.setdefault("User-Agent", "Hearthside")
    request.extensions["trace"] = trace
    request.extensions["timeout"] = {"connect": CALL_SECONDS / 3}
    try:
        async with asyncio.timeout(CALL_SECONDS):
            response = await transport.handle_async_request(request)
            await response.aclose()
    except (httpx.TransportError, OSError):
        # No service acts on part of a request, so until all of it has gone a retry repeats nothing.
        return Outcome("unknown") if _ALL_SENT in steps else Outcome("later", backoff(attempt))
    return outcome_of(response, attempt)
