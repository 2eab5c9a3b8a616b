"""The arena, and distances across it.

A cell is the number y × WIDTH + x, and a set of cells is one big integer with a bit for each.
Flooding is then a few shifts for every step of distance. The outer ring is always wall, so
nothing spills from one row into the next.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cached_property

from termarcade.games.shoot.content import DIRECTIONS

WIDTH, HEIGHT = 102, 32
WALL, AIR, START = "X", " ", "P"
STEPS = tuple(dy * WIDTH + dx for dx, dy in DIRECTIONS.values())
NOWHERE = WIDTH * HEIGHT
"""The distance to a cell that cannot be reached."""


def at(x: int, y: int) -> int:
    return y * WIDTH + x


def xy(cell: int) -> tuple[int, int]:
    return cell % WIDTH, cell // WIDTH


def on_ring(x: int, y: int) -> bool:
    return x in (0, WIDTH - 1) or y in (0, HEIGHT - 1)


def gap(first: int, second: int) -> int:
    """Steps between two cells, were there no walls."""
    return max(abs(first % WIDTH - second % WIDTH), abs(first // WIDTH - second // WIDTH))


def squared_gap(first: int, second: int) -> int:
    return (first % WIDTH - second % WIDTH) ** 2 + (first // WIDTH - second // WIDTH) ** 2


def in_line(first: int, second: int) -> bool:
    """Whether one cell lies in one of the eight directions from the other."""
    across, down = abs(first % WIDTH - second % WIDTH), abs(first // WIDTH - second // WIDTH)
    return across == down or not across or not down


def bits(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in cells)


def cells_in(region: int) -> list[int]:
    return [cell for cell, bit in enumerate(reversed(f"{region:b}")) if bit == "1"]


class Field:
    """Distances from one cell, flooded only as far as they are asked for."""

    def __init__(self, origin: int, floor: int) -> None:
        self.origin = origin
        self._floor = floor | 1 << origin
        self._within = [1 << origin]
        """For each distance, the cells that are no further."""

    def distance(self, cell: int) -> int:
        bit = 1 << cell
        while not self._within[-1] & bit:
            if not self._spread():
                return NOWHERE
        return bisect_left(self._within, bit, key=bit.__and__)

    def neighbours(self, cell: int, within: int) -> list[int]:
        """Those of a cell's neighbours that are no further than this, which was flooded."""
        corner = cell - WIDTH - 1
        near = self._within[within] >> corner & (1 << 2 * WIDTH + 3) - 1
        return [cell + step for step in STEPS if near >> (cell + step - corner) & 1]

    def everywhere(self) -> int:
        while self._spread():
            pass
        return self._within[-1]

    def _spread(self) -> bool:
        last = self._within[-1]
        wide = last | last << 1 | last >> 1
        grown = (wide | wide << WIDTH | wide >> WIDTH) & self._floor
        if grown != last:
            self._within.append(grown)
        return grown != last


class Arena:
    def __init__(self, rows: Sequence[str], start: int, name: str = "") -> None:
        self.rows = tuple(rows)
        """Walls and air alone."""
        self.start = start
        self.name = name
        self.walls = "".join(rows).replace(WALL, "\1").replace(AIR, "\0").encode()
        self.floor = int("".join(rows)[::-1].replace(WALL, "0").replace(AIR, "1"), 2)
        self.reach = Field(start, self.floor).everywhere()

    @cached_property
    def reachable(self) -> list[int]:
        return cells_in(self.reach)

    def entrance(self, point: int) -> int:
        """The reachable cell nearest to a point."""
        x = point % WIDTH
        # Only the nearest cell of each row can be the one.
        candidates = []
        for row in range(HEIGHT):
            line = self.reach >> at(0, row) & (1 << WIDTH) - 1
            if left := line & (2 << x) - 1:
                candidates.append(at(left.bit_length() - 1, row))
            if right := line >> x:
                candidates.append(at(x + (right & -right).bit_length() - 1, row))
        return min(candidates, key=lambda cell: squared_gap(cell, point))
