"""Fits pixel art to a window: two pixels a cell, at one of two sizes or a whole multiple."""

from abc import abstractmethod
from collections.abc import Sequence

import numpy as np

from termarcade.engine.canvas import Button, Canvas
from termarcade.engine.cell import INK_SHIFT, cell
from termarcade.engine.effects import Effects
from termarcade.engine.parts import Event, Painter, Point, Scene
from termarcade.engine.pixels import Pixels

COMPACT = (80, 23)
FULL = (107, 38)
"""In cells. With the help line under them, they fill windows of 80×24 and 107×39."""

_UPPER_HALF = cell("▀", 0)


class Stage(Pixels):
    """The whole picture: 80×46 pixels, or 107×76 when `full`. `show` enlarges it by `zoom`."""

    def __init__(self, columns: int, rows: int) -> None:
        width, height, self.zoom = self.fit(columns, rows)
        super().__init__(np.zeros((height * 2, width), np.uint64))
        self.full = (width, height) == FULL
        self.left = max(0, (columns - width * self.zoom) // 2)
        self.top = max(0, (rows - height * self.zoom) // 2)
        self._buttons: list[Button] = []

    @staticmethod
    def fit(columns: int, rows: int) -> tuple[int, int, int]:
        """The stage's width and height in cells, and its zoom."""
        fits = [(min(columns // size[0], rows // size[1]), size) for size in (FULL, COMPACT)]
        zoom, size = max(fits, key=lambda fit: (fit[0] * fit[1][1], fit[1] == COMPACT))
        return *size, max(1, zoom)

    def button(self, x: int, y: int, width: int, height: int, control: str) -> None:
        """Make a rectangle of pixels press a control when clicked, for this frame."""
        left, top = self._cell_at(x, y)
        right, bottom = self._cell_at(x + width, y + height)
        self._buttons.append(Button(left, top, right - left, max(1, bottom - top), control))

    def locate(self, column: int, row: int, within: Pixels) -> Point:
        """The middle of a cell, in the units of one of the stage's windows."""
        x = (column - self.left + 0.5) / self.zoom - within.origin[0]
        y = (row - self.top + 0.5) * 2 / self.zoom - within.origin[1]
        return x / within.scale, y / within.scale

    def show(self, canvas: Canvas) -> None:
        """Put the frame on the canvas, which is no smaller than COMPACT."""
        colours = self.colours
        if self.zoom > 1:
            colours = colours.repeat(self.zoom, 0).repeat(self.zoom, 1)
        height, width = colours.shape
        cells = canvas.cells[self.top : self.top + height // 2, self.left : self.left + width]
        inked = colours[::2] << INK_SHIFT
        inked |= _UPPER_HALF
        np.bitwise_or(inked, colours[1::2], out=cells)
        for x, y, text, ink, paper, align in self.labels:
            canvas.text(*self._cell_at(x, y), text, ink, paper, align)
        canvas.buttons += self._buttons
        self.labels.clear()
        self._buttons.clear()

    def _cell_at(self, x: int, y: int) -> tuple[int, int]:
        return self.left + x * self.zoom, self.top + y // 2 * self.zoom


class PixelPainter(Painter):
    """What the pixel games' painters share: a stage that fits the window, and effects."""

    kind_of_stage = Stage
    stage: Stage
    field: Pixels
    """The window on the world, in its units."""

    def __init__(self) -> None:
        self.effects = Effects()
        self._fitted: tuple[int, int, bool] | None = None

    @abstractmethod
    def arrange(self, stage: Stage, scene: Scene) -> Pixels:
        """Prepare for a new size, or a change of `scene.plain`, and return the field."""

    @abstractmethod
    def react(self, event: Event) -> None:
        """Start whatever effects the event deserves. It may come before `arrange`."""

    @abstractmethod
    def paint(self, scene: Scene) -> None:
        """Draw a frame on the stage, which still holds the last one."""

    def note(self, events: Sequence[Event]) -> None:
        self.effects.advance()
        for event in events:
            self.react(event)

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        if self._fitted != (canvas.width, canvas.height, scene.plain):
            self._fitted = (canvas.width, canvas.height, scene.plain)
            self.stage = self.kind_of_stage(canvas.width, canvas.height)
            self.field = self.arrange(self.stage, scene)
        self.paint(scene)
        self.stage.show(canvas)

    def locate(self, column: int, row: int) -> Point | None:
        return self.stage.locate(column, row, self.field) if self._fitted else None
