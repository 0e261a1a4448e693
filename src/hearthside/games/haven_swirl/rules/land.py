"""The map: Haven, the spiral's sectors and the 24 spots, in integer map units with y growing southward."""

from functools import cache
from math import atan2, cos, degrees, dist, floor, gcd, hypot, radians, sin

from hearthside.games.haven_swirl.narration.terms import DIRECTIONS, DISTANCES
from hearthside.games.haven_swirl.state import Progress, Spot, State

Point = tuple[int, int]

HAVEN_RADIUS = 1500
LAND_RADIUS = 4500
SPOTS = tuple(Spot(direction, distance) for direction in DIRECTIONS for distance in DISTANCES)


def at(radius: float, bearing: float) -> Point:
    """The point at a bearing, in degrees clockwise from north."""
    return round(radius * sin(radians(bearing))), round(-radius * cos(radians(bearing)))


def place_of(spot: Spot) -> Point:
    direction, band = divmod(SPOTS.index(spot), len(DISTANCES))
    return at(2000 + 1000 * band, 45 * direction)


@cache
def spot_sectors(arms: int) -> tuple[int, ...]:
    """The sector of each of `SPOTS`."""
    return tuple(
        ((2 * arms * direction + gcd(arms, 8)) // 16 - band) % arms
        for direction in range(len(DIRECTIONS))
        for band in (1, 2, 3)
    )


def sector_of(spot: Spot, arms: int) -> int:
    return spot_sectors(arms)[SPOTS.index(spot)]


def sector_at(x: int, y: int, arms: int) -> int | None:
    """The sector that a point lies in, or None in Haven and beyond the land."""
    radius = hypot(x, y)
    if not HAVEN_RADIUS <= radius <= LAND_RADIUS:
        return None
    return floor(arms * degrees(atan2(x, -y)) / 360 + gcd(arms, 8) / 16 - (radius / 1000 - 1)) % arms


def bearing(across: float, radius: float, arms: int) -> float:
    """The bearing of border `across` at a radius. Sector j lies between borders j and j + 1."""
    return 360 / arms * (across + radius / 1000 - 1 - gcd(arms, 8) / 16)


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
    """Places in Haven's yard. The top is left to its name."""
    ring = [
        (-1040, 230),
        (1040, 230),
        (-380, 1020),
        (380, 1020),
        (-1080, -300),
        (1080, -300),
        (-650, -930),
        (650, -930),
    ]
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
