"""The steps at which a player adds to the map."""

from collections.abc import Iterator
from unicodedata import east_asian_width

from msgspec.structs import replace

from hearthside.games.haven_swirl.rules import land, year
from hearthside.games.haven_swirl.state import Progress, State
from hearthside.games.haven_swirl.terms import Result, Season, Specialty, Subject
from hearthside.rules import Action, Dice, Field, GameEvent, Outcome, Pin, Prompt, Prose, phrase, say

TITLES: dict[Subject, str] = {
    "common_room": phrase("Add the common room"),
    "room": phrase("Add your room"),
    "workplace": phrase("Add your workplace"),
    "resource": phrase("Add your resource"),
    "practice": phrase("Add what came of it"),
}
OWN_SUBJECTS: dict[Progress, Subject] = {
    Progress.ROOM: "room",
    Progress.WORKPLACE: "workplace",
    Progress.RESOURCE: "resource",
}
LETTER_HEIGHTS: dict[Subject, int] = {
    "common_room": 115,
    "room": 115,
    "workplace": 130,
    "resource": 170,
    "practice": 170,
}
LABEL_WIDTHS: dict[Subject, int] = {"room": 560, "workplace": 720}
"""The room between neighbours in Haven. A plain label that would be wider is written smaller."""
LONGEST_NAME = 12
WORKPLACE_LABELS: dict[Specialty, str] = {
    "crops": phrase("{name}’s plot"),
    "animals": phrase("{name}’s pens"),
    "technology": phrase("{name}’s workshop"),
    "buildings": phrase("{name}’s yard"),
    "fiber_arts": phrase("{name}’s loom"),
    "food": phrase("{name}’s kitchen"),
}
SUPPLY_LABELS: dict[Result, str] = {
    "win": phrase("{name}’s surplus"),
    "tie": phrase("{name}’s short supply"),
    "lose": phrase("{name}’s lack"),
}
WORK_LABELS: dict[Season, str] = {
    "spring": phrase("{name}’s spring work"),
    "summer": phrase("{name}’s summer work"),
    "autumn": phrase("{name}’s autumn work"),
    "winter": phrase("{name}’s winter work"),
}


class AddedToMap(GameEvent[State], tag="added_to_map", frozen=True):
    seat: str
    subject: Subject
    caption: Prose

    def apply(self, state: State) -> State:
        if self.subject == "common_room":
            return replace(state, common_room=True)
        if self.subject == "practice":
            return year.finish_activity(state)
        return state.with_settler(self.seat, progress=Progress(state.settlers[self.seat].progress + 1))


def subject_of(state: State, seat: str) -> Subject | None:
    """What this seat has to add to the map now."""
    progress = state.settlers[seat].progress
    if not state.reached("house") or progress < Progress.ROOM:
        return None
    if not state.common_room and seat == state.first:
        return "common_room"
    if progress < Progress.SETTLED:
        return OWN_SUBJECTS.get(progress)
    if state.activity is None or not state.activity.results or state.unsettled:
        return None
    month, activity = state.playing()
    practised = seat == month.focus and activity.kind == "practice"
    return "practice" if practised and not year.yet_to_tell(state) else None


def _letters(text: str) -> float:
    """About how many handwritten Latin letters it is as wide as."""
    return sum(2.5 if east_asian_width(letter) == "W" else 1 if letter.isascii() else 1.2 for letter in text)


def _shortened(name: str) -> str:
    """A long name's first word, and of a long word its beginning."""
    word = name if len(name) <= LONGEST_NAME else name.split()[0]
    return word if len(word) <= LONGEST_NAME else word[: LONGEST_NAME - 2] + "…"


def plain_height(label: str, subject: Subject) -> int:
    height = LETTER_HEIGHTS[subject]
    if subject not in LABEL_WIDTHS:
        return height
    return max(min(height, int(LABEL_WIDTHS[subject] / (0.4 * _letters(label)))), 50)


def names_character(state: State, event: AddedToMap) -> bool:
    """Whether its plain label would hold a name from the sheet."""
    return not event.caption and event.subject != "common_room" and bool(state.sheet(event.seat).name)


def plain_label(state: State, seat: str, subject: Subject) -> str:
    name = _shortened(state.character(seat))
    match subject:
        case "common_room":
            return say("common room")
        case "room":
            return say("{name}’s room", name=name)
        case "workplace":
            return say(WORKPLACE_LABELS[state.sheet(seat).specialty], name=name)
        case "resource":
            return say(SUPPLY_LABELS[state.settlers[seat].resource or "tie"], name=name)
        case "practice":
            return say(WORK_LABELS[state.season], name=name)


def places_for(state: State, seat: str, subject: Subject) -> tuple[land.Point, ...]:
    """Where this subject fits on the map, the best place first."""
    turn = state.arrival.index(seat)
    sector = land.claimed_by(state, seat)
    if subject == "common_room":
        return ((0, 0), (0, -200), (0, 200))
    if subject == "room":
        return tuple(land.room_places(turn))
    if sector is None:
        return tuple(land.yard_places(turn))
    return land.sector_places(sector, land.arms(state))


class AddToMap(Action[State], tag="add_to_map"):
    caption: str = ""

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if subject := subject_of(state, seat):
            key = f"{subject}-{state.question}" if subject == "practice" else subject
            yield cls.prompt(
                say(TITLES[subject]), Field.text("caption", say("Caption"), max_length=80), key=key
            )

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        subject = subject_of(state, seat)
        assert subject is not None
        label, places = self.caption or plain_label(state, seat, subject), places_for(state, seat, subject)
        height = LETTER_HEIGHTS[subject] if self.caption else plain_height(label, subject)
        pin = Pin(spots=places, text=label, width=height, unless_drawn=True)
        return [pin, AddedToMap(seat, subject, self.caption)]
