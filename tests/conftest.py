import os
from contextlib import ExitStack, closing

import pytest

from tests.support.browser import ROOT, KeptBrowser, Player
from tests.support.proxy import Proxy
from tests.support.server import Server

pytest_plugins = [
    "tests.support.hosting",
    "tests.support.notices",
    "tests.support.pseudo_language",
    "tests.support.tunnels",
]


def pytest_addoption(parser):
    parser.addoption("--lag", type=int, metavar="MS", help="delay every page's traffic, to bring out races")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, as some tests only sit out the product's own delays."""
    return (len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1) + 1


def pytest_collection_modifyitems(items):
    """A file with a test that asks for more time goes first, or that test may be left running alone."""
    slow = {item.path for item in items if item.get_closest_marker("timeout")}
    items.sort(key=lambda item: item.path not in slow)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that neither stop it nor need settings of their own."""
    with closing(Server(tmp_path_factory.mktemp("server"))) as shared:
        yield shared.start()


@pytest.fixture
def api(server):
    return server.api


@pytest.fixture
def start_server(tmp_path_factory):
    """`start_server(*flags, env={}, data=folder)` starts a server for this test alone."""
    with ExitStack() as started:

        def start(*args, **options):
            private = Server(tmp_path_factory.mktemp("server"), *args, **options)
            return started.enter_context(closing(private)).start()

        yield start


@pytest.fixture
def start_proxy():
    """`start_proxy(server)` puts a `Proxy` before it."""
    with ExitStack() as started:
        yield lambda server: started.enter_context(closing(Proxy(server.port)))


@pytest.fixture(scope="session")
def kept_browser():
    with closing(KeptBrowser()) as kept:
        yield kept


@pytest.fixture(scope="module", autouse=True)
def free_event_loop(request, kept_browser):
    """Playwright holds the thread's event loop while it runs, which would break `asyncio.run` elsewhere."""
    if not request.path.is_relative_to(ROOT / "tests/browser"):
        kept_browser.close()


@pytest.fixture(scope="module")
def browser(kept_browser):
    return kept_browser.open()


@pytest.fixture
def player(browser, request):
    """`player(where, via=None, **looks)` opens a `Caller`'s link, or a path, in a new browser profile.

    `via` is a server, a proxy or a URL. The test fails if a page logs an error or calls another host.
    """
    assert (ROOT / "src/hearthside/page").is_dir(), "Build the page first: `npm run build` in web/"
    players = []

    def arrive(where="/", *, via=None, **looks):
        via = via or getattr(where, "api", None) or request.getfixturevalue("server")
        players.append(Player(browser, getattr(via, "url", via), **looks))
        if longest := request.config.getoption("--lag"):
            players[-1].lag(longest)
        return players[-1].open(where)

    request.node.players = players
    yield arrive
    for each in players:
        each.context.close()


# Checked here and not at teardown, when the test's servers may already be gone.
@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    def problems():
        return "\n".join(problem for each in getattr(item, "players", ()) for problem in each.problems)

    try:
        result = yield
    except Exception as failure:
        if problems():
            failure.add_note(problems())
        raise
    if problems():
        pytest.fail(problems(), pytrace=False)
    return result
