"""Haze as the table sees it. Each part of the rulebook has a module of its own."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from hearthside.games.haze.book.board import board
from hearthside.games.haze.book.chapters import book
from hearthside.games.haze.narration.guide import CREDIT, GUIDE
from hearthside.games.haze.narration.journal import chronicle
from hearthside.games.haze.narration.moments import moment, update_moment
from hearthside.games.haze.narration.now import now
from hearthside.games.haze.narration.sparks import sparks
from hearthside.games.haze.rules import bonds, challenges, concept, ending, facts, house_rules, objections
from hearthside.games.haze.rules.invariants import check
from hearthside.games.haze.rules.seats import Joined, Left, join, leave
from hearthside.games.haze.rules.turns import Pass
from hearthside.games.haze.stand_in import moves
from hearthside.games.haze.state import FULL_BUY_IN, HazeEvent, State
from hearthside.games.haze.view import Terms, view
from hearthside.rules import (
    Action,
    Command,
    Dice,
    Entry,
    Event,
    Field,
    Knowledge,
    Player,
    Prompt,
    StandardGame,
    phrase,
)

CONCEPT = (concept.BuyIn, concept.EditConcept, concept.SetTheme, concept.DropTheme, concept.ProposeCompromise)
ON_A_TURN = (
    *(facts.EstablishFact, facts.IncreaseFact, facts.DecreaseFact),
    *(bonds.EstablishBond, bonds.IncreaseBond, bonds.DecreaseBond, challenges.ChallengeFact, Pass),
)
IN_PLAY = (
    *(challenges.TellOutcome, objections.Object, objections.WithdrawFact, objections.Vote),
    *(facts.RewordFact, facts.MoveFact, ending.ProposeEnding, house_rules.ProposeHouseRule),
)
TURN_ORDERS = {"circle": phrase("Round the circle"), "by_roll": phrase("From highest roll to lowest")}


class Haze(StandardGame[State]):
    id = "haze"
    title = "Haze"
    blurb = phrase(
        "Dream up a world together, then pay tokens to make things true in it and tie them to each other."
    )
    credit = CREDIT
    options = (
        Field.choice("turn_order", phrase("Turn order"), TURN_ORDERS, required=False, default="circle"),
        *house_rules.OPTIONS,
    )
    trial_options = MappingProxyType({"last_round": True})
    guide = GUIDE
    screen_terms = Terms(FULL_BUY_IN)
    actions = (*CONCEPT, *ON_A_TURN, *IN_PLAY, ending.TellEpilogue, ending.ProposeReopening)
    events = (*HazeEvent.__subclasses__(), Joined, Left)

    join = staticmethod(join)
    leave = staticmethod(leave)
    check = staticmethod(check)
    view = staticmethod(view)
    chronicle = staticmethod(chronicle)
    now = staticmethod(now)
    moment = staticmethod(moment)
    update_moment = staticmethod(update_moment)
    board = staticmethod(board)
    book = staticmethod(book)
    sparks = staticmethod(sparks)
    companion = staticmethod(moves.play)

    def start(self, players: Sequence[Player], options: Mapping[str, Any]) -> State:
        return State(
            players={player.seat: player for player in players},
            by_roll=options["turn_order"] == "by_roll",
            house_rules={rule: options[rule] for rule in house_rules.TITLES},
            buy_in={player.seat: 0 for player in players},
        )

    def open_actions(self, state: State, seat: str) -> Sequence[type[Action[State]]]:
        if seat in state.left or seat not in state.buy_in:
            return ()
        if state.phase == "concept":
            return (*CONCEPT, house_rules.ProposeHouseRule)
        if state.phase == "play":
            return (*ON_A_TURN, *IN_PLAY) if state.turn == seat and not state.telling else IN_PLAY
        return (ending.TellEpilogue if state.phase == "epilogue" else ending.ProposeReopening,)

    def text_id(self, state: State, event: Event) -> str:
        match event:
            case concept.NoteEdited():
                return f"note {event.note}"
            case concept.ThemeSet():
                return f"theme {concept.theme_id(state, event.slot)}"
            case facts.FactEstablished() | facts.FactReworded() | challenges.OutcomeTold():
                return f"fact {event.fact}"
        return ""

    def knowledge(self, state: State, entries: Sequence[Entry]) -> Knowledge:
        live = (fact for fact in state.facts.values() if fact.rating and fact.text and not fact.withdrawn)
        return Knowledge(facts={fact.id: fact.text for fact in live})

    def ended(self, state: State) -> bool:
        return state.phase == "ended"

    def players_needed(self, state: State) -> int:
        return 1 if state.phase == "epilogue" else super().players_needed(state)

    def default_answer(
        self, state: State, seat: str, prompts: Sequence[Prompt], dice: Dice
    ) -> Command | None:
        """An absent player never buys in, as the others can begin with a compromise."""
        for prompt in prompts:
            if prompt.action in ("pass", "epilogue"):
                return Command(prompt.action, key=prompt.key)
            if prompt.action == "tell_outcome":
                return Command(prompt.action, {"text": challenges.untold(state)}, prompt.key)
        return None
