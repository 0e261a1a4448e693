"""Running a tunnel program beside the server, and telling the server what comes of it."""

import asyncio
import subprocess
import sys
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from hearthside.cli.announcing import say, say_address
from hearthside.cli.options import printable
from hearthside.cli.sharing.programs import CONSENT, GONE, Program, how_to_install, is_routine
from hearthside.protocol.host import TunnelStatus
from hearthside.server.settings import Settings, Sharing

_START_SECONDS = 45
_EXPOSED = (
    "Anyone on the internet can reach this server, and nothing else on this machine. "
    "A table opens only by its link, and strangers can make none."
)


class Tunnel:
    def __init__(self, settings: Settings, sharing: Sharing, programs: list[Program], target: str) -> None:
        self._settings = settings
        self._sharing = sharing
        self._programs = programs
        self._target = target
        self._unshared = settings.address, settings.reach

    async def run(self) -> None:
        """Until cancelled. After a failure it waits for the host, as a new tunnel may change the address."""
        while True:
            problem = await self._try_each()
            self._settings.public_url = None
            self._settings.address, self._settings.reach = self._unshared
            self._sharing.retry.clear()
            self._sharing.status = TunnelStatus("failed", message=problem)
            say("Friends elsewhere cannot connect, but local play goes on. Try again from the host page.")
            await self._sharing.retry.wait()

    async def _try_each(self) -> str:
        """Share through the first program that works, for as long as it does. Gives what went wrong."""
        installed = [(program, path) for program in self._programs if (path := program.find())]
        problems = []
        if not installed:
            problems.append(how_to_install(self._programs))
            say(problems[-1])
        for program, path in installed:
            self._sharing.status = TunnelStatus("starting", program.title)
            say(f"Starting {program.title}...")
            async with _tethered(path, *program.arguments, self._target) as output:
                cause = await self._follow(program, output, last=program is installed[-1][0])
            was_up = self._sharing.status.state == "up"
            problems.append(f"{program.name} {'has stopped' if was_up else 'did not start'}: {cause}")
            say(problems[-1])
            if was_up:
                return problems[-1]
        return "\n".join(problems)

    async def _follow(self, program: Program, output: asyncio.StreamReader, *, last: bool) -> str:
        """Read the program's output until it is of no more use, and give the cause."""
        printed, complaints = "", deque[str](maxlen=3)
        try:
            async with asyncio.timeout(_START_SECONDS) as deadline:
                async for raw in output:
                    line = raw.decode(errors="replace")
                    if not is_routine(line):
                        complaints.append(printable(line.split(" ERR ", 1)[-1].strip())[:300])
                    if GONE in line:
                        break
                    if self._sharing.status.state == "up":
                        continue
                    printed += line
                    if ready := program.ready.search(printed):
                        deadline.reschedule(None)
                        complaints.clear()
                        self._share(program, ready[1])
                    elif consent := CONSENT.search(printed):
                        asking = f"Allow Funnel for your Tailscale account at {printable(consent[1])}"
                        if not last:
                            return asking
                        deadline.reschedule(None)
                        printed = ""
                        self._sharing.status = TunnelStatus("starting", program.title, asking)
                        say(asking)
        except TimeoutError:
            complaints.append(f"It was not connected after {_START_SECONDS} seconds.")
        return " ".join(complaints) or "It gave no reason."

    def _share(self, program: Program, address: str) -> None:
        self._settings.public_url = self._settings.address = address
        self._settings.reach = "anyone"
        self._sharing.status = TunnelStatus("up", program.title, lasting=program.lasting)
        say(f"Sharing through {program.title}. {program.about}\n{_EXPOSED}")
        say_address(address, qr_code=True)
        say("That address alone shows no table. Send them its invitation, from the host page.")


@asynccontextmanager
async def _tethered(*command: str) -> AsyncIterator[asyncio.StreamReader]:
    # In a group of its own, so that Ctrl+C leaves the tunnel up until the last moves are acknowledged.
    apart: dict[str, Any] = {"start_new_session": True}
    if sys.platform == "win32":
        apart = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", "-S", str(Path(__file__).with_name("tether.py")), *command),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        limit=1 << 20,
        **apart,
    )
    assert process.stdin and process.stdout
    try:
        yield process.stdout
    finally:
        process.stdin.close()
        await process.communicate()
