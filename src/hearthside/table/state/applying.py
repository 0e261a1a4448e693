"""What each record does to a table, and reading a whole log into one."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Any, assert_never

from msgspec.structs import replace

from hearthside import protocol
from hearthside.languages import language, speaking
from hearthside.rules import Game, Moment, Refusal, say
from hearthside.table.log import records as r
from hearthside.table.log.game_events import loaded
from hearthside.table.log.marked_texts import PROSE, rewritten
from hearthside.table.state.play import Move, Play
from hearthside.table.state.retelling import retell
from hearthside.table.state.seats import player_of
from hearthside.table.state.sheets import playing
from hearthside.table.state.table import Question, Table, gathering

_STREAMS_ONLY = (r.MarkDrawn, r.MarkErased, r.Spoken, r.Noted, r.CardEvent)


def table_from(games: Mapping[str, Game[Any]], records: Iterable[r.Record]) -> Table:
    return deque(loading(games, records), maxlen=1)[0]


def loading(games: Mapping[str, Game[Any]], records: Iterable[r.Record]) -> Iterator[Table]:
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
    table = Table(games[made.game])
    table.loading = True
    apply(table, first)
    for record in rest:
        apply(table, record)
        yield table
    retell(table)
    if table.play:
        for move in table.play.moves.values():
            with speaking(table.language):
                table.play.advance(move, max(table.replayed_at, move.seq))
            yield table
    table.loading = False
    yield table


def apply(table: Table, record: r.Record) -> None:
    table.seq, table.changed_at = record.seq, record.at
    table.size += 1
    table.bytes += len(r.encode(record))
    table.spare = table.spare + 1 if record.spare else 0
    table.keep_receipt(record)
    for event in record.events:
        with speaking(table.language):
            _apply(table, record, event)
        if not isinstance(event, _STREAMS_ONLY):
            table.revised, table.offers = record.seq, None
            if not isinstance(event, r.Moved):
                table.rearranged = record.seq


def _apply(table: Table, record: r.Record, event: r.TableEvent) -> None:
    seq = record.seq
    match event:
        case r.MarkDrawn():
            table.marks.draw(seq, event.seat, event.drawing, _moment_of(table, record))
        case r.Spoken():
            table.spoken[seq] = protocol.Entry(
                f"e{seq}",
                seq,
                event.kind,
                event.text,
                _moment_of(table, record),
                event.seat,
                about=event.about,
                summary=event.summary,
                speaker=event.speaker,
            )
            table.journal.put(table.spoken[seq], seq)
        case r.Moved():
            _move(table, seq, event, _moment_of(table, record))
        case r.MarkErased():
            table.marks.erase(seq, event.mark, event.by)
        case r.Noted():
            _note(table, record, event)
        case r.CardWritten() | r.CardEdited() | r.CardTicked() | r.CardRemoved():
            table.cards.apply(seq, event)
        case r.CardAdopted() | r.CardPinned():
            table.cards.apply(seq, event)
        case r.TableMade():
            table.title, table.options, table.made_at = event.title, event.options, record.at
            table.game = playing(table.game, event.sheet)
            table.language = language(event.language, table.game)
        case r.LanguageSet():
            table.language_set_at.append(record.at)
            table.earlier_languages.append((seq, table.language))
            table.language = language(event.language, table.game)
            if not table.loading:
                retell(table)
        case r.Continued():
            table.continued, table.sources = event, event.sources
            table.seats.inherit(event, seq)
        case r.SourcesStruck():
            done = set(event.passages)
            table.sources = {at: [*set(each) - done] for at, each in table.sources.items()}
        case r.EveningSet():
            table.next_evening = event.at
        case r.Retitled():
            table.title = event.title
        case r.OptionsSet():
            table.options = event.options
        case r.Started():
            players = [player_of(seat) for seat in table.seats.playing()]
            options = {option.name: option.default for option in table.game.options} | table.options
            table.play = Play(table.game, players, options, table.journal, table.struck.keys(), table.seats)
            if table.carried:
                table.play.moves |= table.carried
                table.replay_game(seq)
        case r.DeletionSet():
            table.deleted_at = record.at if event.deleted else None
        case r.SeatTaken():
            table.seats.take(event, seq)
        case r.SeatsReordered():
            table.seats.reorder(event.order)
        case r.SeatLeft():
            table.seats.vacate(event.seat, seq, keep=table.play is not None)
            table.cards.release(seq, event.seat)
            _forget_addresses(table, event.seat)
            _reset_claim_approvals(table, event.seat)
        case r.AwaySet():
            table.seats.set_away(event)
        case r.Nudged():
            table.seats.nudged[event.seat] = record.at
        case r.KeyIssued():
            table.seats.issue(event, record.at)
            _reset_claim_approvals(table, event.seat)
        case r.KeyReclaimed():
            table.seats.reclaim(event.key)
            _reset_claim_approvals(table, table.seats.keys[event.key].seat)
        case r.ProseEdited():
            _edit(table, seq, event)
        case r.PauseSet():
            table.paused = event.paused
        case r.SubjectSet():
            others = [subject for subject in table.left_out if subject != event.subject]
            table.left_out = sorted([*others, event.subject], key=str.casefold) if event.left_out else others
        case r.Struck():
            passages = [event.passage, *event.versions]
            table.struck |= dict.fromkeys(passages, event.what)
            table.struck_with |= dict.fromkeys(passages, event.passage)
            table.last_strike = seq
            table.struck_at |= dict.fromkeys(passages, seq)
            _strike(table, seq, passages)
        case r.StrikeLifted():
            passages = [each for each in table.struck if table.struck_with[each] == event.passage]
            for passage in passages:
                del table.struck[passage]
            _strike(table, seq, passages)
        case r.Purged():
            table.journal.touch(event.entries, seq)
            table.marks.stream.touch(event.marks, seq)
            table.cards.stream.touch(event.cards, seq)
            table.replay_game(seq)
        case r.TakenBack():
            _take_back(table, seq, event)
        case r.QuestionRaised():
            if event.key:
                table.requested_at.append(record.at)
            table.questions[f"q{seq}"] = Question(f"q{seq}", seq, record.at, event)
        case r.QuestionAgreed():
            table.questions[event.question].agreed.append(event.seat)
        case r.QuestionClosed():
            del table.questions[event.question]
        case r.RealThrowsSet():
            table.real_throws = event.on
        case r.RollAwaited():
            table.roll = event
        case r.RollDropped():
            table.roll = None
        case r.AddressAdded():
            table.addresses[event.id] = event
        case r.AddressRemoved():
            table.addresses.pop(event.id, None)
        case _:
            assert_never(event)


def _moment_of(table: Table, record: r.Record) -> Moment:
    return table.game.update_moment(record.moment) if table.play else gathering()


def _note(table: Table, record: r.Record, event: r.Noted) -> None:
    # Counted among the notes alone, so that an id outlasts a purge of the record's other events.
    ids = (f"n{record.seq}.{number}" for number in count())
    id = next(id for id in ids if id not in table.journal.items)
    note = protocol.Entry(id, record.seq, "table", event.text, _moment_of(table, record), event.seat)
    table.journal.put(replace(note, aside=True, details=event.details, note=event.note), record.seq)


def _forget_addresses(table: Table, seat: str) -> None:
    table.addresses = {id: added for id, added in table.addresses.items() if added.seat != seat}


def _reset_claim_approvals(table: Table, seat: str) -> None:
    """Approvals are reset when either seat changes hands, since the new holder never gave one."""
    for question in table.questions.values():
        if question.about == "claim" and seat in (*question.agreed, question.raised.values["seat"]):
            question.agreed.clear()


def _move(table: Table, seq: int, event: r.Moved, moment: Moment) -> None:
    events = tuple([loaded(table.game, each) for each in event.events])
    final = any(each.final for each in events)
    table.moves[seq] = Move(seq, event.seat, event.title, event.role, events, event.longest, final, moment)
    if table.play and not table.loading:
        table.play.advance(table.moves[seq], seq)


def _edit(table: Table, seq: int, event: r.ProseEdited) -> None:
    if event.passage in table.spoken:
        table.spoken[event.passage] = replace(table.spoken[event.passage], text=event.text)
        table.journal.put(table.spoken[event.passage], seq)
    else:
        move = table.begun.moves[event.passage]
        events = list(move.events)
        events[event.event] = rewritten(
            events[event.event], PROSE, lambda path, text: event.text if path == event.field else text
        )
        move.events = tuple(events)
        table.replay_game(seq)


def _strike(table: Table, seq: int, passages: list[int]) -> None:
    for passage in passages:
        table.marks.hide(seq, passage, passage in table.struck)
        table.cards.hide(seq, passage, passage in table.struck)
        if entry := table.spoken.get(passage):
            if passage in table.struck:
                table.journal.remove(entry.id, seq)
            else:
                table.journal.put(entry, seq)
    if table.play and table.play.moves.keys() & passages:
        table.replay_game(seq)


def _take_back(table: Table, seq: int, event: r.TakenBack) -> None:
    for move in table.begun.undone_from(event.move):
        del table.begun.moves[move.seq]
        table.struck.pop(move.seq, None)
        table.marks.hide(seq, move.seq, True)
    for id in event.entries:
        table.journal.remove(id, seq)
    table.marks.stream.touch(event.marks, seq)
    table.epochs = {prompt: table.epochs.get(prompt, table.epoch) for prompt in event.kept}
    table.epoch, table.roll = seq, None
    table.replay_game(seq)
