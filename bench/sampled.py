"""The server, under a sampler that shares out its CPU time among the stages of a move.

It takes the arguments of `hearthside`, and writes `REPORT` in the data folder as it stops.
"""

import json
import runpy
import signal
import sys
import time
from collections import defaultdict
from pathlib import Path
from types import FrameType

REPORT = "samples.json"
SOCKETS, COMMIT = "Reading frames, and the event loop", "The commit, on its own thread"
STAGES = {
    "perform": "Checking the command, and its receipt",
    "make_move": "Deciding and applying the move, and its journal entries",
    "Play.outputs": "The game’s views, prompts and now-lines for each seat",
    "LiveTable._commit": "The record and the table’s summary",
    "Subscribers.publish": "Building, comparing and encoding snapshots",
    "PerMessageDeflate.encode": "Deflate",
    "SocketSink.send": "Framing and writing",
}
"""By function. A sample goes to the innermost one that is running."""


class Sampler:
    def __init__(self) -> None:
        self.seconds: defaultdict[str, float] = defaultdict(float)
        self._process = self._thread = 0.0

    def __call__(self, _: int, frame: FrameType | None) -> None:
        while frame and frame.f_code.co_qualname not in STAGES:
            frame = frame.f_back
        process, thread = time.process_time(), time.thread_time()
        # Starting up and seating the players come before the first move, and do not count.
        if self.seconds or (frame and frame.f_code.co_qualname == "make_move"):
            self.seconds[STAGES[frame.f_code.co_qualname] if frame else SOCKETS] += thread - self._thread
            self.seconds[COMMIT] += process - self._process - (thread - self._thread)
        self._process, self._thread = process, thread


if __name__ == "__main__":
    sampler, folder = Sampler(), Path(sys.argv[sys.argv.index("--data") + 1])
    signal.signal(signal.SIGPROF, sampler)
    signal.setitimer(signal.ITIMER_PROF, 0.002, 0.002)
    try:
        runpy.run_module("hearthside", run_name="__main__")
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        (folder / REPORT).write_text(json.dumps(sampler.seconds))
