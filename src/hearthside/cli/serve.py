"""`hearthside serve`."""

import asyncio
import re
from collections.abc import Callable, Sequence
from typing import Annotated
from urllib.parse import urlsplit

import typer

from hearthside.cli.announcing import announce
from hearthside.cli.event_loop import new_loop
from hearthside.cli.listening import checked_proxies, checked_public_url, listen, own_url, shared_address
from hearthside.cli.options import Data, Database, Host, Lan, Port, PublicUrl, data_folder, fail
from hearthside.cli.sharing.programs import PROGRAMS, Name, Program
from hearthside.cli.sharing.tunnel import Tunnel
from hearthside.server.auth import new_secret
from hearthside.server.log_setup import set_up_logs
from hearthside.server.notices.allowlist import Allowlist
from hearthside.server.serving import serve_on
from hearthside.server.settings import EVERY_SERVICE, Capacity, Settings, Sharing


def serve(
    host: Host = "127.0.0.1",
    port: Port = 8420,
    data: Data = None,
    database: Database = None,
    public_url: PublicUrl = None,
    lan: Lan = False,
    share: Annotated[
        bool,
        typer.Option("--share", envvar="HEARTHSIDE_SHARE", help="Let friends elsewhere join, by a tunnel."),
    ] = False,
    tunnel: Annotated[
        Name | None, typer.Option(envvar="HEARTHSIDE_TUNNEL", help="The only program that --share may use.")
    ] = None,
    host_key: Annotated[
        str | None,
        typer.Option(
            envvar="HEARTHSIDE_HOST_KEY", help="The host page's secret, if not a new one each time."
        ),
    ] = None,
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
    table_size: Annotated[
        float,
        typer.Option(
            envvar="HEARTHSIDE_TABLE_SIZE",
            min=0.01,
            metavar="MIB",
            help="The stored size at which a table is full.",
        ),
    ] = Capacity.table_mib,
    table_memory: Annotated[
        float,
        typer.Option(
            envvar="HEARTHSIDE_TABLE_MEMORY",
            min=0,
            metavar="MIB",
            help="Memory for all the open tables together.",
        ),
    ] = Capacity.memory_mib,
    disk_limit: Annotated[
        float,
        typer.Option(
            envvar="HEARTHSIDE_DISK_LIMIT",
            min=0,
            metavar="MIB",
            help="The most that the database may hold; 0 for no limit.",
        ),
    ] = Capacity.disk_mib,
    export_memory: Annotated[
        float,
        typer.Option(
            envvar="HEARTHSIDE_EXPORT_MEMORY",
            min=0,
            metavar="MIB",
            help="Memory for one export or import; 0 for no limit.",
        ),
    ] = Capacity.export_mib,
    store_timeout: Annotated[
        float,
        typer.Option(
            envvar="HEARTHSIDE_STORE_TIMEOUT",
            min=0.1,
            metavar="SECONDS",
            help="How long to wait for the database.",
        ),
    ] = Capacity.store_seconds,
) -> None:
    """Serve tables."""
    try:
        Allowlist.parse(notice_services)
    except ValueError as error:
        fail(f"--notice-services: {error}")
    if share and public_url:
        fail("--share finds its own address. Leave out --public-url, or leave out --share.")
    if host_key and not re.fullmatch(r"[A-Za-z0-9_-]{22,256}", host_key):
        fail("--host-key takes 22 to 256 random letters, digits, - or _.")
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
            capacity=Capacity(table_size, table_memory, disk_limit, export_memory, store_timeout),
            passphrase=passphrase,
            host_key=host_key or new_secret(),
            sharing=Sharing() if share else None,
            companion_pace=companion_pace,
            notice_services=notice_services,
            notice_delay=notice_delay,
        ),
        programs=[each for each in PROGRAMS if tunnel in (None, each.name)],
    )


def run(
    settings: Settings, *, programs: Sequence[Program] = (), also_say: Callable[[str], None] | None = None
) -> None:
    """Say where the server is, open it in a browser if a person started it, and serve until stopped."""
    set_up_logs()
    host = "0.0.0.0" if settings.lan and settings.host == "127.0.0.1" else settings.host
    with listen(host, settings.port) as listener:
        settings.address, settings.reach = shared_address(settings, listener)
        url = own_url(listener)
        if settings.sharing:
            settings.trusted_proxies = (*settings.trusted_proxies, urlsplit(url).hostname or "")
        tunnels: list[asyncio.Task[None]] = []

        def ready() -> None:
            announce(settings, url)
            if also_say:
                also_say(url)
            if settings.sharing:
                tunnels.append(
                    asyncio.create_task(Tunnel(settings, settings.sharing, [*programs], url).run())
                )

        # On closing, the runner cancels the tunnel's task, which stops its program.
        with asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(serve_on(listener, settings, ready))
