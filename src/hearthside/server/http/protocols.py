"""uvicorn's protocols, with the bounds that ASGI cannot set: on a request's head and on unsent frames."""

import asyncio
from struct import pack
from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request

from hearthside.server import limits, metrics

EXTENSION = "hearthside.connection"
_TEXT_FRAME = 0x81
_READ_AHEAD = 4


class HttpConnection(HttpToolsProtocol):
    _head_bytes: int | None = None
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
                self.send_400_response("The request's address and headers are too long.")

    def on_message_begin(self) -> None:
        self._head_bytes = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_over()
        super().on_headers_complete()

    def _expect_head(self) -> None:
        if self._deadline is None:
            self._deadline = self.loop.call_later(limits.SILENCE_SECONDS, self.transport.abort)

    def _head_over(self) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
        self._head_bytes = self._deadline = None


class SocketConnection(WebSocketsSansIOProtocol):
    """Found in the scope's extensions. Writing to it directly spares each socket a task and a queue."""

    _allowance = limits.BACKLOG_BYTES

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            cast(dict[str, Any], self.scope["extensions"])[EXTENSION] = self

    def write(self, text: bytes) -> None:
        """Send a text frame without waiting. A reader that has fallen too far behind is cut off instead."""
        if self.close_sent or self.transport.is_closing() or self._cut_off():
            return
        size = len(text)
        if size < 126:
            head = pack("!BB", _TEXT_FRAME, size)
        elif size < 65536:
            head = pack("!BBH", _TEXT_FRAME, 126, size)
        else:
            head = pack("!BBQ", _TEXT_FRAME, 127, size)
            # Catching up on a full map is one long frame, and no sign of a slow reader.
            self._allowance = max(self._allowance, size + limits.BACKLOG_BYTES)
        self.transport.write(head + text)

    def finish(self, code: int) -> None:
        if not (self.close_sent or self.transport.is_closing()):
            self.conn.send_close(code)
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.close_sent = True
            self.stop_keepalive()
            self.close_timer = self.loop.call_later(self.close_timeout, self.transport.abort)

    def handle_cont(self, event: Frame) -> None:
        # Empty fragments count for nothing against the size limit, so they must not pile up.
        if event.data or event.fin:
            super().handle_cont(event)

    def send_receive_event_to_app(self) -> None:
        """Hand text on undecoded, and stop reading only once frames queue up, not after each one."""
        content, self.frames = b"".join(self.frames), []
        if self.close_sent:
            return
        self.queue.put_nowait({"type": "websocket.receive", "bytes": content})
        if self.queue.qsize() >= _READ_AHEAD and not self.read_paused:
            self.read_paused = True
            self.transport.pause_reading()

    def handle_ping(self) -> None:
        if not (self.transport.is_closing() or self._cut_off()):
            super().handle_ping()

    def keepalive_timeout(self) -> None:
        # A polite close would wait for ever on the frames that the peer does not read.
        self.transport.abort()

    def _cut_off(self) -> bool:
        if self.transport.get_write_buffer_size() <= self._allowance:
            return False
        metrics.SLOW_READERS.inc()
        self.transport.abort()
        return True
