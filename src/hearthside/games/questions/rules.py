"""Reading the instructions, and a turn: draw, then answer, hand on or set aside."""

from collections.abc import Iterator

from hearthside.games.questions.state import Evening
from hearthside.rules import (
    Action,
    Card,
    Dice,
    Field,
    GameEvent,
    Outcome,
    Prompt,
    Proposal,
    Prose,
    Wording,
    require,
    say,
    say_as,
)


class _Move(GameEvent[Evening], frozen=True):
    seat: str


class Read(_Move, frozen=True, tag="read"):
    story: Prose

    def apply(self, state: Evening) -> None:
        require(state.step == "read", "there is no instruction left to read")
        state.read += 1


class Drew(_Move, frozen=True, tag="drew"):
    """It states the card's words again, so that anyone can strike a card as they would a player's text."""

    final = True
    card: str
    title: Wording
    text: Wording

    def apply(self, state: Evening) -> None:
        require(state.step == "draw", "a card is drawn out of turn")
        state.round.deck.take(self.card)
        state.round.drawn += 1
        state.card, state.card_from = Card(self.text, self.title, self.card), state.at
        state.turn, state.held_by, state.answer = self.seat, [self.seat], ""


class Answered(_Move, frozen=True, tag="answered"):
    story: Prose

    def apply(self, state: Evening) -> None:
        state.round.track.move()
        state.answers.append(self.seat)
        state.answer, state.turn = self.story, state.after(state.turn)
        _put_down(state)


class HandedOn(_Move, frozen=True, tag="handed_on"):
    to: str

    def apply(self, state: Evening) -> None:
        require(state.step == "answer", "a card is handed on that nobody holds")
        state.held_by.append(self.to)
        state.turns += 1


class WasSetAside(_Move, frozen=True, tag="set_aside"):
    def apply(self, state: Evening) -> None:
        state.card = None
        _put_down(state)


class Passed(_Move, frozen=True, tag="passed"):
    def apply(self, state: Evening) -> None:
        state.turn = state.after(self.seat)
        state.turns += 1


class MovedOn(_Move, frozen=True, tag="moved_on"):
    def apply(self, state: Evening) -> None:
        if state.step == "read":
            state.read = len(state.instructions)
        else:
            state.at, state.card, state.held_by = state.at + 1, None, []
        state.turns += 1


def _put_down(state: Evening) -> None:
    require(state.step == "answer", "a card is put down that nobody holds")
    state.held_by = []
    state.turns += 1
    if state.round.track.full or not state.round.deck:
        state.at += 1


class Next(Action[Evening], tag="next"):
    story: str = ""

    @classmethod
    def offer(cls, state: Evening, seat: str) -> Iterator[Prompt]:
        if state.step == "read":
            yield cls.prompt(
                say("Next card"), Field.text("story", say("What we agreed")), key=state.read, shared=True
            )

    def decide(self, state: Evening, seat: str, dice: Dice) -> Outcome:
        return [Read(seat, self.story)]


class _InTurn(Action[Evening]):
    @classmethod
    def offer(cls, state: Evening, seat: str) -> Iterator[Prompt]:
        if seat == state.active:
            yield from cls.in_turn(state, seat)

    @classmethod
    def in_turn(cls, state: Evening, seat: str) -> Iterator[Prompt]:
        raise NotImplementedError


class DrawCard(_InTurn, tag="draw_card"):
    @classmethod
    def in_turn(cls, state: Evening, seat: str) -> Iterator[Prompt]:
        if state.step == "draw":
            yield cls.prompt(say("Draw a card"), key=state.turns)

    def decide(self, state: Evening, seat: str, dice: Dice) -> Outcome:
        card = state.round.deck.pick(dice)
        return [Drew(seat, card.id, card.title, card.text)]


class PassTurn(_InTurn, tag="pass_turn"):
    @classmethod
    def in_turn(cls, state: Evening, seat: str) -> Iterator[Prompt]:
        if state.step == "draw" and state.after(seat) != seat:
            yield cls.prompt(say("Skip my turn"), key=state.turns, needed=False)

    def decide(self, state: Evening, seat: str, dice: Dice) -> Outcome:
        return [Passed(seat)]


class AnswerCard(_InTurn, tag="answer_card"):
    story: str = ""

    @classmethod
    def in_turn(cls, state: Evening, seat: str) -> Iterator[Prompt]:
        if state.step == "answer":
            yield cls.prompt(
                say_as("button", "Answer"), Field.text("story", say("Your answer")), key=state.turns
            )

    def decide(self, state: Evening, seat: str, dice: Dice) -> Outcome:
        return [Answered(seat, self.story)]


class HandOn(_InTurn, tag="hand_on"):
    to: str

    @classmethod
    def in_turn(cls, state: Evening, seat: str) -> Iterator[Prompt]:
        if state.step == "answer" and (others := state.listeners(seat)):
            to = Field.choice("to", say("Who answers it?"), {each: state.name(each) for each in others})
            yield cls.prompt(say("Hand it on"), to, key=state.turns, needed=False)

    def decide(self, state: Evening, seat: str, dice: Dice) -> Outcome:
        return [HandedOn(seat, self.to)]


class SetAside(_InTurn, tag="set_aside"):
    @classmethod
    def in_turn(cls, state: Evening, seat: str) -> Iterator[Prompt]:
        if state.step == "answer":
            yield cls.prompt(say("Set it aside"), key=state.turns, needed=False)

    def decide(self, state: Evening, seat: str, dice: Dice) -> Outcome:
        return [WasSetAside(seat)]


class MoveOn(Action[Evening], tag="move_on"):
    @classmethod
    def offer(cls, state: Evening, seat: str) -> Iterator[Prompt]:
        if state.step == "read":
            yield cls.prompt(say("Skip the instructions"), key="instructions", needed=False)
        elif state.step != "ended":
            last = state.at + 1 == len(state.rounds)
            yield cls.prompt(say("End the story") if last else say("Next deck"), key=state.at, needed=False)

    def decide(self, state: Evening, seat: str, dice: Dice) -> Outcome:
        if self.agreed:
            return [MovedOn(seat)]
        if state.step == "read":
            return Proposal(say("Skip the rest of the instructions?"))
        if state.at + 1 == len(state.rounds):
            return Proposal(say("End the story here?"))
        return Proposal(say("Move on to the next deck?"))
