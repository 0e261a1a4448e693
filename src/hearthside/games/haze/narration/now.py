"""The now-line: who does what."""

from hearthside.games.haze.rules import ending, turns
from hearthside.games.haze.state import FULL_BUY_IN, MoveKind, State, quoted, shortened
from hearthside.rules import Now, listed, once_per_state, phrase, say, say_as, say_count

LATEST: dict[tuple[MoveKind, str], tuple[str, str]] = {
    ("new_fact", ""): (phrase("You established {words}."), phrase("{name} established {words}.")),
    ("raise_fact", ""): (phrase("You strengthened {words}."), phrase("{name} strengthened {words}.")),
    ("revive_fact", ""): (phrase("You revived {words}."), phrase("{name} revived {words}.")),
    ("lower_fact", ""): (phrase("You weakened {words}."), phrase("{name} weakened {words}.")),
    ("lower_fact", "faded"): (
        phrase("You weakened {words}, and it faded."),
        phrase("{name} weakened {words}, and it faded."),
    ),
    ("new_bond", ""): (phrase("You tied a Bond."), phrase("{name} tied a Bond.")),
    ("new_bond", "label"): (phrase("You tied the Bond {words}."), phrase("{name} tied the Bond {words}.")),
    ("raise_bond", ""): (phrase("You strengthened a Bond."), phrase("{name} strengthened a Bond.")),
    ("raise_bond", "label"): (
        phrase("You strengthened the Bond {words}."),
        phrase("{name} strengthened the Bond {words}."),
    ),
    ("raise_bond", "theme"): (
        phrase("You strengthened your Bond to the theme {words}."),
        phrase("{name} strengthened a Bond to the theme {words}."),
    ),
    ("lower_bond", ""): (phrase("You weakened a Bond."), phrase("{name} weakened a Bond.")),
    ("lower_bond", "label"): (
        phrase("You weakened the Bond {words}."),
        phrase("{name} weakened the Bond {words}."),
    ),
    ("lower_bond", "theme"): (
        phrase("You weakened your Bond to the theme {words}."),
        phrase("{name} weakened a Bond to the theme {words}."),
    ),
    ("cut_bond", ""): (phrase("You cut a Bond."), phrase("{name} cut a Bond.")),
    ("challenge", ""): (phrase("You challenged {words}."), phrase("{name} challenged {words}.")),
    ("outcome", ""): (
        phrase("You won a Challenge with {words}."),
        phrase("{name} won a Challenge with {words}."),
    ),
    ("reopening", ""): (phrase("You reopened the story."), phrase("{name} reopened the story.")),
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
            hint = say("Read it back in the storybook, or agree to play on.")
            return Now(say("The story is told."), hint, "ending", say("finished"))


def _bought_in(tokens: int) -> str:
    # Translators: under a player's name, how many of their five tokens they have put in.
    return say("all in") if tokens == FULL_BUY_IN else say("{tokens} in", tokens=tokens)


def _concept(state: State, viewer: str | None) -> Now:
    doing = {seat: _bought_in(tokens) for seat, tokens in state.buy_in.items()}
    doubters = [seat for seat, tokens in state.buy_in.items() if tokens < FULL_BUY_IN]
    if not state.themes:
        hint = say("Talk it over, jot down what you like, and name a theme.")
        return Now(say("Dream up a story together."), hint, "concept", say("the concept"), doing)
    if viewer in doubters:
        text = say("Shape it until you are all in.")
        hint = say_count(
            FULL_BUY_IN * len(state.buy_in),
            "Play begins once {count} token is bought in.",
            "Play begins once all {count} tokens are bought in.",
        )
    else:
        names = listed(state.name(seat) for seat in doubters)
        text = (
            say("Waiting for {names} to buy in.", names=names)
            if names
            else say("Waiting for another player to buy in.")
        )
        hint = say("Ask what would make it better. To begin without the last tokens, offer a compromise.")
    return Now(text, hint, "buying_in", say("the concept"), doing)


def _play(state: State, viewer: str | None) -> Now:
    status = say("last round") if state.closer else say("round {number}", number=state.round)
    if challenge := state.telling:
        winner = challenge.winner
        text = (
            say("You won the Challenge. Tell what happened.")
            if viewer == winner
            else say("{name} won the Challenge, and tells what happened.", name=state.name(winner))
        )
        hint = say("It becomes a new Fact, paid for by the losing one.")
        return Now(text, hint, "challenges", status, {winner: say_as("what a player is doing", "telling")})

    name = state.name(state.turn)
    following = None if state.turn == state.closer else _next_turn(state)
    doing = {following.seat: say_as("what a player is doing", "next")} if following else {}
    doing[state.turn] = (
        say_as("what a player is doing", "your turn")
        if viewer == state.turn
        else say_as("what a player is doing", "playing")
    )
    if viewer == state.turn and state.closer:
        sentence = phrase("Your last turn, {name}. Make one move.")
    elif viewer == state.turn:
        sentence = phrase("Your turn, {name}. Make one move.")
    else:
        sentence = phrase("It is {name}’s last turn.") if state.closer else phrase("It is {name}’s turn.")
    text = say(sentence, name=name)
    if ending.suggested(state):
        hint = say("Everyone has passed. Is it time to propose the ending?")
        return Now(text, hint, "ending", status, doing)
    if viewer == state.turn and (warning := turns.warning(state)):
        return Now(text, warning, "last_round", status, doing)
    hint = _latest(state, viewer)
    if following and following.seat == viewer != state.turn:
        hint = " ".join((hint, say("You are next.")))
    return Now(text, hint, "turn", status, doing)


def _latest(state: State, viewer: str | None) -> str:
    if state.just_withdrawn:
        fact = quoted(shortened(state.facts[state.just_withdrawn].text, 60))
        return say("After an objection, {fact} was withdrawn.", fact=fact)
    if state.passes and state.move:
        return (
            say("You passed.")
            if state.passer == viewer
            else say("{name} passed.", name=state.name(state.passer))
        )
    if not (move := state.move):
        return say("The world is blank. The first Fact says one true thing about it.")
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
    doing = {
        seat: say_as("what a player is doing", "told")
        if seat in state.epilogues
        else say_as("what a player is doing", "telling")
        for seat in state.present
    }
    waiting = [seat for seat in state.present if seat not in state.epilogues]
    if viewer in waiting:
        text, hint = say("Tell your epilogue."), say("What becomes of this world, or of someone in it?")
    else:
        text, hint = say("Waiting for an epilogue from {names}.", names=listed(map(state.name, waiting))), ""
    return Now(text, hint, "ending", say("the epilogues"), doing)
