"""How the book tells a step: in the players' words or, if it has none, in one plain line."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from hearthside.games.haven_swirl import terms
from hearthside.games.haven_swirl.narration import lines, moments
from hearthside.games.haven_swirl.state import State
from hearthside.rules import Chapter, Entry, Section, phrase, say

COMINGS_AND_GOINGS = ("departure", "return", "stepping_in")
AFFECTED: dict[terms.Affected, str] = {
    "character": phrase("{hand}, for the character"),
    "sector": phrase("{hand}, for the land"),
}


def with_names(state: State, draft: Sequence[Chapter]) -> list[Chapter]:
    """The draft, with what each seat goes by in every entry's details.

    That is the character's name of today. A character without one goes by whoever played the seat then.
    """
    names = {seat: state.character(seat) for seat in state.settlers}
    named: dict[int, Entry] = {}
    for entry in reversed([entry for chapter in draft for entry in entries_of(chapter)]):
        named[id(entry)] = replace(entry, details={**entry.details, "names": names})
        if entry.kind == "return" and entry.seat and not state.sheet(entry.seat).name:
            names = {**names, entry.seat: entry.details["was"]}
    return [
        replace(
            chapter,
            sections=[
                replace(it, entries=[named[id(each)] for each in it.entries]) for it in chapter.sections
            ],
        )
        for chapter in draft
    ]


def name(entry: Entry, seat: str | None = None) -> str:
    """What this seat, or else the entry's own, goes by at this point of the story."""
    found: str = entry.details["names"].get(seat or entry.seat, "")
    return found


def entries_of(chapter: Chapter) -> list[Entry]:
    return [entry for section in chapter.sections for entry in section.entries]


def step_of(entry: Entry) -> str:
    return moments.step_in(entry.moment.id) if entry.moment else ""


def first(entries: Iterable[Entry], *kinds: str) -> Entry | None:
    return next((entry for entry in entries if entry.kind in kinds), None)


def plain(entry: Entry) -> Entry:
    return replace(entry, text=lines.line(entry, lambda seat: name(entry, seat)), story="", badge="")


def words(entries: Iterable[Entry]) -> Iterator[Entry]:
    """What the players wrote, and who came or went meanwhile."""
    for entry in entries:
        if few := lines.few_words(entry):
            yield replace(entry, kind="lead", text="", story=few, badge="")
        if entry.story:
            yield replace(entry, text="", badge="")
        if entry.kind in COMINGS_AND_GOINGS:
            yield entry


def told(entries: Sequence[Entry], subject: Entry | None) -> list[Entry]:
    """A step, of which `subject` says who and where."""
    found = list(words(entries))
    return [plain(subject), *found] if subject and not any(entry.story for entry in found) else found


def one_by_one(entries: Sequence[Entry]) -> Iterator[Section]:
    """Steps that each seat takes for itself. The margin says whose words they are, and what about."""
    for worded, run in groupby(entries, lambda entry: bool(entry.story or lines.few_words(entry))):
        if not worded:
            yield Section(entries=[plain(entry) for entry in run if entry.kind != "reveal"])
            continue
        for entry in run:
            if entry.kind == "narration":
                yield Section(entries=[entry])
            else:
                yield Section(seat=entry.seat, note=_about(entry), entries=list(words([entry])))


def _about(entry: Entry) -> str:
    if entry.kind == "encounter":
        return say("{name} and {other}", name=name(entry), other=name(entry, entry.details["other"]))
    if entry.kind == "drawing":
        return say(
            "{name} · {note}", name=name(entry), note=say(moments.STEP_TITLES[entry.details["subject"]])
        )
    return name(entry)


def all_hands(head: Section, entries: Sequence[Entry], answer: str, subject: Entry | None) -> list[Section]:
    """A throw of all hands. Each result stands beside its `answer` entry's words, or else in a row."""
    reveals = [entry for entry in entries if entry.kind == "reveal"]
    if not reveals:
        return [replace(head, entries=told(entries, subject))]
    at = entries.index(reveals[0])
    results = {seat: _result(reveal, seat) for reveal in reveals for seat in reveal.details["results"]}
    after = []
    for entry in entries[at:]:
        own = list(words([entry]))
        if entry.kind == answer and entry.seat in results:
            result = results[entry.seat]
            if own:
                del results[entry.seat]
                note = say("{name} · {note}", name=result.title, note=result.note)
                after.append(replace(result, title="", note=note, entries=own))
            elif on := entry.details.get("on"):
                results[entry.seat] = replace(result, note=say(AFFECTED[on], hand=result.note))
        elif own:
            after.append(Section(entries=own))
    before = told(entries[:at], None if any(each.story for each in words(entries)) else subject)
    return [
        replace(head, note=_against(reveals[0]), entries=before),
        *after,
        Section(cards=list(results.values())),
    ]


def _result(reveal: Entry, seat: str) -> Section:
    details = reveal.details
    return Section(
        title=name(reveal, seat),
        seat=seat,
        note=say(terms.HANDS[details["hands"][seat]]),
        badge=details["verdicts"][seat],
        tone=terms.TONES[details["results"][seat]],
    )


def _against(reveal: Entry) -> str:
    reference, world = reveal.details["reference"], reveal.details["world"]
    values = {"name": name(reveal, reference), "hand": say(terms.HANDS[reveal.details["hands"][reference]])}
    if world:
        return say(
            "against {name}’s {hand}, and that against the world’s {world}",
            **values,
            world=say(terms.HANDS[world]),
        )
    return say("against {name}’s {hand}", **values)
