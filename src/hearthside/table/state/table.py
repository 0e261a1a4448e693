"""A table in memory: what its records add up to. `applying.py` adds them up."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct

from hearthside import protocol
from hearthside.languages import ENGLISH, Language, language
from hearthside.rules import Event, Game, Moment, Prompt, Refusal, say
from hearthside.table import limits
from hearthside.table.log import records as r
from hearthside.table.state.cards import Cards
from hearthside.table.state.marks import Marks
from hearthside.table.state.play import Move, Play, public_events
from hearthside.table.state.seats import Caller, Seats, token_hash
from hearthside.table.state.stream import Stream

RECEIPT_KEY = 22
"""A receipt is this many characters that name the command, and then a digest of its content."""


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
        self.made_at = 0
        self.changed_at = 0
        self.title = ""
        self.language = language(ENGLISH)
        self.language_set_at: deque[int] = deque(maxlen=limits.LANGUAGE_CHANGES_A_DAY)
        self.earlier_languages: list[tuple[int, Language]] = []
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
        self.struck_with: dict[int, int] = {}
        """For each of those, the first passage of its strike."""
        self.struck_at: dict[int, int] = {}
        self.last_strike = 0
        self.addresses: dict[str, r.AddressAdded] = {}
        self.receipts: dict[str, tuple[str, int]] = {}
        self.epoch = 0
        """The seq of the last take-back. It is part of each game prompt's id, but for those in `epochs`."""
        self.epochs: dict[str, int] = {}
        self.offers: dict[str, list[Offer]] | None = None
        """What `all_offers` has worked out since the table was last revised."""
        self.loading = False
        """While it is, the game is not played: that is done once, at the end."""
        self.replayed_at = 0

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

    def raise_game_error(self) -> None:
        """Raise what the game raised, if it cannot show its present state."""
        if self.play and (error := self.play.outputs.error):
            raise error

    def keep_receipt(self, record: r.Record) -> None:
        if record.receipt:
            self.receipts[record.receipt[:RECEIPT_KEY]] = (record.receipt[RECEIPT_KEY:], record.seq)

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

    def replay_game(self, seq: int) -> None:
        self.replayed_at = seq
        if self.play and not self.loading:
            self.play.replay(seq)

    def strikes(self) -> Iterator[tuple[int, str]]:
        """What can be restored, latest first: the first passage of each strike, with words for it."""
        return (
            (each, what) for each, what in reversed(self.struck.items()) if self.struck_with[each] == each
        )
