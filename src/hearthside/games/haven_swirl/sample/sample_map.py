"""What the sample's players draw, under the names that `sample.toml` gives it."""

from hearthside.games.haven_swirl.sample.pen import (
    Mark,
    Point,
    arc,
    blob,
    box,
    curve,
    dashes,
    dome,
    label,
    line,
    ring,
    rounded,
    shape,
    stamp,
)

FINE = 11
RIVER = (
    *((1450, -3560), (1250, -3150), (1750, -2750), (1600, -2150), (1950, -1650), (2480, -1400), (2330, -900)),
    *((2330, -500), (2520, -50), (2330, 500), (2560, 1000), (2950, 1250), (3080, 1500)),
)
LAKE = (
    *((3080, 1480), (3400, 1330), (4100, 1250), (4020, 1850), (3550, 2250), (3300, 2620), (2650, 2520)),
    *((2480, 2000), (2650, 1580)),
)


def _house() -> list[Mark]:
    tiles = [
        line(
            *(
                point
                for n in range(count)
                for point in arc(120 * n - 60 * count + 60, y, 60, 45, 0, 180)[::-1]
            ),
            width=9,
        )
        for y, count in ((-740, 9), (-630, 10))
    ]
    return [
        shape("clay", (-790, -480), (-580, -830), (580, -830), (790, -480)),
        *tiles,
        box("ink", 400, -990, 530, -830),
        curve((470, -1030), (560, -1100), (470, -1160), (620, -1240), width=FINE),
        box("straw", -230, -480, 230, 280),
        stamp("campfire", 0, 70, 380),
        line((0, -480), (0, -330), width=FINE),
        shape("ink", *arc(0, -310, 115, 150, 0, 180)),
    ]


def _room(colour: str, left: int, top: int, pillows: int = 1) -> list[Mark]:
    floor = top + 380
    return [
        box(colour, left, top, left + 450, floor),
        box("chalk", left + 70, floor - 150, left + 380, floor - 70, width=FINE),
        line((left + 70, floor - 250), (left + 70, floor - 15)),
        line((left + 380, floor - 190), (left + 380, floor - 15)),
        *(ring(left + 125 + 85 * n, floor - 190, 38, "chalk", width=9) for n in range(pillows)),
    ]


def _spokes(x: int, y: int, radius: int, every: int) -> list[Mark]:
    rim = arc(x, y, radius, radius)
    return [line(rim[n], rim[n + 12], width=8) for n in range(0, 12, every)]


def _big_wheel(x: int, y: int) -> list[Mark]:
    colours = ("clay", "straw", "water", "berry") * 2
    cars = zip(colours, arc(x, y, 360, 360)[::3], strict=False)
    return [
        ring(x, y, 360),
        *_spokes(x, y, 360, 3),
        line((x - 230, y + 540), (x, y), (x + 230, y + 540), width=22),
        *(shape(colour, *arc(a, b, 75, 110, 0, 180), width=FINE) for colour, (a, b) in cars),
        ring(x, y, 45, "straw"),
        *_birds((x + 560, y - 330), (x + 730, y - 180)),
    ]


def _birds(*places: Point) -> list[Mark]:
    return [
        line((x - 80, y - 20), (x - 35, y - 35), (x, y + 10), (x + 35, y - 40), (x + 80, y - 30), width=13)
        for x, y in places
    ]


def _river() -> list[Mark]:
    middle = rounded(RIVER, 2)
    banks = [
        [(x + side * (25 + 1.7 * n), y - side * (10 + 0.5 * n)) for n, (x, y) in enumerate(middle)]
        for side in (-1, 1)
    ]
    return [shape("water", *banks[0], *reversed(banks[1]), width=FINE)]


def _ripples(*places: Point) -> list[Mark]:
    return [
        curve(
            (x - 90, y),
            (x - 45, y - 40),
            (x, y + 25),
            (x + 45, y - 40),
            (x + 90, y),
            colour="water",
            width=13,
        )
        for x, y in places
    ]


def _bus(x: int, y: int) -> list[Mark]:
    return [
        shape(
            "straw",
            (x - 400, y + 150),
            (x - 400, y - 130),
            (x - 350, y - 180),
            (x + 330, y - 180),
            (x + 410, y),
            (x + 410, y + 150),
        ),
        *(
            box("water", x + left, y - 120, x + left + 120, y - 5, width=FINE)
            for left in range(-330, 200, 170)
        ),
        line((x - 400, y + 55), (x + 410, y + 55), colour="clay"),
        *(ring(x + side, y + 185, 70, "ink") for side in (-230, 230)),
        stamp("bush", x - 430, y + 190, 300),
    ]


def _ricks(*places: Point) -> list[Mark]:
    return [
        mark
        for x, y in places
        for mark in (
            dome("straw", x, y, 170, 310),
            *(
                line((x + n * 40, y - 220), (x + n * 75, y - 70), colour="straw", width=FINE)
                for n in (-1, 0, 1)
            ),
            line((x, y - 310), (x + 10, y - 390)),
        )
    ]


def _jars(x: int, y: int) -> list[Mark]:
    jars = zip(range(x, x + 500, 125), ("clay", "straw", "berry", "leaf"), strict=True)
    return [
        line((x - 40, y), (x + 510, y), colour="bark", width=22),
        *(
            mark
            for left, colour in jars
            for mark in (
                box(colour, left, y - 140, left + 90, y - 10, width=FINE),
                line((left + 10, y - 165), (left + 80, y - 165), width=22),
            )
        ),
    ]


def _mitten(x: float, y: float) -> Mark:
    outline = ((-35, 0), (-50, 90), (-45, 190), (45, 190), (45, 110), (105, 120), (95, 60), (40, 45), (35, 0))
    return blob("clay", *((x + across, y + down) for across, down in outline), width=FINE)


def _washing_line(x: int, y: int) -> list[Mark]:
    return [
        *(line((x + side, y - 40), (x + side, y + 380), colour="bark", width=22) for side in (-330, 330)),
        curve((x - 330, y), (x, y + 70), (x + 330, y), width=FINE),
        *(shape("clay", *arc(x + n * 135 - 200, y + 165, 42, 125), width=FINE) for n in range(4)),
    ]


def _bow(x: int, y: int, colour: str) -> Mark:
    loops = ((-120, 110), (0, 0), (150, -90), (160, 60), (0, 0), (-160, -70), (-150, 50), (0, 0), (110, 130))
    return curve(*((x + across, y + down) for across, down in loops), colour=colour, width=22)


def _stamps(name: str, *places: tuple[int, int, int]) -> list[Mark]:
    return [stamp(name, *place) for place in places]


DRAWINGS: dict[str, list[Mark]] = {
    "common room": _house(),
    "Odile's room": _room("clay", -680, -100),
    "Wim's room": _room("water", -680, -480),
    "Sefa's room": _room("berry", 230, -100),
    "Corin's room": _room("leaf", 230, -480, pillows=2),
    "oven": [
        dome("clay", -1080, 0, 230, 300),
        dome("ink", -1080, 0, 95, 140),
        curve((-1080, -340), (-1010, -420), (-1110, -490), (-1020, -590), width=FINE),
    ],
    "workshop": [stamp("tools", 1080, -230, 400)],
    "hen": [stamp("chicken", 1060, 290, 360), label("Thursday", 1010, 560, 140)],
    "wheel": [
        ring(-1030, 350, 160, "straw"),
        *_spokes(-1030, 350, 160, 3),
        line((-1160, 610), (-1030, 350), (-900, 610), colour="bark", width=20),
        curve((-990, 195), (-780, 300), (-860, 480), (-760, 540), colour="clay", width=FINE),
        ring(-740, 570, 50, "clay", width=FINE),
    ],
    "wheat": _stamps("wheat", (800, 2280, 460), (1180, 2180, 380)),
    "fallen barn": [stamp("ruin", -2150, 900, 540), label("not one nail", -2200, 1270)],
    "flock": _stamps("sheep", (-1000, -2000, 400), (-1350, -2280, 360), (-900, -2420, 340)),
    "madder": [stamp("bush", 800, -1800, 420)],
    "chapel": [stamp("ruin", -2380, -470, 520), stamp("beehive", -1930, -560, 400)],
    "garden": [stamp("carrot", -400, 560, 380)],
    "pines": _stamps("pine", (-620, -3980, 620), (-1130, -3800, 700), (-700, -3330, 480), (520, -4030, 480)),
    "river": [
        *_river(),
        *_stamps("mountain", (1330, -3760, 860)),
        box("bark", 2130, 560, 2370, 630, width=FINE),
        shape("bark", (2520, 700), (2760, 520), (2800, 580), (2560, 760), width=FINE),
        label("first try", 3080, 720, 160),
    ],
    "lambs": [
        *_stamps("sheep", (-560, -2230, 220), (-1290, -2620, 210), (-620, -1830, 230)),
        stamp("fence", -900, -2790, 420),
    ],
    "wolf": [
        stamp("cave", -2950, 1950, 600),
        stamp("wolf", -2540, 1800, 440),
        stamp("mushroom", -3050, 2380, 260),
    ],
    "skeins": _washing_line(1830, -860),
    "signpost": [stamp("signpost", 3420, -520, 620), _bow(3430, -330, "water"), _bow(3800, -720, "clay")],
    "lake": [
        blob("water", *LAKE),
        stamp("boat", 3450, 1750, 600),
        stamp("duck", 2960, 2150, 290),
        *_ripples((3330, 2250), (3830, 1600), (2900, 1800)),
    ],
    "barley": [*_stamps("field", (950, 3150, 600), (1550, 2950, 560)), stamp("windmill", 1500, 3650, 740)],
    "big wheel": _big_wheel(-2130, -3200),
    "bridge": [stamp("bridge", 2370, -1130, 680), label("Marguerite’s Bridge", 3330, -1330, 170)],
    "camp": [
        *_stamps("tent", (-1000, 3720, 620), (-1560, 3520, 480)),
        stamp("campfire", -540, 3700, 290),
        stamp("cow", 620, 3900, 400),
    ],
    "hay": _ricks((-3750, 1250), (-3380, 1100), (-3050, 1300)),
    "Coldharbour": [
        box("ink", 2130, -3520, 2450, -2950),
        shape("bark", (2080, -3520), (2290, -3760), (2500, -3520)),
        dome("bark", 2290, -2950, 80, 210),
        ring(2290, -3370, 42, "chalk", width=FINE),
        stamp("ruin", 2700, -3200, 380),
        stamp("grave", 3430, -2200, 440),
        _bow(3740, -2080, "water"),
    ],
    "thread": dashes(
        (2700, -1000),
        (3150, -850),
        (4050, -950),
        (4150, -1500),
        (3750, -1700),
        (3500, -1980),
        colour="clay",
        width=24,
    ),
    "orchard": _stamps("tree", (-620, 2050, 520), (-1080, 2400, 580), (-560, 2750, 480)),
    "jars": _jars(130, 680),
    "bus": _bus(-3650, -620),
    "beacon": [
        {**ring(830, -2960, 170), "brush": "wash", "colour": "straw", "width": 420},
        stamp("tower", 830, -2740, 720),
        *(
            line(near, far, colour="straw", width=22)
            for near, far in zip(
                arc(830, -2930, 300, 290, 180, 360)[::2],
                arc(830, -2930, 430, 420, 180, 360)[::2],
                strict=True,
            )
        ),
    ],
    "barn": [
        stamp("barn", -3000, -1600, 640),
        stamp("sheep", -2520, -1350, 300),
        label("the Duchess", -2750, -1090, 160),
    ],
    "tracks": [
        stamp("wolf", 400, -2230, 340),
        *(ring(x, y, 16, width=26) for x, y in ((180, -2380), (60, -2440), (40, -2570), (-90, -2620))),
    ],
    "woad": _stamps("flower", (1850, 1280, 340), (2100, 1480, 290), (1830, 880, 270)),
    "mittens": [
        curve((-720, 880), (0, 1090), (720, 880), width=FINE),
        *(_mitten(x, 1030 - x * x / 3300) for x in range(-560, 561, 224)),
    ],
}
