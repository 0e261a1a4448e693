"""The now-line: who does what."""

from hearthside.games.haze.rules import ending, turns
from hearthside.games.haze.state import FULL_BUY_IN, MoveKind, State, quoted, shortened
from hearthside.rules import Now, listed, once_per_state, say

LATEST: dict[tuple[MoveKind, str], tuple[str, str]] = {
    ("new_fact", ""): ("You established {words}.", "{name} established {words}."),
    ("raise_fact", ""): ("You strengthened {words}.", "{name} strengthened {words}."),
    ("revive_fact", ""): ("You revived {words}.", "{name} revived {words}."),
    ("lower_fact", ""): ("You weakened {words}.", "{name} weakened {words}."),
    ("lower_fact", "faded"): (
        "You weakened {words}, and it faded.",
        "{name} weakened {words}, and it faded.",
    ),
    ("new_bond", ""): ("You tied a Bond.", "{name} tied a Bond."),
    ("new_bond", "label"): ("You tied the Bond {words}.", "{name} tied the Bond {words}."),
    ("raise_bond", ""): ("You strengthened a Bond.", "{name} strengthened a Bond."),
    ("raise_bond", "label"): ("You strengthened the Bond {words}.", "{name} strengthened the Bond {words}."),
    ("raise_bond", "theme"): (
        "You strengthened your Bond to the theme {words}.",
        "{name} strengthened a Bond to the theme {words}.",
    ),
    ("lower_bond", ""): ("You weakened a Bond.", "{name} weakened a Bond."),
    ("lower_bond", "label"): ("You weakened the Bond {words}.", "{name} weakened the Bond {words}."),
    ("lower_bond", "theme"): (
        "You weakened your Bond to the theme {words}.",
        "{name} weakened a Bond to the theme {words}.",
    ),
    ("cut_bond", ""): ("You cut a Bond.", "{name} cut a Bond."),
    ("challenge", ""): ("You challenged {words}.", "{name} challenged {words}."),
    ("outcome", ""): ("You won a Challenge with {words}.", "{name} won a Challenge with {words}."),
    ("reopening", ""): ("You reopened the story.", "{name} reopened the story."),
}
"""The latest move, by its kind and what it was about: as its player reads it, and as the others do."""
_next_turn = once_per_state(turns.next_turn)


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
    doing = {
        seat: "all in" if n == FULL_BUY_IN else say("{count} in", count=n) for seat, n in state.buy_in.items()
    }
    doubters = [seat for seat, tokens in state.buy_in.items() if tokens < FULL_BUY_IN]
    if not state.themes:
        hint = "Talk it over, jot down what you like, and name a theme."
        return Now("Dream up a story together.", hint, "concept", "the concept", doing)
    if viewer in doubters:
        text = "Shape it until you are all in."
        hint = say(
            "Play begins once all {count} tokens are bought in.", count=FULL_BUY_IN * len(state.buy_in)
        )
    else:
        names = listed(state.name(seat) for seat in doubters)
        text = (
            say("Waiting for {names} to buy in.", names=names)
            if names
            else "Waiting for another player to buy in."
        )
        hint = "Ask what would make it better. To begin without the last tokens, offer a compromise."
    return Now(text, hint, "buying_in", "the concept", doing)


def _play(state: State, viewer: str | None) -> Now:
    status = "last round" if state.closer else say("round {number}", number=state.round)
    if challenge := state.telling:
        winner = challenge.winner
        text = (
            "You won the Challenge. Tell what happened."
            if viewer == winner
            else say("{name} won the Challenge, and tells what happened.", name=state.name(winner))
        )
        hint = "It becomes a new Fact, paid for by the losing one."
        return Now(text, hint, "challenges", status, {winner: "telling"})

    name = state.name(state.turn)
    following = None if state.turn == state.closer else _next_turn(state)
    doing = {following.seat: "next"} if following else {}
    doing[state.turn] = "your turn" if viewer == state.turn else "playing"
    if viewer == state.turn:
        sentence = (
            "Your last turn, {name}. Make one move." if state.closer else "Your turn, {name}. Make one move."
        )
    else:
        sentence = "It is {name}’s last turn." if state.closer else "It is {name}’s turn."
    text = say(sentence, name=name)
    if ending.suggested(state):
        hint = "Everyone has passed. Is it time to propose the ending?"
        return Now(text, hint, "ending", status, doing)
    if viewer == state.turn and (warning := turns.warning(state)):
        return Now(text, warning, "last_round", status, doing)
    hint = _latest(state, viewer)
    if following and following.seat == viewer != state.turn:
        hint = say("{sentence} You are next.", sentence=hint)
    return Now(text, hint, "turn", status, doing)


def _latest(state: State, viewer: str | None) -> str:
    if state.just_withdrawn:
        fact = quoted(shortened(state.facts[state.just_withdrawn].text, 60))
        return say("After an objection, {fact} was withdrawn.", fact=fact)
    if state.passes and state.move:
        return (
            "You passed." if state.passer == viewer else say("{name} passed.", name=state.name(state.passer))
        )
    if not (move := state.move):
        return "The world is blank. The first Fact says one true thing about it."
    form, words = "", ""
    if target := state.facts.get(move.target):
        words = quoted(shortened(target.text, 60))
        form = "faded" if move.kind == "lower_fact" and not target.rating else ""
    elif (bond := state.bonds.get(move.target)) and not bond.ends:
        form, words = "theme", state.themes[bond.slot].title
    elif bond and bond.label:
        form, words = "label", quoted(shortened(bond.label))
    own, others = LATEST.get((move.kind, form)) or LATEST[move.kind, ""]
    return say(own if move.seat == viewer else others, name=state.name(move.seat), words=words)


def _epilogue(state: State, viewer: str | None) -> Now:
    doing = {seat: "told" if seat in state.epilogues else "telling" for seat in state.present}
    waiting = [seat for seat in state.present if seat not in state.epilogues]
    if viewer in waiting:
        text, hint = "Tell your epilogue.", "What becomes of this world, or of someone in it?"
    else:
        text, hint = say("Waiting for an epilogue from {names}.", names=listed(map(state.name, waiting))), ""
    return Now(text, hint, "ending", "the epilogues", doing)
