"""uvicorn's WebSocket protocol, with what ASGI cannot set: a limit on unsent frames, and how to deflate."""

from asyncio import BaseTransport
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request

from hearthside.server import limits, metrics
from hearthside.server.websocket.compression import Deflate

EXTENSION = "hearthside.connection"
_READ_AHEAD = 4
_LONG_FRAME = 64 * 1024


class SocketConnection(WebSocketsSansIOProtocol):
    """Found in the scope's extensions. Writing to it directly spares each socket a task and a queue."""

    _allowance = limits.BACKLOG_BYTES

    def connection_made(self, transport: BaseTransport) -> None:
        super().connection_made(transport)
        self._deflate = Deflate()
        self.conn.available_extensions = [self._deflate]

    def data_received(self, data: bytes) -> None:
        self._deflate.inflated = 0
        super().data_received(data)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            cast(dict[str, Any], self.scope["extensions"])[EXTENSION] = self

    def write(self, text: bytes, more_follows: bool = False) -> None:
        """Send a text frame without waiting. A reader that has fallen too far behind is cut off instead.

        With `more_follows`, it shares a packet with whatever else is written in this turn of the loop.
        """
        if self.close_sent or self.transport.is_closing() or self._cut_off():
            return
        if len(text) > _LONG_FRAME:
            # Catching up on a full map is one long frame, and no sign of a slow reader.
            self._allowance = max(self._allowance, len(text) + limits.BACKLOG_BYTES)
        self.conn.send_text(text)
        if more_follows:
            self.loop.call_soon(self._flush)
        else:
            self.transport.writelines(self.conn.data_to_send())

    def _flush(self) -> None:
        if (unsent := self.conn.data_to_send()) and not self.transport.is_closing():
            self.transport.writelines(unsent)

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
        # A closing handshake would wait for ever behind frames that the peer is not reading.
        self.transport.abort()

    def _cut_off(self) -> bool:
        if self.transport.get_write_buffer_size() <= self._allowance:
            return False
        metrics.SLOW_READERS.inc()
        self.transport.abort()
        return True
