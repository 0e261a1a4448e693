"""Switching the house rules on and off during a game."""

from collections.abc import Sequence
from functools import cache

from hearthside.games.haze.state import HazeEvent, State
from hearthside.rules import Command, Dice, Entry, Event, Field, Prompt, Proposal

TITLES = {"challenges": "Challenges", "last_round": "Last round"}
_GISTS = {
    "challenges": "set a Fact against another player’s, and roll for it",
    "last_round": "one more turn each once the bowl is empty",
}
OPTIONS = tuple(
    Field.flag(rule, f"{title} (our house rule): {_GISTS[rule]}", required=False, default=False)
    for rule, title in TITLES.items()
)
_RULE = (Field.choice("rule", "Which house rule", TITLES),)


class HouseRuleSwitched(HazeEvent, frozen=True, tag="house_rule_switched"):
    rule: str
    on: bool

    def apply(self, state: State) -> None:
        state.house_rules[self.rule] = self.on
        if self.rule == "last_round":
            state.closer = None
            state.had_last_round = False

    def tell(self, state: State) -> Sequence[Entry]:
        verb = "took up" if self.on else "set aside"
        return [Entry(kind="house_rule", text=f"The table {verb} the house rule “{TITLES[self.rule]}”.")]


def proposing(state: State) -> Prompt:
    # The command names no direction, so the key ties it to the settings that its sender saw.
    return _proposing("+".join([rule for rule, on in state.house_rules.items() if on]))


@cache
def _proposing(key: str) -> Prompt:
    return Prompt("propose_house_rule", "Switch a house rule", _RULE, key, needed=False)


def propose_house_rule(state: State, seat: str, command: Command, dice: Dice) -> Sequence[Event] | Proposal:
    rule = command.values["rule"]
    on = not state.house_rules[rule]
    if command.agreed:
        return [HouseRuleSwitched(rule, on)]
    return Proposal(f"Switch {'on' if on else 'off'} the house rule “{TITLES[rule]}” ({_GISTS[rule]})?")
