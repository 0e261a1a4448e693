"""`hearthside serve`."""

import asyncio
import os
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

import segno
import typer

from hearthside.cli.listening import checked_proxies, checked_public_url, listen, own_url, shared_address
from hearthside.cli.options import Data, Database, Host, Lan, Port, PublicUrl, data_folder, fail
from hearthside.server.log_setup import set_up_logs
from hearthside.server.notices.allowlist import Allowlist
from hearthside.server.serving import serve_on
from hearthside.server.settings import EVERY_SERVICE, Settings


def serve(
    host: Host = "127.0.0.1",
    port: Port = 8420,
    data: Data = None,
    database: Database = None,
    public_url: PublicUrl = None,
    lan: Lan = False,
    passphrase: Annotated[
        str | None,
        typer.Option(envvar="HEARTHSIDE_PASSPHRASE", help="Ask for this to make or import a table."),
    ] = None,
    trusted_proxy: Annotated[
        str,
        typer.Option(
            envvar="HEARTHSIDE_TRUSTED_PROXY",
            metavar="ADDRESSES",
            help="Believe X-Forwarded-For from these addresses or networks, parted by commas.",
        ),
    ] = "",
    rate_limits: Annotated[
        bool, typer.Option(envvar="HEARTHSIDE_RATE_LIMITS", help="Size limits hold either way.")
    ] = True,
    companion_pace: Annotated[
        float,
        typer.Option(envvar="HEARTHSIDE_COMPANION_PACE", min=0, help="Seconds between stand-ins' moves."),
    ] = 1.6,
    notice_services: Annotated[
        str,
        typer.Option(
            envvar="HEARTHSIDE_NOTICE_SERVICES",
            metavar="LIST",
            help="Where turn notices may go. Name your own as ntfy=https://HOST, or say none.",
        ),
    ] = EVERY_SERVICE,
    notice_delay: Annotated[
        float,
        typer.Option(
            envvar="HEARTHSIDE_NOTICE_DELAY", min=0, help="Seconds of waiting before a turn notice."
        ),
    ] = 60,
) -> None:
    """Serve tables."""
    try:
        Allowlist.parse(notice_services)
    except ValueError as error:
        fail(f"--notice-services: {error}")
    run(
        Settings(
            data_folder(data),
            database,
            host=host,
            port=port,
            lan=lan,
            public_url=checked_public_url(public_url),
            trusted_proxies=checked_proxies(trusted_proxy),
            rate_limits=rate_limits,
            passphrase=passphrase,
            companion_pace=companion_pace,
            notice_services=notice_services,
            notice_delay=notice_delay,
        )
    )


def run(settings: Settings, *, also_say: Callable[[str], None] | None = None) -> None:
    """Say where the server is, open it in a browser if a person started it, and serve until stopped."""
    set_up_logs()
    host = "0.0.0.0" if settings.lan and settings.host == "127.0.0.1" else settings.host
    with listen(host, settings.port) as listener:
        address, reach = shared_address(settings, listener)
        settings, url = replace(settings, address=address, reach=reach), own_url(listener)

        def ready() -> None:
            _announce(settings, url)
            if also_say:
                also_say(url)
            if _can_open_a_browser():
                threading.Thread(target=webbrowser.open, args=[f"{url}/"], daemon=True).start()

        with asyncio.Runner(loop_factory=_new_loop) as runner:
            runner.run(serve_on(listener, settings, ready))


def _new_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


def _announce(settings: Settings, url: str) -> None:
    print(f"Hearthside is at {url}")
    print(f"Its data is in {'PostgreSQL' if settings.database else settings.data}")
    if settings.address:
        print(f"Friends open {settings.address}/")
    elif settings.lan:
        print("This machine has no address on a network. Join one, or name the address with --public-url.")
    elif settings.reach == "machine":
        print("Only this machine can open it. Add --lan to let phones on your network join.")
    if settings.lan and settings.address:
        with suppress(UnicodeError):  # A terminal without block characters still has the address.
            segno.make_qr(f"{settings.address}/").terminal(compact=True, border=2)
    sys.stdout.flush()


def _can_open_a_browser() -> bool:
    """Without a screen, `webbrowser` would start a text browser on top of the server's own output."""
    screen = sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    return screen and all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
