"""The storybook: the cast, the founding, a chapter a month, the memories and the epilogues."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from hearthside.games.haven_swirl import terms
from hearthside.games.haven_swirl.book.board import trail
from hearthside.games.haven_swirl.book.seat_changes import gathered
from hearthside.games.haven_swirl.narration import moments, phrases
from hearthside.games.haven_swirl.rules import land
from hearthside.games.haven_swirl.state import Spot, State
from hearthside.rules import Book, Chapter, Entry, Picture, Section, listed

NUMBERS = (
    *("one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)
TALK = "M3 4h13v9H8l-5 4zM19.5 8.5H21V21l-4.5-3.5H10V16.5"
COMPASS = "M12 2a10 10 0 1 0 0 20a10 10 0 1 0 0-20M16.5 7.5l-2.7 6.3l-6.3 2.7l2.7-6.3z"
SPROUT = "M12 21v-9M6 21h12M12 14c-5 0-8-3-8-7c5 0 8 3 8 7M12 12c0-5 3-8 8-8c0 5-3 8-8 8"
HOUSE = "M3 11l9-8l9 8M5.5 9.5V21h13V9.5M10 21v-6h4v6"
BASKET = "M3 10h18l-2.5 10h-13zM7 10l3.5-6M17 10l-3.5-6M10 14v2.5M14 14v2.5"


def book(state: State) -> Book:
    months = len(state.foci)
    return Book(
        kicker="A year at Haven",
        subtitle=f"{_number(months)} month{'s' * (months > 1)} on the land" if months else "the story begins",
        edit=partial(_edit, state),
    )


def _number(count: int) -> str:
    return NUMBERS[count - 1] if count <= len(NUMBERS) else str(count)


def _edit(state: State, draft: Sequence[Chapter]) -> list[Chapter]:
    editors: dict[str, Callable[[State, Chapter], Chapter]] = {
        moments.ARRIVING: partial(_cast, story=[entry for chapter in draft for entry in _entries(chapter)]),
        moments.BUILDING: _founding,
        moments.LOOKING_BACK: _memories,
        moments.TO_COME: _epilogues,
    }
    return [editors.get(chapter.id, _month)(state, chapter) for chapter in gathered(state, draft)]


def _entries(chapter: Chapter) -> list[Entry]:
    return [entry for section in chapter.sections for entry in section.entries]


def _step(entry: Entry) -> str:
    """The moment's id without its seat's number: "room" for "room-2"."""
    return entry.moment.id.split("-")[0] if entry.moment else ""


def _of(entries: Iterable[Entry], *steps: str) -> list[Entry]:
    return [entry for entry in entries if _step(entry) in steps]


def _first(entries: Iterable[Entry], *kinds: str) -> Entry | None:
    return next((entry for entry in entries if entry.kind in kinds), None)


def _filled(*sections: Section) -> list[Section]:
    return [section for section in sections if section.entries or section.cards]


def _cast(state: State, chapter: Chapter, story: Sequence[Entry]) -> Chapter:
    people = [
        _portrait(state, entry.seat, entry) for entry in story if entry.kind == "character" and entry.seat
    ]
    rest = [entry for entry in _entries(chapter) if entry.kind != "character"]
    sections = _filled(
        Section(title="The cast", icon=HOUSE, cards=people),
        Section(title="How they met", icon=TALK, entries=rest),
    )
    return Chapter(kicker="Before the year", title=chapter.title, sections=sections)


def _portrait(state: State, seat: str, entry: Entry) -> Section:
    """As the sheet stands now, since the journal tells its edits only as asides."""
    sheet, name = state.sheet(seat), state.character(seat)
    turn = state.arrival.index(seat)
    skill, hope = phrases.SKILLS[sheet.specialty], phrases.HOPES[sheet.seeking]
    text = phrases.say(phrases.CHARACTERS, turn, name=name, skill=skill, hope=hope)
    played = f" Played by {state.player(seat)}." if name != state.player(seat) else ""
    late = " · came later" if entry.moment and entry.moment.chapter_id != moments.ARRIVING else ""
    return Section(
        title=name,
        seat=seat,
        note=f"{terms.SPECIALTIES[sheet.specialty]} · seeks {terms.SEEKINGS[sheet.seeking].lower()}{late}",
        entries=[replace(entry, text=text + played, story=sheet.wandering)],
    )


def _founding(state: State, chapter: Chapter) -> Chapter:
    entries = _entries(chapter)
    lands, stock = _of(entries, "spiral", "sector"), _of(entries, "resources", "resource")
    house = [entry for entry in entries if entry not in lands and entry not in stock]
    sections = _filled(
        Section(title="The house", icon=HOUSE, entries=house),
        Section(title="The land", icon=COMPASS, entries=lands),
        *_thrown(state, Section(title="Plenty and want", icon=BASKET, entries=stock), "drawing"),
    )
    picture = chapter.picture and replace(chapter.picture, caption="Haven, before the first month")
    return Chapter(kicker="The founding", title=chapter.title, sections=sections, picture=picture)


def _thrown(state: State, section: Section, answer: str) -> list[Section]:
    """A throw of all hands: what led to it, a card for each with its `answer` entry, and what followed."""
    entries = list(section.entries)
    reveals = [entry for entry in entries if entry.kind == "reveal"]
    if not reveals:
        return [section]
    cards, used = [], list(reveals)
    for reveal in reveals:
        hands, verdicts = reveal.details["hands"], reveal.details["verdicts"]
        for seat, result in reveal.details["results"].items():
            own = [entry for entry in entries if entry.kind == answer and entry.seat == seat][:1]
            used += own
            cards.append(
                Section(
                    title=state.character(seat),
                    seat=seat,
                    note=terms.HANDS[hands[seat]],
                    badge=verdicts[seat],
                    tone=terms.TONES[result],
                    entries=[replace(entry, badge="") for entry in own],
                )
            )
    first = reveals[0].details
    reference = first["reference"]
    note = f"every hand against {state.character(reference)}’s {terms.HANDS[first['hands'][reference]]}"
    if first["world"]:
        note += f", and that against the world’s {terms.HANDS[first['world']]}"
    at = entries.index(reveals[0])
    after = [entry for entry in entries[at:] if entry not in used]
    return [replace(section, entries=entries[:at], cards=cards, note=note), Section(entries=after)]


def _month(state: State, chapter: Chapter) -> Chapter:
    entries = _entries(chapter)
    digits = _step(entries[0]).removeprefix("m").split(".")[0]
    opening = _first(reversed(entries), "scene", "explore", "practice")
    number = opening.details["month"] if opening else int(digits) if digits.isdigit() else 0
    if not 0 < number <= len(state.foci):
        return chapter
    focus = (opening and opening.seat) or state.foci[number - 1]
    return Chapter(
        kicker=f"Month {_number(number)} · {state.character(focus)}",
        title=_time_of_year(number, state.months),
        sections=_filled(*(part for section in chapter.sections for part in _activity(state, section))),
        picture=chapter.picture and _journey(state, chapter.picture, _first(reversed(entries), "explore")),
        done=state.foci[:number],
        to_come=state.last_month - number,
    )


def _time_of_year(number: int, months: int) -> str:
    seasons = [terms.SEASONS[month * len(terms.SEASONS) // months] for month in range(months)]
    season = seasons[number - 1]
    place, length = number - 1 - seasons.index(season), seasons.count(season)
    if length == 1:
        return season.title()
    if place in (0, length - 1):
        return f"{'Late' if place else 'Early'} {season.title()}"
    return {"summer": "High Summer", "winter": "Midwinter"}.get(season, f"Mid-{season.title()}")


def _journey(state: State, picture: Picture, explore: Entry | None) -> Picture:
    reach = land.HAVEN_RADIUS + 100
    if explore is None:
        return replace(picture, closer=(-reach, -reach, 2 * reach, 2 * reach))
    spot, x, y = _spot(explore), explore.details["x"], explore.details["y"]
    left, top = min(x - 700, -reach), min(y - 400, -reach if abs(y) < 2500 else 0)
    right, bottom = max(x + 700, reach), max(y + 500, reach if abs(y) < 2500 else 0)
    framer = explore.details["framer"]
    whose = f"{state.character(framer)}’s" + (" own" if framer == explore.seat else "")
    return replace(
        picture,
        closer=(left, top, right - left, bottom - top),
        overlay=trail(spot),
        caption=f"{terms.way(spot.direction, spot.distance)}, into {whose} land",
    )


def _spot(explore: Entry) -> Spot:
    return Spot(explore.details["direction"], explore.details["distance"])


def _activity(state: State, section: Section) -> list[Section]:
    opening = _first(section.entries, "scene", "explore", "practice")
    if opening is None or opening.seat is None:
        return [section]
    if opening.kind == "practice":
        title = f"Seeing to {phrases.WORK[opening.details['specialty']]}"
        return _thrown(state, replace(section, title=title, icon=SPROUT), "effect")
    section = replace(section, entries=[part for entry in section.entries for part in _in_order(entry)])
    if opening.kind == "scene":
        pair = listed(map(state.character, (opening.seat, opening.details["partner"])))
        section = replace(section, title=pair, icon=TALK)
    else:
        spot, conclusion = _spot(opening), _first(section.entries, "conclusion")
        found = conclusion.details["found"] if conclusion else ""
        title = found or f"{terms.DIRECTIONS[spot.direction]}, {terms.DISTANCES[spot.distance].lower()}"
        section = replace(section, title=title[:1].upper() + title[1:], icon=COMPASS)
    reveal = _first(section.entries, "reveal")
    if reveal is None:
        return [section]
    hands, result = reveal.details["hands"], reveal.details["results"][reveal.seat]
    own, other = (terms.HANDS[hands[seat]] for seat in (reveal.seat, reveal.details["reference"]))
    return [
        replace(
            section,
            entries=[replace(entry, badge="") for entry in section.entries],
            note=f"{own} against {other}",
            badge=reveal.badge,
            tone=terms.TONES[result],
        )
    ]


def _in_order(entry: Entry) -> list[Entry]:
    """The sentence that closes a scene belongs after what the player told of it."""
    if entry.kind != "conclusion" or not entry.story:
        return [entry]
    return [replace(entry, text="", seat=None), replace(entry, story="")]


def _memories(state: State, chapter: Chapter) -> Chapter:
    sections = [
        replace(section, title=f"{state.character(memory.seat)} remembers", seat=memory.seat)
        if (memory := _first(section.entries, "memory")) and memory.seat
        else section
        for section in chapter.sections
    ]
    if not any(entry.story for entry in _entries(chapter)):
        sections = [Section(entries=_entries(chapter))]
    picture = Picture(caption="all that the year left on the map")
    return Chapter(kicker="Round the fire", title=chapter.title, sections=sections, picture=picture)


def _epilogues(state: State, chapter: Chapter) -> Chapter:
    outlook = Section(title="The outlook", icon=SPROUT, entries=_entries(chapter))
    return Chapter(
        kicker="Epilogues", title=chapter.title, sections=_filled(*_thrown(state, outlook, "epilogue"))
    )
