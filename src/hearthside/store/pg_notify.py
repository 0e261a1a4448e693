"""What processes on one PostgreSQL database tell each other, by LISTEN and NOTIFY.

A payload is `SENDER TABLE` for new rows, or `SENDER TABLE BASE64` for a signal.
"""

import asyncio
import secrets
import threading
from base64 import b64decode, b64encode
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import psycopg

from hearthside.store.engine import Heard, Record

CHANNEL = "hearthside"
_LONGEST_PAYLOAD = 7999
_REDIAL_SECONDS = 0.25


class Hints:
    def __init__(self, dial: Callable[[], psycopg.Connection[Record]]) -> None:
        self.sender = secrets.token_hex(6)
        self._dial = dial
        self._closing = threading.Event()
        self._threads: list[threading.Thread] = []
        self._unsent: deque[str] = deque(maxlen=1000)
        self._to_send = threading.Event()
        self._sending = False

    def listen(self, heard: Heard) -> None:
        loop = asyncio.get_running_loop()

        def tell(table: str | None, message: bytes | None) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(heard, table, message)

        self._keep_up(lambda db: self._receive(db, tell))

    def send(self, table: str, message: bytes) -> None:
        payload = f"{self.sender} {table} {b64encode(message).decode()}"
        if len(payload) > _LONGEST_PAYLOAD:
            return
        if not self._sending:
            self._sending = True
            self._keep_up(self._send)
        self._unsent.append(payload)
        self._to_send.set()

    def close(self) -> None:
        self._closing.set()
        self._to_send.set()
        for thread in self._threads:
            thread.join()

    def _keep_up(self, work: Callable[[psycopg.Connection[Record]], None]) -> None:
        """Run `work` on a thread and a connection of its own, and again whenever that connection breaks."""

        def redial() -> None:
            while not self._closing.is_set():
                with suppress(psycopg.Error), self._dial() as db:
                    work(db)
                self._closing.wait(_REDIAL_SECONDS)

        self._threads.append(threading.Thread(target=redial, name="store-hints", daemon=True))
        self._threads[-1].start()

    def _receive(self, db: psycopg.Connection[Record], tell: Heard) -> None:
        db.execute(f"LISTEN {CHANNEL}")
        tell(None, None)
        while not self._closing.is_set():
            for notify in db.notifies(timeout=_REDIAL_SECONDS):
                with suppress(ValueError):  # Anyone on the database can write to the channel.
                    sender, table, *message = notify.payload.split(" ")
                    if sender != self.sender:
                        tell(table, b64decode(message[0]) if message else None)

    def _send(self, db: psycopg.Connection[Record]) -> None:
        db.execute("SET synchronous_commit = off")
        while True:
            self._to_send.clear()
            if payloads := [self._unsent.popleft() for _ in range(len(self._unsent))]:
                db.execute(f"SELECT pg_notify('{CHANNEL}', p) FROM unnest(%s::text[]) AS p", [payloads])
            elif self._closing.is_set():
                return
            else:
                self._to_send.wait()
