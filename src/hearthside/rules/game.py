"""The contract between a game and the table."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from hearthside.rules.book import Board, Book
from hearthside.rules.dice import Dice
from hearthside.rules.events import Event, Pin, Proposal
from hearthside.rules.guide import Now, Rule
from hearthside.rules.journal import Entry, Moment
from hearthside.rules.knowledge import Knowledge
from hearthside.rules.prompts import Command, Field, Prompt
from hearthside.rules.refusal import Refusal
from hearthside.rules.sentences import say

State = TypeVar("State")


class Player(Struct, frozen=True):
    seat: str
    name: str
    colour: str
    """The seat's colour, as #rrggbb."""
    companion: bool = False
    """A stand-in, whose moves come from `Game.companion`."""


class Game(ABC, Generic[State]):
    """A game's rules: no I/O, no clock, and no chance but `Dice`.

    One instance serves every table. Only `evolve` may change the state that it is given.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str] = ""
    credit: ClassVar[str] = ""
    min_seats: ClassVar[int] = 2
    max_seats: ClassVar[int] = 8
    options: ClassVar[tuple[Field, ...]] = ()
    """Each is optional and has a default."""
    trial_options: ClassVar[Mapping[str, Any]] = {}
    """The options for a short go alone, with companions."""
    guide: ClassVar[tuple[Rule, ...]] = ()
    screen_terms: ClassVar[object] = None
    """For a bundled game's own screens: the words for its view's ids, sent with the rules page."""
    events: ClassVar[tuple[type[Event], ...]]

    @abstractmethod
    def start(self, players: Sequence[Player], options: Mapping[str, Any]) -> State:
        """The state before the first move. `players` is in seating order, and `options` is complete."""

    @abstractmethod
    def prompts(self, state: State, seat: str) -> Sequence[Prompt]:
        """What this seat may do now: one prompt for each action, or for each open question of `answer`."""

    @abstractmethod
    def decide(
        self, state: State, seat: str, command: Command, dice: Dice
    ) -> Sequence[Event | Pin] | Proposal:
        """What comes of answering an open prompt with valid values. Raise `Refusal` if it breaks a rule."""

    @abstractmethod
    def evolve(self, state: State, event: Event) -> State:
        """Apply what happened, in place or to a copy. Never refuse, and bear blank texts and secrets."""

    @abstractmethod
    def view(self, state: State, viewer: str | None) -> object:
        """What this seat (None: a spectator) may see, as a dict, dataclass or Struct."""

    @abstractmethod
    def chronicle(self, state: State, event: Event) -> Sequence[Entry]:
        """The public journal's entries for `event`, given the state just before it."""

    @abstractmethod
    def now(self, state: State, viewer: str | None) -> Now:
        """The now-line, as this seat (None: a spectator) reads it."""

    @abstractmethod
    def ended(self, state: State) -> bool:
        """Whether the story is over."""

    def character(self, state: State, seat: str) -> str:
        """The name of the character whom this seat plays, which is shown before the player's. Or ""."""
        return ""

    def knowledge(self, state: State, entries: Sequence[Entry]) -> Knowledge:
        """What the notebook holds unasked. `entries` are all that `chronicle` has told, but for asides.

        It is asked only when the notebook is read.
        """
        return Knowledge()

    def moment(self, state: State, seat: str | None) -> Moment:
        """What this seat (None: the table as a whole) is playing now."""
        return _whole_story()

    def update_moment(self, stored: Moment) -> Moment:
        """Today's chapter id and titles for a moment that was stored, perhaps by an earlier version."""
        return _whole_story() if type(self).moment is Game.moment and stored.id == "story" else stored

    def players_needed(self, state: State) -> int:
        """With fewer seats filled than this, the game waits."""
        return 0 if self.ended(state) else self.min_seats

    def join(self, state: State, player: Player, vacant: bool, dice: Dice) -> Sequence[Event]:
        """Seat a latecomer, in the `vacant` seat of someone who left or in a new one, or raise `Refusal`."""
        if vacant:
            return ()
        told = say("{game} takes no new players once it has begun. You can watch.", game=self.title)
        raise Refusal("no_latecomers", told)

    def leave(self, state: State, seat: str, dice: Dice) -> Sequence[Event]:
        """Go on without this seat. Whatever is still needed of it gets `default_answer`."""
        return ()

    def default_answer(
        self, state: State, seat: str, prompts: Sequence[Prompt], dice: Dice
    ) -> Command | None:
        """The least committal answer to one of `prompts`, the needed ones of an absent player, or None."""
        prompt = prompts[0]
        values = {field.name: _least(field, dice) for field in prompt.fields if field.required}
        return Command(prompt.action, values, prompt.key)

    def companion(self, state: State, seat: str, prompts: Sequence[Prompt], dice: Dice) -> Sequence[Command]:
        """A stand-in's next move among its open `prompts`, or nothing. It never reads another's secret.

        `draw` and `narrate` commands may come with the move.
        """
        needed = [prompt for prompt in prompts if prompt.needed and not prompt.shared]
        answer = self.default_answer(state, seat, needed, dice) if needed else None
        return [answer] if answer else []

    def sparks(self, state: State, seat: str) -> Sequence[str]:
        """Questions for a player who is stuck at this step."""
        return ()

    def text_id(self, state: State, event: Event) -> str:
        """If players can reword the text that `event` writes: an id that all its versions share.

        One strike takes them all. An event with no text of its own may give the id of one that its `Pin`
        quotes: the label then goes with that text. The state is the one just before the event.
        """
        return ""

    def why_not_offered(self, state: State, seat: str, command: Command) -> str:
        """What to tell a player whose choice is not among an open prompt's options, such as who took it."""
        return ""

    def unseal(self, state: State, seat: str) -> Sequence[Event]:
        """Drop, unseen, whatever this seat has sealed, so that it is asked again."""
        return ()

    def deal_unseen(self, state: State, afresh: str | None, dice: Dice) -> Sequence[Event]:
        """Deal private cards that are owed. It is called after every change, until it gives nothing.

        With `afresh`, replace that seat's instead: someone who no longer holds the seat has seen them.
        """
        return ()

    def has_map(self, state: State) -> bool:
        """Whether there is a shared map. Without one, the view's cards and tracks fill the screen."""
        return True

    def may_erase(self, state: State, seat: str, x: int, y: int) -> bool:
        """Whether this seat may erase other players' marks at this point of the map."""
        return False

    def carry_over(self, state: State) -> Sequence[Event]:
        """Events that set up a sequel in the world of this ended game. With any, the map carries over too.

        They are applied to the state that `start` gives, where seats keep their ids but may be missing.
        Copy players' texts unchanged, as `Wording`, with one event for each thing that is struck alone.
        """
        return ()

    def check(self, state: State) -> None:
        """Raise `ValueError`, naming the cause, if no game could be in this state after a whole move."""

    def board(self, state: State) -> Board | None:
        """The drawing under the players' marks, or None for blank paper."""
        return None

    def book(self, state: State) -> Book:
        """What the storybook tells besides the journal."""
        return Book()


def _whole_story() -> Moment:
    return Moment("story", say("The story"), "")


def _least(field: Field, dice: Dice) -> object:
    if field.default is not None:
        return field.default
    values = [option.value for option in field.options or ()]
    match field.kind:
        case "choice":
            return dice.choose(values)
        case "order":
            return values
        case "number":
            return field.min
        case "flag":
            return False
        case "text":
            return "…"
