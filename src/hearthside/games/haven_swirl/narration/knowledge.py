"""What the notebook holds unasked: the characters, their land and resources, and the finds."""

from collections.abc import Iterator, Sequence

from hearthside.games.haven_swirl import terms
from hearthside.games.haven_swirl.narration import lines, moments
from hearthside.games.haven_swirl.rules import land
from hearthside.games.haven_swirl.state import Find, Spot, State
from hearthside.rules import Entry, Knowledge, KnownCard, Tone, listed, phrase, say, say_as, say_count


def knowledge(state: State, entries: Sequence[Entry]) -> Knowledge:
    seats = [seat for seat in state.arrival if state.settlers[seat].sheet]
    own = {seat: [entry for entry in entries if entry.seat == seat] for seat in seats}
    cards = [_character(state, seat, own[seat]) for seat in seats]
    cards += [_sector(state, sector, entries) for sector, claims in enumerate(state.claims) if claims]
    cards += _finds(state)
    cards += [_resource(state, seat, entry) for seat in seats for entry in _resources(own[seat])[-1:]]
    return Knowledge(cards=[card for card in cards if card.name])


def _line(text: str, story: str = "", badge: str = "", tone: Tone = "plain") -> Entry:
    return Entry(kind="known", text=text, story=story, badge=badge, tone=tone)


def _resources(entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.details.get("subject") == "resource"]


def _character(state: State, seat: str, own: Sequence[Entry]) -> KnownCard:
    sheet = state.sheet(seat)
    specialty, seeking = say(terms.SPECIALTIES[sheet.specialty]), say(terms.SEEKINGS[sheet.seeking])
    known = [_line(say("Specialty: {specialty}. Seeks: {seeking}.", specialty=specialty, seeking=seeking))]
    known += [
        _line(entry.details["caption"], badge=entry.badge, tone=terms.TONES[entry.details["result"]])
        for entry in _resources(own)
        if entry.details["caption"]
    ]
    known += _effects(own, "character")
    return KnownCard(id=seat, kind="person", name=state.character(seat), lines=known)


def _sector(state: State, sector: int, entries: Sequence[Entry]) -> KnownCard:
    seats = state.claims[sector]
    return KnownCard(
        id=f"sector-{sector}",
        kind="place",
        name=say("The land of {names}", names=listed(map(state.character, seats))),
        lines=list(_effects([entry for entry in entries if entry.seat in seats], "sector")),
        at=land.sector_places(sector, len(state.claims))[0],
    )


def _effects(entries: Sequence[Entry], of: terms.Affected) -> Iterator[Entry]:
    """A Practice's gains and losses. After a Tie the one that was chosen gains, and the other loses.

    Those that nobody put into words share a line.
    """
    labels: dict[Tone, str] = {"good": say_as("effect", "Gain"), "bad": say_as("effect", "Loss")}
    untold: dict[Tone, list[str]] = {}
    for entry in entries:
        if entry.kind == "effect":
            result, chosen = entry.details["result"], entry.details["on"] == of
            if chosen or result == "tie":
                month = moments.month_of(entry.moment.chapter_id if entry.moment else "")
                tone: Tone = "good" if chosen and result != "lose" else "bad"
                if entry.story:
                    yield _line(say("Month {number}.", number=month), entry.story, labels[tone], tone)
                else:
                    untold.setdefault(tone, []).append(str(month))
    for tone, months in untold.items():
        text = say_count(len(months), "Month {numbers}.", "Months {numbers}.", numbers=listed(months))
        yield _line(text, badge=labels[tone], tone=tone)


def _finds(state: State) -> Iterator[KnownCard]:
    visits: dict[Spot, list[Find]] = {}
    for find in state.finds:
        visits.setdefault(find.spot, []).append(find)
    for spot, finds in visits.items():
        place = lines.place(spot.direction, spot.distance)
        names = [" ".join(find.found.split()) for find in finds if find.found]
        yield KnownCard(
            id=f"find-{spot.direction}-{spot.distance}",
            kind="place",
            name=names[-1] if names else place,
            # Earlier years' visits are in the notes that carried over.
            lines=[_visit(state, find, place) for find in finds if not find.earlier_year],
            at=land.place_of(spot),
        )


def _visit(state: State, find: Find, place: str) -> Entry:
    sentence = (
        phrase("{place}. {name} went there in month {number}, looking for “{aim}”.")
        if find.looking_for
        else phrase("{place}. {name} went there in month {number}.")
    )
    text = say(
        sentence, place=place, name=state.character(find.seat), number=find.month, aim=find.looking_for
    )
    if find.result is None:
        return _line(text)
    return _line(text, badge=say(terms.RESULTS[find.result]), tone=terms.TONES[find.result])


def _resource(state: State, seat: str, entry: Entry) -> KnownCard:
    result = entry.details["result"]
    line = _line(lines.line(entry, state.character), badge=entry.badge, tone=terms.TONES[result])
    name = " ".join(entry.details["caption"].split())
    return KnownCard(id=f"resource-{seat}", kind="thing", name=name, lines=[line])
