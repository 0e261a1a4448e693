"""H18 to H20: looking back, and the epilogues."""

from typing import Literal

from hearthside.games.haven_swirl.state import Happening, State
from hearthside.rules import Command, Field, Prompt, Prose

YEARS = {"this_year": "The year just gone", "next_year": "The year to come"}
REMINISCE = Prompt("reminisce", "Share a memory", (Field.text("story", "What you remember"),))
EPILOGUE = Prompt(
    "epilogue",
    "Tell your epilogue",
    (
        Field.text("story", "The coming year"),
        Field.choice("outlook_for", "Your outlook is about", YEARS, required=False),
    ),
)


class Reminisced(Happening, tag="reminisced", frozen=True):
    seat: str
    story: Prose

    def apply(self, state: State) -> State:
        return state.with_settler(self.seat, reminisced=True)


class EpilogueTold(Happening, tag="epilogue_told", frozen=True):
    seat: str
    outlook_for: Literal["this_year", "next_year"] | None
    story: Prose

    def apply(self, state: State) -> State:
        return state.with_settler(self.seat, told_epilogue=True)


def next_to_reminisce(state: State) -> str | None:
    return next((seat for seat in state.here if not state.settlers[seat].reminisced), None)


def owe_epilogues(state: State) -> list[str]:
    settlers = state.settlers
    return [seat for seat in state.here if settlers[seat].outlook and not settlers[seat].told_epilogue]


def prompts(state: State, seat: str) -> list[Prompt]:
    if state.phase == "retrospective" and seat == next_to_reminisce(state):
        return [REMINISCE]
    if state.phase == "outlook" and seat in owe_epilogues(state):
        return [EPILOGUE]
    return []


def reminisce(state: State, seat: str, command: Command) -> list[Happening]:
    return [Reminisced(seat, command.values.get("story", ""))]


def epilogue(state: State, seat: str, command: Command) -> list[Happening]:
    return [EpilogueTold(seat, command.values.get("outlook_for"), command.values.get("story", ""))]
