"""How a stand-in plays."""

from collections.abc import Sequence

from msgspec.structs import replace

from hearthside.games.haze.rules import bonds, challenges, facts
from hearthside.games.haze.stand_in import ideas
from hearthside.games.haze.state import FULL_BUY_IN, State
from hearthside.rules import Command, Dice, Prompt, say


def play(state: State, seat: str, prompts: Sequence[Prompt], dice: Dice) -> Sequence[Command]:
    offered = {prompt.action: prompt for prompt in prompts}
    chosen = _choose(state, seat, offered, dice)
    return [replace(chosen, key=offered[chosen.action].key)] if chosen and chosen.action in offered else ()


def _choose(state: State, seat: str, offered: dict[str, Prompt], dice: Dice) -> Command | None:
    if state.phase == "concept":
        return _shape_concept(state, seat, dice)
    if "epilogue" in offered:
        premise = _premise(state)
        endings = (premise.epilogues if premise else ()) + ideas.EPILOGUES_FOR_ANY_WORLD
        story = next((each for each in map(say, endings) if each not in state.epilogues.values()), "")
        return Command("epilogue", {"story": story})
    if "withdraw_fact" in offered:
        return Command("withdraw_fact", {"fact": _options(offered["withdraw_fact"])[0]})
    if "answer" in offered:
        return Command("answer", {"agree": True})
    if "tell_outcome" in offered:
        unsaid = _unsaid(state)
        return Command("tell_outcome", {"text": dice.choose(unsaid) if unsaid else challenges.untold(state)})
    if "pass" in offered:
        return _take_turn(state, seat, offered, dice)
    return None


def _premise(state: State) -> ideas.Premise | None:
    """The stand-ins' premise, for as long as the table keeps its setting."""
    where = state.notes.get("where")
    return next((each for each in ideas.PREMISES if where in (each.where, say(each.where))), None)


def _shape_concept(state: State, seat: str, dice: Dice) -> Command | None:
    """Leave the concept to a group. To one person, offer a premise on a blank sheet, and a missing theme."""
    if state.themes:
        return Command("buy_in", {"tokens": FULL_BUY_IN}) if state.buy_in[seat] < FULL_BUY_IN else None
    if state.players[seat].companion and len(state.people(state.present)) > 1:
        return None
    if not state.notes:
        idea = dice.choose(ideas.PREMISES)
        notes = {"who": idea.who, "where": idea.where, "when": idea.when, "what": idea.what}
        return Command("edit_concept", {note: say(words) for note, words in notes.items()})
    if premise := _premise(state):
        return Command("set_theme", {"slot": 1, "name": say(premise.theme), "cost": 2})
    if FULL_BUY_IN - 1 in state.buy_in.values() or not any(state.notes.values()):
        return Command("set_theme", {"slot": 1, "name": say(dice.choose(ideas.THEMES)), "cost": 2})
    return None


def _unsaid(state: State) -> list[str]:
    said = {fact.text for fact in state.facts.values()}
    premise = _premise(state)
    for table in (premise.facts if premise else (), ideas.FACTS_FOR_ANY_WORLD):
        if unsaid := [
            text for text in map(say, table) if text not in said and not facts.repeated(state, text)
        ]:
            return unsaid
    return []


def _options(prompt: Prompt) -> list[str]:
    return [str(option.value) for option in prompt.fields[0].options or ()]


def _take_turn(state: State, seat: str, offered: dict[str, Prompt], dice: Dice) -> Command:
    """Build, and never tear down what people wrote. Every move spends a token, so the game runs out."""
    own = [fact for fact in state.live if fact.creator == seat]
    moves: list[Command] = []
    if state.group and (unsaid := _unsaid(state)):
        moves += [Command("establish_fact", {"text": dice.choose(unsaid)})] * 3
    if state.group and state.live and (own or not moves):
        moves.append(Command("increase_fact", {"fact": dice.choose(state.live).id}))
    if "establish_bond" in offered:
        moves += [_new_bond(state, dice.choose(_options(offered["establish_bond"])), dice)] * 2
    if state.group and own and "increase_bond" in offered:
        moves.append(Command("increase_bond", {"bond": dice.choose(_options(offered["increase_bond"]))}))
    if moves:
        return dice.choose(moves)
    # Asking only now and then keeps a "no" from being met with the same question at once.
    if state.passes >= len(state.present) and "propose_ending" in offered and dice.choose((True, False)):
        return Command("propose_ending")
    return Command("pass")


def _new_bond(state: State, start: str, dice: Dice) -> Command:
    """A Bond to the nearest card that has none to this one, which keeps the web readable."""
    here = state.facts[start]
    free = [fact for fact in state.live if fact is not here and not bonds.between(state, start, fact.id)]
    end = min(free, key=lambda fact: (fact.x - here.x) ** 2 + (fact.y - here.y) ** 2)
    label = say(dice.choose(ideas.BOND_LABELS))
    return Command("establish_bond", {"from": start, "to": end.id, "label": label})
