"""Switching the house rules on and off during a game."""

from collections.abc import Iterator

from hearthside.games.haze.rules.turns import last_round_at_once
from hearthside.games.haze.state import HazeEvent, State
from hearthside.rules import Action, Dice, Field, Outcome, Prompt, Proposal

TITLES = {"challenges": "Challenges", "last_round": "Last round"}
_SUMMARIES = {
    "challenges": "set a Fact against another player’s, and roll for it",
    "last_round": "one more turn each once the bowl is empty",
}
OPTIONS = tuple(
    Field.flag(rule, f"{title} (our house rule): {_SUMMARIES[rule]}", required=False, default=False)
    for rule, title in TITLES.items()
)
_RULE = Field.choice("rule", "Which house rule", TITLES)


class HouseRuleSwitched(HazeEvent, frozen=True, tag="house_rule_switched"):
    rule: str
    on: bool

    def apply(self, state: State) -> None:
        state.house_rules[self.rule] = self.on
        if self.rule == "last_round":
            state.closer = None
            state.had_last_round = False


class ProposeHouseRule(Action[State], tag="propose_house_rule"):
    rule: str

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        # The command names no direction, so the key ties it to the settings that its sender saw.
        key = "+".join([rule for rule, on in state.house_rules.items() if on])
        yield cls.prompt("Switch a house rule", _RULE, key=key, needed=False)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        on, title, summary = not state.house_rules[self.rule], TITLES[self.rule], _SUMMARIES[self.rule]
        if self.agreed:
            begun = last_round_at_once(state) if on and self.rule == "last_round" else ()
            return [HouseRuleSwitched(self.rule, on), *begun]
        return Proposal(f"Switch {'on' if on else 'off'} the house rule “{title}” ({summary})?")
