"""Haven Swirl as the table sees it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

from hearthside.games.haven_swirl.book.board import board
from hearthside.games.haven_swirl.book.chapters import book
from hearthside.games.haven_swirl.narration import moments
from hearthside.games.haven_swirl.narration.guide import CREDIT, GUIDE
from hearthside.games.haven_swirl.narration.journal import chronicle
from hearthside.games.haven_swirl.narration.now import now
from hearthside.games.haven_swirl.narration.sparks import sparks
from hearthside.games.haven_swirl.rules import (
    characters,
    drawing,
    ending,
    invariants,
    land,
    options,
    seats,
    spiral,
    throws,
    transitions,
    year,
)
from hearthside.games.haven_swirl.rules.options import OptionsSet, YearCutShort
from hearthside.games.haven_swirl.stand_in import moves
from hearthside.games.haven_swirl.state import Happening, Settler, State
from hearthside.games.haven_swirl.view import View, view
from hearthside.rules import (
    Board,
    Book,
    Command,
    Dice,
    Entry,
    Event,
    Game,
    Moment,
    Now,
    Pin,
    Player,
    Prompt,
    Proposal,
)

Move = Callable[[State, str, Command], Sequence[Happening | Pin] | Proposal]

MOVES: dict[str, Move] = {
    "create_character": characters.create_character,
    "edit_character": characters.edit_character,
    "order_arrivals": characters.order_arrivals,
    "choose_encounter": characters.choose_encounter,
    "add_to_map": drawing.add_to_map,
    "claim_sector": spiral.claim_sector,
    "throw": throws.throw,
    "begin_scene": year.begin_scene,
    "explore": year.explore,
    "frame": year.frame,
    "conclude": year.conclude,
    "practice": year.practice,
    "tell_effect": year.tell_effect,
    "reminisce": ending.reminisce,
    "epilogue": ending.epilogue,
    "set_options": options.set_options,
    "end_year": options.end_year,
}
MILDEST: dict[str, dict[str, str]] = {"begin_scene": {"kind": "flavor"}, "explore": {"distance": "nearby"}}
"""What an absent player's answer says, where one choice commits them less than the others."""


class HavenSwirl(Game[State]):
    id = "haven-swirl"
    title = "Haven Swirl"
    blurb = (
        "Share a farm for a year, long after the world broke. Map it together, and throw hands when in doubt."
    )
    credit = CREDIT
    options = options.fields()
    trial_options: ClassVar[Mapping[str, Any]] = {"months": 3}
    guide = GUIDE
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
    )

    def start(self, players: Sequence[Player], options: Mapping[str, Any]) -> State:
        seats = tuple(player.seat for player in players)
        return State(
            settlers={player.seat: Settler(name=player.name, colour=player.colour) for player in players},
            arrival=seats,
            here=seats,
            months=options["months"],
            first_throws_against_world=options["first_throws_against_world"],
        )

    def prompts(self, state: State, seat: str) -> Sequence[Prompt]:
        if seat not in state.here or len(state.here) < state.players_needed or state.phase == "ended":
            return ()
        found = [*throws.prompts(state, seat), *drawing.prompts(state, seat)]
        if state.unsettled:
            found += [*characters.prompts(state, seat), *spiral.prompts(state, seat)]
        else:
            found += [*year.prompts(state, seat), *ending.prompts(state, seat)]
        if sheet := state.settlers[seat].sheet:
            found.append(characters.edit_prompt(sheet))
        return found + options.prompts(state)

    def decide(
        self, state: State, seat: str, command: Command, dice: Dice
    ) -> Sequence[Event | Pin] | Proposal:
        outcome = MOVES[command.action](state, seat, command)
        if isinstance(outcome, Proposal):
            return outcome
        return [*outcome, *transitions.following(state, outcome, dice)]

    def evolve(self, state: State, event: Event) -> State:
        assert isinstance(event, Happening)
        return event.apply(state)

    def view(self, state: State, viewer: str | None) -> View:
        return view(state, viewer)

    def chronicle(self, state: State, event: Event) -> Sequence[Entry]:
        return chronicle(state, event)

    def now(self, state: State, viewer: str | None) -> Now:
        return now(state, viewer)

    def ended(self, state: State) -> bool:
        return state.phase == "ended"

    def moment(self, state: State, seat: str | None) -> Moment:
        return moments.moment(state, seat)

    def update_moment(self, stored: Moment) -> Moment:
        return moments.updated(stored)

    def players_needed(self, state: State) -> int:
        return 0 if self.ended(state) else state.players_needed

    def join(self, state: State, player: Player, vacant: bool, dice: Dice) -> Sequence[Event]:
        joined = seats.join(state, player)
        return [joined, *transitions.following(state, [joined], dice)]

    def leave(self, state: State, seat: str, dice: Dice) -> Sequence[Event]:
        left = seats.Left(seat)
        return [left, *transitions.following(state, [left], dice)]

    def default_answer(
        self, state: State, seat: str, prompts: Sequence[Prompt], dice: Dice
    ) -> Command | None:
        answer = super().default_answer(state, seat, prompts, dice)
        return answer and Command(answer.action, answer.values | MILDEST.get(answer.action, {}), answer.key)

    def companion(self, state: State, seat: str, prompts: Sequence[Prompt], dice: Dice) -> Sequence[Command]:
        return moves.moves(state, seat, prompts, dice)

    def sparks(self, state: State, seat: str) -> Sequence[str]:
        return sparks(state, seat)

    def unseal(self, state: State, seat: str) -> Sequence[Event]:
        return [throws.HandDropped(seat)] if seat in state.hands else []

    def may_erase(self, state: State, seat: str, x: int, y: int) -> bool:
        sector = land.sector_at(x, y, len(state.claims)) if state.claims else None
        return sector is not None and seat in land.owners(state, sector)

    def check(self, state: State) -> None:
        invariants.check(state)

    def board(self, state: State) -> Board:
        return board(state)

    def book(self, state: State) -> Book:
        return book(state)
