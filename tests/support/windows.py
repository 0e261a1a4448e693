"""One small interface to Chromium, WebKitGTK and Firefox.

A window has `goto(url)`, `evaluate(expression)`, which awaits a promise, `resize(width, height)` of the
viewport and `screenshot()`, a PNG. The last two engines add `drag(points)`, `type(text)` and `reload()`.
"""

import base64
import json
import os
import re
import shutil
import struct
import subprocess
import zlib
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.common.utils import is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from websockets.sync.client import connect

from tests.support.waiting import PATIENCE, Port, wait_until

# Firefox's own calls are turned off. Any that remain go to a proxy on loopback, where nobody listens.
FIREFOX_SETTINGS = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "nimbus.rollouts.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    # Spare processes only cost time.
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "ui.prefersReducedMotion": 1,
}


def _program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")


@contextmanager
def _running(command, folder, **env):
    """Run a program with `folder` for its home, and afterwards end it."""
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "WAYLAND"))
    }
    log = folder / f"{Path(command[0]).name}.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            command,
            env=inherited | {"HOME": str(folder)} | env,
            stdout=output,
            stderr=output,
        )

    def printed(pattern):
        text = log.read_text("utf-8", errors="replace")
        assert process.poll() is None, f"{command[0]} ended:\n{text}"
        return re.search(pattern, text, re.MULTILINE)

    try:
        yield lambda pattern: wait_until(lambda: printed(pattern), f"{command[0]} to start")[1]
    finally:
        process.terminate()
        process.wait(PATIENCE)


def _mouse(points):
    """WebDriver's actions for a press at the first point and a release at the last."""
    first, *rest = ({"type": "pointerMove", "x": x, "y": y, "duration": 0} for x, y in points)
    actions = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
    return [{"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": actions}]


def _keys(text):
    actions = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
    return [{"type": "key", "id": "keyboard", "actions": actions}]


class Chromium:
    """A `Player`'s page. It has a touch screen at every size below a laptop's."""

    def __init__(self, player):
        self.page = player.page
        self.goto, self.evaluate, self.screenshot = self.page.goto, self.page.evaluate, self.page.screenshot
        self._debugger = player.context.new_cdp_session(self.page)

    def resize(self, width, height):
        self._debugger.send("Emulation.setTouchEmulationEnabled", {"enabled": width < 1200})
        self.page.set_viewport_size({"width": width, "height": height})


class Firefox(ExitStack):
    """Debian has no geckodriver, so this speaks WebDriver BiDi to the browser itself."""

    def start(self, folder):
        program = _program("firefox-esr", "firefox")
        nobody = self.enter_context(closing(Port())).number
        settings = FIREFOX_SETTINGS | {"network.proxy.http_port": nobody, "network.proxy.ssl_port": nobody}
        lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in settings.items()]
        (folder / "user.js").write_text("\n".join(lines), "utf-8")
        command = [program, "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port=0"]
        quiet = {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}
        printed = self.enter_context(_running([*command, "about:blank"], folder, **quiet))
        address = printed(r"listening on (ws://\S+)\n")
        self._socket = self.enter_context(
            connect(f"{address}/session", proxy=None, max_size=None, open_timeout=PATIENCE)
        )
        self._ids = count(1)
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.create", type="tab")["context"]
        return self

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv(PATIENCE))
        assert reply["type"] == "success", f"{method}: {reply}"
        return reply["result"]

    def goto(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def reload(self):
        self._call("browsingContext.reload", context=self._tab, wait="complete")

    def evaluate(self, expression):
        script = f"Promise.resolve({expression}).then((value) => JSON.stringify(value ?? null))"
        reply = self._call(
            "script.evaluate", expression=script, target={"context": self._tab}, awaitPromise=True
        )
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return json.loads(reply["result"]["value"])

    def resize(self, width, height):
        self._call(
            "browsingContext.setViewport", context=self._tab, viewport={"width": width, "height": height}
        )

    def screenshot(self):
        return base64.b64decode(self._call("browsingContext.captureScreenshot", context=self._tab)["data"])

    def drag(self, points):
        self._call("input.performActions", context=self._tab, actions=_mouse(points))

    def type(self, text):
        self._call("input.performActions", context=self._tab, actions=_keys(text))


class WebKit(ExitStack):
    """WebKitGTK's MiniBrowser on a display of its own. We start the driver, so Selenium fetches none."""

    def start(self, folder):
        driver, xvfb = _program("WebKitWebDriver"), _program("Xvfb")
        screen = [
            xvfb,
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            "1400x1200x24",
            "-fbdir",
            folder,
        ]
        display = self.enter_context(_running(screen, folder))(r"^(\d+)\n")
        self._pixels = folder / "Xvfb_screen0"
        port, nobody = (self.enter_context(closing(Port())).number for _ in range(2))
        settings = folder / ".config/gtk-3.0/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("[Settings]\ngtk-enable-animations=0\n", "utf-8")
        # The toolbar would keep the window from getting as narrow as a small phone.
        settings.with_name("gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0; }", "utf-8")
        proxy = f"http://127.0.0.1:{nobody}"
        env = {"http_proxy": proxy, "https_proxy": proxy, "no_proxy": "127.0.0.1", "NO_AT_BRIDGE": "1"}
        self.enter_context(_running([driver, f"--port={port}"], folder, DISPLAY=f":{display}", **env))
        wait_until(lambda: is_connectable(port, "127.0.0.1"), "WebKit's driver")
        address = f"http://127.0.0.1:{port}"
        direct = ClientConfig(address, proxy=Proxy({"proxyType": ProxyType.DIRECT}), timeout=PATIENCE)
        self._driver = webdriver.Remote(address, options=webdriver.WebKitGTKOptions(), client_config=direct)
        self.callback(self._driver.quit)
        self.goto, self.reload = self._driver.get, self._driver.refresh
        return self

    def evaluate(self, expression):
        return self._driver.execute_script(f"return ({expression})")

    def resize(self, width, height):
        bars = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self._driver.set_window_rect(0, 0, width + bars[0], height + bars[1])
        fits = f"innerWidth === {width} && innerHeight === {height}"
        wait_until(lambda: self.evaluate(fits), f"a viewport of {width}x{height}", 10)

    def screenshot(self):
        """From the display, which Xvfb keeps as an XWD file: the driver's own picture is not reliable."""
        width, height, top = self.evaluate("[innerWidth, innerHeight, outerHeight - innerHeight]")
        dump = self._pixels.read_bytes()
        header = struct.unpack(">25I", dump[:100])
        start, stride = header[0] + header[19] * 12, header[12]
        rows = bytearray()
        for y in range(top, top + height):
            source = dump[start + y * stride : start + y * stride + width * 4]
            row = bytearray(1 + width * 3)
            row[1::3], row[2::3], row[3::3] = source[2::4], source[1::4], source[0::4]
            rows += row
        chunks = [
            b"IHDR" + struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0),
            b"IDAT" + zlib.compress(rows),
            b"IEND",
        ]
        framed = (
            struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks
        )
        return b"\x89PNG\r\n\x1a\n" + b"".join(framed)

    def drag(self, points):
        self._driver.execute("actions", {"actions": _mouse(points)})

    def type(self, text):
        self._driver.execute("actions", {"actions": _keys(text)})


ENGINES = {"webkit": WebKit, "firefox": Firefox}
