"""Games installed beside Hearthside for one server alone, by way of its PYTHONPATH."""

import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

EXAMPLE = Path(__file__).resolve().parents[2] / "examples/landfall"
CARD_EXAMPLE = EXAMPLE.parent / "high_water"


def install_example(folder, example=EXAMPLE):
    """Build the example's wheel and unpack it, as an installer does. Gives the server's environment."""
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", str(folder)]
    subprocess.run(build, cwd=example, check=True, capture_output=True)
    with ZipFile(next(folder.glob(f"{example.name}-*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return {"PYTHONPATH": folder / "site"}


def install_source(site, name, source):
    """A package whose entry point `name` is the `Plugin` of that source."""
    (about := site / f"{name}-1.dist-info").mkdir(parents=True)
    (about / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
    (about / "entry_points.txt").write_text(f"[hearthside.games]\n{name} = {name}:Plugin\n")
    (site / f"{name}.py").write_text(source)
