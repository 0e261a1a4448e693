"""Requests that are sent again, unchanged, until the server has said yes or no."""

import random
import time
from collections.abc import Callable
from typing import Any, TypeVar

import httpx
import msgspec

from hearthside.protocol import Problem
from hearthside.rules import Refusal

T = TypeVar("T")

_RETRY_STATUSES = (408, 429, 500, 502, 503, 504)
_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 5.0
_REPLY_SECONDS = 10.0


class Unreachable(Exception):
    """The server gave no answer in time, so whether it took the request is unknown."""

    def __init__(self, message: str, again: Callable[[], Any]) -> None:
        super().__init__(message)
        self._again = again

    def retry(self) -> Any:
        """Go on with the same request, which takes effect at most once. Gives what the call would have."""
        return self._again()


class Connection:
    def __init__(self, server: str, patience: float) -> None:
        self.server = server
        self.patience = patience
        self._http = httpx.Client(base_url=f"{server}/api/")

    def close(self) -> None:
        self._http.close()

    def back_off(self) -> None:
        """Wait between two rounds of attempts, for a random time so that clients do not retry together."""
        time.sleep(random.uniform(0.5, 1.5))

    def call(
        self,
        path: str,
        read: Callable[[bytes], T],
        *,
        headers: dict[str, str],
        body: object = None,
        wait: float = 0,
    ) -> T:
        """GET, or POST a `body` that is safe to repeat. The server may hold its reply for `wait` seconds."""
        method, content = ("GET", None) if body is None else ("POST", _encoded(body))
        sent = headers if content is None else {**headers, "content-type": "application/json"}
        timeout = httpx.Timeout(_REPLY_SECONDS, read=wait + _REPLY_SECONDS)

        def attempts() -> T:
            deadline, pause = time.monotonic() + self.patience, _FIRST_PAUSE
            while True:
                delay = pause * random.uniform(0.5, 1)
                try:
                    reply = self._http.request(method, path, content=content, headers=sent, timeout=timeout)
                except httpx.RequestError as error:
                    cause = str(error) or type(error).__name__
                else:
                    if reply.status_code not in _RETRY_STATUSES:
                        return self._read(reply, read)
                    cause = self._refusal(reply).message
                    if (asked := reply.headers.get("retry-after", "")).isdecimal():
                        delay = max(delay, int(asked))
                if time.monotonic() + delay > deadline:
                    raise Unreachable(f"No answer from {self.server}: {cause}", attempts)
                time.sleep(delay)
                pause = min(2 * pause, _LONGEST_PAUSE)

        return attempts()

    def _read(self, reply: httpx.Response, read: Callable[[bytes], T]) -> T:
        if not reply.is_success:
            raise self._refusal(reply)
        try:
            return read(reply.content)
        except msgspec.DecodeError as error:
            message = f"{self.server} does not answer as Hearthside does ({error}). Check the link."
            raise Refusal("not_hearthside", message) from error

    def _refusal(self, reply: httpx.Response) -> Refusal:
        try:
            problem = msgspec.json.decode(reply.content, type=Problem)
        except msgspec.DecodeError:
            where = f", pointing to {reply.headers['location']}" if "location" in reply.headers else ""
            return Refusal("not_hearthside", f"{self.server} answered with HTTP {reply.status_code}{where}.")
        return Refusal(problem.code, problem.message)


def _encoded(body: object) -> bytes:
    try:
        return msgspec.json.encode(body)
    except UnicodeError:
        raise Refusal("malformed", "That holds bytes that are not text. Type it again in UTF-8.") from None
