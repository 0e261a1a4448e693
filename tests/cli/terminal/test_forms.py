import pytest

from hearthside.cli.terminal.forms import read
from hearthside.cli.terminal.screen import sanitised
from hearthside.rules import Field

WAYS = {"n": "North", "ne": "North-east", "s": "South"}
WAY = Field.choice("way", "Way", WAYS)
ORDER = Field.order("ways", "Ways", WAYS)
NUMBER = Field.number("n", "N", -3, 3)


@pytest.mark.parametrize(
    ("field", "typed", "value"),
    [
        (WAY, "2", "ne"),
        (WAY, "north", "n"),
        (WAY, "SO", "s"),
        (Field.choice("sector", "Sector", {0: "West", 1: "East"}), "1", 0),
        (ORDER, "3, 1 2", ["s", "n", "ne"]),
        (NUMBER, "-3", -3),
        (Field.number("n", "N", 0, 5, default=2), "", 2),
        (Field.flag("on", "On"), "No", False),
        (Field.text("story", "Story"), "", None),
    ],
)
def test_what_is_typed_is_read(field, typed, value):
    assert read(field, typed) == value


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        (WAY, "nor", "start of one choice"),
        (WAY, "0", "from 1 to 3"),
        (WAY, "", "needs an answer"),
        (ORDER, "1 1 2", "each of the 3 once"),
        (ORDER, "1 2", "each of the 3 once"),
        (NUMBER, "4", "from -3 to 3"),
        (NUMBER, "²", "from -3 to 3"),
        (Field.flag("on", "On"), "maybe", "yes or no"),
    ],
)
def test_a_slip_is_explained(field, typed, cause):
    with pytest.raises(ValueError, match=cause):
        read(field, typed)


def test_no_control_code_is_left_and_other_text_is_untouched():
    codes = "".join(map(chr, [*range(0x20), *range(0x7F, 0xA0)]))
    assert set(sanitised(codes)) == {"\ufffd", " ", "\n", "|"}
    assert sanitised("שלום 👩‍🌾 [b]") == "שלום 👩‍🌾 [b]"
