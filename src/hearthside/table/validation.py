"""Checking what players send: texts, and the values that answer a prompt's fields."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from hearthside.rules import Field, Refusal, listed

# What XML cannot hold, since every text ends up in SVG.
_NOT_TEXT = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
# What slides, word processors and PDFs put on the clipboard. The page's `plainText` does the same.
_PASTED = str.maketrans(
    dict.fromkeys(map(chr, [*range(0x01, 0x09), *range(0x0E, 0x20), 0xFFFE, 0xFFFF]), "")
    | dict.fromkeys("\r\x03\v\f\x85\u2028\u2029", "\n")
    | {"\x07": " ", "\x1e": "-"}  # In Word, the end of a cell and a hyphen that does not break.
)
_LONGEST_STARTING_TEXT = 4000
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


class NotOffered(Refusal):
    """A choice that is not among the options, mostly because another player's move took it away."""

    def __init__(self, field: Field) -> None:
        message = f"That is not one of the choices for “{field.label}”, or not any more. Choose again."
        super().__init__("not_offered", message)


def malformed(message: str) -> Refusal:
    return Refusal("malformed", message)


def quoted(value: object) -> str:
    """A client's value, short and printable enough to stand in a message."""
    shown = _NOT_TEXT.sub("\ufffd", value if isinstance(value, str) else repr(value))
    shown = shown.encode(errors="replace").decode()
    return f"“{shown[:40]}…”" if len(shown) > 40 else f"“{shown}”"


def _shows(character: str) -> bool:
    return not (character.isspace() or character in _BLANK_LETTERS or unicodedata.category(character) == "Cf")


def checked_text(value: object, label: str, longest: int, *, required: bool = True) -> str:
    """What a player typed or pasted, as it is to be stored."""
    if isinstance(value, str):
        value = value.replace("\r\n", "\n").translate(_PASTED)
    return stored_text(value, label, longest, required=required)


def stored_text(value: object, label: str, longest: int, *, required: bool = True) -> str:
    """As `checked_text`, but a control code is refused where it would have been cleaned away."""
    if not isinstance(value, str):
        raise malformed(f"{label} must be text.")
    if len(value) > longest:
        raise Refusal("too_large", f"{label} has {len(value):,} characters. Shorten it to {longest:,}.")
    try:
        value.encode()
    except UnicodeEncodeError:
        raise malformed(f"{label} holds a lone surrogate, which is not text. Take it out.") from None
    if found := _NOT_TEXT.search(value):
        code = ord(found.group())
        what = "a NUL" if code == 0 else "a control code"
        raise malformed(f"{label} holds {what} (U+{code:04X}), which is not text. Take it out and try again.")
    if required and not any(map(_shows, value)):
        raise malformed(f"{label} is blank. Type something first.")
    return value.strip()


def checked_line(value: object, label: str, longest: int) -> str:
    """A name or title: one line, with single spaces."""
    return " ".join(checked_text(value, label, longest).split())


def comparison_key(name: str) -> str:
    """What is left of a name once case, spacing and invisible characters are set aside."""
    return "".join(filter(_shows, unicodedata.normalize("NFKC", name).casefold()))


def only(values: Mapping[str, Any], *names: str) -> None:
    for name in values:
        if name not in names:
            takes = listed(names) if names else "no values"
            raise malformed(f"{quoted(name)} is not known here. This takes {takes}.")


def checked_values(fields: Sequence[Field], values: Mapping[str, Any]) -> dict[str, Any]:
    """The values that were given. Beside the fields there may be `was`: the values the sender began with."""
    names = [field.name for field in fields]
    checked: dict[str, Any] = {}
    if "was" in values and "was" not in names:
        checked["was"] = _starting_values(fields, values["was"])
    only({name: value for name, value in values.items() if name not in checked}, *names)
    for field in fields:
        if (value := values.get(field.name)) is not None:
            checked[field.name] = _checked(field, value)
        elif field.required:
            raise malformed(f"{_named(field)} is missing.")
    return checked


def _starting_values(fields: Sequence[Field], was: object) -> dict[str, Any]:
    if not isinstance(was, dict):
        raise malformed("“was” must be an object that holds the values you began with.")
    only(was, *[field.name for field in fields])
    return {
        field.name: checked_text(was[field.name], _named(field), _LONGEST_STARTING_TEXT, required=False)
        if field.kind == "text"
        else _checked(field, was[field.name])
        for field in fields
        if field.name in was
    }


def _named(field: Field) -> str:
    """For faults that only a program can make. A player's own are told by the label alone."""
    return f"“{field.label}” ({field.name})"


def _checked(field: Field, value: Any) -> object:
    label = _named(field)
    offered = [option.value for option in field.options or ()]
    match field.kind:
        case "text":
            label = f"“{field.label}”" if isinstance(value, str) else label
            return checked_text(value, label, field.max_length or 0, required=field.required)
        case "flag":
            if not isinstance(value, bool):
                raise malformed(f"{label} must be true or false.")
        case "number":
            if type(value) is not int:
                raise malformed(f"{label} must be a whole number.")
            if not (field.min or 0) <= value <= (field.max or 0):
                raise Refusal("not_offered", f"“{field.label}” must be from {field.min} to {field.max}.")
        case "choice":
            if offered and not any(type(value) is type(each) for each in offered):
                raise malformed(f"{label} must be the value of one option, such as {offered[0]!r}.")
            if value not in offered:
                raise NotOffered(field)
        case "order":
            if not isinstance(value, list) or any(type(each) not in (str, int) for each in value):
                raise malformed(f"{label} must be a list of the options' values.")
            if len(value) != len(offered) or set(value) != set(offered):
                raise Refusal(
                    "not_offered", f"“{field.label}” must hold each of its {len(offered)} options once."
                )
    return value
