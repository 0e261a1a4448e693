"""The event loop that each system serves on."""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")

_RETRY_SECONDS = 0.02


async def accept_despite_failures(
    accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket
) -> T:
    """The Proactor loop closes its listener if one caller hangs up mid-accept (CPython issue 93821)."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(_RETRY_SECONDS)


if sys.platform == "win32":
    # The selector loop is no way out: on Windows it runs no subprocess, and takes only 512 sockets.
    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(accept_despite_failures(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())

else:

    def new_loop() -> asyncio.AbstractEventLoop:
        import uvloop

        return uvloop.new_event_loop()
