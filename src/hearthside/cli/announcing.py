"""What a starting server tells its host, and the browser that it opens."""

import os
import sys
import threading
import webbrowser
from contextlib import suppress

import segno

from hearthside.server.settings import Settings

_LINK_FILE = "host-link.txt"


def say(text: str) -> None:
    print(text, flush=True)


def say_address(address: str, *, qr_code: bool) -> None:
    say(f"Friends open {address}/")
    if qr_code:
        with suppress(UnicodeError):  # A terminal without block characters still has the address.
            segno.make_qr(f"{address}/").terminal(compact=True, border=2)
        sys.stdout.flush()


def announce(settings: Settings, url: str) -> None:
    say(f"Hearthside is at {url}\nIts data is in {'PostgreSQL' if settings.database else settings.data}")
    link = f"{url}/host#key={settings.host_key}" if settings.host_key else None
    if link:
        say(_hand_over(settings, link))
    if settings.address:
        say_address(settings.address, qr_code=settings.lan)
    elif settings.lan:
        say("This machine has no address on a network. Join one, or name the address with --public-url.")
    elif settings.reach == "machine" and not settings.sharing:
        say("Only this machine can open it. Add --share for friends elsewhere, or --lan for your Wi-Fi.")
    if _can_open_a_browser():
        threading.Thread(target=webbrowser.open, args=[link or f"{url}/"], daemon=True).start()


def _hand_over(settings: Settings, link: str) -> str:
    """Output that is no terminal is probably a log, so there the link goes to a private file."""
    if sys.stdout and sys.stdout.isatty():
        return f"Your host page, for you alone: {link}"
    file = settings.data / _LINK_FILE
    try:
        settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.unlink(missing_ok=True)
        file.touch(mode=0o600)
        file.write_text(f"{link}\n", "utf-8")
    except OSError as error:
        return f"The host page's link cannot be written to {file}: {error.strerror}. See --host-key."
    return f"The link to your host page is in {file}"


def _can_open_a_browser() -> bool:
    """Without a screen, `webbrowser` would start a text browser on top of the server's own output."""
    screen = sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    return screen and all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
