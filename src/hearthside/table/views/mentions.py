"""Finding names in a text, whatever their case or accents.

`web/src/table/notebook/mentions.ts` does the same for the page. `tests/table/mentions.json` tests both.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

# Accents, and the vowel points of Hebrew and Arabic. The marks of Indic scripts and kana make other letters.
_IGNORED = re.compile("[\u0300-\u06ff\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe00-\ufe2f]")
# Letters that Unicode does not take apart, and forms that only a word's end has.
_PAIRS = "øo łl đd ðd ħh ŧt æae œoe þth ıi ґг ٱا ىي یي کك ةه ךכ םמ ןנ ףפ ץצ \u0640"
_PLAIN = str.maketrans({pair[0]: pair[1:] for pair in _PAIRS.split()})
# Thai, Lao, Tibetan, Burmese, Khmer, Chinese, Japanese, and Korean, whose particles are written onto a name.
_UNSPACED = re.compile(
    "[\u0e00-\u109f\u1780-\u17ff\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff]"
)
_BETWEEN_NAMES = re.compile("[,/(\u3001\uff0c\uff08\u060c]")


@lru_cache(maxsize=8192)
def _folded(letter: str) -> str:
    category = unicodedata.category(letter)
    if category[0] not in "LMN":
        return "" if category == "Cf" and letter != "\u200b" else " "
    parts = unicodedata.normalize("NFKD", letter)
    bare = "".join(
        each for each in parts if not (unicodedata.category(each) == "Mn" and _IGNORED.match(each))
    )
    folded = bare.casefold().translate(_PLAIN)
    return f" {folded} " if _UNSPACED.match(letter) else folded


def words_of(text: str) -> tuple[str, ...]:
    """Without case, accents or punctuation. In a script without spaces, each character counts as a word."""
    return tuple("".join(map(_folded, unicodedata.normalize("NFC", text))).split())


class Names:
    """Finds names as whole words, in one pass over a text. Where two begin together, the longer wins.

    "Odile Marsh / Odile" and "Odile, the ferrywoman" are also found by each of their parts.
    """

    def __init__(self, names: Mapping[str, str]) -> None:
        """`names` are by id."""
        self._ids: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
        lengths: defaultdict[str, set[int]] = defaultdict(set)
        for id, name in names.items():
            for words in {words_of(part) for part in (name, *_BETWEEN_NAMES.split(name))} - {()}:
                self._ids[words].append(id)
                lengths[words[0]].add(len(words))
        self._lengths = {first: sorted(each, reverse=True) for first, each in lengths.items()}

    def found_in(self, text: str) -> list[str]:
        """The ids of the names that the text mentions, in the order of their first mention."""
        return list(dict.fromkeys(self._found(words_of(text)))) if self._ids else []

    def _found(self, words: tuple[str, ...]) -> Iterator[str]:
        end = 0
        for at, word in enumerate(words):
            for length in self._lengths.get(word, ()) if at >= end else ():
                if ids := self._ids.get(words[at : at + length]):
                    yield from ids
                    end = at + length
                    break
