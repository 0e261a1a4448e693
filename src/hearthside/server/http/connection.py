"""uvicorn's HTTP protocol, with limits that ASGI cannot set: on the size and time of a request's head."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from hearthside.server import limits

_TOO_LONG = "The request's address and headers are too long."


class HttpConnection(HttpToolsProtocol):
    _head_bytes: int | None = None
    _too_long = False
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_head()

    def connection_lost(self, exc: Exception | None) -> None:
        self._head_over()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._head_bytes is not None and not self.transport.is_closing():
            self._expect_head()
            self._head_bytes += len(data)
            if self._head_bytes > limits.HEAD_BYTES:
                self.send_400_response(_TOO_LONG)

    def on_message_begin(self) -> None:
        self._head_bytes = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_over()
        # A head that came in one piece was never counted. Raising makes the parser stop and refuse.
        if (
            len(self.url) + sum(len(name) + len(value) + 4 for name, value in self.headers)
            > limits.HEAD_BYTES
        ):
            self._too_long = True
            raise ValueError(_TOO_LONG)
        super().on_headers_complete()

    def send_400_response(self, msg: str) -> None:
        super().send_400_response(_TOO_LONG if self._too_long else msg)

    def _expect_head(self) -> None:
        if self._deadline is None:
            self._deadline = self.loop.call_later(limits.SILENCE_SECONDS, self.transport.abort)

    def _head_over(self) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
        self._head_bytes = self._deadline = None
