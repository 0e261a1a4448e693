"""No step of a bundled game has a fault of layout, at any size, nor a word left untranslated."""

import base64
from contextlib import closing
from fnmatch import fnmatch

import pytest

from tests.support.layout import layout_faults
from tests.support.layout.screen import Screen
from tests.support.layout.walks import CASTS, MAY_SCROLL, WALKS
from tests.support.pseudo_language import CODE, PseudoApi, untranslated
from tests.support.server import Server
from tests.support.windows import ENGINES, Chromium

SMALLEST = "360x640"
SIZES = {8: [SMALLEST, "844x390", "1280x720"], 2: [SMALLEST, "390x664", "768x1024"]}
"""By the number of players. Between the two, each step is measured at five sizes."""


def resize(window, size):
    window.resize(*map(int, size.split("x")))


def write_pictures(browser, stem, pictures):
    """Each size's screenshot, and a contact sheet of them all."""
    (stem.parent / "sizes").mkdir(parents=True, exist_ok=True)
    sheet = "<body style='background: gray; display: flex; flex-wrap: wrap; gap: 12px; align-items: start'>"
    for size, picture in pictures.items():
        (stem.parent / "sizes" / f"{stem.name}-{size}.png").write_bytes(picture)
        sheet += (
            f"<div>{size}<br><img src='data:image/png;base64,{base64.b64encode(picture).decode()}'></div>"
        )
    with browser.new_page(viewport={"width": 2090, "height": 400}) as page:
        page.set_content(sheet)
        page.screenshot(path=f"{stem}.png", full_page=True)


@pytest.fixture(scope="session")
def server(tmp_path_factory, translations):
    with closing(Server(tmp_path_factory.mktemp("server"), env=translations)) as shared:
        yield shared.start()


@pytest.fixture
def api(server, language):
    return PseudoApi(server.url) if language == CODE else server.api


@pytest.fixture
def screen(pytestconfig, server, start_proxy, player, tmp_path, language):
    proxy = start_proxy(server)
    if (engine := pytestconfig.getoption("engine")) == "chromium":
        looks = {"reduced_motion": "reduce", "locale": language}
        yield Screen(Chromium(player("/healthz", via=proxy, network_errors=True, **looks)), proxy)
    else:
        with ENGINES[engine]() as window:
            yield Screen(window.start(tmp_path), proxy)


@pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
@pytest.mark.timeout(900)
@pytest.mark.parametrize(("players", "language"), [(2, CODE), (8, "en")])
@pytest.mark.parametrize("walk", WALKS)
def test_layout(walk, players, language, screen, api, browser, pytestconfig):
    option, window, name = pytestconfig.getoption, screen.window, f"{walk}-{players}"
    wanted, found = option("step") or ["*"], {}
    # Controls are worked at one size, whichever are looked at.
    resize(window, SMALLEST)
    for step in WALKS[walk](screen, api, CASTS[players]):
        if not any(fnmatch(step, pattern) for pattern in wanted):
            continue
        pictures = {}
        if language == CODE and option("engine") == "chromium":  # Only there is it the browser's too.
            found[f"{name} {step}"] = [f"untranslated: {it!r}" for it in screen.texts() if untranslated(it)]
        for size in option("size") or SIZES[players]:
            resize(window, size)
            found[f"{name} {step} {size}"] = layout_faults(window, may_scroll=step in MAY_SCROLL)
            if option("shots"):
                pictures[size] = window.screenshot()
        if pictures:
            write_pictures(browser, option("shots") / f"{option('engine')}-{name}-{step}", pictures)
        resize(window, SMALLEST)
        screen.settle()
    if not found:
        pytest.skip(f"This walk has no step like {wanted}")

    if faults := [f"{case}: {fault}" for case, each in found.items() for fault in each]:
        pytest.fail("\n".join(faults), pytrace=False)
