"""Bring a checkout's `.venv` and page up to date, doing only the steps whose sources have changed.

`python tools/prepare.py play` (or `check`) names the lock file. Only the standard library is at hand.
"""

import subprocess
import sys
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
PIP = (PYTHON, "-m", "pip", "--disable-pip-version-check")
NPM = (PYTHON, ROOT / "tools/page.py")

Command = tuple[str | Path, ...]


def works(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def run(doing: str, *commands: Command, advice: str = "Mend that and run this again.") -> None:
    print(f"{doing}...", file=sys.stderr, flush=True)
    for command in commands:
        done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        if done.returncode:
            sys.exit(f"{done.stdout.decode(errors='replace')}\n{doing} failed. {advice}")


def digest(sources: Iterable[Path]) -> str:
    """It covers each file's whole path, since a virtual environment does not survive a move."""
    total = sha256()
    for source in sorted(sources):
        total.update(bytes(source) + sha256(source.read_bytes()).digest())
    return total.hexdigest()


def step(doing: str, stamp: Path, sources: Iterable[Path], *commands: Command) -> None:
    """The stamp lies inside what the step makes, so deleting that has it made again."""
    wanted = digest(sources)
    if not (stamp.exists() and stamp.read_text() == wanted):
        stamp.unlink(missing_ok=True)
        run(doing, *commands)
        stamp.write_text(wanted)


def page_sources() -> list[Path]:
    web = ROOT / "web"
    # The page shares its map art with the storybook.
    found = [*web.glob("*"), *web.glob("src/**/*"), *web.glob("public/**/*"), *ROOT.glob("src/**/*.json")]
    return [path for path in found if path.is_file() and not path.name.endswith(".gen.ts")]


def prepare(purpose: str) -> None:
    if not works(PYTHON, "-c", "import pip"):
        # One that uv made is sound, and lacks only pip.
        sound = works(PYTHON, "-c", "import ensurepip")
        run(
            "Making a virtual environment in .venv",
            (PYTHON, "-m", "ensurepip") if sound else (sys.executable, "-m", "venv", "--clear", VENV),
            advice="On Debian or Ubuntu, install python3-venv first.",
        )
    lock = ROOT / f"requirements/{purpose}.txt"
    step(
        "Installing the Python packages",
        VENV / f".{purpose}-stamp",
        [lock, ROOT / "pyproject.toml"],
        (*PIP, "install", "--requirement", lock),
        (*PIP, "install", "--no-deps", "--no-build-isolation", "--editable", ROOT),
    )
    modules = ROOT / "web/node_modules"
    # A linked folder is someone else's to keep, and `npm ci` would empty it.
    if not modules.is_symlink():
        step(
            "Installing the page's packages",
            modules / ".stamp",
            ROOT.glob("web/package*.json"),
            (*NPM, "ci"),
        )
    step("Building the page", ROOT / "src/hearthside/page/.stamp", page_sources(), (*NPM, "run", "build"))


if __name__ == "__main__":
    try:
        prepare(sys.argv[1])
    except KeyboardInterrupt:
        sys.exit(130)
