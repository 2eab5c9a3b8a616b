"""The colours, and the pictures of tanks, fences and holes, made to any size and angle."""

import cmath
from collections.abc import Callable
from functools import lru_cache
from math import ceil, tau
from typing import NamedTuple

from termarcade.engine.colour import BLACK, WHITE
from termarcade.engine.geometry import off_segment
from termarcade.engine.picture import Picture, from_rows, picture


class Livery(NamedTuple):
    light: int
    body: int
    dark: int
    dim: int


LIVERIES = {
    "Red": Livery(0xFFAFAF, 0xFF0000, 0xAF0000, 0x870000),
    "Green": Livery(0xAFFFAF, 0x00D700, 0x00AF00, 0x008700),
    "Blue": Livery(0xAFD7FF, 0x0087FF, 0x005FD7, 0x005F87),
    "Aqua": Livery(0xD7FFFF, 0x00D7D7, 0x00AFAF, 0x008787),
    "Purple": Livery(0xD7AFFF, 0xAF5FFF, 0x8700D7, 0x5F0087),
    "Pink": Livery(0xFFD7FF, 0xFF87D7, 0xD75FAF, 0x875F87),
    "Yellow": Livery(0xFFFFAF, 0xFFD700, 0xD7AF00, 0x878700),
    "Orange": Livery(0xFFD7AF, 0xFF8700, 0xD75F00, 0x875F00),
}
NOBODY = Livery(WHITE, 0xBCBCBC, 0x808080, 0x585858)
WRECK = Livery(0x6C6C6C, 0x444444, 0x303030, 0x303030)

FLOOR = (0x121212, 0x1C1C1C)
TRACK = 0x262626
SCORCH = 0x080808
FRAME = 0x5F5F87
ALARM = 0xFF0000
AURA = 0x87D7FF
GOLD = 0xFFD700

POSES = 32

FACE = picture(
    """
    ..YYYYY..
    .YYYYYYY.
    YYkYYYkYY
    YYkYYYkYY
    YYYYYYYYY
    YkkkkkkkY
    YkWkWkWkY
    .YkkkkkY.
    ..YYYYY..
    """,
    {"Y": 0xFFD700, "k": BLACK, "W": WHITE},
)
PADLOCK = picture(".SS. S..S GGGG GkkG GGGG", {"S": WHITE, "G": GOLD, "k": BLACK})
CHEVRONS = picture(
    "WWWkWWW WWkkkWW WkkkkkW WWWkWWW WWkkkWW WkkkkkW WWWWWWW", {"W": WHITE, "k": BLACK}
)
SMALL_CHEVRONS = picture("WWkWW WkkkW WWkWW WkkkW WWWWW", {"W": WHITE, "k": BLACK})


def pose_of(heading: complex) -> int:
    return round(cmath.phase(heading) / tau * POSES) % POSES


def half_width(radius: float) -> int:
    """How many pixels a thing needs on each side of its middle one, to cover a radius in pixels."""
    return max(0, ceil(radius - 0.5))


def _traced(half: int, pose: int, colour_at: Callable[[complex], int | None]) -> Picture:
    """Ask for the colour of each pixel, by its place ahead (real) and to the right (imaginary)."""
    heading = cmath.rect(1, tau * pose / POSES)
    span = range(-half, half + 1)
    return from_rows((colour_at(complex(x, y) / heading) for x in span) for y in span)


@lru_cache(maxsize=1024)
def tank(half: int, pose: int, livery: Livery, barrel: int | None = WHITE) -> Picture:
    """Two treads, a hull, a turret and a barrel that sticks out in front."""
    size = half + 0.5
    heading = cmath.rect(1, tau * pose / POSES)
    bore = max(abs(heading.real), abs(heading.imag)) * (0.5 + half // 6)
    muzzle = size + max(1.4 + (half > 1) * 0.4, size * 0.5)

    def colour_at(place: complex) -> int | None:
        ahead, aside = place.real, abs(place.imag)
        if half and barrel is not None and -0.3 < ahead < muzzle and aside < bore:
            return barrel
        if max(abs(ahead), aside) > size or abs(place) > size * 1.2 + 0.1:
            return None
        if half < 2:
            return livery.body
        if aside > size * 0.6:
            return livery.dim
        return livery.dark if half > 2 and abs(place) < size * 0.45 else livery.body

    return _traced(ceil(muzzle), pose, colour_at)


@lru_cache(maxsize=256)
def striped(original: Picture, phase: int) -> Picture:
    """Every other row, for a Ghost."""
    rows = enumerate(original.rows)
    return from_rows(row if y % 2 == phase else [dot and TRACK for dot in row] for y, row in rows)


@lru_cache(maxsize=256)
def oval(radius: float, pose: int) -> Picture:
    """An Extreme bullet: dark, with a light outline."""

    def colour_at(place: complex) -> int | None:
        depth = radius + 0.5 - abs(complex(place.real / 1.4, place.imag))
        return None if depth < 0 else 0xD0D0D0 if depth < 0.9 else 0x303030

    return _traced(ceil(radius * 1.4 + 1), pose, colour_at)


@lru_cache(maxsize=128)
def whirl(radius: int, pose: int, arms: int, colours: tuple[int, ...], core: float) -> Picture:
    """A disc of rays round a black core, for holes and portals."""

    def colour_at(place: complex) -> int | None:
        out = abs(place) / (radius + 0.5)
        if out > 1:
            return None
        turn = cmath.phase(place) / tau * arms
        return BLACK if out < core else colours[int(turn % 1 * len(colours)) % len(colours)]

    return _traced(radius, pose, colour_at)


FenceLook = Callable[[Livery, float, float, int], int | None]
"""The colour of a pixel, given how far along and ahead of the line it is, and a phase of 0 or 1."""

FENCE_LOOKS: dict[str, FenceLook] = {
    "Fence": lambda livery, along, ahead, phase: livery.dark if ahead < -0.4 else livery.body,
    "One-way fence": lambda livery, along, ahead, phase: (
        livery.light if round(along) % 3 == 0 else TRACK if round(along) % 3 == 1 else livery.body
    ),
    "Absorbing fence": lambda livery, along, ahead, phase: (
        livery.body if abs(ahead) > 0.6 else 0xD700D7 if round(along) % 2 else BLACK
    ),
    "Electric fence": lambda livery, along, ahead, phase: (WHITE, livery.body, 0x0000FF)[
        round(along + phase * 1.5) % 3
    ],
}


@lru_cache(maxsize=256)
def fence(name: str, span: complex, radius: float, livery: Livery, phase: int) -> Picture:
    """A line from -span to span, in pixels."""
    look, along = FENCE_LOOKS[name], cmath.rect(1, cmath.phase(span))
    radius = max(0.75, radius + 0.3) + 0.6 * (name == "Absorbing fence")

    def colour_at(place: complex) -> int | None:
        if abs(off_segment(place, -span, span)) > radius:
            return None
        return look(livery, (place / along).real, -(place / along).imag, phase)

    return _traced(ceil(abs(span) + radius), 0, colour_at)
