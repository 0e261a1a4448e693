"""The class that ties the game together."""

from collections.abc import Mapping, Sequence
from typing import Any

from hearthside.games.questions import narration, rules
from hearthside.games.questions.before_the_water import SHEET
from hearthside.games.questions.state import Evening, Round
from hearthside.games.questions.view import View, view_of
from hearthside.rules import (
    Book,
    Card,
    Command,
    Dice,
    Entry,
    Event,
    Moment,
    Now,
    Player,
    PlayerJoined,
    PlayerLeft,
    Prompt,
    SheetGame,
    phrase,
    require,
    say,
)


class Questions(SheetGame[Evening]):
    id, title = "questions", phrase("Question Cards")
    blurb = phrase(
        "Draw a card and answer it. Play our village’s last year, or your own deck from a spreadsheet."
    )
    min_seats = 1
    sheet = SHEET
    guide = narration.GUIDE
    actions = (
        rules.Next,
        rules.DrawCard,
        rules.AnswerCard,
        rules.HandOn,
        rules.SetAside,
        rules.PassTurn,
        rules.MoveOn,
    )
    events = (
        rules.Read,
        rules.Drew,
        rules.Answered,
        rules.HandedOn,
        rules.WasSetAside,
        rules.Passed,
        rules.MovedOn,
        PlayerJoined,
        PlayerLeft,
    )

    def start(self, players: Sequence[Player], options: Mapping[str, Any]) -> Evening:
        return Evening(
            tuple(Card(card.text, card.title) for card in self.sheet.instructions),
            [Round.of(deck) for deck in self.sheet.decks],
            players[0].seat,
            bundled=self.sheet == SHEET,
            players={each.seat: each for each in players},
        )

    def view(self, state: Evening, viewer: str | None) -> View:
        return view_of(state, self.sheet.map)

    def chronicle(self, state: Evening, event: Event) -> list[Entry]:
        return narration.chronicle(state, event)

    def now(self, state: Evening, viewer: str | None) -> Now:
        return narration.now(state, viewer)

    def moment(self, state: Evening, seat: str | None) -> Moment:
        return narration.moment(state)

    def update_moment(self, stored: Moment) -> Moment:
        return narration.retitled(stored, self.sheet)

    def sparks(self, state: Evening, seat: str) -> Sequence[str]:
        return [say(spark) for spark in narration.SPARKS] if state.step == "answer" else ()

    def ended(self, state: Evening) -> bool:
        return state.step == "ended"

    def has_map(self, state: Evening) -> bool:
        return self.sheet.map

    def book(self, state: Evening) -> Book:
        return Book(edit=narration.chapters)

    def check(self, state: Evening) -> None:
        require(
            {state.turn, *state.held_by, *state.answers} <= state.players.keys(), "a card is with no player"
        )

    def default_answer(self, state: Evening, seat: str, prompts: Sequence[Prompt], dice: Dice) -> Command:
        """No card is spent on an absent player, and nothing is answered for one."""
        if state.step == "draw":
            return Command("pass_turn")
        others = [each for each in state.listeners(seat) if each not in state.held_by]
        return (
            Command("hand_on", {"to": min(others, key=state.answers.count)})
            if others
            else Command("set_aside")
        )

    def companion(self, state: Evening, seat: str, prompts: Sequence[Prompt], dice: Dice) -> list[Command]:
        """It cannot answer a question that it has never seen, so it asks one."""
        if seat != state.active or state.step not in ("draw", "answer"):
            return []
        return [
            Command("draw_card") if state.step == "draw" else self.default_answer(state, seat, prompts, dice)
        ]
