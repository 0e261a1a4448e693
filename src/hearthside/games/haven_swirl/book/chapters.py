"""The storybook: the cast, the founding, a chapter a month, the memories and the epilogues."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby

from msgspec.structs import replace

from hearthside.games.haven_swirl import terms
from hearthside.games.haven_swirl.book import steps
from hearthside.games.haven_swirl.book.board import trail
from hearthside.games.haven_swirl.book.steps import entries_of, first, name, step_of
from hearthside.games.haven_swirl.narration import lines, moments
from hearthside.games.haven_swirl.rules import land
from hearthside.games.haven_swirl.state import Spot, State
from hearthside.rules import Book, Chapter, Entry, Picture, Section, listed, phrase, say, say_count

TIMES_OF_YEAR: dict[terms.Season, tuple[str, str, str, str]] = {
    "spring": (phrase("Spring"), phrase("Early Spring"), phrase("Mid-Spring"), phrase("Late Spring")),
    "summer": (phrase("Summer"), phrase("Early Summer"), phrase("High Summer"), phrase("Late Summer")),
    "autumn": (phrase("Autumn"), phrase("Early Autumn"), phrase("Mid-Autumn"), phrase("Late Autumn")),
    "winter": (phrase("Winter"), phrase("Early Winter"), phrase("Midwinter"), phrase("Late Winter")),
}
GATE = "M4 21V4M20 21V4M4 8h16M4 18h16M4 18L20 8"
TALK = "M3 4h13v9H8l-5 4zM19.5 8.5H21V21l-4.5-3.5H10V16.5"
COMPASS = "M12 2a10 10 0 1 0 0 20a10 10 0 1 0 0-20M16.5 7.5l-2.7 6.3l-6.3 2.7l2.7-6.3z"
SPROUT = "M12 21v-9M6 21h12M12 14c-5 0-8-3-8-7c5 0 8 3 8 7M12 12c0-5 3-8 8-8c0 5-3 8-8 8"
HOUSE = "M3 11l9-8l9 8M5.5 9.5V21h13V9.5M10 21v-6h4v6"
BASKET = "M3 10h18l-2.5 10h-13zM7 10l3.5-6M17 10l-3.5-6M10 14v2.5M14 14v2.5"


def book(state: State) -> Book:
    months = len(state.foci)
    subtitle = say_count(months, "one month on the land", "{count} months on the land")
    kicker = say("Year {number} at Haven", number=state.year) if state.year > 1 else say("A year at Haven")
    return Book(
        kicker=kicker, subtitle=subtitle if months else say("the story begins"), edit=partial(_edit, state)
    )


def _edit(state: State, draft: Sequence[Chapter]) -> list[Chapter]:
    draft = steps.with_names(state, draft)
    story = [entry for each in draft for entry in entries_of(each)]
    editors: dict[str, Callable[[Chapter], Chapter]] = {
        moments.ARRIVING: partial(_cast, state, story),
        moments.YEAR_BEFORE: partial(_year_before, state, story),
        moments.BUILDING: partial(_founding, state),
        moments.LOOKING_BACK: _memories,
        moments.TO_COME: _epilogues,
    }
    return [editors.get(chapter.id, partial(_month, state))(chapter) for chapter in draft]


def _filled(*sections: Section) -> list[Section]:
    return [section for section in sections if section.entries or section.cards or section.title]


def _headed(title: str, icon: str, entries: Sequence[Entry]) -> list[Section]:
    parts = _filled(*steps.one_by_one([entry for entry in entries if entry.kind != "character"]))
    return [Section(title=title, icon=icon), *parts] if parts else []


def _cast(state: State, story: Sequence[Entry], chapter: Chapter) -> Chapter:
    sections = [*_portraits(state, story), *_headed(say("How they met"), TALK, entries_of(chapter))]
    return replace(chapter, kicker=say("Before the year"), sections=sections, picture=None)


def _portraits(state: State, story: Sequence[Entry]) -> list[Section]:
    people = [_portrait(state, it.seat, it) for it in story if it.kind in ("character", "stayed") and it.seat]
    return [Section(title=say("The cast"), icon=HOUSE, cards=people)] if people else []


def _year_before(state: State, story: Sequence[Entry], chapter: Chapter) -> Chapter:
    def of_kind(*kinds: str) -> list[Entry]:
        return [entry for entry in entries_of(chapter) if entry.kind in kinds]

    epilogues = [
        Section(
            title=it.details["name"],
            seat=it.seat,
            badge=it.badge,
            tone=it.tone,
            entries=[Entry(kind=it.kind, text="", story=it.story, details={"by": it.details["by"]})],
        )
        for it in of_kind("last_epilogue")
    ]
    sections = [Section(entries=of_kind("further_year", "away", "narration")), *_portraits(state, story)]
    if epilogues:
        sections.append(Section(title=say("How last year ended"), icon=SPROUT, cards=epilogues))
    if finds := of_kind("old_find"):
        sections.append(Section(title=say("What was found"), icon=COMPASS, entries=finds))
    picture = chapter.picture and replace(chapter.picture, caption=say("Haven, as last year left it"))
    return replace(chapter, kicker=say("Before the year"), sections=sections, picture=picture)


def _portrait(state: State, seat: str, entry: Entry) -> Section:
    """As the sheet stands now, since the journal tells its edits only as asides."""
    sheet = state.sheet(seat)
    facts = [say("Seeks: {seeking}.", seeking=say(terms.SEEKINGS[sheet.seeking]))]
    if sheet.name:
        facts.append(say("Played by {name}.", name=state.player(seat)))
    if month := moments.month_of(entry.moment.chapter_id if entry.moment else ""):
        facts.append(say("Came in month {number}.", number=month))
    return Section(
        title=state.character(seat),
        seat=seat,
        note=sheet.pronouns,
        badge=say(terms.SPECIALTIES[sheet.specialty]),
        entries=[replace(entry, text=" ".join(facts), story=sheet.wandering)],
    )


def _founding(state: State, chapter: Chapter) -> Chapter:
    parts: dict[str, list[Entry]] = {"house": [], "spiral": [], "resources": []}
    for entry in entries_of(chapter):
        step = {"sector": "spiral", "resource": "resources"}.get(step_of(entry), step_of(entry))
        parts.get(step, parts["house"]).append(entry)
    sections = [
        *_headed(say("The house"), HOUSE, parts["house"]),
        *_headed(say("The land"), COMPASS, parts["spiral"]),
    ]
    if stock := parts["resources"]:
        sections += steps.all_hands(
            Section(title=say("Plenty and want"), icon=BASKET), stock, "drawing", None
        )
    picture = chapter.picture and replace(chapter.picture, caption=say("Haven, before the first month"))
    kicker = say("The founding") if state.year == 1 else say("Taking stock")
    return replace(chapter, kicker=kicker, sections=_filled(*sections), picture=picture)


def _month(state: State, chapter: Chapter) -> Chapter:
    entries, number = entries_of(chapter), moments.month_of(chapter.id)
    if not 0 < number <= len(state.foci):
        return chapter
    opening = first(reversed(entries), *terms.ACTIVITIES)
    focus = name(opening) if opening else name(entries[0], state.foci[number - 1])
    return replace(
        chapter,
        kicker=say("Month {number} · {name}", number=number, name=focus),
        title=_time_of_year(number, state.months),
        sections=_filled(*_steps_of_month(chapter.sections)),
        picture=chapter.picture and _journey(chapter.picture, first(reversed(entries), "explore")),
        done=state.foci[:number],
        to_come=state.last_month - number,
    )


def _time_of_year(number: int, months: int) -> str:
    seasons = [terms.SEASONS[month * len(terms.SEASONS) // months] for month in range(months)]
    season = seasons[number - 1]
    place, length = number - 1 - seasons.index(season), seasons.count(season)
    whole, early, middle, late = TIMES_OF_YEAR[season]
    return say(whole if length == 1 else early if place == 0 else late if place == length - 1 else middle)


def _journey(picture: Picture, explore: Entry | None) -> Picture:
    reach = land.HAVEN_RADIUS + 100
    if explore is None:
        return replace(picture, closer=(-reach, -reach, 2 * reach, 2 * reach))
    details = explore.details
    spot, x, y = Spot(details["direction"], details["distance"]), details["x"], details["y"]
    left, top = min(x - 700, -reach), min(y - 400, -reach if abs(y) < 2500 else 0)
    right, bottom = max(x + 700, reach), max(y + 500, reach if abs(y) < 2500 else 0)
    place, owner = lines.place(spot.direction, spot.distance), name(explore, details["framer"])
    return replace(
        picture,
        closer=(left, top, right - left, bottom - top),
        overlay=trail(spot),
        caption=say("{place}, in {name}’s land", place=place, name=owner),
    )


def _steps_of_month(sections: Iterable[Section]) -> Iterator[Section]:
    for played, run in groupby(sections, lambda section: step_of(section.entries[0]) in terms.ACTIVITIES):
        if played:
            yield from (part for section in run for part in _activity(section))
        else:
            yield from _between([entry for section in run for entry in section.entries])


def _between(entries: Sequence[Entry]) -> Iterable[Section]:
    """All that happens between two activities is one passage, such as a newcomer's settling in."""
    settling = ("character", "encounter", "sector", "drawing")
    newcomers = dict.fromkeys(name(entry) for entry in entries if entry.kind in settling)
    if newcomers:
        return _headed(say("New at Haven: {names}", names=listed(newcomers)), GATE, entries)
    return [Section(entries=steps.told(entries, None))]


def _activity(section: Section) -> list[Section]:
    entries = section.entries
    opening = first(entries, *terms.ACTIVITIES)
    if opening is None:
        return [replace(section, entries=steps.told(entries, None))]
    details, text = opening.details, steps.told(entries, opening)
    if opening.kind == "practice":
        head = Section(title=say(terms.SPECIALTIES[details["specialty"]]), icon=SPROUT)
        return steps.all_hands(head, entries, "effect", opening)
    if opening.kind == "scene":
        head = Section(title=listed([name(opening), name(opening, details["partner"])]), icon=TALK)
    else:
        conclusion = first(entries, "conclusion")
        found = conclusion.details["found"] if conclusion else ""
        head = Section(title=found or lines.place(details["direction"], details["distance"]), icon=COMPASS)
    if reveal := first(entries, "reveal"):
        own, other = (
            say(terms.HANDS[reveal.details["hands"][seat]])
            for seat in (reveal.seat, reveal.details["reference"])
        )
        note = say("{hand} against {other}", hand=own, other=other)
        head = replace(head, note=note, badge=reveal.badge, tone=reveal.tone)
    return [replace(head, entries=text)]


def _memories(chapter: Chapter) -> Chapter:
    sections = []
    for section in chapter.sections:
        memory = first(section.entries, "memory")
        if memory and any(entry.story for entry in section.entries):
            title = say("{name} remembers", name=name(memory))
            sections.append(
                Section(title=title, seat=memory.seat, entries=steps.told(section.entries, memory))
            )
        else:
            sections += steps.one_by_one([entry for entry in section.entries if entry.kind != "character"])
    picture = Picture(caption=say("all that the year left on the map"))
    return replace(chapter, kicker=say("Round the fire"), sections=_filled(*sections), picture=picture)


def _epilogues(chapter: Chapter) -> Chapter:
    sections = steps.all_hands(
        Section(title=say("The outlook"), icon=SPROUT), entries_of(chapter), "epilogue", None
    )
    return replace(chapter, kicker=say("Epilogues"), sections=_filled(*sections), picture=None)
