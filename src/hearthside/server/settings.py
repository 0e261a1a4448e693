"""How the host has set the server up."""

import asyncio
import ipaddress
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

from hearthside.protocol import Reach, Sample, Service
from hearthside.protocol.host import TunnelStatus

MIB = 1 << 20
EVERY_SERVICE = ",".join(get_args(Service))
_PRIVATE_NAMES = (".local", ".lan", ".home", ".home.arpa", ".internal", ".corp", ".localdomain", ".test")


def reach_of(host: str) -> Reach:
    """Who can open an address with this name or number."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        name = host.removesuffix(".")
        if name.rpartition(".")[2] == "localhost":
            return "machine"
        return "network" if "." not in name or name.endswith(_PRIVATE_NAMES) else "anyone"
    return "machine" if address.is_loopback else "anyone" if address.is_global else "network"


@dataclass
class Sharing:
    """What passes between the server and the tunnel of `--share`."""

    status: TunnelStatus = field(default_factory=lambda: TunnelStatus("starting"))
    retry: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass(frozen=True)
class Capacity:
    """How much of the machine the server may use."""

    table_mib: float = 28
    """The stored size at which a table is full."""
    memory_mib: float = 1024
    """For the tables in memory together."""
    disk_mib: float = 0
    """The size at which the database is full. With 0 there is none."""
    export_mib: float = 2048
    """The memory of one export or import. With 0 there is no cap."""
    store_seconds: float = 8
    """How long the database may take over one read or commit."""


@dataclass
class Settings:
    """A tunnel changes `public_url`, `address` and `reach` as it comes and goes, so read them at each use."""

    data: Path
    database: str | None = None
    host: str = "127.0.0.1"
    port: int = 8420
    lan: bool = False
    public_url: str | None = None
    trusted_proxies: Sequence[str] = ()
    rate_limits: bool = True
    capacity: Capacity = field(default_factory=Capacity)
    samples: Sequence[Sample] = ()
    """The tables that the home page lists as samples."""
    address: str | None = None
    """The address to give to friends, if the server knows one."""
    reach: Reach = "machine"
    passphrase: str | None = None
    host_key: str | None = None
    """The secret in the host page's link. Without one there is no host page."""
    sharing: Sharing | None = None
    companion_pace: float = 1.6
    """Seconds between two moves of the companions at a table."""
    notice_services: str = EVERY_SERVICE
    notice_delay: float = 60
    """Seconds for which a wait must stand before anyone is told of it."""
