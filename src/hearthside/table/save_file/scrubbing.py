"""A log rewritten without what must not last: for purging a store, and for a save file."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from hearthside.table.log import records as r
from hearthside.table.log.game_events import stored
from hearthside.table.log.marked_texts import SECRETS, blanked
from hearthside.table.state.table import Table

_STAYS_ON_THE_SERVER = (
    r.KeyIssued,
    r.KeyReclaimed,
    r.AddressAdded,
    r.AddressRemoved,
    r.QuestionRaised,
    r.QuestionAgreed,
    r.QuestionClosed,
    r.RollAwaited,
    r.RollDropped,
    r.Nudged,
    r.DeletionSet,
    r.TakenBack,
    r.Purged,
)


def purged(table: Table, records: Iterable[r.Record]) -> Iterator[r.Record]:
    """The table's own records, with the same seqs and the same outputs.

    Gone are whatever is struck, prose as it was before an edit, moves that were taken back, and addresses and
    subjects that were removed. Nothing struck can be restored afterwards.
    """
    for record in records:
        kept = (_purged(table, record.seq, event) for event in record.events)
        yield replace(record, events=[event for event in kept if event is not None])


def portable(table: Table, records: Iterable[r.Record]) -> Iterator[r.Record]:
    """As `purged`, and also without credentials, receipts, addresses, timers, questions and sealed values."""
    for record in purged(table, records):
        events = [
            _portable(table, record.seq, e) for e in record.events if not isinstance(e, _STAYS_ON_THE_SERVER)
        ]
        if events:
            yield replace(record, events=events, receipt="")


def _purged(table: Table, seq: int, event: r.TableEvent) -> r.TableEvent | None:
    match event:
        case r.Struck() | r.StrikeLifted() | r.ProseEdited():
            marks = [mark.id for lineage in table.marks.born_at(event.passage) for mark in lineage.marks]
            return r.Purged([f"e{event.passage}"] if event.passage in table.spoken else [], marks)
        case r.Spoken():
            return None if seq in table.struck else replace(event, text=table.spoken[seq].text)
        case r.MarkDrawn():
            return None if table.marks.lineages[f"m{seq}"].hidden else event
        case r.MarkErased():
            return None if table.marks.lineages[event.mark].hidden else event
        case r.Moved():
            move = table.begun.moves.get(seq)
            if move is None:
                return None
            return replace(event, events=[stored(each) for each in table.begun.events_of(move)])
        case r.SubjectSet():
            return event if event.subject in table.left_out else None
        case r.AddressAdded():
            return event if table.addresses.get(event.id) == event else None
        case r.QuestionRaised() if f"q{seq}" not in table.questions:
            return replace(event, values={})
        case r.RollAwaited() if event != table.roll:
            return replace(event, values={})
        case _:
            return event


def _portable(table: Table, seq: int, event: r.TableEvent) -> r.TableEvent:
    if isinstance(event, r.AwaySet):
        return replace(event, asked_until=0)
    if not isinstance(event, r.Moved):
        return event
    events = table.begun.events_of(table.begun.moves[seq])
    return replace(event, events=[stored(blanked(each, SECRETS)) for each in events])
