"""Putting the table's own stored sentences into another language.

A game's journal is told afresh from its events. Notes, questions and the titles of moves are stored as they
were said, also by the first release, so each is looked up in the catalogue of its day.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from re import DOTALL, Pattern, compile, escape, split
from string import Formatter
from typing import NamedTuple

from hearthside.languages import Language, forms, speaking
from hearthside.rules import say, say_as, say_count

OWN_WORDS = ("move", "question", "what", "sentence", "chapter", "step")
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


def retold(text: str, before: Language, now: Language) -> str:
    """What is not one of the catalogues' sentences stays as it is."""
    if before is now or not 0 < len(text) <= _LONGEST:
        return text
    return _best(tuple(split(r"(?<=[.?!]) ", text, maxsplit=_MOST_SENTENCES - 1)), before, now)[1]


@lru_cache(4096)
def _best(sentences: tuple[str, ...], before: Language, now: Language) -> tuple[int, str]:
    """Of the ways to read these as one message or several, the one that explains the most letters."""
    text = " ".join(sentences)
    readings = [(0, text)]
    for form in _forms(before, now):
        if form.longest_part in text and (found := form.pattern.fullmatch(text)):
            readings.append((form.letters, _said(form, found.groupdict(), before, now)))
            break
    for cut in range(1, len(sentences)):
        first, rest = _best(sentences[:cut], before, now), _best(sentences[cut:], before, now)
        readings.append((first[0] + rest[0], f"{first[1]} {rest[1]}"))
    return max(readings, key=lambda reading: reading[0])


def _said(form: _Form, found: dict[str, str], before: Language, now: Language) -> str:
    values = {name: retold(it, before, now) if name in OWN_WORDS else it for name, it in found.items()}
    with speaking(now):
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
            if plain and any(map(str.isalpha, "".join(words))) and not any(part[2] for part in parts):
                pattern = compile("".join(escape(word) + _group(name) for word, name, *_ in parts), DOTALL)
                longest, letters = max(words, key=len), len("".join(words))
                yield _Form(forms(message.id), message.context, number == 0, longest, letters, pattern)


def _group(place: str | None) -> str:
    if place is None:
        return ""
    return "(?P<count>[0-9]+)" if place == "count" else f"(?P<{place}>.+?)"
