"""Little pictures written in the source: sprites, posters and previews.

They need no numpy, so the menu can show them before it is loaded.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

Row = tuple[int | None, ...]
"""A colour for each pixel; None is see-through."""


@dataclass(frozen=True, eq=False)
class Picture:
    rows: tuple[Row, ...]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)


def picture(art: str, palette: Mapping[str, int]) -> Picture:
    """Read art with a word for each row and a palette letter for each pixel, or a dot for none."""
    words = art.split()
    if len({len(word) for word in words}) != 1:
        raise ValueError(f"The rows of this picture differ in length:\n{art}")
    return from_rows([None if dot == "." else palette[dot] for dot in word] for word in words)


def from_rows(rows: Iterable[Iterable[int | None]]) -> Picture:
    return Picture(tuple(tuple(row) for row in rows))


@lru_cache(maxsize=512)
def mirrored(original: Picture) -> Picture:
    return from_rows(row[::-1] for row in original.rows)


@lru_cache(maxsize=512)
def silhouette(original: Picture, colour: int) -> Picture:
    return from_rows((None if dot is None else colour for dot in row) for row in original.rows)


@lru_cache(maxsize=512)
def enlarged(original: Picture, times: int) -> Picture:
    wide = [[dot for dot in row for _ in range(times)] for row in original.rows]
    return from_rows(row for row in wide for _ in range(times))
