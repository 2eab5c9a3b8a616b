"""What should be on the screen, and the bytes that bring the terminal up to date.

There are two layers: Textual's widgets, and the game's canvas, which shows through wherever a
widget leaves a HOLE. Both reach the terminal through one diff, so they cannot disagree, and a
dialog or a toast can sit over a running game.
"""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import TYPE_CHECKING

from termarcade.engine.cell import BLANK, GLYPH_SHIFT, INK_SHIFT, glyphs
from termarcade.terminal.encoder import Encoder
from termarcade.terminal.look import Look

if TYPE_CHECKING:
    from termarcade.engine.canvas import Canvas
    from termarcade.terminal.layers import Layers

HOLE = "\uf8ff"


class Display:
    """It assumes nothing of the terminal's screen, so a new one redraws everything."""

    def __init__(self, look: Look, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.encoder = Encoder(look, width)
        self.widgets = array("Q", [BLANK]) * (width * height)
        self._smears = look.smears
        self._widgets_changed = False
        self._first: Sequence[int] | None = None
        self._layers: Layers | None = None

    def write(self, x: int, y: int, text: str, ink: int, paper: int) -> int:
        """Write on the widgets' layer, and return the column after the text."""
        run = glyphs(text) if text.strip(HOLE) else (ord(HOLE),) * len(text)
        if run and 0 <= y < self.height and 0 <= x < self.width:
            colours, start = ink << INK_SHIFT | paper, y * self.width + x
            cells = [glyph << GLYPH_SHIFT | colours for glyph in run[: self.width - x]]
            self.widgets[start : start + len(cells)] = array("Q", cells)
            self._widgets_changed = True
        return x + len(run)

    def update(self, canvas: Canvas | None) -> str:
        """What to send now."""
        if self._first is None:
            if not self._widgets_changed:
                return ""
            if canvas is None:
                # The first frame needs no diff, so the menu is up before numpy has loaded.
                self._first = [BLANK if c >> GLYPH_SHIFT == ord(HOLE) else c for c in self.widgets]
                return self.encoder.encode(range(len(self._first)), self._first, self._first)
        if self._layers is None:
            from termarcade.terminal.layers import Layers

            self._layers = Layers(self.widgets, ord(HOLE), self._first)
            self._first = ()
        if self._widgets_changed:
            self._widgets_changed = False
            self._layers.reread_widgets()
        fits = canvas is not None and canvas.width == self.width and canvas.height <= self.height
        places, cells, frame = self._layers.changes(canvas if fits else None, self._smears)
        return self.encoder.encode(places, cells, frame) if places else ""
