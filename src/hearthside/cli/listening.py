"""The server's socket, and the addresses at which it can be reached."""

import errno
import ipaddress
import os
import re
import socket
import sys
from contextlib import suppress
from urllib.parse import urlsplit

from hearthside.cli.options import fail
from hearthside.protocol import Reach
from hearthside.server.settings import Settings, reach_of

_STALLED_MILLISECONDS = 60_000
_WHOLE_URL = re.compile(r"https?://([\w.-]+|\[[0-9a-fA-F:]+\])(:\d{1,5})?(/[^\s?#]*)?")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")


def listen(host: str, port: int) -> socket.socket:
    _allow_many_connections()
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        address = socket.getaddrinfo(host or None, port, family, flags=socket.AI_PASSIVE)[0][4]
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError):
        fail(f"“{host}” is not an address of this machine. Check --host.")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(f"Port {port} is in use. Stop the program that has it, or choose another with --port.")
        fail(f"Cannot listen on {host}, port {port}: {os.strerror(error.errno or 0)}.")
    if sys.platform == "linux":
        # Connections inherit this: the kernel drops a peer that takes none of what waits for it.
        with suppress(OSError):
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STALLED_MILLISECONDS)
    return listener


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65536)), hard))


def own_url(listener: socket.socket) -> str:
    """Where a browser on this machine finds the server."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def shared_address(settings: Settings, listener: socket.socket) -> tuple[str | None, Reach]:
    """The address to give to friends, if it is known, and who can open it."""
    if settings.public_url:
        return settings.public_url, reach_of(urlsplit(settings.public_url).hostname or "")
    host, port = listener.getsockname()[:2]
    if not ipaddress.ip_address(host).is_unspecified:
        return (None if reach_of(host) == "machine" else own_url(listener)), reach_of(host)
    # Without --lan this may be a container, whose own address is of no use to anyone.
    found = _lan_address() if settings.lan else None
    return (f"http://{found}:{port}", reach_of(found)) if found else (None, "network")


def _lan_address() -> str | None:
    """This machine's likeliest address on a home network, read from its interfaces."""
    import ifaddr

    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not each.ip.startswith(("127.", "169.254."))
    ]
    return min(found)[2] if found else None


def checked_public_url(url: str | None) -> str | None:
    if url and not _WHOLE_URL.fullmatch(url):
        fail(f"--public-url takes a whole address such as https://example.org/games/table, not “{url}”.")
    return url.rstrip("/") if url else None


def checked_proxies(proxies: str) -> tuple[str, ...]:
    try:
        return tuple(str(ipaddress.ip_network(each)) for each in proxies.replace(",", " ").split())
    except ValueError:
        fail(f"--trusted-proxy takes addresses or networks such as 127.0.0.1,10.0.0.0/8, not “{proxies}”.")
