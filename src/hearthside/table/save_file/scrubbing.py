"""A log rewritten without what must not last: for purging a store, and for a save file.

Neither `_purged` nor `_portable` has a default: mypy refuses a record type until both say what becomes of it.
"""

from collections.abc import Iterable, Iterator
from typing import assert_never

from msgspec.structs import replace

from hearthside.table.log import records as r
from hearthside.table.log.game_events import stored
from hearthside.table.log.marked_texts import SECRETS, blanked
from hearthside.table.state.table import Table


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
        kept = (_portable(table, record.seq, event) for event in record.events)
        if events := [event for event in kept if event is not None]:
            yield replace(record, events=events, receipt="", spare=False)


def _purged(table: Table, seq: int, event: r.TableEvent) -> r.TableEvent | None:
    match event:
        case r.Struck() | r.StrikeLifted() | r.ProseEdited():
            passages = [event.passage, *(event.versions if isinstance(event, r.Struck) else ())]
            marks = [mark.id for at in passages for each in table.marks.born_at(at) for mark in each.marks]
            cards = [f"c{at}" for at in passages if f"c{at}" in table.cards.all]
            return r.Purged([f"e{at}" for at in passages if at in table.spoken], marks, cards)
        case r.CardWritten():
            card = table.cards.stream.items.get(f"c{seq}")
            return replace(event, kind=card.kind, name=card.name, text=card.text) if card else None
        case r.CardEdited():
            # It stays, with the card's latest words, so that a client that was offline learns of the change.
            card = table.cards.stream.items.get(event.card)
            return replace(event, kind=card.kind, name=card.name, text=card.text) if card else None
        case r.CardTicked() | r.CardRemoved() | r.CardAdopted() | r.CardPinned():
            return event if event.card in table.cards.stream.items else None
        case r.Spoken():
            return None if seq in table.struck else replace(event, text=table.spoken[seq].text)
        case r.MarkDrawn():
            return None if table.marks.lineages[f"m{seq}"].hidden else event
        case r.MarkErased():
            return None if table.marks.lineages[event.mark].hidden else event
        case r.Moved():
            move = table.moves.get(seq)
            if move is None:
                return None
            return replace(event, events=[stored(each) for each in table.events_of(move)])
        case r.SubjectSet():
            return event if event.subject in table.left_out else None
        case r.AddressAdded():
            return event if table.addresses.get(event.id) == event else None
        case r.QuestionRaised():
            if f"q{seq}" in table.questions:
                return event
            # Loading reads the seat of each claim that was open when another was granted.
            is_claim = event.action == "claim" and event.prompt is None
            return replace(event, text="", values=event.values if is_claim else {})
        case r.RollAwaited():
            return event if event == table.roll else replace(event, values={})
        case r.TableMade() | r.Retitled() | r.OptionsSet() | r.Started() | r.DeletionSet() | r.Noted():
            return event
        case r.SeatTaken() | r.SeatsReordered() | r.SeatLeft() | r.AwaySet() | r.Nudged():
            return event
        case r.KeyIssued() | r.KeyReclaimed() | r.AddressRemoved() | r.QuestionAgreed() | r.QuestionClosed():
            return event
        case r.Continued() | r.SourcesStruck() | r.EveningSet() | r.LanguageSet():
            return event
        case r.PauseSet() | r.RealThrowsSet() | r.RollDropped() | r.TakenBack() | r.Purged():
            return event
        case _:
            assert_never(event)


def _portable(table: Table, seq: int, event: r.TableEvent) -> r.TableEvent | None:
    """What a save file holds of a purged event. `checking.py` must accept each type that this keeps."""
    match event:
        case r.Moved():
            events = table.events_of(table.moves[seq])
            return replace(event, events=[stored(blanked(each, SECRETS)) for each in events])
        case r.Continued():
            return replace(event, unasked=0)
        case r.SourcesStruck():
            return None
        case r.EveningSet() | r.LanguageSet():
            return event
        case r.AwaySet():
            return replace(event, asked_until=0)
        case r.TableMade() | r.Retitled() | r.OptionsSet() | r.Started() | r.RealThrowsSet():
            return event
        case r.SeatTaken() | r.SeatsReordered() | r.SeatLeft() | r.PauseSet() | r.SubjectSet():
            return event
        case r.MarkDrawn() | r.MarkErased() | r.Spoken() | r.Noted():
            return event
        case r.CardWritten() | r.CardTicked() | r.CardRemoved() | r.CardAdopted() | r.CardPinned():
            return event
        case r.CardEdited():
            return None
        case r.KeyIssued() | r.KeyReclaimed() | r.AddressAdded() | r.AddressRemoved() | r.DeletionSet():
            return None
        case r.QuestionRaised() | r.QuestionAgreed() | r.QuestionClosed() | r.Nudged():
            return None
        case r.RollAwaited() | r.RollDropped():
            return None
        case r.Struck() | r.StrikeLifted() | r.ProseEdited() | r.TakenBack() | r.Purged():
            return None
        case _:
            assert_never(event)
