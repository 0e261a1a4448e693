"""Following each text that a player wrote, to see that striking it leaves no trace."""

from collections.abc import Iterator, Sequence, Set

from hearthside.kit.fault import Fault, Promise
from hearthside.kit.inspectable_table import InspectableTable
from hearthside.kit.random_player import SIGNATURE
from hearthside.kit.steps import Step
from hearthside.kit.table import plain
from hearthside.rules import Event
from hearthside.table import SECRETS, TEXTS, Move, blanked
from hearthside.table import records as r

_STORED = ("journal", "marks", "save")


def _traces(value: object, path: str = "") -> Iterator[tuple[str, str]]:
    """Each player's text in some JSON, by its signature, with where it is."""
    if isinstance(value, str):
        yield from ((found.lower(), path.lstrip(".")) for found in SIGNATURE.findall(value))
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from _traces([key], path)
            yield from _traces(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _traces(inner, f"{path}[{index}]")


def _texts(event: Event) -> dict[str, str]:
    return dict(_traces(plain(blanked(event, SECRETS)), type(event).__name__))


class StrikeCheck:
    def __init__(self) -> None:
        self._written_at: dict[str, int] = {}

    def note(self, moves: Sequence[Move]) -> None:
        for move in moves:
            for event in move.events:
                for where in _texts(blanked(event, TEXTS)).values():
                    raise Fault(Promise.STRIKABLE, f"{where} holds one: type it as `Prose` or `Wording`.")
                for text, where in _texts(event).items():
                    if self._written_at.setdefault(text, move.seq) != move.seq:
                        cause = f"{where} copies the text of an earlier move, so it outlasts a strike."
                        raise Fault(Promise.STRUCK, cause)

    def check_rewording(self, inspectable: InspectableTable, step: Step, before: object, seq: int) -> None:
        """A text rewords another if it takes its place in the view, and the form or the entry showed both.

        `before` is the seat's view before the move at `seq`.
        """
        play, after = inspectable.table.begun, list(_traces(inspectable.view(step.seat)))
        entries = [inspectable.table.journal.items[id].text for id in play.moves[seq].entries]
        quoted = dict(_traces([entries, [field.get("default") for field in (step.prompt or {})["fields"]]]))
        new_at = {where for text, where in after if self._written_at.get(text) == seq}
        for text, where in _traces(before):
            replaced = where in new_at and text in quoted and text not in dict(after)
            if replaced and self._written_at.get(text) not in (None, *play.versions_of(seq)):
                cause = f"{where} was reworded, and a strike would take one version only: give `text_id`."
                raise Fault(Promise.STRUCK, cause)

    def check_struck(self, inspectable: InspectableTable) -> None:
        self._check_gone(inspectable, inspectable.table.struck.keys())

    def check_all_can_be_struck(self, inspectable: InspectableTable) -> None:
        table = inspectable.table
        strikable = {entry.seq for entry in table.journal.standing() if entry.strikable} | table.struck.keys()
        for move in table.begun.moves.values():
            for event in move.events if move.seq not in strikable else ():
                for where in _texts(event).values():
                    cause = f"{where} holds one, but `chronicle` gives that event no entry to strike."
                    raise Fault(Promise.STRIKABLE, cause)
        strikes: list[r.TableEvent] = [
            r.Struck(seq, "A passage", table.begun.versions_of(seq)) for seq in sorted(strikable)
        ]
        edits: list[r.TableEvent] = [
            r.ProseEdited(entry.seq, f"{text}!", int(entry.id.split(".")[1]), field)
            for entry in table.journal.standing()
            for field, text in entry.prose.items()
        ]
        record = r.Record(r.VERSION, table.seq + 1, table.changed_at, table.moment(None), edits + strikes)
        bare = inspectable.fork(more=[record])
        self._check_gone(bare, strikable)
        for text, where in _traces({part: seen for part, seen in bare.outputs().items() if part in _STORED}):
            raise Fault(Promise.STRIKABLE, f"With every passage struck, “{text}” is still in {where}.")

    def _check_gone(self, inspectable: InspectableTable, struck: Set[int]) -> None:
        for text, where in _traces({**inspectable.outputs(), "storybook": inspectable.storybook()}):
            if self._written_at.get(text) in struck:
                raise Fault(Promise.STRUCK, f"“{text}” was struck, and is still in {where}.")
