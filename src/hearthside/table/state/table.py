"""A table in memory: what its records add up to."""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from operator import itemgetter
from typing import Any, assert_never

from msgspec import Struct
from msgspec.structs import replace

from hearthside import protocol
from hearthside.languages import ENGLISH, Language, language, speaking
from hearthside.rules import Event, Game, Moment, Prompt, Refusal, say
from hearthside.table import limits
from hearthside.table.log import records as r
from hearthside.table.log.game_events import loaded
from hearthside.table.log.marked_texts import PROSE, rewritten
from hearthside.table.state.cards import Cards
from hearthside.table.state.marks import Marks
from hearthside.table.state.play import Move, Play, public_events
from hearthside.table.state.retelling import retold
from hearthside.table.state.seats import Caller, Seats, player_of, token_hash
from hearthside.table.state.sheets import playing
from hearthside.table.state.stream import Stream

RECEIPT_KEY = 22
"""A receipt is this many characters that name the command, and then a digest of its content."""

_STREAMS_ONLY = (r.MarkDrawn, r.MarkErased, r.Spoken, r.Noted, r.CardEvent)


def gathering() -> Moment:
    return Moment("lobby", say("Gathering"), say("Before the start"), "lobby")


@dataclass(slots=True)
class Question:
    id: str
    seq: int
    at: int
    raised: r.QuestionRaised
    agreed: list[str] = field(default_factory=list)

    @property
    def about(self) -> str:
        """The table's action that raised it, or "proposal" for a game's, whatever the game calls it."""
        return self.raised.action if self.raised.prompt is None else "proposal"


class Offer(Struct, frozen=True, gc=False):
    """A prompt that is open to a seat, under its id."""

    id: str
    prompt: Prompt
    of_game: bool = False


class Table:
    def __init__(self, game: Game[Any]) -> None:
        self.game = game
        self.seq = 0
        self.size = 0
        self.bytes = 0
        """The size of its records as they are stored, whatever they hold."""
        self.spare = 0
        """How many records it has had since it became full."""
        self.requested_at: deque[int] = deque(maxlen=limits.REQUESTS_A_DAY)
        """The times of the latest requests for a seat."""
        self.revised = 0
        """The seq of the last change that a snapshot could show. Strokes and lines do not move it."""
        self.rearranged = 0
        """The same, but game moves do not move it either. Since then no token has gained or lost a seat."""
        self.changed_at = 0
        self.title = ""
        self.language = language(ENGLISH)
        self._languages: list[tuple[int, Language]] = []
        """Up to each of these seqs, the sentences in memory are still in that earlier language."""
        self.options: dict[str, Any] = {}
        self.next_evening: int | None = None
        self.continued: r.Continued | None = None
        self.sources: dict[int, list[int]] = {}
        """In a sequel: as `Continued` has them, without those that have been struck."""
        self.carried: dict[int, Move] = {}
        """In a sequel: the game's events that carried over. They are the first moves, once it starts."""
        self.deleted_at: int | None = None
        self.paused = False
        self.real_throws = False
        self.roll: r.RollAwaited | None = None
        self.seats = Seats()
        self.marks = Marks()
        self.cards = Cards()
        self.journal: Stream[protocol.Entry] = Stream()
        self.spoken: dict[int, protocol.Entry] = {}
        """Narration and talk by seq, struck or not."""
        self.play: Play | None = None
        self.questions: dict[str, Question] = {}
        self.left_out: list[str] = []
        self.struck: dict[int, str] = {}
        """Each hidden passage, with words for it."""
        self._struck_with: dict[int, int] = {}
        """For each of those, the first passage of its strike."""
        self._struck_at: dict[int, int] = {}
        self.last_strike = 0
        self.addresses: dict[str, r.AddressAdded] = {}
        self.receipts: dict[str, tuple[str, int]] = {}
        self.epoch = 0
        """The seq of the last take-back. It is part of each game prompt's id, but for those in `epochs`."""
        self.epochs: dict[str, int] = {}
        self.offers: dict[str, list[Offer]] | None = None
        """What `all_offers` has worked out since the table was last revised."""
        self._loading = False
        self._replayed_at = 0

    @classmethod
    def load(cls, games: Mapping[str, Game[Any]], records: Iterable[r.Record]) -> "Table":
        return deque(cls.loading(games, records), maxlen=1)[0]

    @classmethod
    def loading(cls, games: Mapping[str, Game[Any]], records: Iterable[r.Record]) -> Iterator["Table"]:
        """Read a log in small steps. The table that each gives is whole only after the last.

        The game is played through once, at the end, whatever was taken back.
        """
        rest = iter(records)
        first = next(rest)
        made = first.events[0]
        if not isinstance(made, r.TableMade):
            raise ValueError("the log does not begin with the making of a table")
        if made.game not in games:
            missing = say("This table plays “{game}”, which is not installed on this server.", game=made.game)
            raise Refusal("no_such_game", missing)
        table = cls(games[made.game])
        table._loading = True
        table.apply(first)
        for record in rest:
            table.apply(record)
            yield table
        table._retell()
        if table.play:
            for move in table.play.moves.values():
                with speaking(table.language):
                    table.play.advance(move, max(table._replayed_at, move.seq))
                yield table
        table._loading = False
        yield table

    def caller(self, token: str | None, now: int) -> Caller:
        if token is None:
            return Caller()
        hashed = token_hash(token)
        if key := self.seats.keys.get(hashed):
            if key.displaced_at is None:
                return Caller(key.seat)
            if now < (until := key.displaced_at + limits.GRACE_SECONDS):
                return Caller(displaced=protocol.Displaced(key.seat, until))
        elif any(question.raised.key == hashed for question in self.questions.values()):
            return Caller(pending=True)
        raise Refusal(
            "wrong_token", say("That token holds no seat at this table. Open the invitation to ask for one.")
        )

    def moment(self, seat: str | None) -> Moment:
        if self.play is None:
            return gathering()
        moments = self.play.outputs.moments
        return moments.get(seat) or self.game.moment(self.play.state, seat)

    def _moment_of(self, record: r.Record) -> Moment:
        return self.game.update_moment(record.moment) if self.play else gathering()

    def raise_game_error(self) -> None:
        """Raise what the game raised, if it cannot show its present state."""
        if self.play and (error := self.play.outputs.error):
            raise error

    def apply(self, record: r.Record) -> None:
        self.seq, self.changed_at = record.seq, record.at
        self.size += 1
        self.bytes += len(r.encode(record))
        self.spare = self.spare + 1 if record.spare else 0
        self.keep_receipt(record)
        for event in record.events:
            with speaking(self.language):
                self._apply(record, event)
            if not isinstance(event, _STREAMS_ONLY):
                self.revised, self.offers = record.seq, None
                if not isinstance(event, r.Moved):
                    self.rearranged = record.seq

    def keep_receipt(self, record: r.Record) -> None:
        if record.receipt:
            self.receipts[record.receipt[:RECEIPT_KEY]] = (record.receipt[RECEIPT_KEY:], record.seq)

    def _apply(self, record: r.Record, event: r.TableEvent) -> None:
        seq = record.seq
        match event:
            case r.MarkDrawn():
                self.marks.draw(seq, event.seat, event.drawing, self._moment_of(record))
            case r.Spoken():
                self.spoken[seq] = protocol.Entry(
                    f"e{seq}",
                    seq,
                    event.kind,
                    event.text,
                    self._moment_of(record),
                    event.seat,
                    about=event.about,
                    summary=event.summary,
                    speaker=event.speaker,
                )
                self.journal.put(self.spoken[seq], seq)
            case r.Moved():
                self._move(seq, event, self._moment_of(record))
            case r.MarkErased():
                self.marks.erase(seq, event.mark, event.by)
            case r.Noted():
                self._note(record, event)
            case r.CardWritten() | r.CardEdited() | r.CardTicked() | r.CardRemoved():
                self.cards.apply(seq, event)
            case r.CardAdopted() | r.CardPinned():
                self.cards.apply(seq, event)
            case r.TableMade():
                self.title, self.options = event.title, event.options
                self.game = playing(self.game, event.sheet)
                self.language = language(event.language, self.game)
            case r.LanguageSet():
                self._languages.append((seq, self.language))
                self.language = language(event.language, self.game)
                if not self._loading:
                    self._retell()
            case r.Continued():
                self.continued, self.sources = event, event.sources
                self.seats.inherit(event, seq)
            case r.SourcesStruck():
                done = set(event.passages)
                self.sources = {at: [*set(each) - done] for at, each in self.sources.items()}
            case r.EveningSet():
                self.next_evening = event.at
            case r.Retitled():
                self.title = event.title
            case r.OptionsSet():
                self.options = event.options
            case r.Started():
                players = [player_of(seat) for seat in self.seats.playing()]
                options = {option.name: option.default for option in self.game.options} | self.options
                self.play = Play(self.game, players, options, self.journal, self.struck.keys(), self.seats)
                if self.carried:
                    self.play.moves |= self.carried
                    self._replay_game(seq)
            case r.DeletionSet():
                self.deleted_at = record.at if event.deleted else None
            case r.SeatTaken():
                self.seats.take(event, seq)
            case r.SeatsReordered():
                self.seats.reorder(event.order)
            case r.SeatLeft():
                self.seats.vacate(event.seat, seq, keep=self.play is not None)
                self.cards.release(seq, event.seat)
                self._forget_addresses(event.seat)
                self._reset_claim_approvals(event.seat)
            case r.AwaySet():
                self.seats.set_away(event)
            case r.Nudged():
                self.seats.nudged[event.seat] = record.at
            case r.KeyIssued():
                self.seats.issue(event, seq, record.at)
                self._reset_claim_approvals(event.seat)
            case r.KeyReclaimed():
                self.seats.reclaim(event.key)
                self._reset_claim_approvals(self.seats.keys[event.key].seat)
            case r.ProseEdited():
                self._edit(seq, event)
            case r.PauseSet():
                self.paused = event.paused
            case r.SubjectSet():
                others = [subject for subject in self.left_out if subject != event.subject]
                self.left_out = (
                    sorted([*others, event.subject], key=str.casefold) if event.left_out else others
                )
            case r.Struck():
                passages = [event.passage, *event.versions]
                self.struck |= dict.fromkeys(passages, event.what)
                self._struck_with |= dict.fromkeys(passages, event.passage)
                self.last_strike = seq
                self._struck_at |= dict.fromkeys(passages, seq)
                self._strike(seq, passages)
            case r.StrikeLifted():
                passages = [each for each in self.struck if self._struck_with[each] == event.passage]
                for passage in passages:
                    del self.struck[passage]
                self._strike(seq, passages)
            case r.Purged():
                self.journal.touch(event.entries, seq)
                self.marks.stream.touch(event.marks, seq)
                self.cards.stream.touch(event.cards, seq)
                self._replay_game(seq)
            case r.TakenBack():
                self._take_back(seq, event)
            case r.QuestionRaised():
                if event.key:
                    self.requested_at.append(record.at)
                self.questions[f"q{seq}"] = Question(f"q{seq}", seq, record.at, event)
            case r.QuestionAgreed():
                self.questions[event.question].agreed.append(event.seat)
            case r.QuestionClosed():
                del self.questions[event.question]
            case r.RealThrowsSet():
                self.real_throws = event.on
            case r.RollAwaited():
                self.roll = event
            case r.RollDropped():
                self.roll = None
            case r.AddressAdded():
                self.addresses[event.id] = event
            case r.AddressRemoved():
                self.addresses.pop(event.id, None)
            case _:
                assert_never(event)

    @property
    def begun(self) -> Play:
        """The game in play. Refuses before the start."""
        if self.play is None:
            raise Refusal("not_started", say("The game has not begun yet."))
        return self.play

    def is_copy(self, seq: int) -> bool:
        """Whether that record was carried over from the table before."""
        return self.continued is not None and seq < self.continued.through

    @property
    def moves(self) -> dict[int, Move]:
        return self.play.moves if self.play else self.carried

    def events_of(self, move: Move) -> Sequence[Event]:
        return public_events(move, self.struck.keys())

    def pins_of(self, card: str) -> list[protocol.Mark]:
        """The card's labels that stand on the map."""
        pins = (each for seq in self.cards.pins.get(card, ()) for each in self.marks.born_at(seq))
        return [lineage.latest for lineage in pins if lineage.stands]

    def _note(self, record: r.Record, event: r.Noted) -> None:
        # Counted among the notes alone, so that an id outlasts a purge of the record's other events.
        ids = (f"n{record.seq}.{number}" for number in count())
        id = next(id for id in ids if id not in self.journal.items)
        note = protocol.Entry(id, record.seq, "table", event.text, self._moment_of(record), event.seat)
        self.journal.put(replace(note, aside=True, details=event.details, note=event.note), record.seq)

    def _retell(self) -> None:
        """After a change of language. While loading it waits for the end, so that many cost as one."""
        if not self._languages:
            return
        earlier, self._languages = self._languages, []
        seq = earlier[-1][0]

        def words(text: str, at: int) -> str:
            index = bisect_left(earlier, at, key=itemgetter(0))
            return retold(text, earlier[index][1], self.language) if index < len(earlier) else text

        def moment(was: Moment, at: int) -> Moment:
            if was.id == "lobby":
                return gathering()
            titled = replace(was, chapter=words(was.chapter, at), step=words(was.step, at))
            return self.game.update_moment(titled)

        with speaking(self.language):
            for at, line in self.spoken.items():
                self.spoken[at] = replace(line, moment=moment(line.moment, at))
            for entry in [entry for entry in self.journal.items.values() if entry.seq <= seq]:
                if entry.kind == "table" and entry.id.startswith("n"):
                    text, filed = words(entry.text, entry.seq), moment(entry.moment, entry.seq)
                    self.journal.put(replace(entry, text=text, moment=filed), seq)
                elif entry.id == f"e{entry.seq}":
                    self.journal.put(self.spoken[entry.seq], seq)
            for move in self.moves.values():
                move.title, move.moment = words(move.title, move.seq), moment(move.moment, move.seq)
            for question in self.questions.values():
                question.raised = replace(question.raised, text=words(question.raised.text, question.seq))
            self.struck.update({at: words(what, self._struck_at[at]) for at, what in self.struck.items()})
            self.marks.retitle(seq, moment)
            if self.play:
                self.play.language = self.language
            self._replay_game(max(seq, self._replayed_at))

    def _forget_addresses(self, seat: str) -> None:
        self.addresses = {id: added for id, added in self.addresses.items() if added.seat != seat}

    def _reset_claim_approvals(self, seat: str) -> None:
        """Approvals are reset when either seat changes hands, since the new holder never gave one."""
        for question in self.questions.values():
            if question.about == "claim" and seat in (*question.agreed, question.raised.values["seat"]):
                question.agreed.clear()

    def _move(self, seq: int, event: r.Moved, moment: Moment) -> None:
        events = tuple([loaded(self.game, each) for each in event.events])
        final = any(each.final for each in events)
        self.moves[seq] = Move(seq, event.seat, event.title, event.role, events, event.longest, final, moment)
        if self.play and not self._loading:
            self.play.advance(self.moves[seq], seq)

    def _replay_game(self, seq: int) -> None:
        self._replayed_at = seq
        if self.play and not self._loading:
            self.play.replay(seq)

    def _edit(self, seq: int, event: r.ProseEdited) -> None:
        if event.passage in self.spoken:
            self.spoken[event.passage] = replace(self.spoken[event.passage], text=event.text)
            self.journal.put(self.spoken[event.passage], seq)
        else:
            move = self.begun.moves[event.passage]
            events = list(move.events)
            events[event.event] = rewritten(
                events[event.event], PROSE, lambda path, text: event.text if path == event.field else text
            )
            move.events = tuple(events)
            self._replay_game(seq)

    def strikes(self) -> dict[int, str]:
        """What can be restored: the first passage of each strike."""
        return {each: what for each, what in self.struck.items() if self._struck_with[each] == each}

    def _strike(self, seq: int, passages: list[int]) -> None:
        for passage in passages:
            self.marks.hide(seq, passage, passage in self.struck)
            self.cards.hide(seq, passage, passage in self.struck)
            if entry := self.spoken.get(passage):
                if passage in self.struck:
                    self.journal.remove(entry.id, seq)
                else:
                    self.journal.put(entry, seq)
        if self.play and self.play.moves.keys() & passages:
            self._replay_game(seq)

    def _take_back(self, seq: int, event: r.TakenBack) -> None:
        for move in self.begun.undone_from(event.move):
            del self.begun.moves[move.seq]
            self.struck.pop(move.seq, None)
            self.marks.hide(seq, move.seq, True)
        for id in event.entries:
            self.journal.remove(id, seq)
        self.marks.stream.touch(event.marks, seq)
        self.epochs = {prompt: self.epochs.get(prompt, self.epoch) for prompt in event.kept}
        self.epoch, self.roll = seq, None
        self._replay_game(seq)
