"""A made-up language that shows what has not been translated: "Start" is "Stáørt", a third longer.

Every English word has a vowel, so a word of plain ASCII letters is one that no catalogue has touched.
"""

import re
import sys
from functools import cache
from pathlib import Path

import pytest

from hearthside import languages
from tests.support.api import Api

sys.path.append(str(Path(__file__).resolve().parents[2] / "tools"))
import catalogues

CODE = "eo"
"""A locale that CLDR knows, and that is not bundled."""
_ACCENTED = dict(zip("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ", strict=True))
PLAIN_JS = """((text) => text.replaceAll("ø", "").normalize("NFD").replace(/\\u0301/g, ""))"""
"""Gives the English back, in a page."""
_UNTRANSLATED = re.compile(r"(?<![\w’])(?=[A-Za-z]*[aeiouyAEIOUY])[A-Za-z]{2,}(?!\w)")
NAMES = {"Hearthside", "Haven", "Swirl", "Haze", "Discord", "Slack", "ntfy", "Deutsch", "Esperanto", "kaj"}
"""Proper names, and CLDR's word for "and"."""


def pseudo(sentence):
    def word(found):
        return (
            found[0]
            if found[0][0] == "{"
            else re.sub("(?i)[aeiouy]", lambda v: f"{_ACCENTED[v[0]]}ø", found[0])
        )

    return re.sub(r"\{[^}]*\}|[A-Za-z]+", word, sentence)


def accented(sent, key=""):
    """A request whose players' words cannot be taken for the product's English. None gets longer."""
    if isinstance(sent, dict):
        return {name: accented(each, name) for name, each in sent.items()}
    if isinstance(sent, list):
        return [accented(each, key) for each in sent]
    is_prose = isinstance(sent, str) and key not in ("id", "prompt", "token") and re.search(" |^[A-Z]", sent)
    return sent.translate(str.maketrans(_ACCENTED)) if is_prose else sent


class PseudoApi(Api):
    """Its tables are in the pseudo-language."""

    def __init__(self, url):
        super().__init__(url)
        send = self.http.request

        def request(method, path, *, json=None, **options):
            json = json | {"language": CODE} if path.endswith("tables") else json
            return send(method, path, json=accented(json), **options)

        self.http.request = request


def untranslated(text):
    return set(_UNTRANSLATED.findall(re.sub(r"https?://\S+", "", text))) - NAMES


@cache
def _catalogues():
    made = {}
    for domain, files in catalogues.domains().items():
        catalogue = catalogues.updated(Path(CODE, "none"), catalogues.extracted(files))
        for message in catalogue:
            if message.id:
                message.string = (
                    tuple(map(pseudo, message.id)) if message.pluralizable else pseudo(message.id)
                )
        made[domain] = catalogues.written(catalogue)
    return made


@pytest.fixture(scope="session")
def translations(tmp_path_factory):
    """The environment of a server that has the language. Adding it takes files, and nothing else."""
    (folder := tmp_path_factory.mktemp("translations") / CODE).mkdir()
    for domain, content in _catalogues().items():
        (folder / f"{domain}.po").write_bytes(content)
    return {"HEARTHSIDE_TRANSLATIONS": str(folder.parent)}


@pytest.fixture
def pseudo_language(translations, monkeypatch):
    """Its code, once this process has it too."""
    monkeypatch.setenv("HEARTHSIDE_TRANSLATIONS", translations["HEARTHSIDE_TRANSLATIONS"])
    languages.codes.cache_clear()
    yield CODE
    languages.codes.cache_clear()
