"""A new table that goes on in the world of an ended one.

It begins with a copy of what carries over, as ordinary records, and the first table is not written to.
"""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Any, NamedTuple

from msgspec.structs import replace

from hearthside import protocol
from hearthside.rules import Event, Game, Refusal, phrase, say
from hearthside.table import limits
from hearthside.table.commands.change import Change
from hearthside.table.commands.dispatch import follow_up
from hearthside.table.commands.lobby import new_table_event
from hearthside.table.commands.safety import struck_together
from hearthside.table.log import records as r
from hearthside.table.log.game_events import stored
from hearthside.table.log.marked_texts import TEXTS, written
from hearthside.table.state.table import Table, gathering
from hearthside.table.views.mentions import words_of
from hearthside.table.views.notebook import notebook_of

_FIRST_COPY = 3
"""The seq after the making of the table and its seats."""


class _Copy(NamedTuple):
    """One record's events, and the first table's passages whose words or marks they repeat."""

    events: list[r.TableEvent]
    sources: list[int]


def sequel_ids(id: str, table: Table) -> list[str]:
    """The ids that its sequel may have: the first, or another if that one was deleted.

    Every process works out the same, so the store's key lets only one be made. A token's hash goes into
    them, so that nobody who has only the invitation can make a table under one first. So does the time,
    since a replacement can have the id and the tokens of a sequel that was erased.
    """
    seed = f"sequel {id} {table.seats.first_key} {table.made_at}"
    return [sha256(f"{seed} {attempt}".encode()).hexdigest()[:32] for attempt in range(limits.SEQUEL_TRIES)]


def sequel_records(first: Table, game: Game[Any], now: int, *, unasked: int = 0) -> list[r.Record]:
    """The whole log of a sequel, in its lobby."""
    if not (first.play and first.play.outputs.ended):
        raise Refusal(
            "not_ended", say("This story has not ended yet. Finish it, and then go on in its world.")
        )
    if len(first.seats.playing()) > game.max_seats:
        sentence = phrase(
            "{game} has seats for {count}, which is too few for this table. Choose another game."
        )
        raise Refusal("table_full", say(sentence, game=say(game.title), count=game.max_seats))
    same_game = game.id == first.game.id
    world = game.carry_over(first.play.state) if same_game else ()
    texts = _texts_of(first)
    cards = dict(_cards(first, texts))
    new_ids = {id: f"c{seq}" for seq, id in enumerate(cards, _FIRST_COPY)}
    copies = [_with_state(first, id, new_ids[id], copy, same_game) for id, copy in cards.items()]
    if world:
        moves = [_move(first, event, texts) for event in world]
        copies += [*_marks(first, new_ids, _quoted(first, moves)), *moves]
    part = first.continued.part if first.continued else 1
    continued = r.Continued(
        first.title,
        part + 1,
        through=_FIRST_COPY + len(copies),
        seats=len(first.seats.since) + len(_succeeded(first)),
        former=_former(first),
        sources={seq: copy.sources for seq, copy in enumerate(copies, _FIRST_COPY) if copy.sources},
        unasked=unasked,
    )
    # The first table's own instance has its sheet of cards, if it is played with one.
    played, options = (first.game, first.options) if same_game else (game, {})
    made = new_table_event(played, _title(first, game, part), options, language=first.language.code)
    opening = r.Noted(say("This table goes on from “{title}”.", title=first.title))
    log: list[list[r.TableEvent]] = [[made, continued], [*_company(first, now), opening]]
    log += [copy.events for copy in copies]
    return [r.Record(r.VERSION, seq, now, gathering(), each) for seq, each in enumerate(log, 1)]


def strike_copies(change: Change, struck: set[int]) -> None:
    """At a sequel: strike the copies of passages that are `struck` at the table before it, once for each."""
    table = change.table
    copies = {seq: found for seq, sources in table.sources.items() if (found := struck.intersection(sources))}
    may_be_erased = table.deleted_at is not None and change.now >= table.deleted_at + limits.GRACE_SECONDS
    if not copies or may_be_erased:
        return
    change.needs = "nothing"
    change.record(r.SourcesStruck(sorted(set().union(*copies.values()))))
    for seq in copies:
        if seq not in table.struck:
            first, *rest = struck_together(table, seq)
            note = say("Something was struck at the table before this one, so its copy here is struck too.")
            change.record(r.Struck(first, say("Something that was carried over"), rest), r.Noted(note))
    follow_up(change)
    if table.deleted_at is not None:  # It is only erased if its log ends with its deletion.
        change.record(r.DeletionSet(True))


def _title(first: Table, game: Game[Any], part: int) -> str:
    """ "Willow Farm" is followed by "Willow Farm 2", and that by "Willow Farm 3"."""
    title = first.title.removesuffix(f" {part}") if part > 1 else first.title
    if title == first.game.title and game.id != first.game.id:
        return game.title
    number = f" {part + 1}"
    return title[: limits.TITLE - len(number)] + number


def _company(first: Table, now: int) -> Iterator[r.TableEvent]:
    """The seats, their tokens, and what the players have agreed on."""
    seats = first.seats
    for seat in seats.playing():
        yield r.SeatTaken(seat.id, seat.name, seat.colour, seat.companion)
    # Oldest first, so that a displaced token is displaced here too, and can take its seat back.
    for hashed, key in sorted(seats.keys.items(), key=lambda each: each[1].issued):
        lapsed = key.displaced_at is not None and now >= key.displaced_at + limits.GRACE_SECONDS
        if key.left_as is None and not lapsed:
            yield r.KeyIssued(key.seat, hashed)
    for subject in first.left_out:
        yield r.SubjectSet(subject, True)
    yield r.RealThrowsSet(first.real_throws)


def _former(first: Table) -> list[protocol.Seat]:
    """Those who have gone, to sign what they drew and wrote."""
    last = {each.seat.id: each.seat for each in first.seats.former} | first.seats.all
    earlier = [replace(seat, id=id) for seat, id in _succeeded(first)]
    return [*(seat for seat in last.values() if seat.left), *earlier]


def _succeeded(first: Table) -> list[tuple[protocol.Seat, str]]:
    """Those whose seat went on to another, each with an id of their own in the sequel while there are ids."""
    earlier = [each.seat for each in first.seats.former if each.seat.id in first.seats.all]
    ids = (f"s{number}" for number in range(len(first.seats.since) + 1, limits.SEATS // 2))
    return list(zip(earlier, ids, strict=False))


def _author(first: Table, seat: str, seq: int) -> str:
    """In the sequel, the id of whoever had that seat at that seq."""
    player = first.seats.player_at(seat, seq)
    return next((id for each, id in _succeeded(first) if each is player), seat)


def _texts_of(first: Table) -> dict[str, list[int]]:
    """Each text that a player wrote in a move, with the seqs of the moves that hold it."""
    found: dict[str, list[int]] = {}
    for move in first.begun.moves.values():
        for event in first.events_of(move):
            for text in written(event, TEXTS).values():
                found.setdefault(text, []).append(move.seq)
    return found


def _move(first: Table, event: Event, texts: dict[str, list[int]]) -> _Copy:
    text_id = first.game.text_id(first.begun.state, event)
    sources: list[int] = []
    for text in written(event, TEXTS).values():
        # Two people may have written the same words, such as their pronouns.
        alike = texts.get(text, [])
        sources += [seq for seq in alike if text_id in first.moves[seq].text_ids] or alike
    return _Copy([r.Moved(_scribe(first), "", [stored(event)], "aside")], sources)


def _scribe(first: Table) -> str:
    """The seat that signs what no player wrote."""
    return first.seats.playing()[0].id


def _quoted(first: Table, moves: Sequence[_Copy]) -> dict[int, set[int]]:
    """For each passage that a strike of a carried text would take along: that text's sources."""
    found: dict[int, set[int]] = {}
    for copy in moves:
        for passage in {each for source in set(copy.sources) for each in struck_together(first, source)}:
            found.setdefault(passage, set()).update(copy.sources)
    return found


def _marks(first: Table, new_ids: dict[str, str], quoted: dict[int, set[int]]) -> Iterator[_Copy]:
    pins = {mark.id: new for old, new in new_ids.items() for mark in first.pins_of(old)}
    for mark in first.marks.stream.standing():
        values = {name: getattr(mark, name) for name in protocol.Drawing.__struct_fields__}
        origin = first.marks.lineages[mark.id].origin
        drawn = r.MarkDrawn(
            _author(first, mark.seat, origin), replace(protocol.Drawing(**values), replaces=None)
        )
        pinned = [r.CardPinned(pins[mark.id])] if mark.id in pins else []
        yield _Copy([drawn, *pinned], sorted({origin, *quoted.get(origin, ())}))


def _cards(first: Table, texts: dict[str, list[int]]) -> Iterator[tuple[str, _Copy]]:
    """By their old ids: the players' cards and then, while there is room, all that the game knew."""
    notebook = notebook_of(first)
    spaced = [(_spaced(text), seqs) for text, seqs in texts.items() if words_of(text)]
    facts = [
        protocol.NotebookCard(
            id=f"fact {id}", seq=0, kind="thing", name=text, text="", mentions=[], facts=[], known=[]
        )
        for id, text in notebook.facts.items()
    ]
    named = [card for card in (*notebook.cards, *facts) if words_of(card.name) or card.seq]
    for card in sorted(named, key=lambda card: not card.seq)[: limits.CARDS]:
        name = " ".join(card.name.split())
        lines = [f"{line.label}: {line.text}" if line.label else line.text for line in card.known]
        if len(name) > limits.CARD_NAME:
            name, lines = name[: limits.CARD_NAME - 1].rstrip() + "…", [card.name, *lines]
        text = _fitted(card.text, say("From “{title}”:", title=first.title), lines)
        # The game quotes players inside its own sentences, and may cut a name short.
        told = _spaced(" ".join([*lines, "" if card.seq else card.name]))
        start = _spaced(card.name)[:-1] if card.name.endswith("…") and not card.seq else None
        quoted = [seqs for words, seqs in spaced if words in told or (start and words.startswith(start))]
        sources = sorted({card.seq, *texts.get(card.name, ())}.union(*quoted) - {0})
        author = _author(first, card.seat, card.seq) if card.seat else _scribe(first)
        yield card.id, _Copy([r.CardWritten(author, card.kind, name, text)], sources)


def _spaced(text: str) -> str:
    return f" {' '.join(words_of(text))} "


def _fitted(text: str, heading: str, lines: Sequence[str]) -> str:
    """The notes, and under a heading those of the lines that are new and fit."""
    lead = f"\n\n{heading}\n"
    for line in lines:
        if line not in text and len(longer := f"{text}{lead}{line}".strip()) <= limits.CARD_TEXT:
            text, lead = longer, "\n"
    return text


def _with_state(first: Table, old: str, new: str, copy: _Copy, same_game: bool) -> _Copy:
    """A card stays ticked off. It stays adopted only in the same game, where its player has the same part."""
    if card := first.cards.all.get(old):
        if card.done:
            copy.events.append(r.CardTicked(new, True))
        if card.played_by and same_game:
            copy.events.append(r.CardAdopted(new, card.played_by))
    return copy
