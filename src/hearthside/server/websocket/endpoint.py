"""One socket from its hello to its close."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from hearthside.languages import speaking
from hearthside.protocol import (
    Ack,
    ClientFrame,
    ClientLive,
    CommandFrame,
    Hello,
    Ping,
    Pong,
    RefusalFrame,
    ServerLive,
)
from hearthside.rules import Refusal
from hearthside.server import limits, metrics
from hearthside.server.auth import is_own_origin
from hearthside.server.live.live_table import LiveTable
from hearthside.server.live.subscribers import Subscriber
from hearthside.server.live.updates import encode
from hearthside.server.rate_limits import RateLimits
from hearthside.server.refusals import parsed, status_of
from hearthside.server.services import reader_of, services_of, table_of
from hearthside.server.websocket.connection import EXTENSION, SocketConnection
from hearthside.table import malformed, perform

_PONG = encode(Pong())
_FRAME: Any = ClientFrame


class SocketSink:
    def __init__(self, connection: SocketConnection) -> None:
        self._connection = connection
        self.owes_ack = False

    def send(self, text: bytes) -> None:
        self._connection.write(text, self.owes_ack)

    def refuse(self, id: str | None, refusal: Refusal) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        self.send(encode(RefusalFrame(id, refusal.code, refusal.message)))

    def close(self, refusal: Refusal) -> None:
        # On the next turn of the loop, so that the command that ended this seat or table gets its ack first.
        asyncio.get_running_loop().call_soon(self.close_now, refusal)

    def close_now(self, refusal: Refusal) -> None:
        self.refuse(None, refusal)
        self._connection.finish(4000 + status_of(refusal))


async def _received(socket: WebSocket) -> bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    content: bytes = message["bytes"]
    return content


def _id_in(content: bytes) -> str | None:
    """Read leniently: a client that is not told which command was malformed would send it for ever."""
    with suppress(ValueError, RecursionError, TypeError, KeyError):
        id = json.loads(content)["id"]
        return id.encode().decode() if isinstance(id, str) else None
    return None


async def _subscribe(socket: WebSocket, sink: SocketSink) -> tuple[LiveTable, Subscriber]:
    try:
        async with asyncio.timeout(limits.SILENCE_SECONDS):
            hello = parsed(await _received(socket), _FRAME)
    except TimeoutError:
        hello = None
    if not isinstance(hello, Hello):
        raise malformed("The first frame must be a hello.")
    live = table_of(socket)
    async with live.reading(hello.token) as (table, caller):
        rates, reader = services_of(socket).rates, reader_of(socket, caller)
        rates.reads.spend(reader)
        subscriber, sent = await live.subscribers.add(table, sink, hello.token, hello.also[:8], hello.after)
        rates.sent(reader, sent)
        return live, subscriber


async def _serve(
    content: bytes, sink: SocketSink, live: LiveTable, subscriber: Subscriber, rates: RateLimits
) -> None:
    match parsed(content, _FRAME):
        case CommandFrame() as command:
            rates.command(subscriber.token, len(content))
            sink.owes_ack = True
            try:
                seq = await live.change(lambda change: perform(change, subscriber.token, command))
            finally:
                sink.owes_ack = False
            sink.send(encode(Ack(command.id, seq)))
        case ClientLive(payload) if subscriber.snapshot.you and len(content) <= limits.LIVE_BYTES:
            with suppress(Refusal):
                rates.live_frames.spend(hash(subscriber.token))
                live.subscribers.relay(ServerLive(subscriber.snapshot.you, payload), subscriber)
        case Ping():
            sink.send(_PONG)
        case Hello():
            raise malformed("A socket takes one hello. Open another to change seats.")


async def _read_frames(socket: WebSocket, sink: SocketSink, live: LiveTable, subscriber: Subscriber) -> None:
    rates = services_of(socket).rates
    while True:
        content = await _received(socket)
        try:
            with speaking(live.language):
                await _serve(content, sink, live, subscriber, rates)
        except Refusal as refusal:
            sink.refuse(_id_in(content), refusal)


async def table_socket(socket: WebSocket) -> None:
    if not is_own_origin(socket.headers, services_of(socket).settings.public_url):
        metrics.REFUSALS.labels("foreign_origin").inc()
        await socket.close()
        return
    await socket.accept()
    sink = SocketSink(socket.scope["extensions"][EXTENSION])
    with suppress(WebSocketDisconnect), metrics.SOCKETS.track_inprogress():
        try:
            live, subscriber = await _subscribe(socket, sink)
        except Refusal as refusal:
            sink.close_now(refusal)
            return
        try:
            # In a task of its own, so that a frame does not have to wake every middleware on its way here.
            await asyncio.create_task(_read_frames(socket, sink, live, subscriber))
        finally:
            live.subscribers.remove(subscriber)


ROUTES = [WebSocketRoute("/api/tables/{table}/socket", table_socket)]
