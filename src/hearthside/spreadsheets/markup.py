"""Markdown and HTML as plain text: their words and line breaks."""

import re
from html.parser import HTMLParser

import nh3
from markdown_it import MarkdownIt

# Without `html_block`, Markdown is read beside and between tags too.
_MARKDOWN = MarkdownIt("commonmark").enable(["strikethrough", "table"]).disable(["code", "html_block"])
_UNSEEN = {"style", "script", "iframe", "svg", "video", "audio", "object", "template", "title", "noscript"}
_BLOCKS = {"p", "div", "center", "blockquote", "pre", "hr", "table", "ul", "ol", "dl", "section", "details"}
_BLOCKS |= {f"h{level}" for level in range(1, 7)}
_LINES = {"li", "tr", "dt", "dd", "summary"}
_HTML = nh3.ALLOWED_TAGS | _UNSEEN | _BLOCKS
_HTML |= {
    "font",
    "link",
    "meta",
    "big",
    "source",
    "button",
    "input",
    "label",
    "embed",
    "html",
    "head",
    "body",
}
_BARE_TAG = re.compile(r"<([^\W\d][\w ’']*)>")


def plain_text(marked: str) -> str:
    # Angle brackets round other words, as in "<your name>", are a blank to fill in.
    marked = _BARE_TAG.sub(lambda tag: tag[0] if _is_html(tag[1], marked) else f"&lt;{tag[1]}&gt;", marked)
    kept = _BLOCKS | _LINES | {"br", "td", "th"}
    words = _Words()
    words.feed(nh3.clean(_MARKDOWN.render(marked), tags=kept, clean_content_tags=_UNSEEN))
    words.close()
    lines = (" ".join(line.split()) for line in words.text.split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def _is_html(inside: str, marked: str) -> bool:
    return inside.strip().lower() in _HTML or f"</{inside.split()[0]}>" in marked


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self._numbers: list[int | None] = []
        """For each open list, its next item's number. None for bullets."""
        self._fresh = True
        """Nothing but a list's marker has come since the last break, so the source's own is no new one."""

    def _break(self, breaks: str) -> None:
        if not self.text.endswith(breaks):
            self.text = self.text.rstrip(" \n") + breaks
        self._fresh = True

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "br":
            self.text, self._fresh = self.text + "\n", True
        elif tag in ("td", "th"):
            self.text += " "
        elif tag in _LINES:
            self._break("\n")
        elif not self._numbers:
            self._break("\n\n")
        if tag in ("ul", "ol"):
            start = dict(attrs).get("start") or ""
            self._numbers.append(None if tag == "ul" else int(start[:9]) if start.isdecimal() else 1)
        elif tag == "li" and self._numbers:
            number = self._numbers[-1]
            self.text += "• " if number is None else f"{number}. "
            self._numbers[-1] = None if number is None else number + 1

    def handle_endtag(self, tag: str) -> None:
        if tag in ("ul", "ol"):
            self._numbers = self._numbers[:-1]
        if tag in _BLOCKS:
            self._break("\n" if self._numbers else "\n\n")

    def handle_data(self, data: str) -> None:
        if words := data.lstrip() if self._fresh else data:
            self.text, self._fresh = self.text + words, False
