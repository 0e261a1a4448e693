"""The example game with a die that can be foretold, as the benchmark's servers load it."""

from collections.abc import Sequence

from examples.landfall.landfall import Landfall, Voyage
from hearthside.rules import Command, Dice, Event, Pin, Proposal


class LoadedLandfall(Landfall):
    """The die shows 2 at the first island, 3 at the second, and so on round."""

    def decide(
        self, state: Voyage, seat: str, command: Command, dice: Dice
    ) -> Sequence[Event | Pin] | Proposal:
        return super().decide(state, seat, command, Dice(lambda sides: (len(state.log) + 1) % sides))
