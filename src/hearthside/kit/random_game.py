"""One seeded game of random play, checked at every step."""

from collections.abc import Mapping, Sequence
from random import Random
from secrets import token_hex
from typing import Any, cast
from xml.etree import ElementTree

from hearthside.kit.fault import Fault, Promise, difference
from hearthside.kit.hand_check import check_hand_is_hidden, check_hands_are_dealt
from hearthside.kit.inspectable_table import InspectableTable
from hearthside.kit.leak_check import LeakCheck, hides_something
from hearthside.kit.purity_check import PurityChecked, fingerprint
from hearthside.kit.random_player import SIGNATURE, Json, RandomPlayer
from hearthside.kit.steps import NAMES, STAND_IN, Step, mishap, reinforcement
from hearthside.kit.strike_check import StrikeCheck
from hearthside.kit.table import LoadedDice
from hearthside.rules import Game, Refusal
from hearthside.table import read_save_file, short_of_players

_MISHAPS = (0.06, 0.2)
"""The share of steps that are mishaps, for even seeds and for odd ones."""
_TRESPASSES = 0.1
_AUDITS = 0.006
_TWINS = 0.15
_PATIENCE = 200
_RELUCTANT_STEPS = 150
"""For this long, players mostly turn down a game's proposals, lest it end before it has shown much."""


class RandomGame:
    def __init__(self, game: Game[Any], players: int, options: Mapping[str, Any], seed: int) -> None:
        self.steps: list[Step] = []
        """What has been done, ending with what is being done."""
        self._game = cast(Game[Any], PurityChecked(game))
        self._setup = (players, options)
        self._random = Random(f"table {seed} {players}")
        self._player = RandomPlayer(f"player {seed} {players}")
        self._mishaps = _MISHAPS[seed % 2]
        self._texts = StrikeCheck()
        self._twin: LeakCheck | None = None
        self._twins = 0
        self._idle = 0
        self._seen: dict[str, Json] = {}

    def play(self, max_moves: int) -> None:
        players, options = self._setup
        self._table = InspectableTable(self._game, NAMES[:players], options=options)
        check_hands_are_dealt(self._table.state)
        while not (seen := self._table.snapshot(self._random.choice([None, *self._table.seats])))["ended"]:
            if len(self.steps) >= max_moves:
                raise Fault(Promise.ENDS, f"It has not after {max_moves:,} moves. Now-line: “{seen['now']}”")
            self._go_on(self._table.offered())
            if self._random.random() < _AUDITS:
                self._audit()
        self._audit()
        self._texts.check_all_can_be_struck(self._table)

    def _go_on(self, offered: Mapping[str, Sequence[Json]]) -> None:
        table, chance = self._table.table, self._random.random
        if short_of_players(table):
            if refusal := self._try(reinforcement(self._table)):
                raise Fault(Promise.CAN_ACT, f"Too few are left, and a vacant seat is refused: {refusal}")
            return
        waiting = any(prompt["needed"] for prompts in offered.values() for prompt in prompts)
        if (not waiting or chance() < 0.3) and self._move_a_companion():
            return
        self._idle = 0 if waiting else self._idle + 1
        if not waiting:
            self._go_round_the_absent(offered)
            return
        if chance() < _TRESPASSES:
            self._trespass(offered)
        if chance() < self._mishaps:
            self._try(mishap(self._table, self._random))
        elif picked := self._player.pick(offered):
            self._answer(*picked, offered)

    def _go_round_the_absent(self, offered: Mapping[str, Sequence[Json]]) -> None:
        """A game may decline to answer for an absent player, if the others have a way on without them."""
        seats, play = self._table.table.seats.all.values(), self._table.table.begun
        held_up = any(p.needed for seat in seats if seat.away or seat.left for p in play.prompts(seat.id))
        if held_up and self._idle < _PATIENCE and (picked := self._player.pick(offered)):
            self._answer(*picked, offered)
            return
        who = ", ".join(seat.id + " (away)" * seat.away + " (left)" * seat.left for seat in seats)
        now = self._table.snapshot()["now"]
        raise Fault(Promise.CAN_ACT, f"Nobody here has a needed prompt. Seats: {who}. Now-line: “{now}”")

    def _move_a_companion(self) -> bool:
        for seat in self._table.table.seats.playing():
            if seat.companion:
                seq = self._table.table.seq
                if refusal := self._try(Step(seat.id, STAND_IN)):
                    raise Fault(Promise.OFFERED, f"The move that `companion` chose is refused: {refusal}")
                if self._table.table.seq > seq:
                    return True
                self.steps.pop()
        return False

    def _answer(self, seat: str, prompt: Json, offered: Mapping[str, Sequence[Json]]) -> None:
        if sum(each["id"] == prompt["id"] for each in offered[seat]) > 1:
            raise Fault(Promise.OFFERED, f"{seat} has two `{prompt['action']}` prompts with the same key.")
        self._seen[prompt["action"]] = prompt
        question = self._table.table.questions.get(prompt["id"])
        of_game = question is None or question.raised.prompt is not None
        self._player.consent = 0.4 if of_game and len(self.steps) < _RELUCTANT_STEPS else 0.95
        tried, refusal = 0, None
        for values in self._player.answers(prompt):
            tried += 1
            if not (refusal := self._try(Step(seat, prompt["action"], values, prompt))):
                return
        self.steps.append(Step(seat, prompt["action"]))
        raise Fault(Promise.OFFERED, f"All {tried} answers tried were refused, the last with: {refusal}")

    def _trespass(self, offered: Mapping[str, Sequence[Json]]) -> None:
        """Answer a prompt that is another's or has closed, or an open one with a value that it lacks."""
        if not self._seen:
            return
        seat, prompt = self._random.choice(list(offered)), self._random.choice(list(self._seen.values()))
        values = self._player.fill(prompt["fields"])
        if any(each["id"] == prompt["id"] for each in offered[seat]):
            values[prompt["fields"][0]["name"] if prompt["fields"] else "unasked"] = [0.5]
        if not self._try(Step(seat, prompt["action"], values, prompt)):
            raise Fault(Promise.NOT_OFFERED, "That was not on offer, and was accepted.")

    def _try(self, step: Step) -> Refusal | None:
        inspectable, step = self._table, step._replace(dice=self._random.getrandbits(32))
        seq, length, state = inspectable.table.seq, len(inspectable.log), fingerprint(inspectable.state)
        writes = step.prompt and SIGNATURE.search(str(step.values))
        view = inspectable.view(step.seat) if writes else None
        self.steps.append(step)
        try:
            step.make(inspectable)
        except Refusal as refusal:
            if len(inspectable.log) != length or fingerprint(inspectable.state) != state:
                raise Fault(Promise.NOT_OFFERED, f"The table changed, though it said: {refusal}") from None
            self.steps.pop()
            return refusal
        inspectable.table.raise_game_error()
        moves = inspectable.moves_after(seq)
        self._check_invariants()
        if moves and (seats := inspectable.seats):
            check_hand_is_hidden(inspectable, seats[step.dice % len(seats)], step.dice)
        self._texts.note(moves)
        if writes and moves:
            self._texts.check_rewording(inspectable, step, view, moves[0].seq)
        if step.action == "strike" and step.prompt is None:
            self._texts.check_struck(inspectable)
        if self._twin and not self._twin.follow(step, moves):
            self._twin = None
        elif not self._twin and hides_something(step, moves) and self._wants_a_twin():
            self._twin, self._twins = LeakCheck.of(inspectable, step, length, moves), self._twins + 1
        if self._twin:
            self._twin.compare(inspectable)
        return None

    def _wants_a_twin(self) -> bool:
        """Each costs a replay, so after the first few only some secrets get one."""
        return self._twins < 3 or self._random.random() < _TWINS

    def _check_invariants(self) -> None:
        try:
            self._game.check(self._table.state)
        except ValueError as error:
            raise Fault(Promise.INVARIANTS, f"`check` says: {error}") from error

    def _audit(self) -> None:
        """Restart the table, and open its save file, as a server would."""
        inspectable = self._table
        state, outputs = fingerprint(inspectable.state), inspectable.outputs()
        inspectable.reload()
        if found := difference(outputs, inspectable.outputs()):
            raise Fault(Promise.REPLAY, f"Before and after reading the log again, {found}.")
        if fingerprint(inspectable.state) != state:
            raise Fault(Promise.REPLAY, "Reading the log again gives another state.")
        try:
            read_save_file(inspectable.save_file(), {self._game.id: self._game}, 0, LoadedDice(0), token_hex)
        except Refusal as refusal:
            raise Fault(Promise.REPLAY, f"Its own save file cannot be imported: {refusal}") from refusal
        if outputs["board"]:
            try:
                ElementTree.fromstring(f"<svg>{outputs['board']['svg']}</svg>")
            except ElementTree.ParseError as error:
                raise Fault(Promise.BOARD, f"{error}. Is every player’s text escaped?") from error
