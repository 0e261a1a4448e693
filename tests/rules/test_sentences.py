import pytest

from hearthside.languages import language, speaking
from hearthside.rules import listed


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
