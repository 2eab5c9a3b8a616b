"""The three backgrounds: a meadow at dusk, moonlit ruins and a cave of lava.

They are laid out in the world's units, so one drawing serves both sizes, and they stay dim so
that the lemming and the bombs stand out. The large areas are saturated enough to keep their
hue in 256 colours, where a dim, dull colour turns grey.
"""

import math
from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from termarcade.engine.colour import mix
from termarcade.engine.picture import Picture, from_rows
from termarcade.engine.pixels import Pixels
from termarcade.games.lemmings.ground import GROUND, WIDTH

Outline = Callable[[float], float]
"""A height in the world for each x."""


class View(NamedTuple):
    """How the world lies in a field of pixels."""

    width: int
    height: int
    headroom: float
    """The units that are seen above the roof line."""

    @property
    def scale(self) -> float:
        return self.width / WIDTH

    @property
    def floor(self) -> int:
        """The first row of pixels of the ground."""
        return round((GROUND + self.headroom) * self.scale)


COMPACT = View(62, 46, headroom=0.9)
FULL = View(84, 76, headroom=8)


class Easel:
    """Paints in the world's units."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.pixels = Pixels.blank(view.width, view.height, view.scale)
        self.random = Random(3)

    def sky(self, *stops: int) -> None:
        """Bands of colour down to the ground. Each is whole cells high, so cheap to redraw."""
        for top in range(0, self.view.floor, 4):
            along = top / self.view.floor * (len(stops) - 1)
            self.pixels.colours[top:] = mix(stops[int(along)], stops[int(along) + 1], along % 1)

    def rect(self, x: float, y: float, width: float, height: float, colour: int) -> None:
        self.pixels.rect(x, y + self.view.headroom, width, height, colour)

    def disc(self, x: float, y: float, radius: float, colour: int) -> None:
        self.pixels.disc(x, y + self.view.headroom, radius, colour)

    def specks(self, count: int, top: float, bottom: float, colour: int, size: int = 1) -> None:
        for _ in range(count):
            x, y = self.random.uniform(0, WIDTH), self.random.uniform(top, bottom)
            self.rect(x, y, size / self.view.scale, 1 / self.view.scale, colour)

    def land(self, outline: Outline, colour: int) -> None:
        """Fill from an outline downwards."""
        for column in range(self.view.width):
            top = (outline(column / self.view.scale) + self.view.headroom) * self.view.scale
            self.pixels.colours[max(0, round(top)) :, column] = colour

    def spire(self, x: float, tip: float, base: float, half_width: float, colour: int) -> None:
        """A triangle, pointing up or down."""
        rows = round(abs(base - tip) * self.view.scale)
        for row in range(rows):
            half = 0.6 + half_width * row / rows
            self.rect(x - half, tip + (base - tip) * row / rows, 2 * half, 1.4, colour)


def _meadow(easel: Easel) -> None:
    easel.sky(0x0C1450, 0x20186C, 0x681C64, 0xA85058, 0xB87848)
    easel.specks(9, 2, 16, 0x5C64A0)
    easel.disc(40, 37, 12, 0xA86850)
    easel.disc(40, 37, 9.5, 0xD09858)
    for x, y, length in ((6, 19, 22), (12, 17, 11), (43, 31, 17), (62, 24, 19), (68, 22, 9)):
        easel.rect(x, y, length, 2, 0x844C84)
    easel.land(lambda x: 30 + abs((x + 6) % 46 - 23) * 0.55 + math.sin(x * 0.9) * 0.6, 0x2C1458)
    easel.land(lambda x: 44 + 3 * math.sin(x / 9 + 2), 0x0C4850)
    for x, tall in ((5, 17), (12, 12), (69, 12), (77, 19)):
        for tier in range(3):
            tip = 49 - tall + tier * tall / 4
            easel.spire(x, tip, tip + tall / 2, 2 + tier, 0x082024)
    easel.land(lambda x: 50 + 1.5 * math.sin(x / 7), 0x0C4414)
    easel.land(lambda _: GROUND, 0x442C18)
    easel.land(lambda x: GROUND + 8 + math.sin(x / 4), 0x301C10)
    easel.specks(22, GROUND + 5, GROUND + 12, 0x5C4430, 2)
    for x in range(0, WIDTH, 3):
        easel.rect(x, GROUND, 1.5, easel.random.uniform(3, 6), 0x207014)


def _ruins(easel: Easel) -> None:
    easel.sky(0x020830, 0x041850, 0x085860)
    easel.specks(26, 0, 34, 0x40687C)
    easel.disc(62, 16, 9.5, 0x0C4460)
    easel.disc(62, 16, 7, 0x80A8AC)
    for x, y, radius in ((60, 13, 1.6), (65, 18, 2), (59, 19, 1)):
        easel.disc(x, y, radius, 0x5C8488)
    easel.spire(66, 33, 52, 20, 0x103440)
    easel.land(lambda x: 47 + 2 * math.sin(x / 11), 0x0C2430)
    for x, top in ((5, 25), (17, 25), (29, 25), (47, 41), (76, 34)):
        easel.rect(x - 2.5, top, 5, GROUND - top, 0x284450)
        easel.rect(x + 1, top, 1.5, GROUND - top, 0x3C6068)
        easel.rect(x - 4, GROUND - 2, 8, 2, 0x284450)
        easel.rect(x - 1, top - 1.5, 3.5, 1.5, 0x3C6068)
    easel.spire(17, 12, 20, 18, 0x3C6068)
    easel.spire(17, 15, 19, 9, 0x1C3440)
    easel.rect(0, 21, 35, 3, 0x284450)
    for x, length in ((8, 9), (11, 5), (23, 12), (33, 6)):
        easel.rect(x, 22, 1.4, length, 0x106828)
    easel.land(lambda _: GROUND, 0x18242C)
    for course, y in enumerate(range(GROUND, GROUND + 12, 4)):
        for x in range(-5 * (course % 2), WIDTH, 10):
            easel.rect(x, y, 8.8, 3, easel.random.choice((0x34484C, 0x2C3C48)))


def _inferno(easel: Easel) -> None:
    easel.sky(0x280404, 0x440408, 0x600C0C, 0x942810)
    for x, tip in ((9, 22), (26, 15), (37, 20), (58, 14), (75, 24)):
        easel.spire(x, tip, -2, 6, 0x140408)
    easel.land(lambda x: max(25, 19 + abs(x - 46) * 0.95 + math.sin(x) * 0.7), 0x280810)
    easel.rect(41, 24, 10, 2, 0xB04810)
    for y in range(25, 50):
        easel.rect(45 + 2.5 * math.sin(y / 3.2), y, 1.6 + (y - 25) / 9, 1.4, 0x902808)
    easel.specks(16, 8, 40, 0x984018)
    easel.land(lambda _: 47, 0x701C08)
    easel.specks(12, 47, 51, 0xA04410, 4)
    for x, tip in ((3, 27), (12, 38), (22, 44), (66, 43), (74, 33), (82, 39)):
        easel.spire(x, tip, 54, 5, 0x180408)
    easel.land(lambda x: 51.5 + math.sin(x / 3), 0x180408)
    easel.land(lambda _: GROUND, 0x2C1418)
    easel.land(lambda x: GROUND + 8 + 1.2 * math.sin(x / 3), 0xA83008)
    easel.land(lambda x: GROUND + 10 + 1.2 * math.sin(x / 3 + 1), 0xD06810)


class Setting(NamedTuple):
    colour: int
    """Of the level's name."""
    paint: Callable[[Easel], None]
    turf: int
    """The top of the ground, which is bright enough to show shadows in any terminal."""
    shadow: int
    roof: Outline
    roof_shades: Sequence[int]
    """From its lower edge upwards."""


SETTINGS = (
    Setting(
        0x87FF5F,
        _meadow,
        0x5FAF00,
        0x1C4400,
        lambda x: 0.5 + 3 * abs(math.sin(x / 4.5)) + math.sin(x / 11),
        (0x7C6498, 0x584C88, 0x584C88, 0x301878, 0x301878, 0x301878, 0x181460),
    ),
    Setting(
        0x87D7FF,
        _ruins,
        0x87AFAF,
        0x385050,
        lambda x: 2.5 * abs(math.sin(x / 6 + 1)) + 1.2 * abs(math.sin(x / 2.3)),
        (0x345468, 0x20384C, 0x20384C, 0x14283C, 0x14283C, 0x14283C, 0x0C1C2C),
    ),
    Setting(
        0xFF8700,
        _inferno,
        0xAF5F5F,
        0x502020,
        lambda x: 1 + abs(x % 9 - 4.5) / 2 + math.sin(x / 5) / 2,
        (0x703028, 0x48201C, 0x48201C, 0x341418, 0x341418, 0x341418, 0x240C10),
    ),
)
"""One for each level."""
TURF_ROWS = 2


@cache
def backdrop(stage: int, view: View, plain: bool) -> Pixels:
    easel, setting = Easel(view), SETTINGS[stage]
    if not plain:
        setting.paint(easel)
    easel.pixels.colours[view.floor : view.floor + TURF_ROWS] = setting.turf
    return easel.pixels


@cache
def roof(stage: int, view: View, plain: bool) -> Picture:
    """The clouds or the rock from behind which the bombs come."""
    setting = SETTINGS[stage]
    shades = (setting.turf, 0) if plain else setting.roof_shades
    edges = [
        round((setting.roof(column / view.scale) + view.headroom) * view.scale)
        for column in range(view.width)
    ]
    return from_rows(
        (shades[min(edge - row - 1, len(shades) - 1)] if row < edge else None for edge in edges)
        for row in range(max(edges))
    )
