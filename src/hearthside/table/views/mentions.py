"""Finding names in a text, whatever their case or accents.

`web/src/table/notebook/mentions.ts` does the same for the page. `tests/table/mentions.json` tests both.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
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
_WORD = re.compile(r"[^\W_][\w\u0300-\u036f]*")
# Articles and titles, which a sentence changes or leaves out. A name may be in any language.
_LEADS = (
    "the a an old mr mrs ms dr der die das den dem ein eine alte herr frau el la los las un una dona le les"
)
_ADJECTIVE_ENDING = re.compile("(?<=...)e[mnrs]?$")

Words = tuple[str, ...]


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


def words_of(text: str) -> Words:
    """Without case, accents or punctuation. In a script without spaces, each character counts as a word."""
    return tuple("".join(map(_folded, unicodedata.normalize("NFC", text))).split())


def _capitalised(text: str) -> set[str]:
    return set(words_of(" ".join(word for word in _WORD.findall(text) if word[0].isupper())))


def _other_forms(words: Words, capitals: set[str], person: bool) -> Iterator[Words]:
    """What a sentence makes of a name: "Die Große Mühle" is also "Großen Mühle", and "Tam Reed" "Tams"."""
    forms = [words]
    while len(words) > 1 and words[0] in _LEADS.split():
        forms.append(words := words[1:])
    if len(words) > 1 and person and capitals.issuperset(words):
        forms += [words[:1], words[-1:]]
    if len(words) > 1 and (stem := _ADJECTIVE_ENDING.sub("", words[0])) != words[0]:
        forms += [(stem + ending, *words[1:]) for ending in ("e", "em", "en", "er", "es")]
    for *start, last in forms:
        if start or len(last) > 2:
            yield from ((*start, last), (*start, f"{last}s"))


class Names:
    """Finds names as whole words, in one pass over a text. Where two begin together, the longer wins.

    "Odile Marsh / Odile" and "Odile, the ferrywoman" are also found by each of their parts. A name's other
    forms count unless another name has them too, and one of a single word needs its capital.
    """

    def __init__(self, names: Mapping[str, str], people: Container[str] = ()) -> None:
        """`names` are by id, and `people` are those of the ids that go by a first or a last name too."""
        self._ids: dict[Words, list[str]] = {}
        guesses: defaultdict[Words, dict[str, bool]] = defaultdict(dict)
        for id, name in names.items():
            capitals = _capitalised(name)
            for words in {words_of(part) for part in (name, *_BETWEEN_NAMES.split(name))} - {()}:
                self._ids.setdefault(words, []).append(id)
                for form in _other_forms(words, capitals, id in people):
                    guesses[form][id] = len(form) == 1 and bool(capitals & {form[0], form[0][:-1]})
        sure = {form: ids for form, ids in guesses.items() if len(ids) == 1 and form not in self._ids}
        self._ids |= {form: list(ids) for form, ids in sure.items()}
        self._need_capitals = {form for form, ids in sure.items() if any(ids.values())}
        lengths: defaultdict[str, set[int]] = defaultdict(set)
        for words in self._ids:
            lengths[words[0]].add(len(words))
        self._lengths = {first: sorted(each, reverse=True) for first, each in lengths.items()}

    def found_in(self, text: str) -> list[str]:
        """The ids of the names that the text mentions, in the order of their first mention."""
        return list(dict.fromkeys(self._found(text))) if self._ids else []

    def _found(self, text: str) -> Iterator[str]:
        words, end = words_of(text), 0
        capitals: set[str] | None = None
        for at, word in enumerate(words):
            for length in self._lengths.get(word, ()) if at >= end else ():
                if (run := words[at : at + length]) in self._need_capitals:
                    capitals = _capitalised(text) if capitals is None else capitals
                    if word not in capitals:
                        continue
                if ids := self._ids.get(run):
                    yield from ids
                    end = at + length
                    break
