"""The concept, its themes, the Buy-in and the compromise."""

from collections.abc import Iterator, Sequence

from hearthside.games.haze.rules.opening import begin_play
from hearthside.games.haze.state import FULL_BUY_IN, TOKENS, HazeEvent, State, Theme
from hearthside.rules import (
    Action,
    Dice,
    Event,
    Field,
    Outcome,
    Prompt,
    Proposal,
    Refusal,
    Wording,
    merged,
    phrase,
    say,
    say_count,
)

NOTES = {
    "who": phrase("Who is it about?"),
    "where": phrase("Where are they?"),
    "when": phrase("When is it set?"),
    "what": phrase("What matters in it?"),
    "how": phrase("How much does that matter?"),
}
THEME_BUDGET = TOKENS - FULL_BUY_IN
NO_THEME = phrase("Agree on a theme first: nobody can go all in before they know what it will cost them.")

_NOTE_LENGTH = 600
_MERGED_LENGTH = 4000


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


class ThemeSet(HazeEvent, frozen=True, tag="theme_set"):
    seat: str
    slot: int
    name: Wording
    cost: int

    def apply(self, state: State) -> None:
        theme = Theme(self.name, self.cost, theme_id(state, self.slot))
        state.themes = dict(sorted({**state.themes, self.slot: theme}.items()))
        _reopen_buy_in(state, self.seat)


class ThemeDropped(HazeEvent, frozen=True, tag="theme_dropped"):
    seat: str
    slot: int

    def apply(self, state: State) -> None:
        del state.themes[self.slot]
        _reopen_buy_in(state, self.seat)


class BoughtIn(HazeEvent, frozen=True, tag="bought_in"):
    seat: str
    tokens: int

    def apply(self, state: State) -> None:
        state.revision += state.buy_in[self.seat] != self.tokens
        state.buy_in[self.seat] = self.tokens
        state.unseen.pop(self.seat, None)


class BuyIn(Action[State], tag="buy_in"):
    tokens: int

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        tokens = Field.number("tokens", say("Tokens in your Buy-in"), 0, FULL_BUY_IN)
        # The key keeps a Buy-in that was sent before a change of themes from landing after it.
        yield cls.prompt(
            say("Buy in"), tokens, key=state.theme_changes, needed=state.buy_in[seat] < FULL_BUY_IN
        )

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        if self.tokens == FULL_BUY_IN and not state.themes:
            raise Refusal("no_theme", say(NO_THEME))
        return [BoughtIn(seat, self.tokens), *consensus(state, {**state.buy_in, seat: self.tokens}, dice)]


class EditConcept(Action[State], tag="edit_concept"):
    who: str | None = None
    where: str | None = None
    when: str | None = None
    what: str | None = None
    how: str | None = None

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        # A note that has grown past the limit by merging can still be edited.
        fields = (
            Field.text(note, say(question), max_length=max(_NOTE_LENGTH, len(state.notes.get(note, ""))))
            for note, question in NOTES.items()
        )
        yield cls.prompt(say("Edit the concept"), *fields, needed=False)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        events = []
        for note in NOTES:
            if (mine := getattr(self, note)) is not None:
                current = state.notes.get(note, "")
                text = merged(self.was.get(note, current), mine, current)
                if len(text) > _MERGED_LENGTH:
                    raise Refusal(
                        "too_large", say("With what others have added, this note is full. Shorten it.")
                    )
                if text != current:
                    events.append(NoteEdited(seat, note, text))
        return events


class SetTheme(Action[State], tag="set_theme"):
    slot: int
    name: str
    cost: int

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        slot = Field.number("slot", say("Theme 1 or 2"), 1, 2, default=1)
        name = Field.text("name", say("The theme"), max_length=60, required=True)
        cost = Field.number("cost", say("What it costs each player"), 1, THEME_BUDGET, default=2)
        yield cls.prompt(say("Set a theme"), slot, name, cost, needed=not state.themes, shared=True)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        slot, name, cost = self._reconciled(state)
        other = sum(theme.cost for each, theme in state.themes.items() if each != slot)
        if cost + other > THEME_BUDGET:
            raise Refusal(
                "themes_too_costly",
                say(
                    "Themes can cost each player {most} in all, and the other one costs {other}. "
                    "Lower one of them.",
                    most=THEME_BUDGET,
                    other=other,
                ),
            )
        same = state.themes.get(slot) == Theme(name, cost, theme_id(state, slot))
        return [] if same else [ThemeSet(seat, slot, name, cost)]

    def _reconciled(self, state: State) -> tuple[int, str, int]:
        """The slot, name and cost, given what others have set since. A new theme `was` one with no cost."""
        current = state.themes.get(self.slot)
        if current is None or not self.was:
            return self.slot, self.name, self.cost
        if "cost" not in self.was:
            if current.name.casefold() == self.name.casefold():
                return self.slot, current.name, current.cost
            if len(state.themes) > 1:
                raise Refusal(
                    "changed_meanwhile", say("Two themes have just been named. Change one instead.")
                )
            return 3 - self.slot, self.name, self.cost
        name = current.name if self.name == self.was.get("name") else self.name
        cost = current.cost if self.cost == self.was["cost"] else self.cost
        if current.name not in (name, self.was.get("name")) or current.cost not in (cost, self.was["cost"]):
            message = say("Someone has just changed this theme. Set it again to put yours in its place.")
            raise Refusal("changed_meanwhile", message)
        return self.slot, name, cost


class DropTheme(Action[State], tag="drop_theme"):
    slot: int

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if len(state.themes) > 1:
            yield cls.prompt(
                say("Drop a theme"), Field.number("slot", say("Theme 1 or 2"), 1, 2), needed=False
            )

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        return [ThemeDropped(seat, self.slot)]


class ProposeCompromise(Action[State], tag="propose_compromise"):
    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if state.themes and any(state.buy_in.values()):
            yield cls.prompt(say("Offer a compromise"), key=state.revision, needed=False)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        if self.agreed:
            return begin_play(state, state.buy_in, dice)
        return Proposal(
            say_count(
                sum(state.buy_in.values()),
                "Begin as we are, with {count} token in the bowl?",
                "Begin as we are, with {count} tokens in the bowl?",
            )
        )


def theme_id(state: State, slot: int) -> int:
    return state.themes[slot].id if slot in state.themes else state.theme_changes


def all_in_besides(state: State, seat: str) -> list[str]:
    return [other for other, tokens in state.buy_in.items() if tokens == FULL_BUY_IN and other != seat]


def _reopen_buy_in(state: State, seat: str) -> None:
    for other in all_in_besides(state, seat):
        state.buy_in[other] -= 1
    state.theme_changes += 1
    state.revision += 1


def blocked(state: State) -> dict[str, str]:
    if not state.themes:
        return {"buy_in": say(NO_THEME), "propose_compromise": say("A compromise needs a theme first.")}
    reasons = {}
    if len(state.themes) == 1:
        reasons["drop_theme"] = say("The story needs one theme. Change this one instead.")
    if not any(state.buy_in.values()):
        reasons["propose_compromise"] = say("Nobody has bought in, so there would be no tokens for Facts.")
    return reasons


def consensus(state: State, piles: dict[str, int], dice: Dice) -> Sequence[Event]:
    """The start of play, if these piles are all in."""
    agreed = len(piles) > 1 and all(tokens == FULL_BUY_IN for tokens in piles.values())
    return begin_play(state, piles, dice) if agreed else ()
