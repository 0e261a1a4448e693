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
from contextlib import suppress

import psycopg

from hearthside.store.engine import Listener, SqlRow

CHANNEL = "hearthside"
_LONGEST_PAYLOAD = 7999
_RETRY_SECONDS = 0.25
_CLOSING_SECONDS = 1


class PgNotify:
    def __init__(self, open_connection: Callable[[], psycopg.Connection[SqlRow]]) -> None:
        self.sender = secrets.token_hex(6)
        self._connect = open_connection
        self._closing = threading.Event()
        self._threads: list[threading.Thread] = []
        self._wake = threading.Event()
        self._unsent: deque[str] = deque(maxlen=1000)
        self._sending = False

    def listen(self, listener: Listener) -> None:
        loop = asyncio.get_running_loop()

        def deliver(table: str | None, message: bytes | None) -> None:
            loop.call_soon_threadsafe(listener, table, message)

        self._start("store-listen", lambda: self._receive(deliver))

    def send(self, table: str, message: bytes) -> None:
        payload = f"{self.sender} {table} {b64encode(message).decode()}"
        if len(payload) <= _LONGEST_PAYLOAD and not self._closing.is_set():
            self._unsent.append(payload)
            self._wake.set()
            if not self._sending:
                self._sending = True
                self._start("store-notify", self._send_all)

    def close(self) -> None:
        self._closing.set()
        self._wake.set()
        for thread in self._threads:
            thread.join(_CLOSING_SECONDS)

    def _start(self, name: str, work: Callable[[], None]) -> None:
        """As a daemon, so that one that waits on a frozen database cannot keep the process alive."""
        self._threads.append(threading.Thread(target=work, name=name, daemon=True))
        self._threads[-1].start()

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

    def _send_all(self) -> None:
        db = None
        while self._unsent or not self._closing.is_set():
            self._wake.wait(1)
            self._wake.clear()
            if payloads := [self._unsent.popleft() for _ in range(len(self._unsent))]:
                with suppress(psycopg.Error):
                    if db is None or db.closed:
                        db = self._connect()
                        db.execute("SET synchronous_commit = off")
                    db.execute(f"SELECT pg_notify('{CHANNEL}', p) FROM unnest(%s::text[]) AS p", [payloads])
        if db:
            db.close()
