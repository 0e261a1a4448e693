import json
import re
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools import prepare

ROOT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def test_nothing_outside_a_games_own_folders_names_it():
    games = PROJECT["project"]["entry-points"]["hearthside.games"]
    patterns = {game: f"(?i:{game.replace('-', '[-_ ]?')})(?![a-z])" for game in games}
    # A table has questions of its own, so this word counts only as an id or in a path.
    patterns["questions"] = r"games\.questions|[\"'`/]questions[\"'`/]|Question Cards"
    names = re.compile("|".join(patterns.values()))
    sources = [
        path.relative_to(ROOT)
        for folder in ("src/hearthside", "web/src", "web/public")
        for path in (ROOT / folder).rglob("*")
        if path.is_file() and not {"page", "locale", "__pycache__"} & set(path.relative_to(ROOT).parts)
    ]
    naming = [path for path in sources if names.search((ROOT / path).read_text("utf-8", errors="replace"))]
    assert naming
    assert [str(path) for path in naming if "games" not in path.parent.parent.parts] == []


@pytest.mark.parametrize(("lock", "groups"), [("play", ["build"]), ("check", ["build", "check"])])
def test_a_lock_file_pins_all_that_the_project_asks_for(lock, groups):
    lines = (ROOT / f"requirements/{lock}.txt").read_text().splitlines()
    pins = [line.split(" ;")[0].split("==") for line in lines if not line.startswith("#")]
    wanted = PROJECT["project"]["dependencies"] + PROJECT["project"]["optional-dependencies"]["postgres"]
    for group in groups:
        wanted += [each for each in PROJECT["dependency-groups"][group] if isinstance(each, str)]
    for requirement in map(Requirement, wanted):
        name = canonicalize_name(requirement.name)
        assert any(pinned == name and version in requirement.specifier for pinned, version in pins), name


def test_the_pages_lock_file_names_no_registry():
    packages = json.loads((ROOT / "web/package-lock.json").read_text())["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []


def test_a_step_is_done_again_only_when_its_sources_change_or_it_failed(tmp_path):
    source, log = tmp_path / "source", tmp_path / "log"

    def step(then="pass"):
        script = f"open({str(log)!r}, 'a').write('x'); {then}"
        prepare.step("Building", tmp_path / "stamp", [source], (sys.executable, "-c", script))
        return len(log.read_text())

    source.write_text("first")
    assert (step(), step()) == (1, 1)
    source.write_text("second")
    with pytest.raises(SystemExit, match="Building failed"):
        step("raise SystemExit(1)")
    source.write_text("first")
    assert (step(), step()) == (3, 3)
