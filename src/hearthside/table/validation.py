"""Checking what players send: texts, and the values that answer a prompt's fields."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from babel.numbers import format_decimal

from hearthside.languages import spoken
from hearthside.rules import Field, Refusal, listed, phrase, say, say_count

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


class OwnField(Field, frozen=True, kw_only=True, gc=False):
    """A field of one of the table's actions. It is made on import, so its label is said when it is used."""


class NotOffered(Refusal):
    """A choice that is not among the options, mostly because another player's move took it away."""

    def __init__(self, field: Field) -> None:
        message = say(
            "That is not one of the choices for “{label}”, or not any more. Choose again.",
            label=_label(field),
        )
        super().__init__("not_offered", message)


def malformed(message: str) -> Refusal:
    return Refusal("malformed", message)


def quoted(value: object) -> str:
    """A client's value, short and printable enough to stand in a message."""
    shown = _NOT_TEXT.sub("\ufffd", value if isinstance(value, str) else repr(value))
    shown = shown.encode(errors="replace").decode()
    return _in_quotes(f"{shown[:40]}…" if len(shown) > 40 else shown)


def _in_quotes(words: str) -> str:
    return say("“{words}”", words=words)


def grouped(number: int) -> str:
    """With the language's mark between thousands."""
    return format_decimal(number, locale=spoken().locale)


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
        # Translators: {label} names a field, such as "The name". "{label}: …" needs no agreement with it.
        message = say_count(
            len(value),
            "{label} has {count} character. Shorten it to {most}.",
            "{label} has {count} characters. Shorten it to {most}.",
            label=label,
            most=grouped(longest),
        )
        raise Refusal("too_large", message)
    try:
        value.encode()
    except UnicodeEncodeError:
        message = say("{label} holds a lone surrogate, which is not text. Take it out.", label=label)
        raise malformed(message) from None
    if found := _NOT_TEXT.search(value):
        sentence = (
            phrase("{label} holds a NUL ({code}), which is not text. Take it out and try again.")
            if found.group() == "\0"
            else phrase(
                "{label} holds a control code ({code}), which is not text. Take it out and try again."
            )
        )
        code = f"U+{ord(found.group()):04X}"
        raise malformed(say(sentence, label=label, code=code))
    if required and not any(map(_shows, value)):
        raise malformed(say("{label} is blank. Type something first.", label=label))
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
            raise malformed(say("{label} is missing.", label=_named(field)))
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


def _label(field: Field) -> str:
    return say(field.label) if isinstance(field, OwnField) else field.label


def _named(field: Field) -> str:
    """For faults that only a program can make. A player's own are told by the label alone."""
    return f"{_in_quotes(_label(field))} ({field.name})"


def _checked(field: Field, value: Any) -> object:
    offered = [option.value for option in field.options or ()]
    match field.kind:
        case "text":
            label = _in_quotes(_label(field)) if isinstance(value, str) else _named(field)
            return checked_text(value, label, field.max_length or 0, required=field.required)
        case "flag":
            if not isinstance(value, bool):
                raise malformed(f"{_named(field)} must be true or false.")
        case "number":
            if type(value) is not int:
                raise malformed(f"{_named(field)} must be a whole number.")
            if not (field.min or 0) <= value <= (field.max or 0):
                sentence = phrase("“{label}” must be from {least} to {most}.")
                raise Refusal(
                    "not_offered", say(sentence, label=_label(field), least=field.min, most=field.max)
                )
        case "choice":
            if offered and not any(type(value) is type(each) for each in offered):
                raise malformed(f"{_named(field)} must be the value of one option, such as {offered[0]!r}.")
            if value not in offered:
                raise NotOffered(field)
        case "order":
            if not isinstance(value, list) or any(type(each) not in (str, int) for each in value):
                raise malformed(f"{_named(field)} must be a list of the options' values.")
            if len(value) != len(offered) or set(value) != set(offered):
                raise Refusal(
                    "not_offered",
                    say_count(
                        len(offered),
                        "“{label}” must hold its one option.",
                        "“{label}” must hold each of its {count} options once.",
                        label=_label(field),
                    ),
                )
    return value
