"""Rows as a sheet of cards: in our own columns, or in those of Story Synth's "Shuffled" format."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from msgspec.structs import replace

from hearthside.protocol.sheets import ReadSheet
from hearthside.rules import Refusal, Sheet, SheetCard, SheetDeck, listed, phrase, say, say_count
from hearthside.spreadsheets.cells import Rows, tabs_of
from hearthside.spreadsheets.markup import plain_text
from hearthside.table import (
    CARD_TITLE,
    CREDIT,
    SHEET_CARDS,
    TEXT,
    TITLE,
    check_sheet,
    checked_line,
    checked_text,
    comparison_key,
    malformed,
    quoted,
)

_SETTING_ROWS = ("option", "extension")
_OUR_SETTINGS = {
    "title": "title",
    "credit": "credit",
    "blurb": "blurb",
    "cardsplayed": "played",
    "map": "map",
}
_STORY_SYNTH = {"gametitle": "title", "byline": "credit", "gameblurb": "blurb", "cardsdrawnperdeck": "played"}
_YES, _NO = ("yes", "y", "true", "on", "1"), ("no", "n", "false", "off", "0", "none")
_WHOLE_NUMBER = re.compile(r"(\d{1,9})(?:[.,]0*)?")
_FORMULA_ERROR = re.compile(r"#(?:N/A|NAME\?|(?:DIV/0|REF|VALUE|NUM|NULL|SPILL|ERROR)!)")
_LONGEST_MARKUP = 20_000


class _Columns(NamedTuple):
    first_row: int
    deck: int
    title: int | None
    text: int


def read_sheet(content: bytes, name: str) -> ReadSheet:
    """Raises `Refusal`, with the row and the cause. `name` is the title of a sheet that gives none."""
    tabs = tabs_of(content, _fitness)
    tab = next((each for each in tabs if _named_columns(tabs[each])), None)
    rows = max(tabs.values(), key=_fitness, default=[]) if tab is None else tabs[tab]
    reader = _Reader(rows)
    sheet = reader.sheet(" ".join(checked_text(name[:TITLE], "", TITLE, required=False).split()))
    check_sheet(sheet)
    if others := [quoted(each) for each in tabs if tabs[each] is not rows and tabs[each]]:
        reader.notes.append(say("Only one tab is read. Left out: {tabs}.", tabs=_some(others)))
    return ReadSheet(sheet, reader.notes)


def _key(cell: str) -> str:
    return comparison_key(cell[:100]).replace("_", "").strip(":*.")


def _cell(row: list[str], at: int | None) -> str:
    return row[at].strip() if at is not None and at < len(row) else ""


def _number(cell: str) -> int | None:
    found = _WHOLE_NUMBER.fullmatch(cell.strip())
    return int(found[1]) if found else None


def _some(things: Sequence[str]) -> str:
    if len(things) <= 40:
        return listed(things)
    # Translators: the end of a long list, as in "2, 3, 4 and 12 more".
    return listed([*things[:40], say_count(len(things) - 40, "{count} more", "{count} more")])


def _named_columns(rows: Rows) -> _Columns | None:
    for at, row in enumerate(rows[:100]):
        keys = [_key(cell) for cell in row[:100]]
        if "deck" in keys and "text" in keys:
            title = next((keys.index(each) for each in ("title", "heading", "header") if each in keys), None)
            return _Columns(at + 1, keys.index("deck"), title, keys.index("text"))
    return None


def _story_synth_rows(rows: Rows) -> list[int]:
    firsts = ((at, row[0]) for at, row in enumerate(rows) if len(row) > 1)
    return [at for at, cell in firsts if _number(cell) is not None or _key(cell) in _SETTING_ROWS]


def _fitness(rows: Rows) -> int:
    return len(_story_synth_rows(rows)) + (10**9 if _named_columns(rows) else 0)


@contextmanager
def _in_row(number: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(
            refusal.code, say("Row {row}: {problem}", row=number, problem=refusal.message)
        ) from None


class _Reader:
    def __init__(self, rows: Rows) -> None:
        self.rows = rows
        self.notes: list[str] = []
        self.settings: dict[str, tuple[int, str]] = {}
        """The row and the value of each."""
        self.decks: dict[str, tuple[str, list[SheetCard]]] = {}
        self.count = 0
        self.unused_settings: list[str] = []
        self.unused_rows: list[str] = []
        self.unused_columns: set[int] = set()

        named, fitting = _named_columns(rows), _story_synth_rows(rows)
        self.story_synth = not named or any(
            _key(rows[at][0]) == "extension" or _key(rows[at][1]) in _STORY_SYNTH for at in fitting
        )
        # Story Synth's header may be of any words, ours among them.
        if named and not (self.story_synth and named.deck == 0 and named.title is None):
            self.columns = named
        elif fitting:
            self.columns = _Columns(fitting[0], 0, 1, 2)
        else:
            raise malformed(
                # Translators: "deck" and "text" are typed in English in every language.
                say("No row names the columns “deck” and “text”. Put those words in a row above the cards.")
            )
        self.header = next((row for row in reversed(rows[: self.columns.first_row]) if any(row)), [])

    def sheet(self, name: str) -> Sheet:
        for number, row in enumerate(self.rows, 1):
            # Above the header, only a setting counts.
            counts = number > self.columns.first_row or _key(_cell(row, self.columns.deck)) in _SETTING_ROWS
            if counts and any(map(str.strip, row)) and row != self.header:
                with _in_row(number):
                    self._row(number, row)
        if not self.count:
            raise malformed(say("The sheet has no cards. Below the header, give each row a deck and a text."))
        self._note_unused()
        instructions = tuple(self.decks.pop("0", ("", []))[1])
        # Named decks keep their places, and numbered ones fill the others in rising order.
        rising = iter(sorted(filter(str.isdecimal, self.decks), key=int))
        order = [self.decks[next(rising) if key.isdecimal() else key] for key in self.decks]
        decks = tuple(SheetDeck(deck, tuple(cards), len(cards)) for deck, cards in order)
        fields: dict[str, Any] = {
            "title": name or say("Untitled"),
            "instructions": instructions,
            "decks": decks,
        }
        for setting, (number, value) in self.settings.items():
            with _in_row(number):
                if setting == "played":
                    fields["decks"] = self._played(value, decks)
                else:
                    fields[setting] = self._value(setting, value)
        return Sheet(**fields)

    def _row(self, number: int, row: list[str]) -> None:
        used = self.columns[1:]
        deck, title, text = (_cell(row, at) for at in used)
        if error := next(filter(_FORMULA_ERROR.fullmatch, (deck, title, text)), None):
            raise malformed(
                say("A cell holds the error {error}. Mend its formula, or type the words in.", error=error)
            )
        others = [at for at, cell in enumerate(row) if at not in used and cell.strip()]
        if _key(deck) in _SETTING_ROWS:
            cells = [title, text] if title else [text] if text else []
            self._setting(number, _key(deck), cells + [row[at].strip() for at in others])
        elif others and others[-1] >= len(self.header) and not self.story_synth:
            raise malformed(
                say("It has more cells than the header. Put quotation marks round a text with commas.")
            )
        elif title or text:
            self.unused_columns.update(others)
            self._card(number, deck, title, text)
        elif others or (_number(deck) is None and _key(deck) not in self.decks):
            self.unused_rows.append(str(number))

    def _card(self, number: int, deck: str, title: str, text: str) -> None:
        if not (deck or self.story_synth):
            raise malformed(
                say("The card has no deck. Give it a deck’s number or name, or 0 for an instruction.")
            )
        title, text = self._words(title, say("The title"), TEXT), self._words(text, say("The text"), TEXT)
        if not (deck and comparison_key(title + text)):
            self.unused_rows.append(str(number))
            return
        self.count += 1
        if self.count > SHEET_CARDS:
            raise Refusal(
                "too_large",
                say_count(
                    SHEET_CARDS,
                    "A sheet may have {count} card, and this is one more.",
                    "A sheet may have {count} cards, and this is one more.",
                ),
            )
        if not text or len(title) > CARD_TITLE:
            title, text = "", checked_text(f"{title}\n\n{text}".strip(), say("The text"), TEXT)
        numbered = _number(deck)
        name = checked_line(deck, say("The deck’s name"), TITLE) if numbered is None else str(numbered)
        self.decks.setdefault(_key(name), (name, []))[1].append(SheetCard(text, " ".join(title.split())))

    def _words(self, cell: str, label: str, longest: int) -> str:
        if self.story_synth and cell:
            cell = plain_text(checked_text(cell, label, _LONGEST_MARKUP, required=False))
        return checked_text(cell.replace("\r\n", "\n"), label, longest, required=False)

    def _setting(self, number: int, kind: str, cells: list[str]) -> None:
        if len(cells) == 1:  # A sheet of two columns says "title: The Long Walk".
            cells = [each.strip() for each in cells[0].split(":", 1)]
        name, value, *rest = [*cells, "", ""]
        setting = (_OUR_SETTINGS | _STORY_SYNTH).get(_key(name)) if kind == "option" else None
        if not setting:
            self.unused_settings += [quoted(name)] if name else []
        elif value:
            # Typed into a CSV without quotation marks, "3,5,2" is three cells.
            more = [each for each in rest if setting == "played" and _number(each) is not None]
            self.settings[setting] = (number, ",".join([value, *more]))

    def _value(self, setting: str, value: str) -> object:
        if setting == "map":
            if _key(value) not in _YES + _NO:
                raise malformed(
                    # Translators: "map", "yes" and "no" are typed in English in every language.
                    say("“map” must be yes or no, not {value}.", value=quoted(value))
                )
            return _key(value) in _YES
        label, longest = {
            "title": (say("The title"), TITLE),
            "credit": (say("The credit"), CREDIT),
            "blurb": (say("The blurb"), TEXT),
        }[setting]
        words = self._words(value, label, longest)
        return checked_line(words, label, longest) if setting == "title" else words

    def _played(self, value: str, decks: Sequence[SheetDeck]) -> tuple[SheetDeck, ...]:
        # A spreadsheet with decimal commas takes "3,5" for the number 3.5.
        words = [str(one)] if (one := _number(value)) is not None else re.findall(r"[^\s,;.]+", value)
        if len(words) == 1 and not self.story_synth:
            words *= len(decks)
        counts = [SHEET_CARDS if _key(word) == "all" else _number(word) for word in words]
        if not all(counts):
            raise malformed(
                # Translators: "all" is typed in English in every language.
                say(
                    "Cards played must be a number for each deck, such as “4, 4, all”, not {value}.",
                    value=quoted(value),
                )
            )
        if decks and len(counts) != len(decks):
            self.notes.append(
                # Translators: "cards played" is typed in English in every language.
                say(
                    "“cards played” needs one number for each deck ({decks}), and has {counts}.",
                    counts=len(counts),
                    decks=_some([quoted(deck.name) for deck in decks]),
                )
            )
        counts += [SHEET_CARDS] * len(decks)
        return tuple(
            replace(deck, played=min(count or 1, deck.played))
            for deck, count in zip(decks, counts, strict=False)
        )

    def _note_unused(self) -> None:
        names = dict(enumerate(self.header))
        columns = [quoted(names[at]) if names.get(at) else str(at + 1) for at in sorted(self.unused_columns)]
        for sentence, things in (
            (phrase("Settings left out: {names}."), [*dict.fromkeys(self.unused_settings)]),
            (phrase("Columns left out: {names}."), columns),
            (phrase("Rows left out, for lack of a deck or of words: {names}."), self.unused_rows),
        ):
            if things:
                self.notes.append(say(sentence, names=_some(things)))
