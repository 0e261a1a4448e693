"""The strings in a game's event that are typed `Prose`, `Wording` or `Secret`, at any depth.

Each has a path: field names and positions, joined by dots. A dict's keys are never part of one.
"""

from collections.abc import Callable
from copy import copy
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, cast, get_args, get_origin, get_type_hints, is_typeddict

from msgspec import Struct, structs

from hearthside.rules import Event

Markers = frozenset[str]
PROSE, TEXTS, SECRETS = frozenset({"prose"}), frozenset({"prose", "wording"}), frozenset({"secret"})


def written(event: Event, markers: Markers) -> dict[str, str]:
    """The marked strings that are not blank, by path."""
    kind: type = type(event)
    if (names := _marked_fields(kind, markers)) is not None:
        return {name: text for name in names if (text := getattr(event, name))}
    found: dict[str, str] = {}
    rewritten(event, markers, lambda path, text: text and found.setdefault(path, text))
    return found


def blanked(event: Event, markers: Markers) -> Event:
    return rewritten(event, markers, lambda path, text: "")


def rewritten(event: Event, markers: Markers, new_text: Callable[[str, str], str]) -> Event:
    """The event with `new_text(path, text)` for each marked string."""

    def walk(value: Any, hint: Any, path: str) -> Any:
        origin, args = get_origin(hint), get_args(hint)
        if origin is Annotated:
            marked = isinstance(value, str) and any(marker in args[1:] for marker in markers)
            return new_text(path[1:], value) if marked else walk(value, args[0], path)
        if origin in (Union, UnionType):
            for member in args:
                value = walk(value, member, path)
            return value
        kind = origin or hint
        if not isinstance(kind, type):
            return walk(value, inner, path) if (inner := _unwrapped(hint)) else value
        if not isinstance(value, dict if is_typeddict(kind) else kind):
            return value
        if fields := _fields(hint):
            held = value if isinstance(value, dict) else {name: getattr(value, name) for name in fields}
            new = {n: walk(held[n], each, f"{path}.{n}") for n, each in fields.items() if n in held}
            return value if new.items() <= held.items() else _replaced(value, new)
        if isinstance(value, dict) and args:
            return {
                walk(key, args[0], f"{path}.{n}.key"): walk(each, args[1], f"{path}.{n}")
                for n, (key, each) in enumerate(value.items())
            }
        if isinstance(value, list | tuple | set | frozenset) and args:
            items = sorted(value, key=repr) if isinstance(value, set | frozenset) else value
            hints = args if kind is tuple and ... not in args else args[:1] * len(items)
            return type(value)(walk(each, hints[n], f"{path}.{n}") for n, each in enumerate(items))
        return value

    kind: type = type(event)
    return cast(Event, walk(event, kind, "")) if _fields(kind) else event


@cache
def _marked_fields(kind: type, markers: Markers) -> list[str] | None:
    """The marked fields, or None if a marker might lie deeper. This spares most moves the walk."""
    names = []
    for name, hint in _fields(kind).items():
        if get_origin(hint) is Annotated and get_args(hint)[0] is str:
            names += [name] if any(marker in get_args(hint) for marker in markers) else []
        elif not _unmarked(hint):
            return None
    return names


def _unmarked(hint: Any) -> bool:
    if get_origin(hint) in (Union, UnionType, tuple, list, dict):
        return all(map(_unmarked, get_args(hint)))
    return get_origin(hint) is Literal or hint in (str, int, bool, NoneType, ...)


@cache
def _fields(hint: Any) -> dict[str, Any]:
    """The types of the fields of a Struct, dataclass, named tuple or typed dict that might hold a marker."""
    kind = get_origin(hint) or hint
    hints = get_type_hints(kind, include_extras=True)
    names = getattr(kind, "__struct_fields__", hints)
    return {n: _filled(hints[n], kind, hint) for n in names if hints.get(n) not in (None, str, int, bool)}


def _filled(inner: Any, generic: Any, hint: Any) -> Any:
    """`inner`, with the type arguments that `hint` gives to `generic`."""
    given = dict(zip(getattr(generic, "__parameters__", ()), get_args(hint), strict=False))
    if given and (wanted := getattr(inner, "__parameters__", ())):
        return inner[tuple(given.get(each, each) for each in wanted)]
    return given.get(inner, inner) if given else inner


def _unwrapped(hint: Any) -> Any:
    """What a `type` alias, a `NewType`, or a qualifier such as `Final` stands for."""
    alias = get_origin(hint) or hint
    if hasattr(alias, "__value__"):
        return _filled(alias.__value__, alias, hint)
    return getattr(hint, "__supertype__", None) or next(iter(get_args(hint)), None)


def _replaced(value: Any, fields: dict[str, Any]) -> Any:
    if isinstance(value, dict):
        return value | fields
    if isinstance(value, Struct):
        return structs.replace(value, **fields)
    if hasattr(value, "_replace"):
        return value._replace(**fields)
    value = copy(value)
    for name, each in fields.items():
        object.__setattr__(value, name, each)
    return value
