"""Writing, ticking off, removing, adopting and pinning the notebook's cards."""

from typing import Any, get_args

from hearthside.protocol import Card, Drawing
from hearthside.rules import CardKind, Field, Refusal, merged, phrase, say, say_count
from hearthside.table import limits
from hearthside.table.commands.change import Change
from hearthside.table.commands.drawing import check_room_for_mark, reworded_pins
from hearthside.table.log import records as r
from hearthside.table.state.table import Table
from hearthside.table.validation import OwnField, checked_line

CARD = Field.text("card", "The card", max_length=limits.COMMAND_ID, required=True)
WRITING = (
    Field.text("card", "The card", max_length=limits.COMMAND_ID),
    Field.choice("kind", "The kind of card", {kind: kind for kind in get_args(CardKind)}),
    OwnField.text("name", phrase("The name"), max_length=limits.CARD_NAME, required=True),
    OwnField.text("text", phrase("The notes"), max_length=limits.CARD_TEXT),
)
PINNING = (CARD, *(Field.number(axis, axis, -limits.COORDINATE, limits.COORDINATE) for axis in "xy"))


def find_card(table: Table, id: str) -> Card:
    if id not in table.cards.stream.items:
        raise Refusal("no_such_card", say("No player wrote that card, or it has been struck."))
    return table.cards.stream.items[id]


def checked_speaker(table: Table, id: str) -> str:
    """A person's card, or a seat for its character."""
    if id not in table.seats.all:
        _require_kind(find_card(table, id), "person", say("A line can only be spoken as a person."))
    return id


def _require_kind(card: Card, kind: CardKind, message: str) -> None:
    if card.kind != kind:
        raise Refusal("wrong_kind_of_card", message)


def _check_room(table: Table) -> None:
    if len(table.cards.standing()) >= limits.CARDS:
        raise Refusal(
            "too_large",
            say_count(
                limits.CARDS,
                "The notebook holds {count} card. Remove one first.",
                "The notebook holds {count} cards. Remove one first.",
            ),
        )


def write_card(change: Change, seat: str, values: dict[str, Any]) -> None:
    name = checked_line(values["name"], say("The name"), limits.CARD_NAME)
    if "card" in values:
        _edit(change, find_card(change.table, values["card"]), values | {"name": name})
        return
    _check_room(change.table)
    if len(change.table.cards.all) >= limits.CARDS_EVER:
        raise Refusal(
            "too_large",
            say_count(
                limits.CARDS_EVER,
                "This notebook has had its {count} card, and takes no more.",
                "This notebook has had its {count} cards, and takes no more.",
            ),
        )
    change.hold(r.CardWritten(seat, values["kind"], name, values.get("text", "")), seat=seat)


def _edit(change: Change, card: Card, values: dict[str, Any]) -> None:
    """Changes only what differs from `was`. A removed card is put back, so that no words are lost."""
    was = {"kind": card.kind, "name": card.name, "text": card.text} | values.get("was", {})
    kind = card.kind if values["kind"] == was["kind"] else values["kind"]
    name = card.name if values["name"] == was["name"] else values["name"]
    if card.name not in (name, was["name"]):
        raise Refusal("changed_meanwhile", say("This card has just been renamed “{name}”.", name=card.name))
    text = merged(was["text"], values["text"], card.text) if "text" in values else card.text
    if len(text) > limits.CARD_TEXT:
        raise Refusal(
            "too_large",
            say_count(
                limits.CARD_TEXT,
                "With what another player has just added, the notes pass {count} character. Shorten yours.",
                "With what another player has just added, the notes pass {count} characters. Shorten yours.",
            ),
        )
    events: list[r.TableEvent] = [r.CardEdited(card.id, kind, name, text)]
    if card.removed:
        _check_room(change.table)
        events.append(r.CardRemoved(card.id, False))
    if card.played_by and kind != "person":
        events.append(r.CardAdopted(card.id, None))
    change.record(*events)
    for pin in change.table.cards.pins.get(card.id, ()) if name != card.name else ():
        if labels := reworded_pins(change.table, pin, card.name, name):
            change.record(*labels)


def tick_card(change: Change, seat: str, values: dict[str, Any]) -> None:
    change.hold(r.CardTicked(find_card(change.table, values["card"]).id, values.get("done", True)))


def remove_card(change: Change, seat: str, values: dict[str, Any]) -> None:
    change.hold(r.CardRemoved(find_card(change.table, values["card"]).id, True))


def restore_card(change: Change, seat: str, values: dict[str, Any]) -> None:
    if (card := find_card(change.table, values["card"])).removed:
        _check_room(change.table)
        change.hold(r.CardRemoved(card.id, False))


def adopt_card(change: Change, seat: str, values: dict[str, Any]) -> None:
    card = find_card(change.table, values["card"])
    _require_kind(card, "person", say("Only a person can be adopted."))
    if card.played_by and card.played_by != seat:
        player = change.table.seats.name(card.played_by)
        raise Refusal("already_adopted", say("{player} plays {name}.", player=player, name=card.name))
    if not values.get("adopted", True):
        change.hold(r.CardAdopted(card.id, None))
        return
    before = [
        r.CardAdopted(each.id, None) for each in change.table.cards.all.values() if each.played_by == seat
    ]
    change.hold(*before, r.CardAdopted(card.id, seat))


def pin_card(change: Change, seat: str, values: dict[str, Any]) -> None:
    """The pin is a label like any other, which follows the card's name and is struck with it."""
    table = change.table
    card = find_card(table, values["card"])
    _require_kind(card, "place", say("Only a place can be pinned on the map."))
    check_room_for_mark(table)
    earlier = [r.MarkErased(mark.id, seat) for mark in table.pins_of(card.id)]
    label = Drawing(kind="label", text=card.name, x=values["x"], y=values["y"])
    change.hold(*earlier, r.MarkDrawn(seat, label), r.CardPinned(card.id), seat=seat)
