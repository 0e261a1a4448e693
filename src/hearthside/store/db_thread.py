"""A thread with one connection of its own, so that the event loop never waits on a disk.

A one-worker `ThreadPoolExecutor` would do the same, but its two futures a job make a lone commit cost about
a third more CPU.
"""

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from hearthside.store.engine import Connection, Engine, unavailable
from hearthside.store.values import Unavailable

T = TypeVar("T")
Done = Callable[[Any, Exception | None], None]
_Item = tuple[Callable[[Connection], Any], Done]

_TICKS = 8
"""A deadline is counted in ticks, so that a process that was itself suspended does not blame the database."""
_PROBE_SECONDS = 0.25


class DbThread:
    """Runs jobs in order. A connection that fails is dropped, and the next job opens a new one.

    A job that takes longer than `deadline` seconds fails, with all that wait behind it. Later ones fail at
    once, until the database answers again.
    """

    def __init__(self, engine: Engine, name: str, deadline: float | None, *, writes: bool = False) -> None:
        self._engine = engine
        self._deadline = deadline
        self._writes = writes
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[_Item | None] = SimpleQueue()
        self._unanswered: deque[_Item] = deque()
        self._ticks = 0
        self._stalled = False
        self._connection: Connection | None = None
        self._closed = False
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._thread.start()
        self._watch()

    def submit(self, job: Callable[[Connection], Any], done: Done) -> None:
        """Call `done(result, error)` on the event loop. Cheaper than `run` by a turn of the loop."""
        if self._closed:
            self._loop.call_soon(done, None, Unavailable("the store is closed"))
        elif self._stalled:
            self._loop.call_soon(done, None, self._no_answer())
        else:
            self._enqueue((job, done))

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
        await asyncio.to_thread(self._thread.join, 0 if self._stalled else self._deadline)

    def _enqueue(self, item: _Item) -> None:
        self._unanswered.append(item)
        self._jobs.put(item)

    def _answer(self, item: _Item, result: object, error: Exception | None) -> None:
        if self._unanswered and self._unanswered[0] is item:  # Otherwise it was given up.
            self._ticks = 0
            self._unanswered.popleft()[1](result, error)

    def _watch(self) -> None:
        if self._deadline is None or self._closed:
            return
        self._loop.call_later(self._deadline / _TICKS, self._watch)
        self._ticks += bool(self._unanswered)
        if self._ticks > _TICKS:
            self._give_up()

    def _give_up(self) -> None:
        with suppress(Empty):
            while True:
                self._jobs.get_nowait()
        if connection := self._connection:
            with suppress(self._engine.failure, OSError):
                connection.interrupt()
        given_up, self._unanswered, self._ticks = self._unanswered, deque(), 0
        if not self._stalled:
            self._stalled = True
            self._probe()
        for _, done in given_up:
            done(None, self._no_answer())

    def _probe(self) -> None:
        def done(result: object, error: Exception | None) -> None:
            if error is None:
                self._stalled = False
            else:
                self._loop.call_later(_PROBE_SECONDS, self._probe)

        if not self._closed:
            self._enqueue((lambda connection: connection.run("SELECT 1"), done))

    def _no_answer(self) -> Unavailable:
        return Unavailable(f"the database gave no answer within {self._deadline:g} seconds")

    def _work(self) -> None:
        while item := self._jobs.get():
            result, error = None, None
            try:
                result = self._attempt(item[0])
            except Exception as raised:
                error = raised
            with suppress(RuntimeError):  # The loop has closed, and nobody waits any more.
                self._loop.call_soon_threadsafe(self._answer, item, result, error)
            del item, result, error  # An idle thread must not keep a whole log in memory.
        self._disconnect()

    def _attempt(self, job: Callable[[Connection], T]) -> T:
        # A reader that is connected goes on, so that players can still save their stories.
        if self._writes or self._connection is None:
            self._engine.check_in_place()
        try:
            if self._connection is None:
                self._connection = self._engine.connect()
            return job(self._connection)
        except self._engine.failure as error:
            self._disconnect()
            raise unavailable(self._engine, error) from None

    def _disconnect(self) -> None:
        if (connection := self._connection) is not None:
            self._connection = None
            with suppress(self._engine.failure):
                connection.close()
