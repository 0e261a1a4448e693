"""A table's WebSocket."""

import asyncio
import json
from contextlib import suppress
from typing import Annotated, Any
from urllib.parse import urlsplit

from msgspec import Meta, Struct
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from hearthside import protocol
from hearthside.rules import Refusal
from hearthside.server import limits, metrics
from hearthside.server.http.protocols import EXTENSION, SocketConnection
from hearthside.server.http.requests import rates_of, reader_of, settings_of, table_of
from hearthside.server.live.live_table import LiveTable
from hearthside.server.live.subscribers import Viewer
from hearthside.server.live.updates import frame
from hearthside.server.rate_limits import Rates
from hearthside.server.refusals import parsed, status_of
from hearthside.table import malformed, perform

_PONG = frame({"type": "pong"})


class Hello(Struct, tag="hello"):
    token: str | None = None
    after: Annotated[int, Meta(ge=0)] | None = None
    also: list[str] = []


class CommandFrame(protocol.Command, tag="command"):
    pass


class Ping(Struct, tag="ping"):
    pass


class Live(Struct, tag="live"):
    live: dict[str, Any]


_FRAME: Any = Hello | CommandFrame | Ping | Live


class SocketLine:
    def __init__(self, connection: SocketConnection) -> None:
        self._connection = connection
        self.send = connection.write

    def refuse(self, id: str | None, refusal: Refusal) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        self.send(frame({"type": "refusal", "id": id, "code": refusal.code, "message": refusal.message}))

    def hang_up(self, refusal: Refusal) -> None:
        # On the next turn of the loop, so that the command that ended this seat or table gets its ack first.
        asyncio.get_running_loop().call_soon(self.hang_up_now, refusal)

    def hang_up_now(self, refusal: Refusal) -> None:
        self.refuse(None, refusal)
        self._connection.finish(4000 + status_of(refusal))


def _from_our_page(socket: WebSocket) -> bool:
    """Browsers name the page that opens a socket. Other programs send no Origin, and carry no risk."""
    origin = socket.headers.get("origin")
    if origin is None:
        return True
    ours = (socket.headers.get("host", ""), urlsplit(settings_of(socket).public_url or "").netloc)
    return _site(origin.partition("://")[2]) in {_site(each) for each in ours if each}


def _site(netloc: str) -> str:
    return netloc.lower().removesuffix(":443").removesuffix(":80")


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


async def _greet(socket: WebSocket, line: SocketLine) -> tuple[LiveTable, Viewer]:
    try:
        async with asyncio.timeout(limits.SILENCE_SECONDS):
            hello = parsed(await _received(socket), _FRAME)
    except TimeoutError:
        hello = None
    if not isinstance(hello, Hello):
        raise malformed("The first frame must be a hello.")
    live = table_of(socket)
    async with live.reading(hello.token) as (table, caller):
        rates, reader = rates_of(socket), reader_of(socket, caller)
        rates.reads.spend(reader)
        viewer, sent = live.audience.admit(table, line, hello.token, hello.also[:8], hello.after)
        rates.sent(reader, sent)
        return live, viewer


async def _serve(content: bytes, live: LiveTable, viewer: Viewer, rates: Rates) -> None:
    match parsed(content, _FRAME):
        case CommandFrame() as command:
            rates.command(viewer.token, len(content))
            seq = await live.change(lambda change: perform(change, viewer.token, command))
            viewer.line.send(frame({"type": "ack", "id": command.id, "seq": seq}))
        case Live(passing) if viewer.snapshot.you and len(content) <= limits.LIVE_BYTES:
            with suppress(Refusal):
                rates.live_frames.spend(hash(viewer.token))
                live.audience.share(
                    frame({"type": "live", "seat": viewer.snapshot.you, "live": passing}), viewer
                )
        case Ping():
            viewer.line.send(_PONG)
        case Hello():
            raise malformed("A socket takes one hello. Open another to change seats.")


async def _converse(socket: WebSocket, line: SocketLine, live: LiveTable, viewer: Viewer) -> None:
    rates = rates_of(socket)
    while True:
        content = await _received(socket)
        try:
            await _serve(content, live, viewer, rates)
        except Refusal as refusal:
            line.refuse(_id_in(content), refusal)


async def table_socket(socket: WebSocket) -> None:
    if not _from_our_page(socket):
        metrics.REFUSALS.labels("foreign_origin").inc()
        await socket.close()
        return
    await socket.accept()
    line = SocketLine(socket.scope["extensions"][EXTENSION])
    with suppress(WebSocketDisconnect), metrics.SOCKETS.track_inprogress():
        try:
            live, viewer = await _greet(socket, line)
        except Refusal as refusal:
            line.hang_up_now(refusal)
            return
        try:
            # In a task of its own, so that a frame does not have to wake every middleware on its way here.
            await asyncio.create_task(_converse(socket, line, live, viewer))
        finally:
            live.audience.dismiss(viewer)


ROUTES = [WebSocketRoute("/api/tables/{table}/socket", table_socket)]
