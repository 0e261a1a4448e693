import shutil
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def with_parlour(tmp_path_factory):
    """The environment of a server that has the test games installed, as any plug-in would be."""
    site = tmp_path_factory.mktemp("site")
    for name in ("parlour.py", "namesakes.py"):
        shutil.copy(Path(__file__).with_name(name), site)
    info = site / "parlour-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: parlour\nVersion: 1\n")
    (info / "entry_points.txt").write_text(
        "[hearthside.games]\nparlour = parlour:Parlour\nnamesakes = namesakes:Namesakes\n"
    )
    return {"PYTHONPATH": site, "HEARTHSIDE_COMPANION_PACE": 0.05}


@pytest.fixture(scope="session")
def server(tmp_path_factory, with_parlour):
    with closing(Server(tmp_path_factory.mktemp("server"), env=with_parlour)) as shared:
        yield shared.start()
