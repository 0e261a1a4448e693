"""`Secret`, `Prose` and `Wording` count at any depth."""

from dataclasses import dataclass
from typing import Annotated, Generic, NamedTuple, NewType, TypedDict, TypeVar

import msgspec
import pytest

from hearthside.kit.inspectable_table import InspectableTable
from hearthside.rules import Entry, Event, Prose, Secret, Wording
from hearthside.table.log.marked_texts import SECRETS, TEXTS, blanked
from tests.table.campfire import Campfire, texts

T = TypeVar("T")


class Card(msgspec.Struct):
    face: Secret
    under: "Card | None" = None


class Box(msgspec.Struct, Generic[T]):
    items: list[T]


@dataclass(frozen=True)
class Data:
    face: Secret


class Named(NamedTuple):
    face: Secret


class Typed(TypedDict):
    face: Secret


@pytest.mark.parametrize(
    ("hint", "value"),
    [
        (Card, {"face": "ace", "under": {"face": "ace"}}),
        (tuple[Secret, ...] | None, ["ace", "ace"]),
        (tuple[str, Secret, int], ["open", "ace", 1]),
        (dict[str, list[Card | None]], {"open": [None, {"face": "ace"}]}),
        (dict[Secret, str], {"ace": "open"}),
        (frozenset[Secret], ["ace"]),
        (Annotated[Secret, msgspec.Meta(max_length=9)], "ace"),
        (NewType("Hand", Card), {"face": "ace"}),
        (Box[Secret], {"items": ["ace"]}),
        (Data, {"face": "ace"}),
        (Named, ["ace"]),
        (Typed, {"face": "ace"}),
    ],
)
def test_a_secret_is_blanked_wherever_it_is_and_nothing_else_is(hint, value):
    event = msgspec.convert({"it": value}, msgspec.defstruct("Dealt", [("it", hint)], bases=(Event,)))
    whole = msgspec.json.encode(event)
    assert msgspec.json.encode(blanked(event, SECRETS)) == whole.replace(b'"ace"', b'""')
    assert blanked(event, TEXTS) == event


class Tale(msgspec.Struct):
    story: Prose
    title: Wording
    moral: Secret


class Filed(Event, tag="filed"):
    tales: tuple[Tale, ...] | None


class Archive(Campfire):
    events = (Filed,)

    def decide(self, state, seat, command, dice):
        return [Filed((Tale(command.values["story"], "Owls", "Never whistle"),))]

    def chronicle(self, state, event):
        return [Entry(kind="tale", text=f"{tale.title}:", story=tale.story) for tale in event.tales]


def test_nested_texts_are_edited_and_struck_and_a_nested_secret_is_not_saved():
    table = InspectableTable(Archive(), ["Mara", "Bram"])
    table.act("s1", "tell", story="Hoot")
    entry = table.journal()[-1]
    assert entry["prose"] == {"tales.0.story": "Hoot"}
    table.act("s1", "edit_prose", entry=entry["id"], text="Screech")
    table.reload()
    assert texts(table)[-1] == "Owls: Screech"
    assert b"Screech" in table.save_file()
    assert b"whistle" not in table.save_file()
    table.act("s2", "strike", entry=entry["id"])
    assert not any(word in table.save_file() for word in (b"Owls", b"Hoot", b"Screech"))
