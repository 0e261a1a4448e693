"""A game's own sentences, in the table's language and with names and players' words put in."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, wraps
from typing import TypeVar, TypeVarTuple

from babel.lists import format_list
from babel.numbers import format_decimal

from hearthside.languages import spoken

T = TypeVar("T")
Values = TypeVarTuple("Values")

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc]")
# Spanish says "e Inés" and "u Óscar". `Intl` knows that on the page, and Babel does not.
_SPANISH_JOINS = {"y": (r"h?[ií](?![aeo])", "e"), "o": (r"h?[oó]", "u")}


def isolated(text: str) -> str:
    """Between FSI and PDI, Hebrew or Arabic cannot change places with the words and numbers beside it."""
    return f"\u2068{text}\u2069" if not text.isascii() and _RIGHT_TO_LEFT.search(text) else text


def filled(sentence: str, values: Mapping[str, object]) -> str:
    if not values:
        return sentence
    if (said := sentence.format_map(values)).isascii() or not _RIGHT_TO_LEFT.search(said):
        return said
    return sentence.format_map({name: isolated(str(value)) for name, value in values.items()})


def say(sentence: str, /, **values: object) -> str:
    """A whole sentence, translated and filled in: `say("{name} passed.", name=name)`."""
    translated = spoken().sentences.get(sentence, sentence)
    return filled(translated, values) if values else translated


def say_as(meaning: str, sentence: str, /, **values: object) -> str:
    """For words that English uses in several senses: `say_as("tie", "Draw")`."""
    return filled(spoken().messages.pgettext(meaning, sentence), values)


def say_count(count: int, one: str, many: str, /, **values: object) -> str:
    """The form that fits the count: `say_count(3, "{count} token", "{count} tokens")`."""
    language = spoken()
    written = count if count < 1000 else format_decimal(count, locale=language.locale)
    return filled(language.messages.ngettext(one, many, count), {"count": written, **values})


def phrase(sentence: str, /) -> str:
    """Marks a constant for translators, and returns it as it is. Give it to `say` where it is used."""
    return sentence


def once_per_language(make: Callable[[*Values], T]) -> Callable[[*Values], T]:
    """Cache what depends only on the language and on hashable arguments, such as a prompt's fields.

    Tables share the answer, so do not change it.
    """
    kept = lru_cache(maxsize=1024)(lambda language, *values: make(*values))

    @wraps(make)
    def cached(*values: *Values) -> T:
        return kept(spoken(), *values)

    return cached


def listed(words: Iterable[str], *, either: bool = False) -> str:
    """Join words as a sentence does: "Mara, Bram and Juno", or with `either`, "Mara, Bram or Juno"."""
    return _listed(tuple(words), either)


@once_per_language
def _listed(words: tuple[str, ...], either: bool) -> str:
    items, locale = [isolated(word) for word in words], spoken().locale
    joined = format_list(items, "or" if either else "standard", locale)
    if locale.language == "es" and len(items) > 1:
        usual, last = "o" if either else "y", items[-1]
        sound, instead = _SPANISH_JOINS[usual]
        if re.match(sound, last, re.IGNORECASE):
            return f"{joined.removesuffix(f' {usual} {last}')} {instead} {last}"
    return joined
