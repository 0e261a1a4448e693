"""H4 to H6: characters, the order in which they came, and the meetings that made them stay."""

from functools import lru_cache

from msgspec.structs import replace

from hearthside.games.haven_swirl.narration.terms import SEEKINGS, SPECIALTIES, Seeking, Specialty
from hearthside.games.haven_swirl.state import Happening, Progress, Sheet, State
from hearthside.rules import Command, Field, Prompt, Prose, Wording


class CharacterCreated(Happening, tag="character_created", frozen=True):
    seat: str
    specialty: Specialty
    seeking: Seeking
    name: Wording
    wandering: Prose

    def apply(self, state: State) -> State:
        sheet = Sheet(self.specialty, self.seeking, self.name, self.wandering)
        return state.with_settler(self.seat, sheet=sheet, progress=Progress.ENCOUNTER)


class CharacterEdited(Happening, tag="character_edited", frozen=True):
    """Only the texts named in `changed` are stated, so that striking the older ones still blanks them."""

    seat: str
    changed: tuple[str, ...]
    specialty: Specialty
    seeking: Seeking
    name: Wording
    wandering: Prose

    def apply(self, state: State) -> State:
        old = state.sheet(self.seat)
        name = self.name if "name" in self.changed else old.name
        wandering = self.wandering if "wandering" in self.changed else old.wandering
        return state.with_settler(self.seat, sheet=Sheet(self.specialty, self.seeking, name, wandering))


class ArrivalsOrdered(Happening, tag="arrivals_ordered", frozen=True):
    seat: str
    order: tuple[str, ...]

    def apply(self, state: State) -> State:
        gone = tuple(seat for seat in state.arrival if seat not in self.order)
        return replace(state, arrival=self.order + gone, here=self.order, phase="encounters")


class EncounterChosen(Happening, tag="encounter_chosen", frozen=True):
    seat: str
    other: str
    story: Prose

    def apply(self, state: State) -> State:
        return state.with_settler(self.seat, met=self.other, progress=Progress.ROOM)


def sheet_fields(sheet: Sheet | None) -> tuple[Field, ...]:
    """The fields of a new sheet, or of this one to edit."""
    new = sheet is None
    return (
        Field.choice(
            "specialty", "Specialty", SPECIALTIES, required=new, default=sheet.specialty if sheet else None
        ),
        Field.choice(
            "seeking", "What they seek", SEEKINGS, required=new, default=sheet.seeking if sheet else None
        ),
        Field.text("name", "Character’s name", max_length=60, default=(sheet and sheet.name) or None),
        Field.text(
            "wandering", "Why they wandered", max_length=1000, default=(sheet and sheet.wandering) or None
        ),
    )


CREATE = Prompt("create_character", "Make your character", sheet_fields(None))


def others(state: State, seat: str | None) -> dict[str, str]:
    """Everyone else in play, as the options of a choice."""
    return {other: state.player(other) for other in state.here if other != seat}


def prompts(state: State, seat: str) -> list[Prompt]:
    settler = state.settlers[seat]
    if settler.sheet is None:
        return [CREATE]
    if state.phase == "arrival":
        order = Field.order("order", "Earliest first", others(state, None))
        return [
            Prompt("order_arrivals", "Settle who came first", (order,), "+".join(state.here), shared=True)
        ]
    if settler.progress == Progress.ENCOUNTER and state.reached("encounters"):
        fields = (
            Field.choice("with", "Who made you stay", others(state, seat)),
            Field.text("story", "How you met"),
        )
        return [Prompt("choose_encounter", "Say who made you stay", fields)]
    return []


@lru_cache(maxsize=4096)
def edit_prompt(sheet: Sheet) -> Prompt:
    return Prompt("edit_character", "Edit your character", sheet_fields(sheet), needed=False)


def create_character(state: State, seat: str, command: Command) -> list[Happening]:
    values = command.values
    name, wandering = values.get("name", ""), values.get("wandering", "")
    return [CharacterCreated(seat, values["specialty"], values["seeking"], name, wandering)]


def edit_character(state: State, seat: str, command: Command) -> list[Happening]:
    sheet = state.sheet(seat)
    new = {part: value for part, value in command.values.items() if value != getattr(sheet, part)}
    specialty, seeking = new.get("specialty", sheet.specialty), new.get("seeking", sheet.seeking)
    name, wandering = new.get("name", ""), new.get("wandering", "")
    return [CharacterEdited(seat, tuple(sorted(new)), specialty, seeking, name, wandering)]


def order_arrivals(state: State, seat: str, command: Command) -> list[Happening]:
    return [ArrivalsOrdered(seat, tuple(command.values["order"]))]


def choose_encounter(state: State, seat: str, command: Command) -> list[Happening]:
    return [EncounterChosen(seat, command.values["with"], command.values.get("story", ""))]
