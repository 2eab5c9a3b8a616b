"""Lays the widgets over the canvas, and finds the cells that differ from those last sent."""

from __future__ import annotations

from array import array
from collections.abc import Sequence

import numpy as np

from termarcade.engine.canvas import Canvas
from termarcade.engine.cell import BLANK, COLOUR, GLYPH_SHIFT, INK_SHIFT

_UNKNOWN = 2**64 - 1


class Layers:
    def __init__(self, widgets: array[int], hole: int, sent: Sequence[int] | None) -> None:
        self._widgets = np.frombuffer(widgets, np.uint64)
        self._hole = hole
        self._sent = np.array(sent or [_UNKNOWN] * len(widgets), np.uint64)
        self._frame = np.empty_like(self._sent)
        self._cells = self._frame.data.cast("B").cast("Q")
        self.reread_widgets()

    def reread_widgets(self) -> None:
        self._holes = self._widgets >> GLYPH_SHIFT == self._hole
        self._frame[:] = np.where(self._holes, np.uint64(BLANK), self._widgets)

    def changes(
        self, canvas: Canvas | None, smears: bool
    ) -> tuple[list[int], list[int], Sequence[int]]:
        """The places that changed, their cells, and the whole frame, which now counts as sent."""
        if canvas is not None:
            size = canvas.cells.size
            np.copyto(self._frame[:size], canvas.cells.ravel(), where=self._holes[:size])
        changed = self._frame != self._sent
        places = changed.nonzero()[0]
        if smears:
            # Where a half block is replaced, redraw the neighbours into which it spilt.
            old = self._sent[places]
            split = (old >> GLYPH_SHIFT == ord("▀")) & ((old ^ old >> INK_SHIFT) & COLOUR > 0)
            for side in (-1, 1):
                changed.put(places[split] + side, True, mode="clip")
            places = changed.nonzero()[0]
        cells = self._sent[places] = self._frame[places]
        return places.tolist(), cells.tolist(), self._cells
