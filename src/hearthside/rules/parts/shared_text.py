"""Text that several players may be changing at once."""

import re
from difflib import Match, SequenceMatcher

# A word or a sign, with the space before it. Scripts that have no spaces go by the character.
_TOKEN = re.compile(r"\s*(?:[^\W\u2e80-\u9fff]+|\S)")


class _Matcher(SequenceMatcher[str]):
    """A shuffled text would take seconds, so it stops after a while. The rest counts as rewritten."""

    _tokens_left = 16_000

    def find_longest_match(
        self, alo: int = 0, ahi: int | None = None, blo: int = 0, bhi: int | None = None
    ) -> Match:
        self._tokens_left -= (ahi or 0) - alo
        if self._tokens_left < 0:
            return Match(alo, blo, 0)
        return super().find_longest_match(alo, ahi, blo, bhi)


def merged(was: str, mine: str, current: str) -> str:
    """The `current` text with the changes that a writer made in turning `was` into `mine`.

    What either side deleted is gone, and what each added stays. Additions at one place follow each other.
    """
    if current in (was, mine):
        return mine
    base = _TOKEN.findall(was)
    (their_kept, theirs), (my_kept, my) = _changes(base, current), _changes(base, mine)
    kept = their_kept & my_kept
    text = ""
    for at in range(len(base) + 1):
        text += _both(theirs.get(at, ""), my.get(at, "")) + (base[at] if at in kept else "")
    return text.strip()


def _changes(base: list[str], text: str) -> tuple[set[int], dict[int, str]]:
    """The places in `base` that `text` keeps, and what it adds before each place."""
    tokens, kept, added = _TOKEN.findall(text), set[int](), {}
    for change, start, end, first, last in _Matcher(None, base, tokens).get_opcodes():
        if change == "equal":
            kept.update(range(start, end))
        else:
            added[end] = "".join(tokens[first:last])
    return kept, added


def _both(theirs: str, mine: str) -> str:
    if not theirs or _spelled(theirs) in _spelled(mine):
        return mine
    if not mine or _spelled(mine) in _spelled(theirs):
        return theirs
    runs_on = theirs[-1].isalnum() and mine.lstrip()[0].isalnum()
    space = " " if mine[0].isalnum() else ""
    return theirs + (";" if runs_on else "") + space + mine


def _spelled(text: str) -> str:
    """With a space round every token, so that one text is found in another only by whole words."""
    return f" {' '.join(token.strip() for token in _TOKEN.findall(text))} "
