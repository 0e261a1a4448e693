"""Telling the table as it changes: new lines of the story, the now-line, and what you may do."""

from hearthside.cli.terminal.pieces import Piece, drawn, pieces_in
from hearthside.cli.terminal.screen import Screen
from hearthside.client import Entry, Prompt, Update
from hearthside.rules import listed

_RECAP = 25


class Story:
    def __init__(self, screen: Screen, first: Update) -> None:
        self._screen = screen
        self.snapshot = first.snapshot
        self.entries = {entry.id: entry for entry in first.entries}
        self._numbers: dict[str, int] = {}
        self._chapter = ""
        self._last_pieces: list[Piece] = []
        """The latest that the story showed, which the now-line need not show again."""
        self._shown: list[tuple[str, str]] = []

    def begin(self) -> None:
        snapshot = self.snapshot
        you = f"You are {self.name(snapshot.you)}." if snapshot.you else "You are watching."
        self._screen.show(snapshot.title, "bold underline")
        self._screen.show(f"{'' if snapshot.pending else you} Type /help for what you can do.".strip(), "dim")
        if snapshot.left_out:
            self._screen.show(f"Left out of this story: {listed(snapshot.left_out)}.", "yellow")
        self.retell(_RECAP)
        self.show_now()

    def name(self, seat: str | None) -> str:
        return next((each.name for each in self.snapshot.seats if each.id == seat), "Someone")

    def retell(self, most: int | None = None) -> None:
        entries = sorted(self.entries.values(), key=lambda entry: entry.seq)
        self._chapter = ""
        if most and len(entries) > most:
            self._screen.show(f"({len(entries) - most:,} earlier lines: type /story to read them.)", "dim")
        for entry in entries[-most:] if most else entries:
            self._tell(entry)

    def take(self, update: Update) -> None:
        before, self.snapshot = self.snapshot, update.snapshot
        if before.pending and self.snapshot.you:
            self._screen.show(f"You were let in, as {self.name(self.snapshot.you)}.", "green")
        if self.snapshot.left_out != before.left_out:
            self._screen.show(
                f"Left out of this story: {listed(self.snapshot.left_out) or 'nothing'}.", "yellow"
            )
        for id in update.removed:
            self.entries.pop(id, None)
        for entry in update.entries:
            known, self.entries[entry.id] = self.entries.get(entry.id), entry
            if known is None:
                self._tell(entry)
            elif known.text != entry.text:
                self._screen.show(f"Now reads: {entry.text}", "dim")
        for mark in update.marks:
            if mark.kind != "stroke" and not mark.replaces:
                self._screen.show(f"On the map: {mark.text or mark.stamp}", "dim")
        if self._now() != self._shown:
            self.show_now()

    def show_now(self) -> None:
        self._shown = self._now()
        self._screen.show()
        for text, style in self._shown:
            self._screen.show(text, style)

    def prompt(self, typed: str) -> Prompt | None:
        """The open prompt with that number, or that action."""
        fitting = [p for p in self.snapshot.prompts if typed in (str(self._number(p)), p.action)]
        return fitting[0] if len(fitting) == 1 else None

    def _number(self, prompt: Prompt) -> int:
        """An action keeps its number all session, so another player's move cannot change what you pick."""
        question = prompt.of_table and prompt.action == "answer"
        name = prompt.id if question else f"{prompt.of_table} {prompt.action}"
        return self._numbers.setdefault(name, len(self._numbers) + 1)

    def _now(self) -> list[tuple[str, str]]:
        snapshot = self.snapshot
        if snapshot.pending:
            return [("Waiting for a player to let you in.", "bold")]
        if snapshot.displaced:
            return [("Someone else was let into your seat. Type /reclaim to take it back.", "bold yellow")]
        names = {seat.id: seat.name for seat in snapshot.seats}
        pieces = ((key, each) for key, each in pieces_in(snapshot.view) if each not in self._last_pieces)
        lines = [(line, "") for key, each in pieces for line in drawn(each, key, names)]
        lines += [(snapshot.now, "bold"), *([(snapshot.hint, "dim")] if snapshot.hint else [])]
        if any(seat.away and seat.id == snapshot.you for seat in snapshot.seats):
            lines.append(("You are marked away. Type /back when you return.", "yellow"))
        for question in snapshot.questions:
            if question.awaited and snapshot.you not in question.awaited:
                lines.append((f"{question.text} Waiting for {listed(map(self.name, question.awaited))}.", ""))
        for prompt in sorted(snapshot.prompts, key=lambda prompt: not prompt.needed):
            if not prompt.aside:
                title = prompt.title if prompt.needed else f"{prompt.title} (if you like)"
                lines.append((f"  [{self._number(prompt)}] {title}", "bold cyan" if prompt.needed else "dim"))
        return lines

    def _tell(self, entry: Entry) -> None:
        if entry.moment.chapter_key != self._chapter and not entry.aside and entry.kind != "talk":
            self._chapter = entry.moment.chapter_key
            self._screen.show()
            self._screen.show(f"== {entry.moment.chapter} ==", "bold magenta")
        if entry.kind == "talk":
            self._screen.show(f"{self.name(entry.seat)} says: {entry.text}", "green")
        elif entry.kind == "narration":
            self._screen.show(f"{self.name(entry.seat)} narrates: {entry.text}", "italic")
        else:
            for line in filter(None, self._lines(entry)):
                self._screen.show(line, "dim" * entry.aside)

    def _lines(self, entry: Entry) -> list[str]:
        badge = f" ({entry.badge})" if entry.badge else ""
        if not entry.pieces:
            return [entry.text + badge]
        self._last_pieces = entry.pieces
        pieces = [line for each in entry.pieces for line in drawn(each, "", {})]
        return [entry.text.removesuffix(entry.story).strip() + badge, *pieces, entry.story]
