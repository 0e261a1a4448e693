"""Haven Swirl as the table sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from typing import Any, ClassVar

from hearthside.games.haven_swirl.book import board, chapters
from hearthside.games.haven_swirl.narration import guide, journal, knowledge, moments, now, sparks
from hearthside.games.haven_swirl.rules import (
    characters,
    drawing,
    ending,
    invariants,
    land,
    next_year,
    options,
    seats,
    spiral,
    throws,
    transitions,
    year,
)
from hearthside.games.haven_swirl.rules.options import OptionsSet, YearCutShort
from hearthside.games.haven_swirl.stand_in import moves
from hearthside.games.haven_swirl.state import Settler, State
from hearthside.games.haven_swirl.view import TERMS, view
from hearthside.rules import (
    Action,
    Command,
    Dice,
    Event,
    Outcome,
    Player,
    Prompt,
    Proposal,
    StandardGame,
    phrase,
)

SETTING_UP = (
    characters.CreateCharacter,
    characters.OrderArrivals,
    characters.ChooseEncounter,
    spiral.ClaimSector,
)
MONTH = (year.BeginScene, year.Explore, year.Practice, year.Frame, year.Conclude, year.TellEffect)
ENDING = (ending.Reminisce, ending.TellEpilogue)
THROW_AND_DRAW = (throws.ThrowHand, drawing.AddToMap)
OPTIONAL = (characters.EditCharacter, options.SetOptions, options.EndYear)
MILDEST: dict[str, dict[str, str]] = {"begin_scene": {"kind": "flavor"}, "explore": {"distance": "nearby"}}
"""What an absent player's answer says, where one choice commits them less than the others."""


class HavenSwirl(StandardGame[State]):
    id = "haven-swirl"
    title = "Haven Swirl"
    blurb = phrase(
        "Share a farm for a year, long after the world broke. Map it together, and throw hands when in doubt."
    )
    credit = guide.CREDIT
    options = options.fields()
    trial_options: ClassVar[Mapping[str, Any]] = {"months": 3}
    guide = guide.GUIDE
    screen_terms = TERMS
    actions = (*SETTING_UP, *MONTH, *ENDING, *THROW_AND_DRAW, *OPTIONAL)
    events = (
        characters.CharacterCreated,
        characters.CharacterEdited,
        characters.ArrivalsOrdered,
        characters.EncounterChosen,
        drawing.AddedToMap,
        spiral.SectorClaimed,
        throws.HandSealed,
        throws.HandDropped,
        throws.HandsRevealed,
        transitions.PhaseBegan,
        year.MonthBegan,
        year.SceneBegun,
        year.ExploreBegun,
        year.SceneFramed,
        year.Concluded,
        year.PracticeBegun,
        year.EffectTold,
        ending.Reminisced,
        ending.EpilogueTold,
        OptionsSet,
        YearCutShort,
        seats.Joined,
        seats.Welcomed,
        seats.Left,
        seats.PartTakenOver,
        *next_year.EVENTS,
    )

    view = staticmethod(view)
    check = staticmethod(invariants.check)
    chronicle = staticmethod(journal.chronicle)
    knowledge = staticmethod(knowledge.knowledge)
    now = staticmethod(now.now)
    moment = staticmethod(moments.moment)
    update_moment = staticmethod(moments.updated)
    sparks = staticmethod(sparks.sparks)
    companion = staticmethod(moves.moves)
    board = staticmethod(board.board)
    carry_over = staticmethod(next_year.carry_over)
    book = staticmethod(chapters.book)

    def start(self, players: Sequence[Player], options: Mapping[str, Any]) -> State:
        seats = tuple(player.seat for player in players)
        return State(
            settlers={player.seat: Settler(name=player.name, colour=player.colour) for player in players},
            arrival=seats,
            here=seats,
            months=options["months"],
            first_throws_against_world=options["first_throws_against_world"],
        )

    def open_actions(self, state: State, seat: str) -> Iterable[type[Action[State]]]:
        if seat not in state.here or len(state.here) < state.players_needed or state.phase == "ended":
            return ()
        stage = SETTING_UP if state.unsettled else MONTH if state.month else ENDING
        return (*THROW_AND_DRAW, *stage, *OPTIONAL)

    def decide(self, state: State, seat: str, command: Command, dice: Dice) -> Outcome:
        outcome = super().decide(state, seat, command, dice)
        if isinstance(outcome, Proposal):
            return outcome
        return [*outcome, *self._following(state, outcome, dice)]

    def _following(self, state: State, outcome: Sequence[object], dice: Dice) -> Iterator[Event]:
        """The events that a move's own events lead to."""
        state = reduce(self.evolve, [event for event in outcome if isinstance(event, Event)], state)
        while event := transitions.due(state, dice):
            yield event
            state = self.evolve(state, event)

    def character(self, state: State, seat: str) -> str:
        settler = state.settlers.get(seat)
        return settler.sheet.name if settler and settler.sheet else ""

    def text_id(self, state: State, event: Event) -> str:
        if isinstance(
            event, characters.CharacterCreated | characters.CharacterEdited | next_year.CharacterKept
        ):
            return f"sheet {event.seat}"
        if isinstance(event, drawing.AddedToMap) and drawing.names_character(state, event):
            return f"sheet {event.seat}"
        return ""

    def why_not_offered(self, state: State, seat: str, command: Command) -> str:
        return spiral.why_not_on_offer(state, command.values.get("sector"))

    def ended(self, state: State) -> bool:
        return state.phase == "ended"

    def players_needed(self, state: State) -> int:
        return 0 if self.ended(state) else state.players_needed

    def join(self, state: State, player: Player, vacant: bool, dice: Dice) -> Sequence[Event]:
        joined = seats.join(state, player)
        return [joined, *self._following(state, [joined], dice)]

    def leave(self, state: State, seat: str, dice: Dice) -> Sequence[Event]:
        left = seats.Left(seat)
        return [left, *self._following(state, [left], dice)]

    def default_answer(
        self, state: State, seat: str, prompts: Sequence[Prompt], dice: Dice
    ) -> Command | None:
        answer = super().default_answer(state, seat, prompts, dice)
        return answer and Command(answer.action, answer.values | MILDEST.get(answer.action, {}), answer.key)

    def unseal(self, state: State, seat: str) -> Sequence[Event]:
        return [throws.HandDropped(seat)] if seat in state.hands else []

    def may_erase(self, state: State, seat: str, x: int, y: int) -> bool:
        sector = land.sector_at(x, y, len(state.claims)) if state.claims else None
        return sector is not None and seat in land.owners(state, sector)
