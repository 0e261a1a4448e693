"""Run every benchmark of docs/contributors/performance.md, one after another, and print their tables.

From a checkout that ./check has set up: .venv/bin/python -m bench [--strokes FILE]
"""

import argparse
import subprocess
import sys

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--strokes", help="Quick, Draw! drawings, in place of generated strokes")
strokes = parser.parse_args().strokes
flags = ["--strokes", strokes] if strokes else []
commands = [
    ["bench.server", *flags],
    ["bench.full_tables", *(f"--only={part}" for part in ("listing", "imports", "catch-up", "strikes"))],
    ["bench.page", *flags],
    ["bench.storybook", *flags],
    ["bench.books"],
]
outcomes = [subprocess.call([sys.executable, "-m", *command]) for command in commands]
sys.exit(any(outcomes))
