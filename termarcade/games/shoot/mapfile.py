"""Reads map files, and says exactly what is wrong with a bad one."""

import codecs
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import BinaryIO, NamedTuple

from termarcade.engine.options import Refusal
from termarcade.engine.picture import Picture, from_rows
from termarcade.games.shoot.arena import (
    AIR,
    HEIGHT,
    START,
    STEPS,
    WALL,
    WIDTH,
    Arena,
    at,
    cells_in,
    on_ring,
    xy,
)

LARGEST = 16 * 2**20
LINE_END = re.compile(rb"\r\r?\n|\r|\n")

_FIXES = {
    "\t": ("a tab", "Use spaces."),
    "\xa0": ("a no-break space", "Use an ordinary space."),
    "x": ("a lower-case x", "Write a wall as a capital X."),
    "p": ("a lower-case p", "Write the start as a capital P."),
}
_ALPHABET = "Use X for a wall, a space for air or P for the start."


class Problem(NamedTuple):
    message: str
    cell: int | None = None
    length: int = 1
    excerpt: str = ""
    """The line, with a pointer under it."""

    def __str__(self) -> str:
        return f"{self.message}\n{self.excerpt}".rstrip()


@dataclass(frozen=True)
class Survey:
    """All that can be said of a map, good or bad."""

    rows: tuple[str, ...]
    arena: Arena | None
    """Where there is a start to flood from, even if there are errors too."""
    errors: tuple[Problem, ...]

    @property
    def cut_off(self) -> list[int]:
        return cells_in(self.arena.floor & ~self.arena.reach) if self.arena else []

    @property
    def notes(self) -> tuple[str, ...]:
        if not (cells := self.cut_off):
            return ()
        count = "1 cell" if len(cells) == 1 else f"{len(cells)} cells"
        return (f"{count} cannot be reached, from {_place(cells[0])}. Nothing spawns there.",)


def load(stream: BinaryIO, name: str) -> Survey:
    """A map that can be played."""
    found = survey(read_lines(stream, name), name)
    if found.errors:
        raise Refusal(complaint(found, name))
    return found


def complaint(found: Survey, name: str) -> str:
    """Every error, or nothing."""
    count = "1 error" if len(found.errors) == 1 else f"{len(found.errors)} errors"
    return (
        "\n".join([f"The map {name} has {count}.", *map(str, found.errors)]) if found.errors else ""
    )


def read_lines(stream: BinaryIO, name: str) -> list[str]:
    """The part of a file that is the map. It reads little more than that."""
    data, lines = b"", [b""]
    while len(lines) <= HEIGHT and (more := stream.read(max(8192, len(data)))):
        data = (data + more)[: LARGEST + 1]
        lines = LINE_END.split(data.removeprefix(codecs.BOM_UTF8), HEIGHT)
        if len(data) > LARGEST and len(lines) <= HEIGHT:
            raise Refusal(
                f"{name} seems endless: its first {HEIGHT} lines pass 16 MB. "
                f"A map is {HEIGHT} lines of {WIDTH} characters."
            )
    if lines == [b""]:
        raise Refusal(f"{name} is empty. Draw walls with X, and mark the start with P.")
    texts = [mapped_part(line) for line in lines[:HEIGHT]]
    if any("\0" in text for text in texts):
        raise Refusal(f"{name} has NUL bytes, so it is UTF-16 or not text. Save it as UTF-8.")
    return texts


def mapped_part(line: bytes) -> str:
    return line[: 4 * WIDTH].decode(errors="surrogateescape")[:WIDTH]


def survey(lines: Sequence[str], name: str = "") -> Survey:
    """Check lines that were already cut to size. Missing lines and characters are air."""
    grid = [line.ljust(WIDTH) for line in [*lines, *[""] * HEIGHT][:HEIGHT]]
    rows = tuple(
        WALL * WIDTH if y in (0, HEIGHT - 1) else f"X{re.sub('[^X]', AIR, line[1:-1])}X"
        for y, line in enumerate(grid)
    )
    text = "".join(grid)
    starts = [found.start() for found in re.finditer(START, text)]
    inside = [cell for cell in starts if not on_ring(*xy(cell))]
    arena = Arena(rows, inside[0], name) if inside else None
    located = sorted([*_strays(grid), *_bad_starts(starts, arena)])
    errors = [
        Problem(f"{_place(cell).capitalize()}: {fault}", cell, length, _excerpt(grid, cell, length))
        for cell, length, fault in located
    ]
    if START not in text.upper():
        errors.append(
            Problem(f"There is no start. Put one P within {HEIGHT} lines and {WIDTH} columns.")
        )
    return Survey(rows, arena, tuple(errors))


def preview(found: Survey) -> Picture:
    """The map at half size."""
    start = found.arena and xy(found.arena.start)

    def pixel(x: int, y: int) -> int:
        if start and (start[0] // 2, start[1] // 2) == (x // 2, y // 2):
            return 0xFFFF5F
        block = found.rows[y][x : x + 2] + found.rows[y + 1][x : x + 2]
        return (0x080808, 0x5F5F87, 0x5F87AF, 0x5F87AF, 0x5F87AF)[block.count(WALL)]

    return from_rows((pixel(x, y) for x in range(0, WIDTH, 2)) for y in range(0, HEIGHT, 2))


def _strays(grid: list[str]) -> Iterator[tuple[int, int, str]]:
    for y, line in enumerate(grid):
        x = 0
        for character, run in groupby(line) if line.strip("X P") else ():
            length = len(list(run))
            if character not in (WALL, AIR, START):
                what, fix = _FIXES.get(character) or (_describe(character), _ALPHABET)
                extent = f" (to column {x + length})" if length > 1 else ""
                yield at(x, y), length, f"{what}{extent} is not allowed. {fix}"
            x += length


def _bad_starts(starts: list[int], arena: Arena | None) -> Iterator[tuple[int, int, str]]:
    for cell in starts:
        if on_ring(*xy(cell)):
            yield cell, 1, "P is on the outermost ring, which is always wall. Move it inwards."
        elif arena and cell != arena.start:
            yield cell, 1, f"a second P, after the one at {_place(arena.start)}. Keep only one."
        elif arena and all(arena.walls[cell + step] for step in STEPS):
            yield cell, 1, "P is walled in, with no free neighbour. Remove a wall beside it."


def _describe(character: str) -> str:
    code = ord(character)
    if unicodedata.category(character) == "Cs":
        return f"the byte 0x{code & 255:02X}, which is not UTF-8,"
    if character.isascii() and character.isprintable():
        return f"the character {character!r}"
    return f"U+{code:04X} {unicodedata.name(character, 'CONTROL CHARACTER')}"


def _place(cell: int) -> str:
    x, y = xy(cell)
    return f"line {y + 1}, column {x + 1}"


def _excerpt(grid: list[str], cell: int, length: int) -> str:
    x, y = xy(cell)
    return f"  {re.sub('[^ -~]', '?', grid[y]).rstrip()}\n  {' ' * x}{'^' * length}"
