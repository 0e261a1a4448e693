"""The end: looking back, and the epilogues."""

from collections.abc import Iterator

from hearthside.games.haven_swirl.stand_in.mentions import Mention, mention_in
from hearthside.games.haven_swirl.state import State
from hearthside.games.haven_swirl.terms import Year, said
from hearthside.rules import Action, Dice, Field, GameEvent, Outcome, Prompt, Prose, phrase, say

YEARS: dict[Year, str] = {"this_year": phrase("The year just gone"), "next_year": phrase("The year to come")}


class Reminisced(GameEvent[State], tag="reminisced", frozen=True):
    seat: str
    story: Prose
    mention: Mention | None = None

    def apply(self, state: State) -> State:
        return state.with_settler(self.seat, reminisced=True)


class EpilogueTold(GameEvent[State], tag="epilogue_told", frozen=True):
    seat: str
    outlook_for: Year | None
    story: Prose

    def apply(self, state: State) -> State:
        return state.with_settler(self.seat, told_epilogue=True, epilogue=self.story)


def next_to_reminisce(state: State) -> str | None:
    return next((seat for seat in state.here if not state.settlers[seat].reminisced), None)


def owe_epilogues(state: State) -> list[str]:
    settlers = state.settlers
    return [seat for seat in state.here if settlers[seat].outlook and not settlers[seat].told_epilogue]


class Reminisce(Action[State], tag="reminisce"):
    story: str = ""

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if state.phase == "retrospective" and seat == next_to_reminisce(state):
            yield cls.prompt(say("Share a memory"), Field.text("story", say("What you remember")))

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        return [Reminisced(seat, self.story, mention_in(state, self.story))]


class TellEpilogue(Action[State], tag="epilogue"):
    story: str = ""
    outlook_for: Year | None = None

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if state.phase == "outlook" and seat in owe_epilogues(state):
            year = Field.choice("outlook_for", say("Your outlook is about"), said(YEARS), required=False)
            yield cls.prompt(say("Tell your epilogue"), Field.text("story", say("The coming year")), year)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        return [EpilogueTold(seat, self.outlook_for, self.story)]
