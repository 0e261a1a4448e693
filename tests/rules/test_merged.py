import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearthside.rules import merged


@pytest.mark.parametrize(
    ("was", "mine", "current", "expected"),
    [
        ("A fox", "A hen", "A fox", "A hen"),
        ("", "Venice", "A sinking city", "A sinking city; Venice"),
        ("A fox", "A fox and a hen", "A fox with a limp", "A fox with a limp; and a hen"),
        ("A fox.", "A fox. A hen.", "A fox. A dog.", "A fox. A dog. A hen."),
        ("A fox in town", "A red fox in town", "A fox in the old town", "A red fox in the old town"),
        ("A fox", "A fox and a hen", "A fox and a hen and a dog", "A fox and a hen and a dog"),
        ("", "art", "A party", "A party; art"),
        ("A cruel king", "A cruel king, a fool", "A king", "A king, a fool"),
        ("A fox", "", "A fox and a hen", "and a hen"),
        ("王様", "王様と猫", "王様と犬", "王様と犬; と猫"),
    ],
)
def test_both_writers_changes_are_kept_and_the_shared_part_stands_once(was, mine, current, expected):
    assert merged(was, mine, current) == expected


def test_a_text_shuffled_to_be_hard_to_compare_is_merged_quickly_and_whole():
    was, mine = ("".join(chr(0x4E00 + at * step % 100) for at in range(4000)) for step in (1, 51))
    began = time.process_time()
    assert merged(was, mine, f"{was}犬").replace("; ", "").replace("犬", "", 1).replace(" ", "") == mine
    assert time.process_time() - began < 0.7


def _edits(name):
    return st.lists(st.sampled_from([*"abcd", f"{name}1", f"{name}2"]), unique=True).map(" ".join)


@settings(derandomize=True)
@given(_edits("mine"), _edits("theirs"))
def test_no_added_word_is_lost(mine, current):
    kept = merged("a b c d", mine, current)
    assert all(word in kept for word in f"{mine} {current}".split() if len(word) > 1)
