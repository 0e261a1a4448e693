"""Playing at a table: one thread follows it, while the other reads what is typed."""

import threading
from collections.abc import Iterator
from typing import Any

from hearthside.cli.terminal.forms import Cancelled, fill
from hearthside.cli.terminal.screen import Screen
from hearthside.cli.terminal.story import Story
from hearthside.client import Prompt, Table, Unreachable, Update
from hearthside.rules import Refusal

_ECHO_SECONDS = 10


class TerminalSession:
    def __init__(self, table: Table, screen: Screen) -> None:
        self.table = table
        self.screen = screen
        self.over = False
        self.story_lock = threading.Condition()
        """Held while `story` is read or printed."""
        self._offline = False
        updates = table.updates(on_trouble=self._report_trouble)
        self.story = Story(screen, next(updates))
        self.story.begin()
        threading.Thread(target=self._follow, args=[updates], daemon=True).start()

    def answer(self, typed: str) -> None:
        with self.story_lock:
            prompt = self.story.prompt(typed)
        if prompt is None:
            self.screen.show("Type the number of a move that is open, /say to talk, or /help.", "yellow")
            return
        if prompt.fields:
            self.screen.show(prompt.title, "bold")
        self.act(prompt, **fill(self.screen, prompt.fields, sealed=prompt.sealed))
        if prompt.sealed:
            self.screen.show("Your answer is sealed.", "dim")

    def act(self, action: str | Prompt, /, **values: Any) -> None:
        """Send it until it is answered, and let the story catch up before reading on."""
        try:
            if isinstance(action, str):
                seq = self.table.table_action(action, **values)
            else:
                seq = self.table.act(action, **values)
        except Unreachable as error:
            seq = self._retry(error)
        with self.story_lock:
            self.story_lock.wait_for(lambda: self.over or self.story.snapshot.seq >= seq, _ECHO_SECONDS)

    def _retry(self, error: Unreachable) -> int:
        self.screen.show(f"{error} Still sending it; Ctrl-C gives up.", "yellow")
        while True:
            try:
                return int(error.retry())
            except Unreachable:
                continue
            except KeyboardInterrupt:
                self.screen.show("It may have arrived. If so, the story will show it.", "yellow")
                raise Cancelled from None

    def _follow(self, updates: Iterator[Update]) -> None:
        try:
            for update in updates:
                with self.story_lock:
                    if self._offline:
                        self._offline = False
                        self.screen.show("Connected again.", "green")
                    self.story.take(update)
                    self.story_lock.notify_all()
        except Refusal as refusal:
            with self.story_lock:
                if not self.over:
                    self.screen.show(f"{self._why_it_ended(refusal)} Press Enter to go.", "bold yellow")
                self.over = True
                self.story_lock.notify_all()

    def _why_it_ended(self, refusal: Refusal) -> str:
        if refusal.code != "wrong_token":
            return refusal.message
        return "You were not let in." if self.story.snapshot.pending else "The seat is no longer yours."

    def _report_trouble(self, error: Unreachable) -> None:
        if not self._offline:
            self._offline = True
            self.screen.show(f"{error} Trying again.", "yellow")
