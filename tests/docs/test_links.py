"""Links between the docs, and from them into the source. Those to other sites are not followed."""

import re

import pytest

from tests.support.browser import ROOT

INDEX = ROOT / "docs/README.md"
MANUAL = sorted(INDEX.parent.glob("*/*.md"))
PAGES = [*sorted(ROOT.glob("*.md")), ROOT / "examples/README.md", INDEX, *MANUAL]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def links(page):
    """Each link's file, and its anchor or an empty string."""
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    """The headings' anchors, as GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_and_anchor_resolves(page):
    broken = [
        f"{file}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_index_lists_every_page():
    assert set(MANUAL) - {file for file, _ in links(INDEX)} == set()
