"""Long work on the event loop, with pauses in which other tables can move.

A thread would not do: whenever it held the GIL, the loop and the store's writer would wait.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from typing import TypeVar

T = TypeVar("T")

_WORK_SECONDS = 0.003
_REST_SECONDS = 0.001


async def paced(steps: Iterable[T]) -> AsyncIterator[T]:
    rest_at = time.perf_counter() + _WORK_SECONDS
    for step in steps:
        yield step
        if time.perf_counter() > rest_at:
            await asyncio.sleep(_REST_SECONDS)
            rest_at = time.perf_counter() + _WORK_SECONDS
