"""Planets, stars, black holes and the sky behind them, which are shaded by code at either size."""

import cmath
import math
from collections.abc import Callable
from functools import cache
from random import Random

import numpy as np

from termarcade.engine.colour import BLACK, WHITE
from termarcade.engine.picture import Picture, from_rows
from termarcade.engine.pixels import Pixels

_SURFACES = (
    (
        "ooo##oooo oo####ooo o####oo#o oo##ooo## ooo#ooo## oooooo### o##ooo##o oo##ooooo ooooooooo",
        {"o": (0x5FAFFF, 0x0087FF, 0x005FAF), "#": (0x87FF87, 0x5FAF5F, 0x00875F)},
    ),
    (
        "ooooooooo ooooo##oo oo#oo##oo ooooooooo ooooooo#o o##oooooo o##oo#ooo ooooooooo ooooooooo",
        {"o": (0xFFAF87, 0xD7875F, 0x875F5F), "#": (0xD7875F, 0xAF5F5F, 0x875F00)},
    ),
    (
        "ooooooooo ooooooooo ######### ooooooooo ooooooooo ######### ####oo### ooooooooo ooooooooo",
        {"o": (0xD7AFFF, 0xAF87D7, 0x5F5FAF), "#": (0xAF87FF, 0x875FD7, 0x5F00AF)},
    ),
    (
        "######### ######### o#o###ooo ooooooooo ooooooooo ooooooooo ooooooooo ooo###o#o #########",
        {"o": (0x87D7D7, 0x5FAFAF, 0x008787), "#": (0xFFFFFF, 0xD7D7FF, 0x8787AF)},
    ),
)
"""A map of each kind of planet, and the lit, plain and dark shade of each of its letters."""
PLANET_LOOKS = len(_SURFACES)

_CRACKS = {
    False: "...2... ...2... 2..2... .221.22 ...11.. ..1.1.. ..1..1.",
    True: """
        .....2... ....2.... ....2.... 22..12... ..2212.22 ...1.11.. ...1..1.. ..1...1.. ..1......
    """,
}
"""The hit at which each pixel of a planet splits open."""
_MAGMA = (0xFF5F00, 0xFFFF5F)

_STAR_SHADES = (
    (0xFFFFD7, 0xFFFF5F, 0xFFD700, 0xFF8700),
    (0xFFFF87, 0xFFD700, 0xFFAF00, 0xFF5F00),
    (0xFFD75F, 0xFFAF00, 0xFF5F00, 0xD70000),
    (0xFFAF5F, 0xFF5F00, 0xFF0000, 0xAF0000),
    (0xFF87AF, 0xFF005F, 0xD7005F, 0x87005F),
    (0xFFAFFF, 0xD75FFF, 0xAF00FF, 0x5F00AF),
)
"""From the core to the rays, after each number of hits."""

HOLE_POSES = 6
_SPIRAL = (0xD787FF, 0xAF5FFF, 0x875FD7, 0x5F00AF)
_NEBULA = np.array([0x040409, 0x080612, 0x0E091E, 0x140A28], np.uint64)


def _shaded(diameter: int, shade: Callable[[int, int], int | None]) -> Picture:
    """A square picture, from the colour at each offset from its middle."""
    offsets = range(-(diameter // 2), diameter // 2 + 1)
    return from_rows((shade(x, y) for x in offsets) for y in offsets)


@cache
def planet(look: int, hits: int, full: bool) -> Picture:
    chart, shades = _SURFACES[look]
    surface, cracks = chart.split(), _CRACKS[full].split()
    middle = len(cracks) // 2
    radius = middle + 0.5

    def shade(x: int, y: int) -> int | None:
        if math.hypot(x, y) > radius - 0.05:
            return None
        crack = cracks[middle + y][middle + x]
        if crack != "." and int(crack) <= hits:
            return _MAGMA[hits - int(crack)] if (x + y) % 3 else BLACK
        from_sun = math.hypot(x / radius + 0.4, y / radius + 0.4)
        letter = surface[round(4 + y * 4 / middle)][round(4 + x * 4 / middle)]
        return shades[letter][(from_sun > 0.5) + (from_sun > 1.05)]

    return _shaded(len(cracks), shade)


@cache
def star(hits: int, swollen: bool, full: bool) -> Picture:
    """Its rays pulse, and the black hole within it shows more with every hit."""
    core, body, rim, rays = _STAR_SHADES[hits]
    diameter, radius = (17, 6.5) if full else (11, 4.1)

    def shade(x: int, y: int) -> int | None:
        out = math.hypot(x, y) / radius
        if out < hits * 0.085:
            return BLACK
        if out <= 1:
            return core if out < 0.48 + 0.12 * swollen else body if out < 0.82 else rim
        upright, slanting = x * y == 0, abs(x) == abs(y)
        longest = 1.55 if (slanting if swollen else upright) else 1.16 * (upright or slanting)
        return rays if out < longest else None

    return _shaded(diameter, shade)


@cache
def black_hole(radius: int, pose: int) -> Picture:
    """A black core in a bright ring, with three arms that sweep the whole of its reach."""
    core = max(1.6, radius * 0.22)
    arms: dict[tuple[int, int], int] = {}
    for arm in range(3):
        for dot in range(2 * radius):
            out = (dot / (2 * radius)) ** 1.7
            angle = math.tau * (arm - pose / HOLE_POSES) / 3 + 2.6 * math.sqrt(out)
            place = cmath.rect(core + 1 + out * (radius - core - 1), angle)
            arms[round(place.real), round(place.imag)] = _SPIRAL[int(out * len(_SPIRAL))]

    def shade(x: int, y: int) -> int | None:
        out = math.hypot(x, y)
        if out < core + 1:
            return BLACK if out < core else WHITE if x + y < 0 else 0xFFAFFF
        return arms.get((x, y))

    return _shaded(2 * radius + 1, shade)


def nebula(width: int, height: int) -> Pixels:
    """A faint band of gas. Both pixels of a cell are alike, which makes it cheap to redraw."""
    sky = Pixels.blank(width, height)
    x, y = np.meshgrid(np.arange(width) / width, np.arange(height) // 2 * 2 / height)
    band = x + 0.8 * y - 0.95 + 0.1 * np.sin(9 * y - 4 * x) + 0.05 * np.sin(19 * x + 7 * y)
    glow = np.exp(-((band / 0.3) ** 2)) * (3.1 + 0.8 * np.sin(7 * y + 2))
    sky.colours[:] = _NEBULA[glow.astype(np.intp)]
    return sky


class StarField:
    """Three depths of stars: the nearer, the fewer, brighter and faster."""

    DEPTHS = ((16, 1.2, 0x444444), (9, 3, 0x5F5F87), (4, 7, 0x8787AF))

    def __init__(self, field: Pixels) -> None:
        place = Random(7).uniform
        stars = [
            (place(0, field.width), place(0, field.height), speed * field.scale, colour)
            for count, speed, colour in self.DEPTHS
            for _ in range(count)
        ]
        xs, self._ys, self._speeds, colours = np.array(stars).T
        self._xs = xs.astype(np.intp)
        self._colours = colours.astype(np.uint64)
        self._field = field

    def draw(self, seconds: float) -> None:
        ys = (self._ys + self._speeds * seconds).astype(np.intp) % self._field.height
        self._field.colours[ys, self._xs] = self._colours
