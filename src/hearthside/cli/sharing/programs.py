"""The tunnel programs: where each is found, how it is started, and what it prints."""

import os
import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Name = Literal["tailscale", "cloudflared"]


@dataclass(frozen=True)
class Program:
    name: Name
    title: str
    arguments: tuple[str, ...]
    """The server's own address follows them."""
    ready: re.Pattern[str]
    """Matches the output so far once friends can connect. Its group is the address."""
    lasting: bool
    about: str
    install: dict[str, str]
    """How to get it, by `sys.platform`."""

    def find(self) -> str | None:
        """On PATH, or where an installer puts it without changing the PATH of a terminal that is open."""
        roots = filter(None, map(os.environ.get, ("ProgramFiles", "ProgramFiles(x86)")))
        folders = [str(Path(root, self.name)) for root in roots]
        app = f"/Applications/{self.name.title()}.app/Contents/MacOS/{self.name.title()}"
        return (
            shutil.which(self.name)
            or shutil.which(self.name, path=os.pathsep.join(folders))
            or shutil.which(app)
        )


PROGRAMS = (
    Program(
        "tailscale",
        "Tailscale Funnel",
        ("funnel",),
        re.compile(r"Available on the internet:\s+(https://\S+?)/?\s"),
        lasting=True,
        about=(
            "The address stays the same, and shows this machine's name in Tailscale. "
            "Tailscale relays the traffic and cannot read it."
        ),
        install={
            "win32": "winget install --id Tailscale.Tailscale",
            "darwin": "https://tailscale.com/download/mac",
            "linux": "https://tailscale.com/download/linux",
        },
    ),
    Program(
        "cloudflared",
        "a Cloudflare quick tunnel",
        # Without an empty --config, the rules of a named tunnel on this machine would take the requests.
        ("tunnel", "--config", os.devnull, "--no-autoupdate", "--grace-period", "1s", "--url"),
        # The address is printed first, in a box, but leads nowhere until a connection is registered.
        re.compile(r"\|\s+(https://\S+)\s+\|.*Registered tunnel connection", re.DOTALL),
        lasting=False,
        about=(
            "The address is new each time, so players should keep their seat links. "
            "Cloudflare carries the traffic and can read it."
        ),
        install={
            "win32": "winget install --id Cloudflare.cloudflared",
            "darwin": "brew install cloudflared",
            "linux": "https://pkg.cloudflare.com/",
        },
    ),
)

CONSENT = re.compile(r"To enable, visit:\s+(https://\S+)\s")
"""Tailscale prints this and waits, until Funnel is allowed for the account."""
GONE = "Unauthorized: Tunnel not found"
"""cloudflared goes on retrying a quick tunnel that Cloudflare has dropped, as after a long sleep."""
_ROUTINE = re.compile(r"^\S+ (INF|DBG|WRN) |Configuration file .* was empty| dest=|^\|-- |^Press Ctrl")
"""Lines with `dest=` tell of one request, whose path may be a table's invitation."""


def is_routine(line: str) -> bool:
    return not line.strip() or bool(_ROUTINE.search(line))


def how_to_install(programs: list[Program]) -> str:
    lines = ["No tunnel program is installed. To get one:"]
    for program in reversed(programs):
        gives = "needs an account, keeps its address" if program.lasting else "needs no account"
        lines.append(
            f"  {program.name} ({gives}): {program.install.get(sys.platform, program.install['linux'])}"
        )
    return "\n".join(lines)
