"""The command that extracts the sentences and checks the translations."""

import re
import shutil

import pytest
from babel.messages.pofile import read_po

from hearthside.languages import BUNDLED, forms
from tests.support.pseudo_language import catalogues


@pytest.mark.parametrize("code", ["de", "es"])
def test_the_bundled_languages_are_complete(code):
    for template in BUNDLED.glob("*.pot"):
        with (BUNDLED / code / f"{template.stem}.po").open("rb") as file:
            messages = [message for message in read_po(file) if message.id]
        assert messages and not [each.id for each in messages if each.fuzzy or not all(forms(each.string))]


def test_a_stale_catalogue_and_a_wrong_place_are_named(tmp_path):
    locale = shutil.copytree(BUNDLED, tmp_path / "locale")
    stale, wrong = locale / "es/haze.po", locale / "de/hearthside.po"
    stale.write_text(stale.read_text("utf-8") + '\nmsgid "Gone from the source"\nmsgstr "Ido"\n', "utf-8")
    text = re.sub(r'(msgstr ".*)\{name\}', r"\1{Name}", wrong.read_text("utf-8"), count=1)
    wrong.write_text(text, "utf-8")
    first, second = catalogues.main(["--check"], locale)
    assert str(wrong) in first and "{Name}" in first
    assert second.startswith(f"{stale} is stale")


def test_a_language_is_begun_only_under_a_code_that_the_server_would_offer(tmp_path):
    [fault] = catalogues.main(["french"], tmp_path)
    assert "french" in fault and not list(tmp_path.iterdir())
