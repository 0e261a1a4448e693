"""The concept, its themes, the Buy-in and the compromise (Z1 to Z7)."""

from collections.abc import Iterator, Sequence

from hearthside.games.haze.rules.opening import begin_play, pools
from hearthside.games.haze.state import FULL_BUY_IN, TOKENS, HazeEvent, State, Theme, counted
from hearthside.rules import Command, Dice, Entry, Event, Field, Prompt, Proposal, Refusal, Wording, listed

NOTES = {
    "who": "Who is it about?",
    "where": "Where are they?",
    "when": "When is it set?",
    "what": "What matters in it?",
    "how": "How much does that matter?",
}
THEME_BUDGET = TOKENS - FULL_BUY_IN
NO_THEME = "Agree on a theme first: nobody can go all in before they know what it will cost them."

_EDIT = Prompt(
    "edit_concept",
    "Edit the concept",
    tuple(Field.text(note, question, max_length=600) for note, question in NOTES.items()),
    needed=False,
)
_THEME_FIELDS = (
    Field.number("slot", "Theme 1 or 2", 1, 2, default=1),
    Field.text("name", "The theme", max_length=60, required=True),
    Field.number("cost", "What it costs each player", 1, THEME_BUDGET, default=2),
)
_DROP = Prompt("drop_theme", "Drop a theme", (Field.number("slot", "Theme 1 or 2", 1, 2),), needed=False)
_TOKENS = (Field.number("tokens", "Tokens in your Buy-in", 0, FULL_BUY_IN),)


class NoteEdited(HazeEvent, frozen=True, tag="note_edited"):
    seat: str
    note: str
    text: Wording

    def apply(self, state: State) -> None:
        state.notes[self.note] = self.text
        state.revision += 1
        for seat, tokens in state.buy_in.items():
            if tokens and seat != self.seat:
                state.unseen.setdefault(seat, set()).add(self.note)

    def tell(self, state: State) -> Sequence[Entry]:
        name = state.name(self.seat)
        text = f"{name} wrote “{self.text}” under" if self.text else f"{name} left nothing under"
        return [Entry(kind="concept", text=f"{text} {self.note.title()}.", seat=self.seat, aside=True)]


class ThemeSet(HazeEvent, frozen=True, tag="theme_set"):
    seat: str
    slot: int
    name: Wording
    cost: int

    def apply(self, state: State) -> None:
        state.themes = dict(sorted({**state.themes, self.slot: Theme(self.name, self.cost)}.items()))
        _change_terms(state, self.seat)

    def tell(self, state: State) -> Sequence[Entry]:
        verb = "changed a theme to" if self.slot in state.themes else "put forward the theme"
        title = Theme(self.name, self.cost).title
        text = f"{state.name(self.seat)} {verb} {title}, at {counted(self.cost)} each."
        return [Entry(kind="theme", text=text + _stepping_back(state, self.seat), seat=self.seat, aside=True)]


class ThemeDropped(HazeEvent, frozen=True, tag="theme_dropped"):
    seat: str
    slot: int

    def apply(self, state: State) -> None:
        del state.themes[self.slot]
        _change_terms(state, self.seat)

    def tell(self, state: State) -> Sequence[Entry]:
        text = f"{state.name(self.seat)} dropped the theme {state.themes[self.slot].title}."
        return [Entry(kind="theme", text=text + _stepping_back(state, self.seat), seat=self.seat, aside=True)]


class BoughtIn(HazeEvent, frozen=True, tag="bought_in"):
    seat: str
    tokens: int

    def apply(self, state: State) -> None:
        state.revision += state.buy_in[self.seat] != self.tokens
        state.buy_in[self.seat] = self.tokens
        state.unseen.pop(self.seat, None)

    def tell(self, state: State) -> Sequence[Entry]:
        # The piles are in plain sight, so the journal skips the tokens that go in one at a time.
        before = state.buy_in[self.seat]
        if self.tokens == FULL_BUY_IN > before:
            text = f"{state.name(self.seat)} went all in."
        elif before == FULL_BUY_IN > self.tokens:
            text = f"{state.name(self.seat)} had second thoughts."
        else:
            return ()
        return [Entry(kind="buy_in", text=text, seat=self.seat, aside=True)]


def _all_in_besides(state: State, seat: str) -> list[str]:
    return [other for other, tokens in state.buy_in.items() if tokens == FULL_BUY_IN and other != seat]


def _change_terms(state: State, seat: str) -> None:
    for other in _all_in_besides(state, seat):
        state.buy_in[other] -= 1
    state.terms += 1
    state.revision += 1


def _stepping_back(state: State, seat: str) -> str:
    names = [state.name(other) for other in _all_in_besides(state, seat)]
    return f" That put {listed(names)} back to a Buy-in of 4." if names else ""


def prompts(state: State, seat: str) -> Iterator[Prompt]:
    # The key keeps a Buy-in that was sent before a change of themes from landing after it.
    yield Prompt("buy_in", "Buy in", _TOKENS, str(state.terms), needed=state.buy_in[seat] < FULL_BUY_IN)
    yield _EDIT
    yield Prompt("set_theme", "Set a theme", _THEME_FIELDS, needed=not state.themes, shared=True)
    if len(state.themes) > 1:
        yield _DROP
    if state.themes and any(state.buy_in.values()):
        yield Prompt("propose_compromise", "Offer a compromise", key=str(state.revision), needed=False)


def blocked(state: State) -> dict[str, str]:
    if not state.themes:
        return {"buy_in": NO_THEME, "propose_compromise": "A compromise needs a theme first."}
    reasons = {}
    if len(state.themes) == 1:
        reasons["drop_theme"] = "The story needs one theme. Change this one instead."
    if not any(state.buy_in.values()):
        reasons["propose_compromise"] = "Nobody has bought in, so there would be no tokens for Facts."
    return reasons


def edit_concept(state: State, seat: str, command: Command, dice: Dice) -> Sequence[Event]:
    return [
        NoteEdited(seat, note, command.values[note])
        for note in NOTES
        if note in command.values and command.values[note] != state.notes.get(note, "")
    ]


def set_theme(state: State, seat: str, command: Command, dice: Dice) -> Sequence[Event]:
    slot, name, cost = (command.values[key] for key in ("slot", "name", "cost"))
    other = sum(theme.cost for place, theme in state.themes.items() if place != slot)
    if cost + other > THEME_BUDGET:
        raise Refusal(
            "themes_too_costly",
            f"Themes can cost each player {THEME_BUDGET} in all, and the other one costs {other}. "
            "Lower one of them.",
        )
    return [] if state.themes.get(slot) == Theme(name, cost) else [ThemeSet(seat, slot, name, cost)]


def drop_theme(state: State, seat: str, command: Command, dice: Dice) -> Sequence[Event]:
    return [ThemeDropped(seat, command.values["slot"])]


def buy_in(state: State, seat: str, command: Command, dice: Dice) -> Sequence[Event]:
    tokens = command.values["tokens"]
    if tokens == FULL_BUY_IN and not state.themes:
        raise Refusal("no_theme", NO_THEME)
    return [BoughtIn(seat, tokens), *consensus(state, {**state.buy_in, seat: tokens}, dice)]


def consensus(state: State, piles: dict[str, int], dice: Dice) -> Sequence[Event]:
    """The start of play, if these piles are all in."""
    agreed = len(piles) > 1 and all(tokens == FULL_BUY_IN for tokens in piles.values())
    return begin_play(state, piles, dice) if agreed else ()


def propose_compromise(state: State, seat: str, command: Command, dice: Dice) -> Sequence[Event] | Proposal:
    if command.agreed:
        return begin_play(state, state.buy_in, dice)
    group, _ = pools(state, state.buy_in)
    return Proposal(f"Begin as we are, with {counted(group)} in the bowl?")
