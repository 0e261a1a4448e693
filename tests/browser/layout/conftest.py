from pathlib import Path

from tests.support.windows import ENGINES


def pytest_addoption(parser):
    group = parser.getgroup("layout check")
    group.addoption("--size", action="append", metavar="WxH", help="look only at this size")
    group.addoption("--step", action="append", metavar="GLOB", help="look only at these steps")
    group.addoption("--shots", type=Path, metavar="FOLDER", help="write screenshots and contact sheets")
    group.addoption("--engine", choices=["chromium", *ENGINES], default="chromium")
