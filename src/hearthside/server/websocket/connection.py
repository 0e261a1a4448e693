"""uvicorn's WebSocket protocol, with a limit that ASGI cannot set: on frames waiting to be sent."""

from struct import pack
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request

from hearthside.server import limits, metrics

EXTENSION = "hearthside.connection"
_TEXT_FRAME = 0x81
_READ_AHEAD = 4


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
        # A closing handshake would wait for ever behind frames that the peer is not reading.
        self.transport.abort()

    def _cut_off(self) -> bool:
        if self.transport.get_write_buffer_size() <= self._allowance:
            return False
        metrics.SLOW_READERS.inc()
        self.transport.abort()
        return True
