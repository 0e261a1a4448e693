"""The wheel is built as pip builds it from a git URL, and runs where there is no checkout or Node.js."""

import json
import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.mark.timeout(600)
def test_the_wheel_serves_the_page_and_the_games_outside_the_checkout(tmp_path, start_server):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "venv")
    (packages,) = tmp_path.glob("venv/lib/*/site-packages")
    with ZipFile(wheel) as archive:
        archive.extractall(packages)
    # The dependencies are borrowed. The editable install among them is a .pth file, which is not followed.
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    server = start_server(command=(tmp_path / "venv/bin/python", "-m", "hearthside"), env={"PATH": ""})
    http = server.api.http
    assets = re.findall(r'"\./(assets/[^"]+)"', http.get("/").text)
    assert any(asset.endswith(".js") for asset in assets)
    assert {http.get(f"/{path}").status_code for path in [*assets, "notices-worker.js"]} == {200}
    licences = http.get("/licences.txt").text
    for bundled in json.loads((ROOT / "web/package.json").read_text())["dependencies"]:
        assert f"==== {bundled} " in licences
    assert "SIL OPEN FONT LICENSE" in licences
    games = http.get("/api/games").json()["games"]
    assert len(games) >= 2
    for game in games:
        mara, *_ = server.api.seated(game["id"])
        assert mara.request("GET", "/export.pdf").content.startswith(b"%PDF")
