"""H10: claiming a sector."""

from msgspec.structs import replace

from hearthside.games.haven_swirl.narration.terms import DIRECTIONS
from hearthside.games.haven_swirl.rules import land
from hearthside.games.haven_swirl.state import Happening, Progress, State
from hearthside.rules import Command, Field, Prompt, listed


class SectorClaimed(Happening, tag="sector_claimed", frozen=True):
    seat: str
    sector: int
    arms: int

    def apply(self, state: State) -> State:
        claims = list(state.claims or [()] * self.arms)
        claims[self.sector] += (self.seat,)
        return replace(state.with_settler(self.seat, progress=Progress.THROW), claims=tuple(claims))


def gate(sector: int, arms: int) -> str:
    """The side of Haven from which a sector sets out, such as "north-east"."""
    bearing = land.bearing(sector + 0.5, land.HAVEN_RADIUS, arms)
    return list(DIRECTIONS.values())[int(bearing / 45 + 0.5) % len(DIRECTIONS)].lower()


def on_offer(state: State) -> list[int]:
    """The free sectors; failing those, the ones that leavers had; failing those, any, to share."""
    every = list(range(land.arms(state)))
    vacant = [sector for sector in every if not land.claimants(state, sector)]
    free = [sector for sector in vacant if not land.owners(state, sector)]
    return free or vacant or every


def prompts(state: State, seat: str) -> list[Prompt]:
    if state.settlers[seat].progress != Progress.SECTOR or not state.reached("spiral"):
        return []
    arms = land.arms(state)
    options = {}
    for sector in on_offer(state):
        sharers = listed(map(state.player, land.claimants(state, sector)))
        shared = f", shared with {sharers}" if sharers else ""
        options[sector] = f"The arm that starts {gate(sector, arms)}{shared}"
    field = Field.choice("sector", "Your sector", options)
    return [Prompt("claim_sector", "Claim a sector", (field,), str(arms))]


def claim_sector(state: State, seat: str, command: Command) -> list[Happening]:
    return [SectorClaimed(seat, command.values["sector"], land.arms(state))]
