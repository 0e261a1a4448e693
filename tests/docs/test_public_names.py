import inspect
import re
from importlib import import_module

import pytest

from hearthside import rules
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


def test_the_guide_gives_every_methods_signature():
    pages = (PINNED.parents[2] / "docs/authors" / name for name in ("writing-a-game.md", "cards.md"))
    guide = "".join(page.read_text("utf-8") for page in pages).replace('"', "'")
    classes = filter(inspect.isclass, (getattr(rules, name) for name in rules.__all__))
    missing = []
    for cls in classes:
        for name, member in vars(cls).items():
            if inspect.isroutine(member) and not name.startswith("_"):
                given = inspect.signature(getattr(cls, name)).parameters.values()
                bare = [each.replace(annotation=each.empty) for each in given if each.name != "self"]
                if (written := f"{name}{inspect.Signature(bare)}`") not in guide:
                    missing.append(f"{cls.__name__}.{written}")
    assert missing == []


def test_the_docs_list_exactly_the_terminals_commands():
    assert set(re.findall(r"`/(\w+)", PAGE)) == {*COMMANDS, "cancel"}
