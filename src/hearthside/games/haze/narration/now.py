"""The now-line: who does what."""

from hearthside.games.haze.narration.moments import MOVES
from hearthside.games.haze.rules import ending, turns
from hearthside.games.haze.state import FULL_BUY_IN, State, quoted, shortened
from hearthside.rules import Now, listed


def now(state: State, viewer: str | None) -> Now:
    match state.phase:
        case "concept":
            return _concept(state, viewer)
        case "play":
            return _play(state, viewer)
        case "epilogue":
            return _epilogue(state, viewer)
        case "ended":
            hint = "Read it back in the storybook, or agree to play on."
            return Now("The story is told.", hint, "ending", "finished")


def _concept(state: State, viewer: str | None) -> Now:
    doing = {seat: "all in" if n == FULL_BUY_IN else f"{n} in" for seat, n in state.buy_in.items()}
    doubters = [seat for seat, tokens in state.buy_in.items() if tokens < FULL_BUY_IN]
    if not state.themes:
        hint = "Talk it over, jot down what you like, and name a theme."
        return Now("Dream up a story together.", hint, "concept", "the concept", doing)
    if viewer in doubters:
        text = "Shape it until you are all in."
        hint = f"Play begins once all {FULL_BUY_IN * len(state.buy_in)} tokens are bought in."
    else:
        names = listed(state.name(seat) for seat in doubters) or "another player"
        text = f"Waiting for {names} to buy in."
        hint = "Ask what would win them over. To begin without their tokens, offer a compromise."
    return Now(text, hint, "buying_in", "the concept", doing)


def _play(state: State, viewer: str | None) -> Now:
    status = "last round" if state.closer else f"round {state.round}"
    if challenge := state.telling:
        winner = challenge.winner
        text = (
            "You won the Challenge. Tell what happened."
            if viewer == winner
            else f"{state.name(winner)} won the Challenge, and tells what happened."
        )
        hint = "It becomes a new Fact, paid for by the losing one."
        return Now(text, hint, "challenges", status, {winner: "telling"})

    name = state.name(state.turn)
    following = None if state.turn == state.closer else turns.next_turn(state)
    doing = {following.seat: "next"} if following else {}
    doing[state.turn] = "your turn" if viewer == state.turn else "playing"
    turn = "last turn" if state.closer else "turn"
    text = f"Your {turn}, {name}. Make one move." if viewer == state.turn else f"It is {name}’s {turn}."
    if ending.suggested(state):
        hint = "Everyone has passed. Is it time to propose the ending?"
        return Now(text, hint, "ending", status, doing)
    if viewer == state.turn and (warning := turns.warning(state)):
        return Now(text, warning, "last_round", status, doing)
    hint = _latest(state, viewer)
    if following and following.seat == viewer != state.turn:
        hint += " You are next."
    return Now(text, hint, "turn", status, doing)


def _latest(state: State, viewer: str | None) -> str:
    if state.just_withdrawn:
        what = quoted(shortened(state.facts[state.just_withdrawn].text, 60))
        return f"After an objection, {what} was withdrawn."
    if state.passes and state.move:
        return f"{'You' if state.passer == viewer else state.name(state.passer)} passed."
    if not (move := state.move):
        return "The world is blank. The first Fact says one true thing about it."
    if fact := state.facts.get(move.target):
        what = quoted(shortened(fact.text, 60))
        if move.kind == "lower_fact" and not fact.rating:
            what += ", and it faded"
    elif bond := state.bonds.get(move.target):
        if bond.ends:
            what = f"the Bond {quoted(shortened(bond.label))}" if bond.label else "a Bond"
        else:
            whose = "your" if move.seat == viewer else "their"
            what = f"{whose} Bond to the theme {state.themes[bond.slot].title}"
    else:
        what = "a Bond" if move.target else "the story"
    return f"{'You' if move.seat == viewer else state.name(move.seat)} {MOVES[move.kind][1]} {what}."


def _epilogue(state: State, viewer: str | None) -> Now:
    doing = {seat: "told" if seat in state.epilogues else "telling" for seat in state.present}
    waiting = [seat for seat in state.present if seat not in state.epilogues]
    if viewer in waiting:
        text, hint = "Tell your epilogue.", "What becomes of this world, or of someone in it?"
    else:
        text, hint = f"Waiting for an epilogue from {listed(state.name(seat) for seat in waiting)}.", ""
    return Now(text, hint, "ending", "the epilogues", doing)
