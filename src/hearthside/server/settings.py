"""How the host has set the server up."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from hearthside.protocol import Reach, Sample, Service

EVERY_SERVICE = ",".join(get_args(Service))


@dataclass(frozen=True)
class Settings:
    data: Path
    database: str | None = None
    host: str = "127.0.0.1"
    port: int = 8420
    lan: bool = False
    public_url: str | None = None
    trusted_proxies: Sequence[str] = ()
    rate_limits: bool = True
    samples: Sequence[Sample] = ()
    """The tables that the home page lists as samples."""
    address: str | None = None
    """The address to give to friends, if the server knows one."""
    reach: Reach = "machine"
    passphrase: str | None = None
    companion_pace: float = 1.6
    """Seconds between two moves of the companions at a table."""
    notice_services: str = EVERY_SERVICE
    notice_delay: float = 60
    """Seconds for which a wait must stand before anyone is told of it."""
