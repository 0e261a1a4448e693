"""The ending, the epilogues and reopening. The rulebook has none of these."""

from collections.abc import Collection, Iterator, Sequence

from hearthside.games.haze.rules.turns import TurnBegan, next_turn
from hearthside.games.haze.state import HazeEvent, Move, State
from hearthside.rules import Action, Dice, Event, Field, Outcome, Prompt, Proposal, Prose, say


class EndingAgreed(HazeEvent, frozen=True, tag="ending_agreed"):
    seat: str

    def apply(self, state: State) -> None:
        state.close_play()


class EpilogueTold(HazeEvent, frozen=True, tag="epilogue_told"):
    seat: str
    story: Prose

    def apply(self, state: State) -> None:
        state.epilogues[self.seat] = self.story


class GameEnded(HazeEvent, frozen=True, tag="game_ended"):
    def apply(self, state: State) -> None:
        state.phase = "ended"


class Reopened(HazeEvent, frozen=True, tag="reopened"):
    seat: str

    def apply(self, state: State) -> None:
        state.phase = "play"
        state.passes = 0
        state.move = Move(self.seat, "reopening", "", state.turns, state.round)


class ProposeEnding(Action[State], tag="propose_ending"):
    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        yield cls.prompt(say("Propose the ending"), key=state.endings, needed=False)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        if self.agreed:
            return [EndingAgreed(seat)]
        return Proposal(say("End the story here, and tell the epilogues?"))


class TellEpilogue(Action[State], tag="epilogue"):
    story: str = ""

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if seat not in state.epilogues:
            story = Field.text("story", say("What becomes of this world, or of someone in it?"))
            yield cls.prompt(say("Tell your epilogue"), story, key=state.endings)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        return [EpilogueTold(seat, self.story), *once_all_have_told(state, [seat])]


class ProposeReopening(Action[State], tag="propose_reopening"):
    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        yield cls.prompt(say("Propose to play on"), key=state.endings, needed=False)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        if not self.agreed:
            return Proposal(say("Reopen the story, and play on from where it stopped?"))
        following = next_turn(state)
        if following and (state.turn_spent or state.turn in state.left):
            return [Reopened(seat), following]
        return [Reopened(seat), TurnBegan(state.turn, state.round)]


def suggested(state: State) -> bool:
    """Whether a whole round has been passed."""
    return state.passes >= len(state.present)


def once_all_have_told(state: State, besides: Collection[str]) -> Sequence[Event]:
    waiting = [seat for seat in state.present if seat not in state.epilogues and seat not in besides]
    return [] if waiting else [GameEnded()]
