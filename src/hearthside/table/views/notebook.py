"""The notebook as it is read: the players' cards and the game's, with what mentions each."""

from collections.abc import Iterator

from msgspec.structs import asdict, replace

from hearthside import protocol
from hearthside.rules import Entry, Knowledge, KnownCard
from hearthside.rules.pieces import pieces_of
from hearthside.table.log.marked_texts import TEXTS, written
from hearthside.table.state.table import Table
from hearthside.table.views.mentions import Names, words_of


def notebook_of(table: Table) -> protocol.Notebook:
    """Worked out anew at each reading, so that it follows strikes and costs a move nothing."""
    entries = [entry for entry in table.journal.standing() if entry.kind != "table" and not entry.aside]
    knowledge = _knowledge(table, entries)
    cards = {card.id: _written(table, card) for card in table.cards.standing()}
    namesakes = {(card.kind, words_of(card.name) or card.name): card for card in reversed(cards.values())}
    known = {}
    for each in knowledge.cards:
        namesake = namesakes.pop((each.kind, words_of(each.name) or each.name), None)
        card = known[each.id] = namesake or _blank(each)
        card.known = list(_lines(each))
        card.at = card.at or each.at
        if each.id in table.seats.all:
            card.played_by = each.id
    listed = {card.id: card for card in (*known.values(), *cards.values())}
    people = {id for id, card in listed.items() if card.kind == "person"}
    names = Names({id: card.name for id, card in listed.items()}, people)
    characters = {known[seat].id for seat in table.seats.all if seat in known}
    for entry in entries:
        speaker = known.get(entry.speaker) or cards.get(entry.speaker)
        found = set(names.found_in(entry.text))
        # The rest of a game's sentence is the game's own words, which differ from language to language.
        if found - characters and entry.seq not in table.spoken:
            quoted = _players_words(table, entry, knowledge)
            found &= characters.union(*map(names.found_in, quoted))
        for id in found | ({speaker.id} if speaker else set()):
            listed[id].mentions.append(entry.id)
    for fact, text in knowledge.facts.items():
        for id in names.found_in(text):
            listed[id].facts.append(fact)
    return protocol.Notebook(table.seq, list(listed.values()), dict(knowledge.facts))


def speaker_name(table: Table, entry: protocol.Entry) -> str:
    """Whom a line was spoken as, or "" for nobody or for someone whose name was struck."""
    if card := table.cards.stream.items.get(entry.speaker):
        return card.name
    if table.play and entry.speaker in table.seats.all:
        return table.game.character(table.play.state, entry.speaker)
    return ""


def _players_words(table: Table, entry: protocol.Entry, knowledge: Knowledge) -> Iterator[str]:
    """What was written in an entry's move, and the Facts that it quotes."""
    yield entry.story
    yield from (fact for fact in knowledge.facts.values() if fact[:-1] in entry.text)
    if move := table.moves.get(entry.seq):
        for event in table.events_of(move):
            yield from written(event, TEXTS).values()


def _knowledge(table: Table, entries: list[protocol.Entry]) -> Knowledge:
    if table.play is None or table.play.outputs.error:
        return Knowledge()
    return table.game.knowledge(
        table.play.state, [_as_chronicled(entry) for entry in entries if entry.seq not in table.spoken]
    )


def _as_chronicled(entry: protocol.Entry) -> Entry:
    fields = {name: getattr(entry, name) for name in Entry.__struct_fields__}
    return replace(
        Entry(**fields), text=entry.text.removesuffix(entry.story).strip(), pieces=pieces_of(entry.pieces)
    )


def _written(table: Table, card: protocol.Card) -> protocol.NotebookCard:
    at = next(((pin.x or 0, pin.y or 0) for pin in table.pins_of(card.id)), None)
    return protocol.NotebookCard(**asdict(card), mentions=[], facts=[], known=[], at=at)


def _blank(card: KnownCard) -> protocol.NotebookCard:
    return protocol.NotebookCard(
        id=card.id, seq=0, kind=card.kind, name=card.name, text="", mentions=[], facts=[], known=[]
    )


def _lines(card: KnownCard) -> Iterator[protocol.KnownLine]:
    for line in card.lines:
        yield protocol.KnownLine(f"{line.text} {line.story}".strip(), line.badge, line.tone)
