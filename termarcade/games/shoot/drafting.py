"""A map being drawn: the editor's tools, with undo and redo."""

from collections.abc import Iterable, Iterator, Sequence

from termarcade.games.shoot.arena import AIR, HEIGHT, START, WALL, WIDTH, on_ring
from termarcade.games.shoot.mapfile import Survey, survey

Spot = tuple[int, int]
Lines = tuple[str, ...]
MIRRORS = ("off", "left-right", "top-bottom", "both")
MOST_UNDOS = 500


def squared_up(lines: Sequence[str]) -> Lines:
    """Exactly 32 lines of 102, with the ring drawn in. Mistakes are kept, to be shown."""
    rows = [line[:WIDTH].ljust(WIDTH) for line in [*lines, *[""] * HEIGHT][:HEIGHT]]
    return tuple(
        row.replace(AIR, WALL)
        if y in (0, HEIGHT - 1)
        else row[0].replace(AIR, WALL) + row[1:-1] + row[-1].replace(AIR, WALL)
        for y, row in enumerate(rows)
    )


BLANK = squared_up([""] * (HEIGHT // 2) + [AIR * (WIDTH // 2) + START])


class Draft:
    def __init__(self, lines: Sequence[str] = BLANK) -> None:
        self.lines = squared_up(lines)
        self.mirror = MIRRORS[0]
        self._past: list[Lines] = []
        self._future: list[Lines] = []
        self._surveyed: tuple[Lines, Survey] | None = None

    @property
    def survey(self) -> Survey:
        if not self._surveyed or self._surveyed[0] is not self.lines:
            self._surveyed = (self.lines, survey(self.lines))
        return self._surveyed[1]

    def change(self, lines: Sequence[str], continuing: bool = False) -> bool:
        """One step for undo, or more of the last one. Says whether anything changed."""
        lines = squared_up(lines)
        if lines == self.lines:
            return False
        if not continuing:
            self._past = [*self._past[-MOST_UNDOS:], self.lines]
        self.lines, self._future = lines, []
        return True

    def undo(self) -> None:
        if self._past:
            self._future.append(self.lines)
            self.lines = self._past.pop()

    def redo(self) -> None:
        if self._future:
            self._past.append(self.lines)
            self.lines = self._future.pop()

    def reflected(self, spots: Iterable[Spot]) -> set[Spot]:
        found = set(spots)
        if self.mirror in ("left-right", "both"):
            found |= {(WIDTH - 1 - x, y) for x, y in found}
        if self.mirror in ("top-bottom", "both"):
            found |= {(x, HEIGHT - 1 - y) for x, y in found}
        return found

    def paint(self, spots: Iterable[Spot], character: str, continuing: bool = False) -> bool:
        """A wall never buries the start, though the eraser removes one."""
        grid = [list(line) for line in self.lines]
        for x, y in self.reflected(spots):
            if grid[y][x] != START or character == AIR:
                grid[y][x] = character
        return self.change(["".join(row) for row in grid], continuing)

    def fill(self, spot: Spot, character: str) -> None:
        """All that is joined to a spot by its sides and is like it. It stops at a diagonal wall."""
        walled = self.lines[spot[1]][spot[0]] == WALL
        area, edge = set[Spot](), [spot]
        while edge:
            x, y = here = edge.pop()
            if here not in area and not on_ring(x, y) and (self.lines[y][x] == WALL) == walled:
                area.add(here)
                edge += [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
        self.paint([(x, y) for x, y in area if self.lines[y][x] != START], character)

    def place_start(self, x: int, y: int) -> None:
        lines = [line.replace(START, AIR) for line in self.lines]
        lines[y] = lines[y][:x] + START + lines[y][x + 1 :]
        self.change(lines)


def line(start: Spot, end: Spot) -> Iterator[Spot]:
    (x0, y0), (x1, y1) = start, end
    steps = max(abs(x1 - x0), abs(y1 - y0), 1)
    for step in range(steps + 1):
        yield round(x0 + (x1 - x0) * step / steps), round(y0 + (y1 - y0) * step / steps)


def box(start: Spot, end: Spot) -> Iterator[Spot]:
    for corner in ((start[0], end[1]), (end[0], start[1])):
        yield from line(start, corner)
        yield from line(corner, end)
