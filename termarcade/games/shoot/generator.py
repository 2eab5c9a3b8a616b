"""Makes up arenas, for the daily challenge and as a start in the editor."""

from collections.abc import Iterator
from random import Random

from termarcade.games.shoot.arena import AIR, HEIGHT, START, WALL, WIDTH, xy
from termarcade.games.shoot.mapfile import survey

Spots = Iterator[tuple[int, int]]
PLOT = (16, 7)
"""A quarter of the arena is three plots by two, each with one feature, and is mirrored twice."""


def generate(seed: int) -> list[str]:
    """The lines of a map, all of whose air can be reached."""
    chance = Random(seed)
    grid = [[AIR] * WIDTH for _ in range(HEIGHT)]
    for left in (3, 19, 35):
        for top in (2, 9):
            width, height = chance.randint(8, PLOT[0] - 3), chance.randint(4, PLOT[1] - 2)
            x0, y0 = left + chance.randint(0, PLOT[0] - 3 - width), top + chance.randint(0, 1)
            for dx, dy in chance.choice(_FEATURES)(width, height):
                for x in (x0 + dx, WIDTH - 1 - x0 - dx):
                    for y in (y0 + dy, HEIGHT - 1 - y0 - dy):
                        grid[y][x] = WALL
    x, y = WIDTH // 2, HEIGHT // 2
    grid[y][x] = START
    found = survey(["".join(row) for row in grid])
    grid = [list(row) for row in found.rows]
    grid[y][x] = START
    for x, y in map(xy, found.cut_off):
        grid[y][x] = WALL
    return ["".join(row) for row in grid]


def _pillars(width: int, height: int) -> Spots:
    return ((x, y) for x in range(width) for y in range(height) if x % 6 < 2 and y % 3 == 0)


def _corner(width: int, height: int) -> Spots:
    return ((x, y) for x in range(width) for y in range(height) if x < 2 or y == 0)


def _cross(width: int, height: int) -> Spots:
    middle = width // 2
    return (
        (x, y)
        for x in range(width)
        for y in range(height)
        if x in (middle - 1, middle) or y == height // 2
    )


def _hut(width: int, height: int) -> Spots:
    for x in range(width):
        for y in range(height):
            if (x < 2 or x >= width - 2 or y in (0, height - 1)) and abs(x - width // 2) > 1:
                yield x, y


def _slope(width: int, height: int) -> Spots:
    return ((y * (width - 3) // height + x, y) for y in range(height) for x in range(3))


def _rock(width: int, height: int) -> Spots:
    for x in range(width):
        for y in range(height):
            if ((2 * x + 1) / width - 1) ** 2 + ((2 * y + 1) / height - 1) ** 2 < 0.8:
                yield x, y


_FEATURES = (_pillars, _corner, _cross, _hut, _slope, _rock)
