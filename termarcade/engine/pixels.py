"""Pixel art: a surface with sprites, discs and lines, clipped at its edges."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from termarcade.engine.canvas import Align, Cells
from termarcade.engine.picture import Picture

Mask = NDArray[np.bool_]


class Label(NamedTuple):
    """Text in real characters, waiting to be laid over the pixels."""

    x: int
    y: int
    text: str
    ink: int
    paper: int | None
    align: Align


class Pixels:
    """A rectangle of pixels. Places and lengths are in its own units, `scale` pixels each."""

    def __init__(
        self,
        colours: Cells,
        scale: float = 1,
        origin: tuple[int, int] = (0, 0),
        labels: list[Label] | None = None,
    ) -> None:
        self.colours = colours
        self._points = colours.data
        """The same memory, in which to set one pixel is quicker."""
        self.height: int = colours.shape[0]
        self.width: int = colours.shape[1]
        self.scale = scale
        self.origin = origin
        self.labels = [] if labels is None else labels

    @staticmethod
    def blank(width: int, height: int, scale: float = 1) -> "Pixels":
        """A surface of its own, on which to draw a backdrop once and `paste` it every frame."""
        return Pixels(np.zeros((height, width), np.uint64), scale)

    def window(self, x: int, y: int, width: int, height: int, scale: float = 1) -> "Pixels":
        """A part of this surface, given in pixels, that has its own units and clips its drawing."""
        origin = (self.origin[0] + x, self.origin[1] + y)
        return Pixels(self.colours[y : y + height, x : x + width], scale, origin, self.labels)

    def fill(self, colour: int) -> None:
        self.colours.fill(colour)

    def paste(self, other: "Pixels") -> None:
        self.colours[:] = other.colours

    def dot(self, x: float, y: float, colour: int) -> None:
        x, y = x * self.scale, y * self.scale
        if 0 <= x < self.width and 0 <= y < self.height:
            self._points[int(y), int(x)] = colour

    def dots(self, xs: ArrayLike, ys: ArrayLike, colours: int | Cells) -> None:
        """Many dots at once; quicker than `dot` from a few dozen up."""
        columns = np.floor(np.multiply(xs, self.scale)).astype(np.intp)
        rows = np.floor(np.multiply(ys, self.scale)).astype(np.intp)
        inside = (columns >= 0) & (columns < self.width) & (rows >= 0) & (rows < self.height)
        self.colours[rows[inside], columns[inside]] = (
            colours if isinstance(colours, int) else colours[inside]
        )

    def rect(self, x: float, y: float, width: float, height: float, colour: int) -> None:
        """A filled box, from its top left corner."""
        left, top, right, bottom = (
            max(0, round(edge * self.scale)) for edge in (x, y, x + width, y + height)
        )
        self.colours[top:bottom, left:right] = colour

    def line(self, x0: float, y0: float, x1: float, y1: float, colour: int) -> None:
        steps = math.ceil(max(abs(x1 - x0), abs(y1 - y0)) * self.scale) or 1
        dx, dy = (x1 - x0) / steps, (y1 - y0) / steps
        for step in range(steps + 1):
            self.dot(x0 + dx * step, y0 + dy * step, colour)

    def disc(self, x: float, y: float, radius: float, colour: int) -> None:
        self._stamp(x, y, _round(round(radius * self.scale * 2), None), colour)

    def ring(self, x: float, y: float, radius: float, colour: int, thickness: int = 1) -> None:
        """The rim of a disc, `thickness` pixels wide."""
        self._stamp(x, y, _round(round(radius * self.scale * 2), thickness), colour)

    def sprite(self, x: float, y: float, picture: Picture) -> None:
        """A picture, centred on the place. It is never scaled: draw one for each size."""
        self._stamp(x, y, *_arrays(picture))

    def text(
        self,
        x: float,
        y: float,
        text: str,
        ink: int,
        paper: int | None = None,
        align: Align = "left",
    ) -> None:
        """Real characters, over all the pixels, in the row of cells that holds the place."""
        x, y = x * self.scale, y * self.scale
        if 0 <= y < self.height:
            left, top = self.origin
            self.labels.append(Label(left + int(x), top + int(y), text, ink, paper, align))

    def _stamp(self, x: float, y: float, mask: Mask, paint: int | Cells) -> None:
        height, width = mask.shape
        left = math.floor(x * self.scale - width / 2 + 0.5)
        top = math.floor(y * self.scale - height / 2 + 0.5)
        if left < 0 or top < 0 or left + width > self.width or top + height > self.height:
            seen = (
                slice(max(0, -top), max(0, self.height - top)),
                slice(max(0, -left), max(0, self.width - left)),
            )
            mask = mask[seen]
            paint = paint if isinstance(paint, int) else paint[seen]
            height, width = mask.shape
            left, top = max(0, left), max(0, top)
        np.copyto(self.colours[top : top + height, left : left + width], paint, where=mask)


@lru_cache(maxsize=2048)
def _arrays(picture: Picture) -> tuple[Mask, Cells]:
    mask = np.array([[dot is not None for dot in row] for row in picture.rows])
    return mask, np.array([[dot or 0 for dot in row] for row in picture.rows], np.uint64)


@lru_cache(maxsize=512)
def _round(diameter: int, thickness: int | None) -> Mask:
    diameter = max(1, diameter)
    offsets = np.arange(diameter) - (diameter - 1) / 2
    depth = diameter / 2 - np.hypot(offsets[:, None], offsets)
    mask: Mask = depth > 0.1
    return mask if thickness is None else mask & (depth <= thickness + 0.1)
