"""Players in a real Chromium, each with a browser profile of their own."""

import os
import re
import shutil
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

from tests.support.waiting import PATIENCE, wait_until

ROOT = Path(__file__).resolve().parents[2]
AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
LAG = Path(__file__).with_name("lag.js")
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
NETWORK_ERROR = re.compile(r"Failed to load resource|WebSocket connection to|net::ERR_")

# Chromium trusts 127.0.0.1 as it does HTTPS. Under this name the page gets what a phone on the LAN gets.
PLAIN_HOST = "hearthside.test"
FEATURES_OFF = [
    # Each profile would start a renderer for its unseen address bar, and a spare: a third of a page's cost.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "SpareRendererForSitePerProcess",
    # Playwright's own, as only the last list of features counts.
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "ThirdPartyStoragePartitioning",
]
FLAGS = [
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    f"--disable-features={','.join(FEATURES_OFF)}",
]

# Half-faded text would be reported for its contrast, and an update may start a fade while axe is at work.
AXE_ON_A_STILL_PAGE = """async () => {
    const still = new CSSStyleSheet();
    still.replaceSync(`*, ::before, ::after, ::backdrop {
        animation-duration: 0s !important; animation-delay: 0s !important; transition: none !important;
    }`);
    document.adoptedStyleSheets.push(still);
    try {
        return (await axe.run({preload: false, resultTypes: ["violations"]})).violations;
    } finally {
        document.adoptedStyleSheets.pop();
    }
}"""

# What the offline cache holds at a path, and whether it holds all that the page has loaded.
KEPT = """async (path) => (await caches.match(path, {ignoreVary: true}))?.text() ?? ''"""
ALL_KEPT = """async () => (await Promise.all(performance.getEntriesByType("resource")
    .filter(({name}) => /assets|api.games|api.languages/.test(name))
    .map(({name}) => caches.match(name, {ignoreVary: true})))).every(Boolean)"""


def find_chromium():
    """`CHROMIUM`, or the one on PATH. None leaves it to Playwright's own."""
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    return os.environ.get("CHROMIUM") or next(filter(None, found), None)


class KeptBrowser:
    """One Chromium for many files of tests, since starting one costs as much as a short test."""

    def __init__(self):
        self._running = ExitStack()
        self._chromium = None

    def open(self):
        from playwright.sync_api import expect, sync_playwright

        if not (self._chromium and self._chromium.is_connected()):
            self.close()
            expect.set_options(timeout=PATIENCE * 500)
            playwright = self._running.enter_context(sync_playwright())
            self._chromium = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
            self._running.enter_context(self._chromium)
        return self._chromium

    def close(self):
        self._chromium = None
        self._running.close()


class Player:
    """`page` is Playwright's. `problems` gathers errors and requests to other hosts, from every tab."""

    def __init__(
        self, browser, url, *, phone=False, dark=False, plain_http=False, network_errors=False, **options
    ):
        self.url = url.replace("127.0.0.1", PLAIN_HOST) if plain_http else url
        self.network_errors = network_errors
        self.problems = []
        self.requests = []
        looks = (PHONE if phone else DESKTOP) | {"color_scheme": "dark" if dark else "light"}
        # A worker would hide requests from `page.route`, and copy every page's files. Its own tests allow it.
        self.context = browser.new_context(**looks | {"service_workers": "block"} | options)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.on("console", self._logged)
        self.context.on("weberror", lambda thrown: self.problems.append(f"Uncaught: {thrown.error.stack}"))
        self.context.on("request", self._requested)
        self.context.on("page", lambda page: page.on("websocket", self._requested))
        self.page = self.context.new_page()

    def lag(self, longest):
        """Delay the page's traffic by up to this many milliseconds each way, from its next load on."""
        self.context.add_init_script(f"{LAG.read_text('utf-8')}\nlagBy({longest});")
        # Scripts and fonts do not come by `fetch`.
        self._network = self.context.new_cdp_session(self.page)
        self._network.send("Network.enable")
        slow = {"offline": False, "latency": longest / 2, "downloadThroughput": -1, "uploadThroughput": -1}
        self._network.send("Network.emulateNetworkConditions", slow)

    def open(self, where):
        """Go to a path, or to a `Caller`'s link."""
        self.page.goto(self.url + getattr(where, "link", where))
        return self

    def wait_until(self, condition):
        """Poll a script or a Python function. Playwright's `wait_for_function` needs `unsafe-eval`."""
        if isinstance(condition, str):
            return wait_until(lambda: self.page.evaluate(condition), condition)
        # Playwright delivers its events only during a call to it.
        return wait_until(lambda: self.page.wait_for_timeout(1) or condition())

    def wait_for_socket(self):
        """Wait until the page's socket is up. Live frames are not kept: before then they pass it by."""
        self.page.wait_for_selector("html[data-line=socket]", state="attached")
        return self

    def wait_until_all_is_sent(self):
        """Wait until the page has heard the outcome of every move that was made on it."""
        self.wait_until("!Object.keys(localStorage).some((key) => key.includes(':outbox:'))")

    def check_accessibility(self):
        """Fail on whatever axe-core finds serious or critical on the screen as it stands."""
        if not self.page.evaluate("'axe' in window"):
            # The debugger's scripts are not subject to the page's Content-Security-Policy.
            debugger = self.context.new_cdp_session(self.page)
            debugger.send("Runtime.evaluate", {"expression": AXE.read_text("utf-8")})
            debugger.detach()
        self.wait_until(
            """document.getAnimations().every((animation) => animation.playState !== "running"
                || animation.effect.getComputedTiming().endTime === Infinity)"""
        )
        found = self.page.evaluate(AXE_ON_A_STILL_PAGE)
        serious = [
            f"{violation['id']} at {node['target']}: {node['failureSummary']}"
            for violation in found
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]
        assert not serious, "\n".join(serious)

    def _logged(self, message):
        if message.type == "error" and not (self.network_errors and NETWORK_ERROR.search(message.text)):
            self.problems.append(f"Console: {message.text} ({message.location['url']})")

    def _requested(self, request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https", "ws", "wss"):
            self.requests.append(request.url)
            if address.netloc != urlsplit(self.url).netloc:
                self.problems.append(f"Request to another host: {request.url}")
