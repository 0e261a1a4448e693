"""The gettext catalogues, and which language is being spoken.

A language is a folder of `.po` files, such as `locale/de/`: `hearthside.po` for the table, the server and the
books, `page.po` for the page, and one for each game, named by its id. They are only ever read, so whatever
says a sentence stays a function of the language and its values.
"""

import gettext
import inspect
import os
from collections.abc import Iterable
from contextvars import ContextVar
from functools import cache, cached_property
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Protocol

from babel import Locale, localedata
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

ENGLISH = "en"
BUNDLED = Path(__file__).with_name("locale")


class _Game(Protocol):
    @property
    def id(self) -> str: ...


class Language:
    def __init__(self, code: str, *catalogues: Catalog) -> None:
        """An earlier catalogue comes before a later one, and English after them all."""
        self.code, self.catalogues = code, catalogues
        self.messages = gettext.NullTranslations()
        for catalogue in catalogues:
            write_mo(compiled := BytesIO(), catalogue)
            self.messages.add_fallback(gettext.GNUTranslations(BytesIO(compiled.getvalue())))
        known = (forms(message.id)[0] for catalogue in catalogues for message in catalogue if message.id)
        self.sentences = {english: self.messages.gettext(english) for english in known}
        """What `gettext` gives, at the cost of one lookup: a move says a hundred sentences."""

    @cached_property
    def locale(self) -> Locale:
        # Our English has British spelling, lists and dates.
        return Locale.parse("en-GB" if self.code == ENGLISH else self.code, sep="-")

    @property
    def name(self) -> str:
        """In the language itself."""
        name = "English" if self.code == ENGLISH else self.locale.display_name or self.code
        return name[0].upper() + name[1:]


_ENGLISH = Language(ENGLISH)
_spoken = ContextVar("language", default=_ENGLISH)
spoken = _spoken.get


class speaking:
    """Within `with speaking(language):`, this task or thread says its sentences in that language."""

    __slots__ = ("_before", "_language")

    def __init__(self, language: Language) -> None:
        self._language = language

    def __enter__(self) -> None:
        self._before = None if spoken() is self._language else _spoken.set(self._language)

    def __exit__(self, *_: object) -> None:
        if self._before:
            _spoken.reset(self._before)


def _folders() -> list[Path]:
    """The host's own folder comes first. It is named by a variable so that export workers see it too."""
    own = os.environ.get("HEARTHSIDE_TRANSLATIONS")
    return [Path(own), BUNDLED] if own else [BUNDLED]


@cache
def codes() -> tuple[str, ...]:
    """The languages on offer, as BCP 47 tags: the folder `pt_BR` is "pt-BR"."""
    found = {file.parent.name for folder in _folders() for file in folder.glob("*/*.po")}
    return ENGLISH, *sorted(name.replace("_", "-") for name in found - {ENGLISH} if localedata.exists(name))


def negotiated(wanted: Iterable[str]) -> str | None:
    """The first of these tags that is on offer, as it is or without its region: "de-AT" gives "de"."""
    offered = {code.lower(): code for code in codes()}
    tags = (tag.strip().lower().replace("_", "-") for tag in wanted)
    return next((offered[it] for tag in tags for it in (tag, tag.partition("-")[0]) if it in offered), None)


def language(code: str, game: _Game | None = None) -> Language:
    """The language for a table of this game. One that this server lacks is English."""
    if code == ENGLISH or code not in codes():
        return _ENGLISH
    return _language(code, game.id, type(game)) if game else _language(code, "", None)


@cache
def _language(code: str, id: str, game: type | None) -> Language:
    module = getattr(inspect.getmodule(game), "__file__", None)
    own = catalogues(code, id, *([Path(module).with_name("locale")] if module else [])) if id else []
    return Language(code, *own, *catalogues(code, "hearthside"))


def catalogues(code: str, domain: str, *more: Path) -> list[Catalog]:
    files = (folder / code.replace("-", "_") / f"{domain}.po" for folder in (*_folders(), *more))
    return [_read(file) for file in files if file.is_file()]


@cache
def _read(file: Path) -> Catalog:
    """Without what is unfinished or cannot be filled in, for which the English stands."""
    with file.open("rb") as po:
        catalogue = read_po(po, locale=file.parent.name)
    for message in list(catalogue):
        if message.id and (message.fuzzy or not all(forms(message.string)) or not fits(message)):
            catalogue.delete(message.id, message.context)
    return catalogue


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def fits(message: Message) -> bool:
    """Whether a translation has the English's named places. A plural form may do without the count."""

    def places(text: str) -> set[tuple[str, str | None, str | None]]:
        return {(name, spec, how) for _, name, spec, how in Formatter().parse(text) if name is not None}

    count = {("count", "", None)} if message.pluralizable else set()
    try:
        english = [places(form) for form in forms(message.id)]
        least, most = set.intersection(*english) - count, set.union(*english) | count
        return all(least <= places(form) <= most for form in forms(message.string))
    except ValueError:
        return False
