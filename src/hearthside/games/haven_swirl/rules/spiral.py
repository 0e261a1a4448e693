"""Claiming a sector of the spiral."""

from collections.abc import Iterator

from msgspec.structs import replace

from hearthside.games.haven_swirl.rules import land
from hearthside.games.haven_swirl.state import Progress, State
from hearthside.games.haven_swirl.terms import DIRECTIONS, SIDES, Direction
from hearthside.rules import Action, Dice, Field, GameEvent, Outcome, Prompt, listed, say


class SectorClaimed(GameEvent[State], tag="sector_claimed", frozen=True):
    seat: str
    sector: int
    arms: int

    def apply(self, state: State) -> State:
        claims = list(state.claims or [()] * self.arms)
        claims[self.sector] += (self.seat,)
        return replace(state.with_settler(self.seat, progress=Progress.THROW), claims=tuple(claims))


def gate(sector: int, arms: int) -> Direction:
    """The side of Haven from which a sector sets out."""
    bearing = land.bearing(sector + 0.5, land.HAVEN_RADIUS, arms)
    return list(DIRECTIONS)[int(bearing / 45 + 0.5) % len(DIRECTIONS)]


def on_offer(state: State) -> list[int]:
    """The free sectors; failing those, the ones that leavers had; failing those, any, to share."""
    every = list(range(land.arms(state)))
    vacant = [sector for sector in every if not land.claimants(state, sector)]
    free = [sector for sector in vacant if not land.owners(state, sector)]
    return free or vacant or every


def why_not_on_offer(state: State, sector: object) -> str:
    holders = land.claimants(state, sector) if type(sector) is int and 0 <= sector < land.arms(state) else ()
    return say("{name} has just claimed that arm.", name=state.player(holders[-1])) if holders else ""


class ClaimSector(Action[State], tag="claim_sector"):
    sector: int

    @classmethod
    def offer(cls, state: State, seat: str) -> Iterator[Prompt]:
        if state.settlers[seat].progress != Progress.SECTOR or not state.reached("spiral"):
            return
        arms, options = land.arms(state), {}
        for sector in on_offer(state):
            sharers = listed(map(state.character, land.claimants(state, sector)))
            side = say(SIDES[gate(sector, arms)])
            if sharers:
                options[sector] = say(
                    "The arm that starts {side}, shared with {names}", side=side, names=sharers
                )
            else:
                options[sector] = say("The arm that starts {side}", side=side)
        yield cls.prompt(say("Claim a sector"), Field.choice("sector", say("Your sector"), options), key=arms)

    def decide(self, state: State, seat: str, dice: Dice) -> Outcome:
        return [SectorClaimed(seat, self.sector, land.arms(state))]
