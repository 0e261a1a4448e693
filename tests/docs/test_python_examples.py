"""Every Python block in the README and the docs is run, unless it quotes the example game word for word."""

import re
import subprocess
import sys

import pytest

from tests.support.browser import ROOT
from tests.support.plugins import EXAMPLE
from tests.support.server import environment
from tests.support.waiting import PATIENCE

DEFAULT_ADDRESS = re.compile(r"http://(127\.0\.0\.1|localhost):8420")
LANDFALL = (EXAMPLE / "landfall.py").read_text("utf-8")


def blocks(page, language):
    return re.findall(rf"^```(?:{language})\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


EXAMPLES = [
    pytest.param(code, id=f"{page.name}-{number}")
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
    for number, code in enumerate(blocks(page, "python|py"), 1)
    if code not in LANDFALL
]


def run(folder, *arguments):
    env = environment({"PYTHONPATH": f"{EXAMPLE}:{ROOT}"})
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=PATIENCE * 3)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_examples_are_found():
    assert {"python.md-1", "writing-a-game.md-1", "writing-a-game.md-6"} <= {
        example.id for example in EXAMPLES
    }


@pytest.mark.parametrize("code", EXAMPLES)
def test_the_example_runs(code, server, tmp_path):
    (script := tmp_path / "example.py").write_text(DEFAULT_ADDRESS.sub(server.url, code), encoding="utf-8")
    if re.search(r"^def test_", code, re.MULTILINE):
        run(tmp_path, "-m", "pytest", "-p", "tests.conftest", "--basetemp", tmp_path / "inner", script)
    else:
        run(tmp_path, script)


def test_the_sample_script_plays(tmp_path):
    (package := tmp_path / "sampled").mkdir()
    (package / "__init__.py").write_text(LANDFALL, encoding="utf-8")
    (package / "sample.toml").write_text(
        blocks(ROOT / "docs/authors/writing-a-game.md", "toml")[-1], encoding="utf-8"
    )
    play = "import sampled, hearthside.kit.samples as s; print(s.play_sample(sampled.Landfall()).view())"
    assert "Gull Rock: wonder" in run(tmp_path, "-c", play)
