"""Switching the house rules on and off during a game."""

from collections.abc import Iterator

from hearthside.games.haze.rules.turns import last_round_at_once
from hearthside.games.haze.state import HazeEvent, State
from hearthside.rules import Action, Dice, Field, Outcome, Prompt, Proposal, once_per_language, phrase, say

TITLES = {"challenges": phrase("Challenges"), "last_round": phrase("Last round")}
_LABELS = {
    "challenges": phrase("Challenges (our house rule): set a Fact against another player’s, and roll for it"),
    "last_round": phrase("Last round (our house rule): one more turn each once the bowl is empty"),
}
OPTIONS = tuple(Field.flag(rule, label, required=False, default=False) for rule, label in _LABELS.items())
_QUESTIONS = {
    ("challenges", True): phrase(
        "Switch on the house rule “Challenges” (set a Fact against another player’s, and roll for it)?"
    ),
    ("challenges", False): phrase(
        "Switch off the house rule “Challenges” (set a Fact against another player’s, and roll for it)?"
    ),
    ("last_round", True): phrase(
        "Switch on the house rule “Last round” (one more turn each once the bowl is empty)?"
    ),
    ("last_round", False): phrase(
        "Switch off the house rule “Last round” (one more turn each once the bowl is empty)?"
    ),
}


class HouseRuleSwitched(HazeEvent, frozen=True, tag="house_rule_switched"):
    rule: str
    on: bool

    def apply(self, state: State) -> None:
        state.house_rules[self.rule] = self.on
        if self.rule == "last_round":
            state.closer = None
            state.had_last_round = False


@once_per_language
def _switching(key: str) -> Prompt:
    titles = {rule: say(title) for rule, title in TITLES.items()}
    which = Field.choice("rule", say("Which house rule"), titles)
    return ProposeHouseRule.prompt(say("Switch a house rule"), which, key=key, needed=False)


class ProposeHouseRule(Action[State], tag="propose_house_rule"):
    rule: str

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        # The command names no direction, so the key ties it to the settings that its sender saw.
        key = "+".join([rule for rule, on in state.house_rules.items() if on])
        yield _switching(key)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        on = not state.house_rules[self.rule]
        if self.agreed:
            begun = last_round_at_once(state) if on and self.rule == "last_round" else ()
            return [HouseRuleSwitched(self.rule, on), *begun]
        return Proposal(say(_QUESTIONS[self.rule, on]))
