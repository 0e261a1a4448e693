"""Putting the table's own stored sentences into another language.

A game's journal is told afresh from its events. Notes, questions and the titles of moves are stored as they
were said, also by the first release, so each is looked up in the catalogue of its day.
"""

from collections.abc import Iterator
from functools import cache
from itertools import zip_longest
from re import DOTALL, Pattern, compile, escape, split
from string import Formatter
from typing import NamedTuple

from hearthside.languages import Language, forms, speaking
from hearthside.rules import say, say_as, say_count
from hearthside.table import limits

_OWN_WORDS = ("move", "question", "what", "sentence", "chapter", "step")
"""The places that hold another of the table's sentences. All others may hold a player's words."""
_LONGEST = 400
_MOST_SENTENCES = 4


class _Form(NamedTuple):
    """One wording of a message."""

    english: list[str]
    context: str | None
    singular: bool
    longest_part: str
    letters: int
    pattern: Pattern[str]


class Translator:
    """For one change of language. It looks up only so much, since a save file can hold any texts."""

    def __init__(self, now: Language) -> None:
        self._now = now
        self._read: dict[tuple[tuple[str, ...], Language], tuple[int, str]] = {}

    def retold(self, text: str, before: Language) -> str:
        """What is not one of the catalogues' sentences stays as it is."""
        if before is self._now or not 0 < len(text) <= _LONGEST:
            return text
        return self._best(tuple(split(r"(?<=[.?!]) ", text, maxsplit=_MOST_SENTENCES - 1)), before)[1]

    def _best(self, sentences: tuple[str, ...], before: Language) -> tuple[int, str]:
        """Of the ways to read these as one message or several, the one that explains the most letters."""
        if known := self._read.get((sentences, before)):
            return known
        text = " ".join(sentences)
        readings = [(0, text)]
        if len(self._read) >= limits.RETOLD_SENTENCES:
            return readings[0]
        for form in _forms(before, self._now):
            if form.longest_part in text and (found := form.pattern.fullmatch(text)):
                readings.append((form.letters, self._said(form, found.groupdict(), before)))
                break
        for cut in range(1, len(sentences)):
            first, rest = self._best(sentences[:cut], before), self._best(sentences[cut:], before)
            readings.append((first[0] + rest[0], f"{first[1]} {rest[1]}"))
        best = self._read[sentences, before] = max(readings, key=lambda reading: reading[0])
        return best

    def _said(self, form: _Form, found: dict[str, str], before: Language) -> str:
        values = {name: self.retold(it, before) if name in _OWN_WORDS else it for name, it in found.items()}
        with speaking(self._now):
            if len(form.english) == 1:
                sentence = form.english[0]
                return say_as(form.context, sentence, **values) if form.context else say(sentence, **values)
            count = int(values.pop("count", 1 if form.singular else 2))
            return say_count(count, *form.english, **values)


@cache
def _forms(before: Language, now: Language) -> list[_Form]:
    """The translations of that day and, since a missing one fell back to it, the English. Longest first."""
    found = [*_forms_in(before, translated=True), *_forms_in(now, translated=False)]
    return sorted(found, key=lambda form: -form.letters)


def _forms_in(language: Language, *, translated: bool) -> Iterator[_Form]:
    for message in (message for catalogue in language.catalogues for message in catalogue if message.id):
        for number, wording in enumerate(forms(message.string if translated else message.id)):
            parts = list(Formatter().parse(wording))
            words, places = [part[0] for part in parts], [part[1] for part in parts if part[1] is not None]
            plain = len(set(places)) == len(places) and all(map(str.isidentifier, places))
            # A doubled brace cuts the words in two, with no place between.
            plain &= all(part[1] is not None for part in parts[:-1])
            if plain and any(map(str.isalpha, "".join(words))) and not any(part[2] for part in parts):
                pattern = _pattern(words, places)
                longest, letters = max(words, key=len), len("".join(words))
                yield _Form(forms(message.id), message.context, number == 0, longest, letters, pattern)


def _pattern(words: list[str], places: list[str]) -> Pattern[str]:
    """Each place but the last keeps its shortest match, or a text that does not fit is tried in every way."""
    runs = [escape(words[0])]
    for place, word in zip_longest(places, words[1:], fillvalue=""):
        if place == "count":
            runs[-1] += f"(?P<count>[0-9]{{1,9}}){escape(word)}"
        else:
            runs.append(f"(?P<{place}>.+?){escape(word)}")
    return compile("".join(f"(?>{run})" for run in runs[:-1]) + runs[-1], DOTALL)
