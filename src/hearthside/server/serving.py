"""Running the application on uvicorn, from a listening socket to a drained stop."""

import gc
import logging
import signal
import socket
from collections.abc import Callable
from functools import partial

import uvicorn

from hearthside.server import limits
from hearthside.server.app import make_app
from hearthside.server.http.connection import HttpConnection
from hearthside.server.http.headers import SafeHeaders
from hearthside.server.http.language import RequestLanguage
from hearthside.server.installed_games import installed_games
from hearthside.server.live.cache import TableCache
from hearthside.server.live.live_table import ServerContext
from hearthside.server.live.sequels import sequels_of
from hearthside.server.settings import Settings
from hearthside.server.websocket.connection import SocketConnection
from hearthside.store import open_store

log = logging.getLogger(__name__)
_DRAIN_SECONDS = 10


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, tables: TableCache, ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._tables = tables
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        gc.freeze()  # What was loaded by now lasts, and need not be walked by every full collection.
        # Every table waits for a collection. Young ones are kept to about 2 ms, and full ones, which walk all
        # the tables in memory, come once for some 600,000 lasting objects and not for 85,000.
        gc.set_threshold(200, 1, 1000)
        self._ready()
        log.info("Serving")

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """uvicorn closes sockets at once, so the moves under way are committed and acknowledged first."""
        await self._tables.drain(_DRAIN_SECONDS)
        await super().shutdown(sockets)
        log.info("Stopped")


async def serve_on(listener: socket.socket, settings: Settings, ready: Callable[[], None]) -> None:
    """Serve until SIGTERM or Ctrl+C. Raises `StoreError` if the store cannot be opened."""
    store = await open_store(settings.data, settings.database, deadline=settings.capacity.store_seconds)
    try:
        context = ServerContext(
            store,
            installed_games(),
            settings.companion_pace,
            shared=bool(settings.database),
            capacity=settings.capacity,
        )
        await context.measure_disk()
        tables = TableCache(context)
        context.struck = partial(sequels_of, tables)
        config = uvicorn.Config(
            SafeHeaders(RequestLanguage(make_app(settings, tables))),
            http=HttpConnection,
            ws=SocketConnection,
            ws_per_message_deflate=False,
            ws_max_size=limits.BODY_BYTES,
            lifespan="on",
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=list(settings.trusted_proxies),
            timeout_graceful_shutdown=_DRAIN_SECONDS,
            server_header=False,
            log_config=None,
            log_level="warning",
            access_log=False,
        )
        server = _Server(config, tables, ready)
        # Once it has stopped, uvicorn raises the signal again, which would end us before the store closes.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
        await server.serve([listener])
    finally:
        await store.close()
