import pytest

from hearthside.languages import language, speaking
from hearthside.rules import listed, once_per_language, say


@pytest.mark.parametrize(
    ("code", "last", "either", "joined"),
    [
        ("es", "Bram", False, "Mara, Juno y Bram"),
        ("es", "Inés", False, "Mara, Juno e Inés"),
        ("es", "Hilda", False, "Mara, Juno e Hilda"),
        ("es", "hielo", False, "Mara, Juno y hielo"),
        ("es", "Óscar", True, "Mara, Juno u Óscar"),
        ("es", "Inés", True, "Mara, Juno o Inés"),
        ("de", "Inés", False, "Mara, Juno und Inés"),
        ("en", "Óscar", True, "Mara, Juno or Óscar"),
    ],
)
def test_a_list_is_joined_as_its_language_does(code, last, either, joined):
    with speaking(language(code)):
        assert listed(["Mara", "Juno", last], either=either) == joined


def test_what_is_kept_for_a_language_is_made_once_in_each():
    made = []

    @once_per_language
    def title(number):
        made.append(number)
        return say("Die {number}", number=number)

    said = []
    for code in ("en", "de", "en", "de"):
        with speaking(language(code)):
            said.append((title(1), say("Die {number}", number=1)))
    assert all(kept == afresh for kept, afresh in said)
    assert said[0] != said[1]
    assert made == [1, 1]
