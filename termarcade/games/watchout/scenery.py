"""The backdrops: four places, drawn in world units so that they fit either size of stage."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random

import numpy as np

from termarcade.engine.pixels import Pixels
from termarcade.games.watchout.levels import GROUND, WIDTH

DEPTH = 80
"""Further down than any stage shows."""


def premiere(pixels: Pixels) -> None:
    chance = Random(3)
    _bands(pixels, (0x080808, 0x080808, 0x00005F, 0x00005F), 40)
    for _ in range(round(18 * pixels.scale**2)):
        pixels.dot(chance.uniform(0, WIDTH), chance.uniform(0, 26), 0x585858)
    pixels.disc(77, 21, 4.2, 0x87875F)
    pixels.disc(79, 20, 3.5, 0x00005F)
    for foot, reach in ((24, -20), (62, -13)):
        for y in range(20, 44):
            climb = (44 - y) / 24
            pixels.rect(foot + reach * climb, y, 1.5 + 4 * climb, 1, 0x000087)
    left = -2
    while left < WIDTH:
        width, top = chance.choice((7, 10, 13)), chance.randint(29, 39)
        pixels.rect(left, top, width, GROUND, chance.choice((0x121212, 0x1C1C1C)))
        for x in range(left + 2, left + width - 1, 3):
            for y in range(top + 2, 44, 3):
                pixels.dot(x, y, chance.choice((0x303030, 0x303030, 0x5F5F00)))
        left += width
    pixels.rect(0, 45, WIDTH, GROUND, 0x262626)
    for x in range(0, WIDTH, 7):
        pixels.rect(x, 45, 1.4, GROUND, 0x1C1C1C)
    pixels.rect(0, 44, WIDTH, 2.5, 0x5F0000)
    for x in range(0, WIDTH, 7):
        pixels.dot(x + 3.5, 45, 0xAF8700)
    pixels.rect(0, GROUND, WIDTH, DEPTH, 0x870000)
    pixels.rect(0, GROUND + 4, WIDTH, DEPTH, 0x5F0000)
    for x in range(2, WIDTH, 6):
        pixels.disc(x, chance.uniform(73, 75), 2.6, 0x080808)


def picnic(pixels: Pixels) -> None:
    _bands(pixels, (0x005F87, 0x005F87, 0x005FAF, 0x0087AF), 48)
    for x, y in ((15, 26), (58, 22), (82, 31)):
        _cloud(pixels, x, y, 0x5F87AF)
    _hills(pixels, 42, 4, 11, 0x005F5F)
    for x, y in ((8, 39), (27, 41), (66, 38), (79, 41)):
        pixels.rect(x - 0.7, y, 1.4, 12, 0x3A3A3A)
        for across, down, radius in ((-2.5, 1, 3), (2.5, 1, 3), (0, -2, 3.5)):
            pixels.disc(x + across, y + down, radius, 0x005F00)
        pixels.disc(x - 1, y - 3, 1.4, 0x008700)
    _hills(pixels, 48, 1.5, 7, 0x005F00)
    checks = (0x870000, 0xAF5F5F, 0xAF8787)
    for row in range(5):
        for column in range(WIDTH // 4 + 1):
            pixels.rect(column * 4.2, GROUND + row * 3, 4.2, 3, checks[row % 2 + column % 2])


def promenade(pixels: Pixels) -> None:
    _bands(pixels, (0x00005F, 0x00005F, 0x5F005F, 0x87005F, 0xAF5F5F), 41)
    pixels.disc(63, 40, 8, 0xD7875F)
    pixels.rect(0, 41, WIDTH, DEPTH, 0x005F87)
    for y, half in ((42, 7), (45, 4), (47, 2)):
        pixels.rect(63 - half, y, 2 * half, 1, 0xAF875F)
    pixels.rect(24, 39.5, 9, 1.5, 0x5F005F)
    for down in range(5):
        pixels.rect(27, 34 + down, 1 + down, 1, 0x5F005F)
    for foot, lean in ((4, 4), (88, -4)):
        _palm(pixels, foot, lean)
    pixels.rect(0, 49, WIDTH, DEPTH, 0x444444)
    pixels.rect(0, 49, WIDTH, 1.4, 0x626262)
    for x in range(1, WIDTH, 10):
        pixels.rect(x, 56, 5, 1, 0x6C6C6C)
    pixels.rect(0, GROUND + 1, WIDTH, DEPTH, 0x262626)
    for index, x in enumerate(range(0, WIDTH, 7)):
        pixels.rect(x, GROUND + 1, 7, 1.5, (0x870000, 0x808080)[index % 2])


def garden(pixels: Pixels) -> None:
    _bands(pixels, (0x1C1C1C, 0x262626, 0x3A3A3A, 0x5F5F87), 46)
    for x, y in ((10, 22), (38, 27), (70, 21)):
        _cloud(pixels, x, y, 0x4E4E4E)
    for x in (13, 45, 78):
        pixels.rect(x + 5, 29, 3, 8, 0x5F0000)
        for down in range(8):
            pixels.rect(x - 5 - down, 32 + down, 10 + 2 * down, 1.4, 0x1C1C1C)
        pixels.rect(x - 11, 40, 22, 12, 0x5F0000)
        for across in (-7, 4):
            pixels.rect(x + across, 41.5, 3, 3, 0x87875F)
    pixels.rect(0, 46, WIDTH, DEPTH, 0x1C1C1C)
    for index in range(22):
        pixels.rect(index * 4.2, 46, 2.8, 12, 0x303030)
    pixels.rect(0, 57, WIDTH, DEPTH, 0x005F00)
    chance = Random(1)
    for _ in range(40):
        shade = chance.choice((0x008700, 0x008700, 0x008700, 0x878700))
        pixels.dot(chance.uniform(0, WIDTH), chance.uniform(58, 76), shade)


@lru_cache(maxsize=16)
def backdrop(place: Callable[[Pixels], None], width: int, height: int) -> Pixels:
    pixels = Pixels.blank(width, height, width / WIDTH)
    place(pixels)
    return pixels


@lru_cache(maxsize=16)
def sunburst(shades: tuple[int, int], width: int, height: int) -> Pixels:
    """Rays from the middle, for a splash screen."""
    down, across = np.indices((height, width))
    turns = np.arctan2(down - height / 2 + 0.5, across - width / 2 + 0.5) / math.tau
    return Pixels(np.array(shades, np.uint64)[np.floor(turns * 20 + 0.5).astype(int) % 2])


def _bands(pixels: Pixels, shades: Sequence[int], bottom: float) -> None:
    """A sky, with a chequered seam between each shade and the next."""
    for index, shade in enumerate(shades):
        top = round(bottom * pixels.scale * index / len(shades))
        pixels.colours[top:] = shade
        if top:
            pixels.colours[top - 1, ::2] = pixels.colours[top - 2, 1::2] = shade


def _cloud(pixels: Pixels, x: float, y: float, shade: int) -> None:
    for across, radius in ((-7, 2), (-2.5, 3.5), (3.5, 2.7), (7.5, 1.6)):
        pixels.disc(x + across, y - radius + 1.5, radius, shade)
    pixels.rect(x - 7, y - 1, 15, 2.5, shade)


def _hills(pixels: Pixels, y: float, rise: float, spread: float, shade: int) -> None:
    for x in range(WIDTH):
        pixels.rect(x, y + rise * math.sin(x / spread + y), 1, DEPTH, shade)


def _palm(pixels: Pixels, foot: float, lean: float) -> None:
    x, y = foot + lean, 29
    for down in range(21):
        pixels.rect(foot + lean * (1 - down / 20) ** 2 - 0.7, y + down, 1.6, 1.4, 0x121212)
    for across, lift in ((-8, 3), (-7, 8), (-6, -1), (8, 3), (7, 8), (6, -1), (1, 9)):
        for step in range(12):
            out = step / 11
            pixels.dot(x + across * out, y - lift * out + 5 * out**2, 0x121212)
