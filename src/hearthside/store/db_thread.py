"""A thread with one connection of its own, so that the event loop never waits on a disk.

A one-worker `ThreadPoolExecutor` would do the same, but its two futures a job make a lone commit cost about
a third more CPU.
"""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

from hearthside.store.engine import Connection, Engine, unavailable
from hearthside.store.values import Unavailable

T = TypeVar("T")
Done = Callable[[Any, Exception | None], None]


class DbThread:
    """Runs jobs in order. A connection that fails is dropped, and the next job opens a new one."""

    def __init__(self, engine: Engine, name: str) -> None:
        self._engine = engine
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[tuple[Callable[[Connection], Any], Done] | None] = SimpleQueue()
        self._connection: Connection | None = None
        self._closed = False
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    def submit(self, job: Callable[[Connection], Any], done: Done) -> None:
        """Call `done(result, error)` on the event loop. Cheaper than `run` by a turn of the loop."""
        if self._closed:
            self._loop.call_soon(done, None, Unavailable("the store is closed"))
        else:
            self._jobs.put((job, done))

    async def run(self, job: Callable[[Connection], T]) -> T:
        outcome: asyncio.Future[T] = self._loop.create_future()

        def done(result: T, error: Exception | None) -> None:
            if outcome.done():
                return
            if error is None:
                outcome.set_result(result)
            else:
                outcome.set_exception(error)

        self.submit(job, done)
        return await outcome

    async def close(self) -> None:
        self._closed = True
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)

    def _work(self) -> None:
        while item := self._jobs.get():
            job, done = item
            result, error = None, None
            try:
                result = self._attempt(job)
            except Exception as raised:
                error = raised
            with suppress(RuntimeError):  # The loop has closed, and nobody waits any more.
                self._loop.call_soon_threadsafe(done, result, error)
            del item, job, done, result, error  # An idle thread must not keep a whole log in memory.
        self._disconnect()

    def _attempt(self, job: Callable[[Connection], T]) -> T:
        try:
            if self._connection is None:
                self._connection = self._engine.connect()
            return job(self._connection)
        except self._engine.failure as error:
            self._disconnect()
            raise unavailable(self._engine, error) from None

    def _disconnect(self) -> None:
        if self._connection is not None:
            with suppress(self._engine.failure):
                self._connection.close()
            self._connection = None
