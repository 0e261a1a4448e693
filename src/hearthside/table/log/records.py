"""The stored form of a table: one `Record` for each change, holding the table's events.

Tags and field names here are on users' disks and in their save files. Add fields with defaults; for any other
change raise `VERSION` and convert the older form in `decode`.
"""

from contextlib import suppress
from typing import Any, Literal, cast, get_args

import msgspec
from msgspec import Struct

from hearthside.protocol import Colour, Drawing, Note, Seat
from hearthside.rules import CardKind, Moment, Sheet

VERSION = 1


class _Event(Struct, omit_defaults=True):
    pass


class TableMade(_Event, tag="table_made"):
    game: str
    title: str
    options: dict[str, Any]
    sheet: Sheet | None = None
    language: str = "en"


class Continued(_Event, tag="continued"):
    """The table is a sequel. Its records before seq `through` are copies of what carried over."""

    title: str
    """That of the table before it."""
    part: int
    """2 for the first sequel."""
    through: int
    seats: int
    """How many seats' ids are in use, so that no newcomer gets the id of someone who has gone."""
    former: list[Seat] = []
    sources: dict[int, list[int]] = {}
    """For each copy, the passages that it repeats of the table before."""
    unasked: int = 0
    """How much of the server's allowance for sequels in a row is used, up to this one."""


class SourcesStruck(_Event, tag="sources_struck"):
    """These passages of the table before have been struck, and their copies here with them."""

    passages: list[int]


class EveningSet(_Event, tag="evening_set"):
    at: int | None


class LanguageSet(_Event, tag="language_set"):
    """Sentences in the records after this one are in that language."""

    language: str


class Retitled(_Event, tag="retitled"):
    title: str


class OptionsSet(_Event, tag="options_set"):
    options: dict[str, Any]


class Started(_Event, tag="started"):
    pass


class DeletionSet(_Event, tag="deletion_set"):
    deleted: bool


class Noted(_Event, tag="noted"):
    """A line of the table's own in the journal."""

    text: str
    seat: str | None = None
    details: dict[str, Any] = {}
    """The fields of a `protocol.Note`, without its tag."""

    @classmethod
    def of(cls, note: Note, text: str, seat: str | None = None) -> "Noted":
        details = msgspec.to_builtins(note)
        del details["type"]
        return cls(text, seat, details)

    @property
    def note(self) -> Note | None:
        for kind in get_args(Note) if self.details else ():
            with suppress(msgspec.ValidationError):
                return cast(Note, msgspec.convert(self.details, kind))
        return None


class SeatTaken(_Event, tag="seat_taken"):
    """A new seat, a vacant one filled, or a seat's new name and colour."""

    seat: str
    name: str
    colour: Colour
    companion: bool = False


class SeatsReordered(_Event, tag="seats_reordered"):
    order: list[str]


class SeatLeft(_Event, tag="seat_left"):
    """Before the start the seat goes. Afterwards it stays, vacant."""

    seat: str


class AwaySet(_Event, tag="away_set"):
    seat: str
    away: bool
    asked_until: int = 0
    """Set if another player marked a connected seat away. Until then it is still asked about take-backs."""


class Nudged(_Event, tag="nudged"):
    seat: str
    by: str


class KeyIssued(_Event, tag="key_issued"):
    """A token, known by its hash, now holds the seat. The one that held it is displaced, or revoked."""

    seat: str
    key: str
    revokes: bool = False


class KeyReclaimed(_Event, tag="key_reclaimed"):
    key: str


class MarkDrawn(_Event, tag="mark_drawn"):
    seat: str
    drawing: Drawing


class MarkErased(_Event, tag="mark_erased"):
    mark: str
    by: str


class Spoken(_Event, tag="spoken"):
    seat: str
    kind: Literal["narration", "talk"]
    text: str
    about: int = 0
    """In narration that was added to a step: a seq of that step, whose moment the record has."""
    summary: bool = False
    """It sums up that step's chapter."""
    speaker: str = ""
    """A card or a seat. It holds no name, so the line follows a renaming or a strike."""


class CardWritten(_Event, tag="card_written"):
    """A new card, whose id is "c" and the record's seq."""

    seat: str
    kind: CardKind
    name: str
    text: str = ""


class CardEdited(_Event, tag="card_edited"):
    card: str
    kind: CardKind
    name: str
    text: str = ""


class CardTicked(_Event, tag="card_ticked"):
    card: str
    done: bool


class CardRemoved(_Event, tag="card_removed"):
    card: str
    removed: bool


class CardAdopted(_Event, tag="card_adopted"):
    """With no seat, the card is given up."""

    card: str
    seat: str | None


class CardPinned(_Event, tag="card_pinned"):
    """The label that this record draws is the card's pin."""

    card: str


CardEvent = CardWritten | CardEdited | CardTicked | CardRemoved | CardAdopted | CardPinned


class ProseEdited(_Event, tag="prose_edited"):
    """`passage` is a record's seq. In a move, `event` is an index and `field` a path in that event."""

    passage: int
    text: str
    event: int = 0
    field: str = ""


class PauseSet(_Event, tag="pause_set"):
    paused: bool


class SubjectSet(_Event, tag="subject_set"):
    subject: str
    left_out: bool


class Struck(_Event, tag="struck"):
    """Hides the texts and marks of the record at seq `passage`."""

    passage: int
    what: str
    versions: list[int] = []
    """The later moves that reworded its texts, which are hidden and restored with it."""


class StrikeLifted(_Event, tag="strike_lifted"):
    passage: int


class Purged(_Event, tag="purged"):
    """Replaces a purged strike or edit, so that a client that was offline still learns what changed."""

    entries: list[str] = []
    marks: list[str] = []
    cards: list[str] = []


class StoredEvent(Struct, array_like=True):
    """A game's event."""

    name: str
    version: int
    fields: dict[str, Any]


Role = Literal["move", "agreed", "for_absent", "aside", "unsealing", "dealing", "redealing", "seating"]
"""`agreed` cannot be taken back alone; `aside` and `seating` are never taken back."""

UPKEEP: tuple[Role, ...] = ("unsealing", "dealing", "redealing")
"""The roles of what the table does by itself with secrets, which is nobody's move."""


class Moved(_Event, tag="moved"):
    seat: str
    title: str
    events: list[StoredEvent]
    role: Role = "move"
    longest: dict[str, int] = {}
    """The prompt's limits on texts, where they are not the usual one: an edit keeps to them."""


class TakenBack(_Event, tag="taken_back"):
    """Voids the moves from seq `move` on, with their entries and pins. Prompts in `kept` keep their ids."""

    move: int
    entries: list[str]
    marks: list[str]
    kept: list[str]


class QuestionRaised(_Event, tag="question_raised"):
    action: str
    text: str
    asker: str | None
    values: dict[str, Any] = {}
    prompt: str | None = None
    """For a game's proposal: the key of the prompt that was answered."""
    key: str = ""
    """For a request to join or to claim a seat: the hash of their token."""


class QuestionAgreed(_Event, tag="question_agreed"):
    question: str
    seat: str


class QuestionClosed(_Event, tag="question_closed"):
    question: str


class RealThrowsSet(_Event, tag="real_throws_set"):
    on: bool


class RollAwaited(_Event, tag="roll_awaited"):
    """A move that waits for real dice. `faces` are those that it has had so far."""

    seat: str
    action: str
    key: str
    values: dict[str, Any]
    role: Role
    faces: list[int]
    count: int
    sides: int
    roller: str | None


class RollDropped(_Event, tag="roll_dropped"):
    pass


class AddressAdded(_Event, tag="address_added"):
    """Where to send turn notices: for one seat, or with no seat for the whole table."""

    id: str
    seat: str | None
    address: dict[str, Any]


class AddressRemoved(_Event, tag="address_removed"):
    id: str


TableEvent = (
    TableMade
    | Continued
    | SourcesStruck
    | EveningSet
    | LanguageSet
    | Retitled
    | OptionsSet
    | Started
    | DeletionSet
    | Noted
    | SeatTaken
    | SeatsReordered
    | SeatLeft
    | AwaySet
    | Nudged
    | KeyIssued
    | KeyReclaimed
    | MarkDrawn
    | MarkErased
    | Spoken
    | CardEvent
    | ProseEdited
    | PauseSet
    | SubjectSet
    | Struck
    | StrikeLifted
    | Purged
    | Moved
    | TakenBack
    | QuestionRaised
    | QuestionAgreed
    | QuestionClosed
    | RealThrowsSet
    | RollAwaited
    | RollDropped
    | AddressAdded
    | AddressRemoved
)


class Record(Struct, omit_defaults=True):
    version: int
    seq: int
    at: int
    """Seconds since 1970."""
    moment: Moment
    events: list[TableEvent]
    receipt: str = ""
    """Recognises a retry of the command. That of an anonymous one points to no seat."""
    spare: bool = False
    """It was made at a full table."""


encode = msgspec.json.Encoder().encode
_decoder = msgspec.json.Decoder(Record)


def decode(body: bytes) -> Record:
    record = _decoder.decode(body)
    if record.version > VERSION:
        raise ValueError(f"change {record.seq} was written by a newer Hearthside")
    return record
