import re
from importlib import import_module

import pytest

from hearthside.cli.terminal.commands import COMMANDS
from tests.docs.public_names import MODULES, PINNED, described

PAGE = (PINNED.parents[2] / "docs/authors/python.md").read_text("utf-8")


def test_the_public_names_and_their_signatures_are_as_pinned():
    assert list(described()) == PINNED.read_text("utf-8").splitlines(), (
        "Public names are kept for good. If this only adds to them, run `python -m tests.docs.public_names`."
    )


@pytest.mark.parametrize("module", MODULES)
def test_the_docs_list_exactly_the_public_names(module):
    rows = PAGE.split(f"| `{module}` | For |\n")[1].split("\n\n")[0].splitlines()
    listed = [name for row in rows for name in re.findall(r"`(\w+)`", row.split("|")[1])]
    assert sorted(listed) == sorted(import_module(module).__all__)


def test_the_docs_list_exactly_the_terminals_commands():
    assert set(re.findall(r"`/(\w+)", PAGE)) == {*COMMANDS, "cancel"}
