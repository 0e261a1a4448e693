"""The map: Haven, the spiral's sectors and the 24 spots, in integer map units with y growing southward."""

from functools import cache
from importlib.resources import files
from math import atan2, cos, degrees, dist, floor, hypot, radians, sin

from msgspec import Struct, json

from hearthside.games.haven_swirl.state import Progress, Spot, State
from hearthside.games.haven_swirl.terms import Direction, Distance

Point = tuple[int, int]


class Measures(Struct, frozen=True):
    """`land.json`, from which the page draws the land too."""

    haven_radius: int
    land_radius: int
    arm_width: int
    first_border: tuple[float, ...]
    """By number of arms: where border 0 leaves Haven, in sectors from north. It passes through no spot."""
    bearings: dict[Direction, int]
    spot_radii: dict[Distance, int]


LAND = json.decode(files(__package__).joinpath("land.json").read_bytes(), type=Measures)
HAVEN_RADIUS, LAND_RADIUS = LAND.haven_radius, LAND.land_radius
SPOTS = tuple(Spot(direction, distance) for direction in LAND.bearings for distance in LAND.spot_radii)


def at(radius: float, bearing: float) -> Point:
    """The point at a bearing, in degrees clockwise from north."""
    return round(radius * sin(radians(bearing))), round(-radius * cos(radians(bearing)))


def place_of(spot: Spot) -> Point:
    return at(LAND.spot_radii[spot.distance], LAND.bearings[spot.direction])


def bearing(across: float, radius: float, arms: int) -> float:
    """The bearing of border `across` at a radius. Sector j lies between borders j and j + 1."""
    return 360 / arms * (across + LAND.first_border[arms] + (radius - HAVEN_RADIUS) / LAND.arm_width)


def sector_at(x: int, y: int, arms: int) -> int | None:
    """The sector that a point lies in, or None in Haven and beyond the land."""
    return _sector(x, y, arms) if HAVEN_RADIUS <= hypot(x, y) <= LAND_RADIUS else None


def sector_of(spot: Spot, arms: int) -> int:
    return _sector(*place_of(spot), arms)


def _sector(x: int, y: int, arms: int) -> int:
    return floor((degrees(atan2(x, -y)) - bearing(0, hypot(x, y), arms)) * arms / 360) % arms


@cache
def spot_sectors(arms: int) -> tuple[int, ...]:
    return tuple(sector_of(spot, arms) for spot in SPOTS)


def arms(state: State) -> int:
    """How many arms the spiral has, or would have if a sector were claimed now."""
    return len(state.claims) or (len(state.here) if state.phase == "spiral" else 0)


def claimed_by(state: State, seat: str) -> int | None:
    return next((sector for sector, seats in enumerate(state.claims) if seat in seats), None)


def claimants(state: State, sector: int) -> list[str]:
    """Those in play whose own sector this is."""
    return [seat for seat in state.claims[sector] if seat in state.here] if state.claims else []


def owners(state: State, sector: int) -> list[str]:
    """Who has first say in a sector: its claimants, or else whoever looks after it for one who left."""
    present = claimants(state, sector)
    if present or not state.claims or not state.here:
        return present
    if state.claims[sector]:
        return [state.after(state.claims[sector][-1])]
    if state.phase == "spiral":
        return []
    gone = (
        seat
        for seat in state.arrival
        if state.settlers[seat].standing == "left" and state.settlers[seat].progress <= Progress.SECTOR
    )
    return [state.after(next(gone, state.arrival[-1]))]


def room_places(turn: int) -> list[Point]:
    """Places around the common room, starting with the one kept for the `turn`th to arrive."""
    ring = [(-590, -40), (590, -40), (0, -480), (0, 480), (-540, -470), (540, 450), (540, -470), (-540, 450)]
    return ring[turn % 8 :] + ring[: turn % 8] + yard_places(turn)


def yard_places(turn: int) -> list[Point]:
    """Places in Haven's yard. The top is kept clear for the word Haven."""
    east = ((1040, 230), (380, 1020), (1080, -300), (650, -930))
    ring = [(side * x, y) for x, y in east for side in (-1, 1)]
    spare = [(0, 1320), (0, -830), (-880, 760), (880, 760), (-1000, -650), (1000, -650), (0, 780)]
    return ring[turn % 8 :] + ring[: turn % 8] + spare


@cache
def sector_places(sector: int, arms: int) -> tuple[Point, ...]:
    """Places in a sector, from Haven outward, clear of the spots. The first are clear of each other too."""
    spots = [place_of(spot) for spot in SPOTS]
    apart: list[Point] = []
    between: list[Point] = []
    for radius in range(2050, 4300, 60):
        for across in (0.5, 0.35, 0.65):
            place = at(radius, bearing(sector + across, radius, arms))
            if all(dist(place, spot) > 520 for spot in spots):
                (apart if all(dist(place, other) > 900 for other in apart) else between).append(place)
    return (*apart, *between)
