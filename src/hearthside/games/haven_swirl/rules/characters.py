"""Characters, the order in which they came, and the meetings that made them stay."""

from collections.abc import Iterator

from msgspec import field
from msgspec.structs import asdict, astuple, replace

from hearthside.games.haven_swirl.stand_in.mentions import Mention, mention_in
from hearthside.games.haven_swirl.state import Progress, Sheet, State
from hearthside.games.haven_swirl.terms import SEEKINGS, SPECIALTIES, Seeking, Specialty, said
from hearthside.rules import (
    Action,
    Dice,
    Field,
    GameEvent,
    Outcome,
    Prompt,
    Prose,
    Wording,
    once_per_language,
    say,
)


class CharacterCreated(GameEvent[State], tag="character_created", frozen=True):
    seat: str
    specialty: Specialty
    seeking: Seeking
    name: Wording
    wandering: Prose
    pronouns: Wording = ""

    def apply(self, state: State) -> State:
        sheet = Sheet(self.specialty, self.seeking, self.name, self.wandering, self.pronouns)
        return state.with_settler(self.seat, sheet=sheet, progress=Progress.ENCOUNTER)


class CharacterEdited(GameEvent[State], tag="character_edited", frozen=True):
    """Holds only the texts named in `changed`. A copy of an older text would survive its being struck."""

    seat: str
    changed: tuple[str, ...]
    specialty: Specialty
    seeking: Seeking
    name: Wording
    wandering: Prose
    pronouns: Wording = ""

    def apply(self, state: State) -> State:
        changes = {part: getattr(self, part) for part in Sheet.__struct_fields__ if part in self.changed}
        return state.with_settler(self.seat, sheet=replace(state.sheet(self.seat), **changes))


class ArrivalsOrdered(GameEvent[State], tag="arrivals_ordered", frozen=True):
    seat: str
    order: tuple[str, ...]

    def apply(self, state: State) -> State:
        gone = tuple(seat for seat in state.arrival if seat not in self.order)
        return replace(state, arrival=self.order + gone, here=self.order, phase="encounters")


class EncounterChosen(GameEvent[State], tag="encounter_chosen", frozen=True):
    seat: str
    other: str
    story: Prose
    mention: Mention | None = None

    def apply(self, state: State) -> State:
        return state.with_settler(self.seat, met=self.other, progress=Progress.ROOM)


def sheet_fields(sheet: Sheet | None) -> tuple[Field, ...]:
    """The fields of a new sheet, or of this one to edit."""
    new = sheet is None
    return (
        Field.choice(
            "specialty",
            say("Specialty"),
            said(SPECIALTIES),
            required=new,
            default=sheet.specialty if sheet else None,
        ),
        Field.choice(
            "seeking",
            say("What they seek"),
            said(SEEKINGS),
            required=new,
            default=sheet.seeking if sheet else None,
        ),
        Field.text("name", say("Character’s name"), max_length=60, default=(sheet and sheet.name) or None),
        Field.text("pronouns", say("Pronouns"), max_length=30, default=(sheet and sheet.pronouns) or None),
        Field.text(
            "wandering",
            say("Why they wandered"),
            max_length=1000,
            default=(sheet and sheet.wandering) or None,
        ),
    )


def others(state: State, seat: str | None) -> dict[str, str]:
    """Everyone else in play, as the options of a choice."""
    return {other: state.character(other) for other in state.here if other != seat}


class CreateCharacter(Action[State], tag="create_character"):
    specialty: Specialty
    seeking: Seeking
    name: str = ""
    wandering: str = ""
    pronouns: str = ""

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if state.settlers[seat].sheet is None:
            yield cls.prompt(say("Make your character"), *sheet_fields(None))

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        return [
            CharacterCreated(seat, self.specialty, self.seeking, self.name, self.wandering, self.pronouns)
        ]


class EditCharacter(Action[State], tag="edit_character"):
    specialty: Specialty | None = None
    seeking: Seeking | None = None
    name: str | None = None
    wandering: str | None = None
    pronouns: str | None = None

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if sheet := state.settlers[seat].sheet:
            yield _editing(sheet)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        old = state.sheet(seat)
        given = asdict(self)
        new = {part: given[part] for part, was in asdict(old).items() if given[part] not in (None, was)}
        # Texts that stay as they were are left blank in the event.
        sheet = replace(Sheet(old.specialty, old.seeking, "", "", ""), **new)
        return [CharacterEdited(seat, tuple(sorted(new)), *astuple(sheet))]


@once_per_language
def _editing(sheet: Sheet) -> Prompt:
    return EditCharacter.prompt(say("Edit your character"), *sheet_fields(sheet), needed=False)


class OrderArrivals(Action[State], tag="order_arrivals"):
    order: tuple[str, ...]

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if state.phase == "arrival" and state.settlers[seat].sheet:
            order = Field.order("order", say("Earliest first"), others(state, None))
            yield cls.prompt(say("Settle who came first"), order, key="+".join(state.here), shared=True)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        return [ArrivalsOrdered(seat, self.order)]


class ChooseEncounter(Action[State], tag="choose_encounter"):
    other: str = field(name="with")
    story: str = ""

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if state.settlers[seat].progress == Progress.ENCOUNTER and state.reached("encounters"):
            other = Field.choice("with", say("Who made you stay"), others(state, seat))
            yield cls.prompt(say("Say who made you stay"), other, Field.text("story", say("How you met")))

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        return [EncounterChosen(seat, self.other, self.story, mention_in(state, self.story))]
