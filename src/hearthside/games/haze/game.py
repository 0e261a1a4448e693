"""Haze as the table sees it. Each part of the rulebook has a module of its own."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from hearthside.games.haze.book.board import board
from hearthside.games.haze.book.chapters import book
from hearthside.games.haze.narration.guide import CREDIT, GUIDE
from hearthside.games.haze.narration.now import now
from hearthside.games.haze.rules import (
    bonds,
    challenges,
    concept,
    ending,
    facts,
    house_rules,
    invariants,
    objections,
    seats,
    turns,
)
from hearthside.games.haze.stand_in import moves
from hearthside.games.haze.stand_in.ideas import SPARKS
from hearthside.games.haze.state import CONCEPT, EPILOGUES, OPENING, HazeEvent, State, in_round
from hearthside.games.haze.view import View, public_view, seated_view
from hearthside.rules import (
    Board,
    Book,
    Command,
    Dice,
    Entry,
    Event,
    Field,
    Game,
    Moment,
    Now,
    Player,
    Prompt,
    Proposal,
)

ACTIONS: dict[str, Callable[[State, str, Command, Dice], Sequence[Event] | Proposal]] = {
    "edit_concept": concept.edit_concept,
    "set_theme": concept.set_theme,
    "drop_theme": concept.drop_theme,
    "buy_in": concept.buy_in,
    "propose_compromise": concept.propose_compromise,
    "establish_fact": facts.establish_fact,
    "increase_fact": facts.increase_fact,
    "decrease_fact": facts.decrease_fact,
    "reword_fact": facts.reword_fact,
    "move_fact": facts.move_fact,
    "establish_bond": bonds.establish_bond,
    "increase_bond": bonds.increase_bond,
    "decrease_bond": bonds.decrease_bond,
    "pass": turns.pass_turn,
    "object": objections.object_to,
    "answer": objections.answer,
    "withdraw_fact": objections.withdraw_fact,
    "challenge": challenges.challenge,
    "tell_outcome": challenges.tell_outcome,
    "propose_house_rule": house_rules.propose_house_rule,
    "propose_ending": ending.propose_ending,
    "epilogue": ending.epilogue,
    "propose_reopening": ending.propose_reopening,
}
TURN_ORDERS = {"circle": "Round the circle", "by_roll": "From highest roll to lowest"}


class Haze(Game[State]):
    id = "haze"
    title = "Haze"
    blurb = "Dream up a world together, then pay tokens to make things true in it and tie them to each other."
    credit = CREDIT
    options = (
        Field.choice("turn_order", "Turn order", TURN_ORDERS, required=False, default="circle"),
        *house_rules.OPTIONS,
    )
    trial_options = MappingProxyType({"last_round": True})
    guide = GUIDE
    events = tuple(HazeEvent.__subclasses__())

    _seen: tuple[State, int, View] | None = None
    """The latest public view. Every seat asks for its view after a move, and they share most of it."""

    def start(self, players: Sequence[Player], options: Mapping[str, Any]) -> State:
        return State(
            players={player.seat: player for player in players},
            by_roll=options["turn_order"] == "by_roll",
            house_rules={rule: options[rule] for rule in house_rules.TITLES},
            buy_in={player.seat: 0 for player in players},
        )

    def prompts(self, state: State, seat: str) -> Sequence[Prompt]:
        if seat in state.left or seat not in state.buy_in:
            return ()
        if state.phase == "concept":
            return [*concept.prompts(state, seat), house_rules.proposing(state)]
        if state.phase == "play":
            return [
                *_moves(state, seat),
                *objections.prompts(state, seat),
                *facts.upkeep(state, seat),
                ending.proposing(state),
                house_rules.proposing(state),
            ]
        return list(ending.prompts(state, seat))

    def decide(self, state: State, seat: str, command: Command, dice: Dice) -> Sequence[Event] | Proposal:
        return ACTIONS[command.action](state, seat, command, dice)

    def evolve(self, state: State, event: Event) -> State:
        assert isinstance(event, HazeEvent)
        event.apply(state)
        state.events += 1
        return state

    def chronicle(self, state: State, event: Event) -> Sequence[Entry]:
        assert isinstance(event, HazeEvent)
        return event.tell(state)

    def view(self, state: State, viewer: str | None) -> View:
        seen = self._seen
        if not seen or seen[0] is not state or seen[1] != state.events:
            seen = self._seen = state, state.events, public_view(state)
        return seated_view(state, viewer, seen[2]) if viewer and viewer in state.buy_in else seen[2]

    def now(self, state: State, viewer: str | None) -> Now:
        return now(state, viewer)

    def ended(self, state: State) -> bool:
        return state.phase == "ended"

    def moment(self, state: State, seat: str | None) -> Moment:
        if state.phase == "play":
            return state.move.moment if state.move else OPENING
        return CONCEPT if state.phase == "concept" else EPILOGUES

    def update_moment(self, stored: Moment) -> Moment:
        # Version 1.0.0 stored no chapter id, and a round's number only at the end of its title.
        if number := re.search(r"\d{1,9}$", stored.chapter_id or stored.chapter):
            return in_round(int(number[0]), stored.id, stored.step)
        return {each.id: each for each in (CONCEPT, OPENING, EPILOGUES)}.get(stored.id, stored)

    def players_needed(self, state: State) -> int:
        return 1 if state.phase == "epilogue" else super().players_needed(state)

    def join(self, state: State, player: Player, vacant: bool, dice: Dice) -> Sequence[Event]:
        return seats.join(state, player)

    def leave(self, state: State, seat: str, dice: Dice) -> Sequence[Event]:
        return seats.leave(state, seat, dice)

    def default_answer(
        self, state: State, seat: str, prompts: Sequence[Prompt], dice: Dice
    ) -> Command | None:
        """Nobody is bought in by being away: the others can begin by a compromise."""
        for prompt in prompts:
            if prompt.action in ("pass", "epilogue"):
                return Command(prompt.action, key=prompt.key)
            if prompt.action == "tell_outcome":
                return Command(prompt.action, {"text": challenges.untold(state)}, prompt.key)
        return None

    def companion(self, state: State, seat: str, prompts: Sequence[Prompt], dice: Dice) -> Sequence[Command]:
        return moves.play(state, seat, prompts, dice)

    def sparks(self, state: State, seat: str) -> Sequence[str]:
        return SPARKS.get("challenge" if state.telling else state.phase, ())

    def check(self, state: State) -> None:
        invariants.check(state)

    def board(self, state: State) -> Board:
        return board(state)

    def book(self, state: State) -> Book:
        return book(state)


def _moves(state: State, seat: str) -> Iterator[Prompt]:
    key = str(state.turns)
    if state.telling:
        if state.telling.winner == seat:
            yield challenges.telling(key)
    elif state.turn == seat:
        yield from facts.moves(state, key)
        yield from bonds.moves(state, seat, key)
        yield from challenges.moves(state, seat, key)
        yield Prompt("pass", "Pass", key=key)
