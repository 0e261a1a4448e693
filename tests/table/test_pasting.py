"""Text as slides, word processors and PDFs put it on the clipboard."""

import pytest

from hearthside.kit import TestTable
from tests.table.campfire import Campfire


@pytest.mark.parametrize(
    ("pasted", "stored"),
    [
        ("one\vtwo\fthree", "one\ntwo\nthree"),
        ("a\r\nb\rc\x85d\u2028e", "a\nb\nc\nd\ne"),
        ("well\x1eto\x1edo far\x1fmer\x07next", "well-to-do farmer next"),
        ("har\x02vest\ufffe\x1b", "harvest"),
        ("a\t👩\u200d🌾 \u200fשלום", "a\t👩\u200d🌾 \u200fשלום"),
    ],
)
def test_a_paste_is_taken_as_plain_text_wherever_it_goes(pasted, stored):
    table = TestTable(Campfire(), ["Mara", "Bram"])
    table.act("s1", "tell", story=pasted)
    table.act("s1", "narrate", text=pasted)
    table.act("s1", "draw", kind="label", x=0, y=0, text=pasted)
    assert table.snapshot()["view"]["stories"] == [stored]
    assert table.journal()[-1]["text"] == stored
    assert table.marks()[-1]["text"] == stored
