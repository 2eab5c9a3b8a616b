"""Lays the widgets over the canvas, and finds the cells that differ from those last sent."""

from __future__ import annotations

from array import array
from collections.abc import Sequence

import numpy as np

from termarcade.engine.canvas import Canvas, Cells
from termarcade.engine.cell import BLANK, COLOUR, GLYPH_SHIFT, INK_SHIFT

_UNKNOWN = 2**64 - 1


class Layers:
    def __init__(self, widgets: array[int], hole: int, sent: Sequence[int] | None) -> None:
        self._widgets = np.frombuffer(widgets, np.uint64)
        self._hole = hole
        self._sent = np.array(sent or [_UNKNOWN] * len(widgets), np.uint64)
        self._frame = np.empty_like(self._sent)
        self._cells = self._sent.data.cast("B").cast("Q")
        self.reread_widgets()

    def reread_widgets(self) -> None:
        self._holes = self._widgets >> GLYPH_SHIFT == self._hole
        self._frame[:] = np.where(self._holes, np.uint64(BLANK), self._widgets)
        self._uncovered = 0
        """How many cells of canvas the last frame showed, if no widget covered any of them."""

    def changes(
        self, canvas: Canvas | None, smears: bool
    ) -> tuple[list[int], list[int], Sequence[int]]:
        """The places that changed, their cells, and the whole frame, which now counts as sent."""
        frame = self._compose(canvas)
        changed = frame != self._sent[: frame.size]
        places = changed.nonzero()[0]
        if smears:
            # Where a half block is replaced, redraw the neighbours into which it spilt.
            old = self._sent[places]
            split = (old >> GLYPH_SHIFT == ord("▀")) & ((old ^ old >> INK_SHIFT) & COLOUR > 0)
            for side in (-1, 1):
                changed.put(places[split] + side, True, mode="clip")
            places = changed.nonzero()[0]
        cells = self._sent[places] = frame[places]
        return places.tolist(), cells.tolist(), self._cells

    def _compose(self, canvas: Canvas | None) -> Cells:
        """All that can have changed. In play that is the canvas alone, which needs no copying."""
        if canvas is not None:
            cells, size = canvas.cells.ravel(), canvas.cells.size
            if size == self._uncovered:
                return cells
            np.copyto(self._frame[:size], cells, where=self._holes[:size])
            self._uncovered = size if self._holes[:size].all() else 0
        elif self._uncovered:
            self._frame[: self._uncovered] = self._sent[: self._uncovered]
        return self._frame
