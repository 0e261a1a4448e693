import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs/hosts"


def test_each_promise_names_a_test_that_exists():
    named = re.findall(r"\[`(test_\w+)`\]\((.*?)\)", (DOCS / "promises.md").read_text("utf-8"))
    assert named
    assert [name for name, path in named if f"def {name}(" not in (DOCS / path).read_text("utf-8")] == []
