"""The terminal itself. All that is shown passes through here, and none of it can act on the terminal."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from prompt_toolkit import PromptSession
from prompt_toolkit.history import DummyHistory
from prompt_toolkit.patch_stdout import patch_stdout
from rich.console import Console
from rich.text import Text

# Control codes, which begin every escape sequence, and the marks that reorder or break lines.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\u2028\u2029\ud800-\udfff]")


def sanitised(text: str) -> str:
    """Text without control codes. Its further lines get a prefix, so none can pass for the table's own."""
    return _CONTROL.sub("\ufffd", text.replace("\r\n", "\n")).replace("\t", " ").replace("\n", "\n  | ")


class Screen:
    def __init__(self) -> None:
        self._console = Console(highlight=False, markup=False, emoji=False)
        self._lines: PromptSession[str] | None = None
        if sys.stdin.isatty() and sys.stdout.isatty():
            self._lines = PromptSession()

    @contextmanager
    def shared(self) -> Iterator[None]:
        """Within this, other threads' lines appear above whatever is being typed."""
        with patch_stdout(raw=True) if self._lines else nullcontext():
            yield

    def show(self, text: str = "", style: str = "") -> None:
        encoding = self._console.encoding
        shown = sanitised(text).encode(encoding, "replace").decode(encoding)
        self._console.print(Text(shown, style), soft_wrap=self._lines is None)

    def ask(self, question: str, *, hidden: bool = False, start: str = "") -> str:
        """One line, which begins as `start` where it can be edited. Raises `EOFError` when input ends."""
        if self._lines is None:
            if question != ">":
                self.show(question)
            if not (line := sys.stdin.readline()):
                raise EOFError
            return line.strip()
        if hidden:
            # Wiped once entered, since the number of stars would tell one word from another.
            secret: PromptSession[str] = PromptSession(history=DummyHistory(), erase_when_done=True)
            return secret.prompt(f"{sanitised(question)} ", is_password=True).strip()
        return self._lines.prompt(f"{sanitised(question)} ", default=_CONTROL.sub("", start)).strip()
