from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tests.support.plugins import CARD_EXAMPLE, install_example, install_source
from tests.support.server import Server
from tests.support.terminal import Terminal


@pytest.fixture(scope="session")
def harbour(tmp_path_factory):
    """A server that has the example game installed."""
    folder = tmp_path_factory.mktemp("harbour")
    with closing(Server(folder, "--companion-pace", 0, env=install_example(folder))) as server:
        yield server.start()


@pytest.fixture(scope="session")
def river(tmp_path_factory):
    """A server that has the card games installed."""
    folder = tmp_path_factory.mktemp("river")
    env = install_example(folder, CARD_EXAMPLE)
    install_source(
        env["PYTHONPATH"], "mapped", Path(__file__).with_name("mapped_flood.py").read_text("utf-8")
    )
    with closing(Server(folder, env=env)) as server:
        yield server.start()


@pytest.fixture
def terminal(tmp_path):
    """`terminal(caller, *flags)` runs `hearthside join` with that caller's link."""
    with ExitStack() as started:

        def start(caller, *flags, via=None, **how):
            link = (via or caller.api).url + caller.link
            return started.enter_context(closing(Terminal(link, tmp_path, *flags, **how)))

        yield start
