"""The game at a table: its standing moves, the state that they give, and their part of the journal."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from functools import cached_property
from typing import Any

from msgspec import Raw, Struct, to_builtins

from hearthside import protocol
from hearthside.languages import speaking, spoken
from hearthside.rules import Board, Event, Game, Moment, Player, Prompt
from hearthside.table.log.marked_texts import PROSE, SECRETS, TEXTS, blanked, written
from hearthside.table.log.records import Role
from hearthside.table.state.outputs import Outputs, plain_board, view_json
from hearthside.table.state.seats import Seats
from hearthside.table.state.stream import Stream


class Move(Struct, gc=False):
    seq: int
    seat: str
    title: str
    role: Role
    events: tuple[Event, ...]
    longest: dict[str, int]
    final: bool
    """It holds a reveal or a roll."""
    moment: Moment
    """What was being played when it was made."""
    entries: tuple[str, ...] = ()
    text_ids: tuple[str, ...] = ()
    """The texts of which it wrote a version, or which it quotes."""


def public_events(move: Move, struck: Set[int]) -> Sequence[Event]:
    """The move's events as everyone may know them: without their texts, if it was struck."""
    return [blanked(event, TEXTS) for event in move.events] if move.seq in struck else move.events


class Play:
    def __init__(
        self,
        game: Game[Any],
        players: Sequence[Player],
        options: Mapping[str, Any],
        journal: Stream[protocol.Entry],
        struck: Set[int],
        seats: Seats,
    ) -> None:
        self.game = game
        self.players = players
        self.options = options
        self.language = spoken()
        self.moves: dict[int, Move] = {}
        self.state = self.first_state()
        self._journal = journal
        self._struck = struck
        self._seats = seats
        self.topic_titles = {rule.topic_id: rule.topic for rule in game.guide if rule.topic_id}

    def first_state(self) -> Any:
        return self.game.start(self.players, self.options)

    def public_view(self, state: Any) -> Raw:
        return view_json(self.game, state, None)

    def plain_board(self, state: Any) -> Board | None:
        return plain_board(self.game, state)

    @cached_property
    def outputs(self) -> Outputs:
        seats = [seat.id for seat in self._seats.playing()]
        # They are kept, so they must not depend on who asks first.
        with speaking(self.language):
            try:
                return Outputs(self.game, self.state, seats)
            except Exception as error:
                return self._earlier_outputs(seats, error)

    def forget_outputs(self) -> None:
        self.__dict__.pop("outputs", None)

    def _earlier_outputs(self, seats: list[str], error: Exception) -> Outputs:
        """Those of a recent state that the game can show, so that players can get in and take moves back."""
        moves = list(self.moves.values())
        for power in range(len(moves).bit_length() + 1):
            with suppress(Exception):
                state = self.first_state()
                # Without secrets, since a seat may have changed hands after that state.
                for event in (event for move in moves[: -(2**power)] for event in self.events_of(move)):
                    state = self.game.evolve(state, blanked(event, SECRETS))
                return Outputs(self.game, state, seats, error)
        raise error

    def prompts(self, seat: str) -> Sequence[Prompt]:
        prompts = self.outputs.prompts
        return prompts[seat] if seat in prompts else self.game.prompts(self.state, seat)

    def events_of(self, move: Move) -> Sequence[Event]:
        return public_events(move, self._struck)

    def history(self, moves: Iterable[Move] | None = None) -> Iterator[tuple[Move, Any]]:
        """Each move with the state after it. That state is only good until the next is taken."""
        state = self.first_state()
        for move in self.moves.values() if moves is None else moves:
            for event in self.events_of(move):
                state = self.game.evolve(state, event)
            yield move, state

    def undone_from(self, seq: int) -> list[Move]:
        """The moves that taking back the one at `seq` would void."""
        later = []
        for move in reversed(self.moves.values()):
            if move.seq < seq:
                break
            if move.role not in ("aside", "seating"):
                later.append(move)
        return later[::-1]

    def versions_of(self, seq: int) -> list[int]:
        """The passage at `seq` and each unstruck move that holds a version of one of its texts, in order."""
        own = self.moves.get(seq)
        # A move that only quotes a text goes with it, and does not take it along.
        wrote = own and any(written(event, TEXTS) for event in own.events)
        found, ids = {seq}, set(own.text_ids if own and wrote else ())
        rest = [move for move in self.moves.values() if move.text_ids and move.seq not in self._struck]
        # A move is struck whole, so one that wrote two texts brings in the versions of both.
        while more := [move for move in rest if move.seq not in found and ids.intersection(move.text_ids)]:
            found.update(move.seq for move in more)
            ids.update(id for move in more for id in move.text_ids)
        return sorted(found)

    def advance(self, move: Move, seq: int) -> None:
        """Apply a move, and tell it. Entries that come out otherwise than before have changed at `seq`."""
        told: list[protocol.Entry] = []
        move.text_ids = ()
        for index, event in enumerate(self.events_of(move)):
            if text_id := self.game.text_id(self.state, event):
                move.text_ids += (text_id,)
            told.extend(self._tell(move, index, event))
            self.state = self.game.evolve(self.state, event)
        self.forget_outputs()
        for entry in told:
            if self._journal.items.get(entry.id) != entry:
                self._journal.put(entry, seq)
        before, move.entries = move.entries, tuple([entry.id for entry in told])
        for id in before:
            if id not in move.entries:
                self._journal.remove(id, seq)

    def replay(self, seq: int) -> None:
        """Play the standing moves again from the start, after a take-back, a strike or an edit at `seq`."""
        self.state = self.first_state()
        self.forget_outputs()
        for move in self.moves.values():
            self.advance(move, seq)

    def _tell(self, move: Move, index: int, event: Event) -> Iterator[protocol.Entry]:
        entries = self.game.chronicle(self.state, event)
        if not entries:
            return
        prose = written(event, PROSE)
        strikable = bool(prose or written(event, TEXTS))
        # A seat change outlasts a take-back, so it stays where it happened and not where play now stands.
        fixed = move.moment if move.role == "seating" and not index else None
        for number, entry in enumerate(entries):
            yield protocol.Entry(
                id=f"e{move.seq}.{index}.{number}",
                seq=move.seq,
                kind=entry.kind,
                text=f"{entry.text} {entry.story}".strip(),
                moment=entry.moment or fixed or self.game.moment(self.state, entry.seat),
                seat=entry.seat,
                story=entry.story,
                badge=entry.badge,
                tone=entry.tone,
                aside=entry.aside,
                details=entry.details,
                pieces=to_builtins(list(entry.pieces)),
                move=move.role in ("move", "agreed", "for_absent"),
                author=move.seat if prose else None,
                prose=prose,
                strikable=strikable,
            )
