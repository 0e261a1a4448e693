"""Extract the source's sentences, and bring every language's catalogues up to date with them.

`python tools/catalogues.py [LANGUAGE...]` also begins the languages named. With `--check` it writes nothing,
and fails on a stale catalogue or on a translation whose named places are not the English's.
"""

import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from babel import localedata
from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

from hearthside.languages import BUNDLED, fits, forms

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "src/hearthside"
ENGLISH_ONLY = {"cli", "client", "kit", "games"}
KEYWORDS: dict[str, Any] = {
    **dict.fromkeys(("say", "t", "phrase")),
    **dict.fromkeys(("say_as", "tc"), ((1, "c"), 2)),
    **dict.fromkeys(("say_count", "tn"), (2, 3)),
}
JAVASCRIPT: Any = {"jsx": True, "template_string": True, "parse_template_string": True}
# They would differ at every run, or name nobody.
NEEDLESS_HEADERS = re.compile(
    rb'^"(POT-Creation-Date|PO-Revision-Date|Last-Translator|Language-Team|Report-Msgid-Bugs-To|Generated-By):.*\n',
    re.MULTILINE,
)


def domains() -> dict[str, list[Path]]:
    """Each catalogue's source files. A game's is named by its id, which is its folder's name with hyphens."""
    core = [file for file in PACKAGE.rglob("*.py") if file.relative_to(PACKAGE).parts[0] not in ENGLISH_ONLY]
    page = [file for file in ROOT.glob("web/src/**/*.ts*") if file.suffixes[0] not in (".test", ".gen")]
    games = (file.parent for file in PACKAGE.glob("games/*/__init__.py"))
    return {"hearthside": core, "page": page} | {
        game.name.replace("_", "-"): list(game.rglob("*.py")) for game in games
    }


def extracted(files: list[Path]) -> Catalog:
    template = Catalog(project="Hearthside", version="1", header_comment="", fuzzy=False)
    for file in sorted(files):
        method, options = ("python", {}) if file.suffix == ".py" else ("javascript", JAVASCRIPT)
        with file.open("rb") as source:
            for _, id, comments, context in extract(
                method, source, KEYWORDS, ["Translators:"], options, True
            ):
                # No line numbers, so that only a change of words makes a catalogue stale.
                place: Any = (file.relative_to(ROOT).as_posix(), None)
                template.add(id, None, [place], auto_comments=comments, context=context)
    for message in template:
        message.flags.discard("python-format")
    return template


def written(catalogue: Catalog) -> bytes:
    write_po(po := BytesIO(), catalogue, width=0, ignore_obsolete=True)
    return NEEDLESS_HEADERS.sub(b"", po.getvalue()).lstrip()


def updated(file: Path, template: Catalog) -> Catalog:
    catalogue = Catalog(file.parent.name, project="Hearthside", version="1", header_comment="", fuzzy=False)
    if file.exists():
        catalogue = read_po(BytesIO(file.read_bytes()), locale=file.parent.name)
    catalogue.update(template, no_fuzzy_matching=True)
    return catalogue


def contents(catalogue: Catalog) -> set[object]:
    """What staleness is judged by. Editors lay a file out in ways of their own."""
    return {(message.context, *forms(message.id)) for message in catalogue if message.id}


def faults(file: Path, wanted: Catalog) -> Iterator[str]:
    if not file.exists() or contents(read_po(BytesIO(file.read_bytes()))) != contents(wanted):
        yield f"{file} is stale. Run tools/catalogues.py."
    for message in wanted:
        if message.id and any(forms(message.string)) and not fits(message):
            yield f"{file}: the named places in {message.string!r} are not those in {message.id!r}."


def main(arguments: list[str], locale: Path = BUNDLED) -> list[str]:
    begun = [locale / name.replace("-", "_") for name in arguments if name != "--check"]
    if unknown := [folder.name for folder in begun if folder.name not in localedata.locale_identifiers()]:
        return [f"{name} is not a language's code, such as fr or pt_BR." for name in unknown]
    languages = [*(folder for folder in locale.glob("*") if folder.is_dir()), *begun]
    wanted: dict[Path, Catalog] = {}
    for domain, files in domains().items():
        wanted[locale / f"{domain}.pot"] = template = extracted(files)
        wanted |= {(file := folder / f"{domain}.po"): updated(file, template) for folder in languages}
    for file, catalogue in wanted.items() if "--check" not in arguments else ():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(written(catalogue))
    return [fault for file, catalogue in wanted.items() for fault in faults(file, catalogue)]


if __name__ == "__main__":
    sys.exit("\n".join(main(sys.argv[1:])) or None)
