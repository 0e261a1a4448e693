"""What processes on one PostgreSQL database tell each other, by LISTEN and NOTIFY.

A payload is `SENDER TABLE` for new rows, or `SENDER TABLE BASE64` for a signal.
psycopg's blocking connections are used, on threads: its async ones refuse the default event loop of Windows.
"""

import asyncio
import secrets
import threading
from base64 import b64decode, b64encode
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psycopg

from hearthside.store.engine import Listener, SqlRow

CHANNEL = "hearthside"
_LONGEST_PAYLOAD = 7999
_RETRY_SECONDS = 0.25


class PgNotify:
    def __init__(self, open_connection: Callable[[], psycopg.Connection[SqlRow]]) -> None:
        self.sender = secrets.token_hex(6)
        self._connect = open_connection
        self._closing = threading.Event()
        self._receiving: threading.Thread | None = None
        self._sending = ThreadPoolExecutor(1, "store-notify")
        self._sending_db: psycopg.Connection[SqlRow] | None = None
        self._unsent: deque[str] = deque(maxlen=1000)

    def listen(self, listener: Listener) -> None:
        loop = asyncio.get_running_loop()

        def deliver(table: str | None, message: bytes | None) -> None:
            loop.call_soon_threadsafe(listener, table, message)

        self._receiving = threading.Thread(
            target=self._receive, args=[deliver], name="store-listen", daemon=True
        )
        self._receiving.start()

    def send(self, table: str, message: bytes) -> None:
        payload = f"{self.sender} {table} {b64encode(message).decode()}"
        if len(payload) <= _LONGEST_PAYLOAD and not self._closing.is_set():
            self._unsent.append(payload)
            if len(self._unsent) == 1:  # Otherwise a flush is already on its way.
                self._sending.submit(self._flush)

    def close(self) -> None:
        self._closing.set()
        self._sending.shutdown()
        if self._sending_db:
            self._sending_db.close()
        if self._receiving:
            self._receiving.join()

    def _receive(self, deliver: Listener) -> None:
        while not self._closing.is_set():
            # RuntimeError: the loop has closed.
            with suppress(psycopg.Error, RuntimeError), self._connect() as db:
                db.execute(f"LISTEN {CHANNEL}")
                deliver(None, None)
                while not self._closing.is_set():
                    for notify in db.notifies(timeout=_RETRY_SECONDS):
                        with suppress(ValueError):  # Anyone on the database can write to the channel.
                            sender, table, *message = notify.payload.split(" ")
                            if sender != self.sender:
                                deliver(table, b64decode(message[0]) if message else None)
            self._closing.wait(_RETRY_SECONDS)

    def _flush(self) -> None:
        while payloads := [self._unsent.popleft() for _ in range(len(self._unsent))]:
            with suppress(psycopg.Error):
                if self._sending_db is None or self._sending_db.closed:
                    self._sending_db = self._connect()
                    self._sending_db.execute("SET synchronous_commit = off")
                self._sending_db.execute(
                    f"SELECT pg_notify('{CHANNEL}', p) FROM unnest(%s::text[]) AS p", [payloads]
                )
