"""The ending, the epilogues and reopening. The rulebook has none of these."""

from collections.abc import Collection, Iterator, Sequence

from hearthside.games.haze.rules.turns import TurnBegan, next_turn
from hearthside.games.haze.state import EPILOGUES, HazeEvent, Move, State, in_epilogues, in_round
from hearthside.rules import Command, Dice, Entry, Event, Field, Moment, Prompt, Proposal, Prose

_STORY = (Field.text("story", "What becomes of this world, or of someone in it?"),)


class EndingAgreed(HazeEvent, frozen=True, tag="ending_agreed"):
    seat: str

    def apply(self, state: State) -> None:
        state.close_play()

    def tell(self, state: State) -> Sequence[Entry]:
        text = f"{state.name(self.seat)} felt that the story had found its end, and everyone agreed."
        return [Entry(kind="ending", text=text, seat=self.seat, moment=EPILOGUES)]


class EpilogueTold(HazeEvent, frozen=True, tag="epilogue_told"):
    seat: str
    story: Prose

    def apply(self, state: State) -> None:
        state.epilogues[self.seat] = self.story

    def tell(self, state: State) -> Sequence[Entry]:
        name = state.name(self.seat)
        own = [fact for fact in state.live if fact.creator == self.seat and fact.text]
        if self.story:
            text = f"{name} told how it ends."
        elif own:
            text = f"{name} left the world with this still true: “{max(own, key=lambda f: f.rating).text}”"
        else:
            text = f"{name} took leave of the world."
        moment = in_epilogues(f"epilogue-{self.seat}", f"{name}’s epilogue")
        return [Entry(kind="epilogue", text=text, seat=self.seat, story=self.story, moment=moment)]


class GameEnded(HazeEvent, frozen=True, tag="game_ended"):
    def apply(self, state: State) -> None:
        state.phase = "ended"

    def tell(self, state: State) -> Sequence[Entry]:
        weights = [(state.weight(fact), fact.text) for fact in state.live if fact.text]
        most = max((weight for weight, _ in weights), default=None)
        strongest = [text for weight, text in weights if weight == most]
        kept = f" What it left clearest was this: “{strongest[0]}”" if len(strongest) == 1 else ""
        moment = in_epilogues("end", "The end")
        return [Entry(kind="ending", text=f"The haze closed over the world.{kept}", moment=moment)]


class Reopened(HazeEvent, frozen=True, tag="reopened"):
    seat: str

    def apply(self, state: State) -> None:
        state.phase = "play"
        state.passes = 0
        state.move = Move(self.seat, "reopened", "", self._moment(state))

    def tell(self, state: State) -> Sequence[Entry]:
        text = f"But {state.name(self.seat)} had more to tell, and the table took the story up again."
        return [Entry(kind="reopening", text=text, seat=self.seat, moment=self._moment(state))]

    def _moment(self, state: State) -> Moment:
        return in_round(state.round, f"reopened-{state.endings}", "The story goes on")


def proposing(state: State) -> Prompt:
    return Prompt("propose_ending", "Propose the ending", key=str(state.endings), needed=False)


def prompts(state: State, seat: str) -> Iterator[Prompt]:
    if state.phase == "ended":
        yield Prompt("propose_reopening", "Propose to play on", key=str(state.endings), needed=False)
    elif seat not in state.epilogues:
        yield Prompt("epilogue", "Tell your epilogue", _STORY, str(state.endings))


def suggested(state: State) -> bool:
    """Whether a whole round has been passed."""
    return state.passes >= len(state.present)


def propose_ending(state: State, seat: str, command: Command, dice: Dice) -> Sequence[Event] | Proposal:
    return [EndingAgreed(seat)] if command.agreed else Proposal("End the story here, and tell the epilogues?")


def epilogue(state: State, seat: str, command: Command, dice: Dice) -> Sequence[Event]:
    return [EpilogueTold(seat, command.values.get("story", "")), *once_all_have_told(state, [seat])]


def once_all_have_told(state: State, besides: Collection[str]) -> Sequence[Event]:
    waiting = [seat for seat in state.present if seat not in state.epilogues and seat not in besides]
    return [] if waiting else [GameEnded()]


def propose_reopening(state: State, seat: str, command: Command, dice: Dice) -> Sequence[Event] | Proposal:
    if not command.agreed:
        return Proposal("Reopen the story, and play on from where it stopped?")
    following = next_turn(state)
    if following and (state.turn_spent or state.turn in state.left):
        return [Reopened(seat), following]
    return [Reopened(seat), TurnBegan(state.turn, state.round)]
