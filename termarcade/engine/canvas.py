"""The grid of cells on which a game draws a frame."""

from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from termarcade.engine.cell import BLANK, COLOUR, GLYPH_SHIFT, INK_SHIFT, TAIL, glyphs, text_of

Cells = NDArray[np.uint64]
Align = Literal["left", "centre", "right"]


class Button(NamedTuple):
    """A region that presses a control when it is clicked."""

    x: int
    y: int
    width: int
    height: int
    control: str


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.cells: Cells = np.full((height, width), BLANK, np.uint64)
        self.buttons: list[Button] = []

    def clear(self) -> None:
        self.cells.fill(BLANK)
        self.buttons.clear()

    def put(self, x: int, y: int, cell: int) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.cells[y, x] = cell

    def text(
        self, x: int, y: int, text: str, ink: int, paper: int | None = None, align: Align = "left"
    ) -> int:
        """Write a line, on the paper that is there unless told. Returns the column after it."""
        run = _inked(text, ink)
        if align != "left":
            x -= len(run) if align == "right" else len(run) // 2
        start, end = max(x, 0), min(x + len(run), self.width)
        if 0 <= y < self.height and start < end:
            row = self.cells[y, start:end]
            row[:] = run[start - x : end - x] | (row & COLOUR if paper is None else paper)
        return x + len(run)

    def button_at(self, x: int, y: int) -> str | None:
        for button in self.buttons:
            if 0 <= x - button.x < button.width and 0 <= y - button.y < button.height:
                return button.control
        return None

    def lines(self) -> list[str]:
        """The characters without their colours."""
        rows: list[list[int]] = (self.cells >> GLYPH_SHIFT).tolist()
        return ["".join(text_of(glyph) for glyph in row if glyph != TAIL) for row in rows]


@lru_cache(maxsize=2048)
def _inked(text: str, ink: int) -> Cells:
    return np.array([glyph << GLYPH_SHIFT | ink << INK_SHIFT for glyph in glyphs(text)], np.uint64)
