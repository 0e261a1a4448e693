"""Private hands: whichever cards a seat is dealt, all must look alike to the others."""

from copy import deepcopy
from typing import Any

from msgspec import json

from hearthside.kit.fault import Fault, Promise, difference
from hearthside.kit.inspectable_table import SPECTATOR, InspectableTable
from hearthside.kit.table import LoadedDice, plain
from hearthside.rules import Entry, Hands
from hearthside.table import Outputs


def check_hands_are_dealt(state: object) -> None:
    for name in getattr(state, "__struct_fields__", None) or getattr(state, "__dict__", ()):
        if name != "hands" and isinstance(getattr(state, name), Hands):
            raise Fault(Promise.OFFERED, f"The state’s `{name}` is never dealt. Call it `hands`.")


def check_hand_is_hidden(inspectable: InspectableTable, seat: str, seed: int) -> None:
    """At the end, a game may lay all hands open."""
    if inspectable.table.begun.outputs.ended:
        return
    one, other = (_seen_by_others(inspectable, seat, each) for each in (seed, seed + 1))
    if found := difference(one, other):
        raise Fault(
            Promise.SECRETS,
            f"Two games differ only in the hand of {seat}, yet {found}. "
            "Put the whole `Hands` in the view, and show others only the cards that an event has played.",
        )


def _seen_by_others(inspectable: InspectableTable, seat: str, seed: int) -> dict[str, Any]:
    """All but this seat's own, after it is dealt a new hand."""
    game, state = inspectable.table.game, inspectable.state
    if not (events := game.deal_unseen(state, seat, LoadedDice(seed))):
        return {}
    state, told = deepcopy(state), list[Entry]()
    for event in events:
        told += game.chronicle(state, event)
        state = game.evolve(state, event)
    others = [each for each in inspectable.seats if each != seat]
    outputs = Outputs(game, state, others)
    return {
        "view": {who or SPECTATOR: json.decode(view) for who, view in outputs.views.items()},
        "now": {who or SPECTATOR: plain(now) for who, now in outputs.nows.items()},
        "prompts": plain(outputs.prompts),
        "sparks": {who: list(game.sparks(state, who)) for who in others},
        "journal": plain(told),
        "board": plain(outputs.board),
    }
