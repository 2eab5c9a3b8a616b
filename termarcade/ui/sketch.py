"""Widgets that draw their own cells. They are cheap to mount, and their text is never markup."""

from functools import lru_cache
from itertools import groupby, zip_longest
from typing import TYPE_CHECKING, Literal

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from termarcade.engine.cell import TAIL, glyphs, text_of
from termarcade.engine.colour import channels, rgb
from termarcade.engine.picture import Picture
from termarcade.ui.palette import TEXT

if TYPE_CHECKING:
    from termarcade.ui.arcade import Arcade


def width_of(text: str) -> int:
    return len(glyphs(text))


class Sketch:
    def __init__(self, width: int, height: int, paper: int) -> None:
        self.width = width
        self.height = height
        self._rows = [[(" ", paper, paper)] * width for _ in range(height)]

    def text(
        self,
        x: int,
        y: int,
        text: str,
        ink: int = TEXT,
        paper: int | None = None,
        align: Literal["left", "centre", "right"] = "left",
        most: int = 1000,
    ) -> int:
        """Write a line of at most so many cells, and return the column after it."""
        run = [text_of(glyph) if glyph != TAIL else "" for glyph in glyphs(text)]
        x -= {"left": 0, "centre": min(len(run), most) // 2, "right": min(len(run), most)}[align]
        x, room = max(0, x), min(most, self.width - max(0, x))
        if len(run) > room > 0:
            run = run[:room] if run[room - 1] else [*run[: room - 2], " ", ""]
            run[-1] = "…"
        if 0 <= y < self.height and room > 0:
            row = self._rows[y]
            for column, character in enumerate(run, x):
                row[column] = (character, ink, row[column][2] if paper is None else paper)
        return x + len(run)

    def picture(self, x: int, y: int, picture: Picture) -> None:
        """Two pixels a cell, from a top left cell."""
        pairs = zip_longest(picture.rows[::2], picture.rows[1::2], fillvalue=[None] * picture.width)
        for row, (uppers, lowers) in zip(self._rows[max(0, y) :], pairs, strict=False):
            for column, upper, lower in zip(
                range(max(0, x), self.width), uppers, lowers, strict=False
            ):
                behind = row[column][2]
                ink, paper = behind if upper is None else upper, behind if lower is None else lower
                row[column] = ("▀", ink, paper)

    def strips(self) -> list[Strip]:
        return [
            Strip(
                [
                    Segment("".join(cell[0] for cell in run), _style(*colours))
                    for colours, run in groupby(row, key=lambda cell: cell[1:])
                ],
                self.width,
            )
            for row in self._rows
        ]


class Sketched(Widget):
    """Has no border or padding: `draw` fills its whole region."""

    if TYPE_CHECKING:
        app: Arcade

    def draw(self, sketch: Sketch) -> None:
        raise NotImplementedError

    def render_lines(self, crop: Region) -> list[Strip]:
        sketch = Sketch(*self.outer_size, rgb(*self.background_colors[1].rgb))
        self.draw(sketch)
        return [strip.crop(crop.x, crop.right) for strip in sketch.strips()[crop.y : crop.bottom]]


@lru_cache(maxsize=4096)
def _style(ink: int, paper: int) -> Style:
    return Style.from_color(Color.from_rgb(*channels(ink)), Color.from_rgb(*channels(paper)))
